//! What can be said of a board without searching: its solvability and its heuristics' values.

use yew::prelude::*;

use crate::heuristic::Heuristic;
use crate::puzzle::{Board, Puzzle, Solvability};
use crate::web::components::{BoardView, Term, Working, verdict};

/// A start, and the board that the playback or the player has reached from it.
#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub start: Board,
    pub shown: Board,
    pub puzzle: Puzzle,
    /// The link to the Heuristics page for this board.
    pub audit: AttrValue,
}

/// Draws the two cards.
#[component]
pub(super) fn Workings(Props { start, shown, puzzle, audit }: &Props) -> Html {
    let estimates = Heuristic::estimates(puzzle, shown).into_iter().map(|(heuristic, value)| {
        html! {
            <div data-heuristic={heuristic.to_string()} data-estimate={value.to_string()}>
                <dt><Term name={heuristic.title().to_owned()} meaning={heuristic.explanation()} /></dt>
                <dd>{value.to_string()}</dd>
            </div>
        }
    });
    html! {
        <div class="workings">
            <section class="card stack tight" aria-labelledby="solvability-title">
                <div class="row spread">
                    <h2 id="solvability-title">{"Can it be solved?"}</h2>
                    {verdict(Solvability::of(start, puzzle).is_solvable())}
                </div>
                <div class="against-goal">
                    <Working board={start.clone()} puzzle={puzzle.clone()} />
                    <figure class="board-fit">
                        <BoardView board={puzzle.goal().clone()} puzzle={puzzle.clone()} />
                        <figcaption class="hint">{"The goal"}</figcaption>
                    </figure>
                </div>
            </section>
            <section class="card stack tight" aria-labelledby="estimates-title">
                <div class="row spread">
                    <h2 id="estimates-title">{"Heuristics"}</h2>
                    <p class="hint">{if shown == start { "at the start" } else { "of the board shown" }}</p>
                </div>
                <dl class="estimates">{for estimates}</dl>
                <a class="onward" href={audit}>{"Examine these, or write your own"}</a>
            </section>
        </div>
    }
}
