//! A solution as its boards, with each move between them.

use std::rc::Rc;

use yew::prelude::*;

use super::solution::Solution;
use crate::report::{Naming, step_line};
use crate::web::components::markup::{Attribute, keyed, text, titled, wrap};
use crate::web::components::{small_board, use_pages};

/// About how many tiles are drawn at once.
const TILES_A_PAGE: usize = 1300;
/// The most boards on a page: enough for any optimal solution of the 15-puzzle.
const MOST_BOARDS: usize = 81;

/// A solution, and how its moves are named.
#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub solution: Rc<Solution>,
    pub naming: Naming,
}

/// Draws the boards, a page at a time.
#[component]
pub(super) fn Filmstrip(Props { solution, naming }: &Props) -> Html {
    let (puzzle, length) = (&solution.puzzle, solution.steps.len());
    let per_page = (TILES_A_PAGE / puzzle.size().cells()).min(MOST_BOARDS);
    let (drawn, pager) = use_pages(length + 1, per_page, per_page / 6);
    let frames = drawn.map(|position| {
        let step = solution.step_into(position);
        let caption = match position {
            0 => "Start".to_owned(),
            _ if position == length => format!("{position} · Goal"),
            _ => position.to_string(),
        };
        let line = step.map(|step| step_line(step, *naming)).unwrap_or_default();
        let clauses = line.split_inclusive(", ").map(|clause| text("span", "", clause));
        let board =
            small_board(&solution.board(position), Some(puzzle), step.map(|step| step.tile));
        let figure = wrap("figure", "", vec![board, text("figcaption", "", &caption)]);
        keyed(position, wrap("li", "", vec![wrap("p", "move", clauses.collect()), figure]))
    });
    let list = wrap("ol", "", frames.collect())
        .with("style", &format!("--side:{}", puzzle.size().width()));
    titled("card stack filmstrip", "The solution, board by board", pager, vec![list])
}
