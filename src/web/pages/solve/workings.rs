//! What can be said of a board without searching: its solvability and its heuristics' values.
//!
//! Each card is a component, so that it is worked out again only when its board changes.

use yew::prelude::*;
use yew_autoprops::autoprops;

use crate::heuristic::Heuristic;
use crate::job::Task;
use crate::link::Link;
use crate::puzzle::{Board, Puzzle, Solvability};
use crate::web::components::{Card, small_board, term, verdict, working};

/// Draws the two cards. `shown` is the board that the playback or the player has reached, and
/// `audit` is the Heuristics page for the start.
pub(super) fn view(task: &Task, shown: &Board, audit: &Link) -> Html {
    let (start, puzzle) = (task.start(), task.puzzle());
    html! {
        <div class="workings">
            <SolvabilityCard start={start.clone()} puzzle={puzzle.clone()} />
            // They bound neither slides, nor the way to the nearest of several goals.
            if !puzzle.counts_slides() && !puzzle.has_alike_tiles() {
                <EstimatesCard board={shown.clone()} puzzle={puzzle.clone()}
                    is_start={shown == start} audit={audit.to_string()} />
            }
        </div>
    }
}

/// Whether a start can reach the goal, and why.
#[autoprops]
#[component]
fn SolvabilityCard(start: &Board, puzzle: &Puzzle) -> Html {
    let solvable = Solvability::of(start, puzzle).is_solvable();
    html! {
        <Card class="tight" title="Can it be solved?" beside={verdict(solvable)}>
            <div class="against-goal">
                {working(start, puzzle)}
                <figure class="board-fit">
                    {small_board(puzzle.goal(), Some(puzzle), None)}
                    <figcaption class="hint">{"The goal"}</figcaption>
                </figure>
            </div>
        </Card>
    }
}

/// Each heuristic's value on a board, and a link to their `audit`.
#[autoprops]
#[component]
fn EstimatesCard(board: &Board, puzzle: &Puzzle, is_start: bool, audit: &AttrValue) -> Html {
    let whose = if is_start { "at the start" } else { "of the board shown" };
    html! {
        <Card class="tight" title="Heuristics" beside={html! { <p class="hint">{whose}</p> }}>
            <dl class="estimates">
                for (heuristic, value) in Heuristic::estimates(puzzle, board) {
                    <div data-heuristic={heuristic.to_string()} data-estimate={value.to_string()}>
                        <dt>{term(heuristic.title(), heuristic.explanation())}</dt>
                        <dd>{value.to_string()}</dd>
                    </div>
                }
            </dl>
            <a class="onward" href={audit}>{"Examine these, or write your own"}</a>
        </Card>
    }
}
