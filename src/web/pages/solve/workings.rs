//! What can be said of a board without searching: its solvability and its heuristics' values.

use yew::prelude::*;

use crate::heuristic::Heuristic;
use crate::job::Task;
use crate::link::Link;
use crate::puzzle::{Board, Solvability};
use crate::web::components::{Card, small_board, term, verdict, working};

/// Draws the two cards. `shown` is the board that the playback or the player has reached, and
/// `audit` is the Heuristics page for the start.
pub(super) fn view(task: &Task, shown: &Board, audit: &Link) -> Html {
    let (start, puzzle) = (task.start(), task.puzzle());
    let solvable = Solvability::of(start, puzzle).is_solvable();
    let whose = if shown == start { "at the start" } else { "of the board shown" };
    html! {
        <div class="workings">
            <Card class="tight" title="Can it be solved?" beside={verdict(solvable)}>
                <div class="against-goal">
                    {working(start, puzzle)}
                    <figure class="board-fit">
                        {small_board(puzzle.goal(), Some(puzzle), None)}
                        <figcaption class="hint">{"The goal"}</figcaption>
                    </figure>
                </div>
            </Card>
            // They bound neither slides, nor the way to the nearest of several goals.
            if !puzzle.counts_slides() && !puzzle.has_alike_tiles() {
                <Card class="tight" title="Heuristics" beside={html! { <p class="hint">{whose}</p> }}>
                    <dl class="estimates">
                        for (heuristic, value) in Heuristic::estimates(puzzle, shown) {
                            <div data-heuristic={heuristic.to_string()} data-estimate={value.to_string()}>
                                <dt>{term(heuristic.title(), heuristic.explanation())}</dt>
                                <dd>{value.to_string()}</dd>
                            </div>
                        }
                    </dl>
                    <a class="onward" href={audit.to_string()}>{"Examine these, or write your own"}</a>
                </Card>
            }
        </div>
    }
}
