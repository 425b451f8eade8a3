//! A solution as its boards, with each move between them.

use std::rc::Rc;

use yew::prelude::*;

use super::solution::Solution;
use crate::report::{Naming, step_line};
use crate::web::components::{BoardView, Paging};

/// About how many tiles are drawn at once.
const TILES_A_PAGE: usize = 1000;

/// A solution, and how its moves are named.
#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub solution: Rc<Solution>,
    pub naming: Naming,
}

/// Draws the boards, a page at a time.
#[component]
pub(super) fn Filmstrip(Props { solution, naming }: &Props) -> Html {
    let page = use_state_eq(|| 0);
    let (puzzle, length) = (&solution.puzzle, solution.steps.len());
    let paging = Paging::new(*page, (TILES_A_PAGE / puzzle.size().cells()).min(81), length + 1);
    let frames = paging.range().map(|position| {
        let step = solution.step_into(position);
        let caption = match position {
            0 => "Start".to_owned(),
            _ if position == length => format!("{position} · Goal"),
            _ => position.to_string(),
        };
        html! {
            <li>
                <p class="move">
                    if let Some(step) = step {
                        for clause in step_line(step, *naming).split_inclusive(", ") {
                            <span>{clause.to_owned()}</span>
                        }
                    }
                </p>
                <figure>
                    <BoardView board={solution.board(position)} puzzle={puzzle.clone()}
                        lit={step.map(|step| step.tile)} />
                    <figcaption>{caption}</figcaption>
                </figure>
            </li>
        }
    });
    let turn = page.setter();
    html! {
        <section class="card stack filmstrip" aria-labelledby="filmstrip-title">
            <div class="row spread">
                <h2 id="filmstrip-title">{"The solution, board by board"}</h2>
                {paging.view("boards", &Callback::from(move |page| turn.set(page)))}
            </div>
            <ol style={format!("--side:{}", puzzle.size().width())}>{for frames}</ol>
        </section>
    }
}
