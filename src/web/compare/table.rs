//! The results of a comparison, a page of boards at a time.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::entry::{COLUMNS, Pair, Props, Rows};
use crate::web::app::PageProps;
use crate::web::components::{Figure, Paging, Term};

/// About how many runs are drawn at once.
const RUNS_A_PAGE: usize = 100;
/// About how many more runs are drawn in each frame, until the page is full.
const RUNS_A_FRAME: usize = 12;
/// About how many tiles are drawn at once.
const TILES_A_PAGE: usize = 1600;
/// Two methods stand side by side, with each board's working in view, for up to this many boards.
const MOST_PAIRED: usize = 12;

/// Draws the boards of the present page.
#[component]
pub(super) fn Table(PageProps { session, results, act }: &PageProps) -> Html {
    let page = use_state_eq(|| 0);
    let (sheet, lab) = (&session.sheet, results.lab());
    let per_page = (RUNS_A_PAGE / sheet.methods.len()).min(TILES_A_PAGE / session.size().cells());
    let paging = Paging::new(*page, per_page, sheet.rows.len());
    let drawn = use_state_eq(|| 0);
    let shown = (*drawn + (RUNS_A_FRAME / sheet.methods.len()).max(1)).min(paging.range().len());
    use_effect_with((shown, paging.range().len()), move |&(shown, _)| {
        let next = Timeout::new(16, move || drawn.set(shown));
        || drop(next)
    });
    let entries = sheet.rows[paging.range()][..shown].iter().map(|row| Props {
        row: row.clone(),
        outcomes: row.tasks.iter().flatten().map(|task| lab.outcome(task).cloned()).collect(),
        session: session.clone(),
        act: act.clone(),
    });
    let turn = page.setter();
    html! {
        <>
            {paging.view("boards", &Callback::from(move |page| turn.set(page)))}
            if sheet.methods.len() == 2 && sheet.rows.len() <= MOST_PAIRED {
                for entry in entries { <Pair ..entry /> }
            } else {
                <table class={classes!("results", (sheet.methods.len() < 4).then_some("compact"))}>
                    <caption class="visually-hidden">{"Each board against each method"}</caption>
                    <thead>
                        <tr>
                            <th scope="col" class="board-cell">{"Board"}</th>
                            <th scope="col" class="method-cell">{"Method"}</th>
                            {for COLUMNS.map(heading)}
                            <th scope="col" class="status-cell">{"Result"}</th>
                        </tr>
                    </thead>
                    for entry in entries { <Rows ..entry /> }
                </table>
            }
        </>
    }
}

/// A column's heading. A narrow table leaves out its gloss.
fn heading(column: Figure) -> Html {
    let name = column.short_title();
    html! {
        <th scope="col">
            <Term {name} meaning={column.explanation()} />
            <span class="gloss">{&column.title()[name.len()..]}</span>
        </th>
    }
}
