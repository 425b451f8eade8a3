//! What can be said of a board without searching: its solvability and its heuristics' values.

use yew::prelude::*;

use crate::heuristic::Heuristic;
use crate::puzzle::{Board, Puzzle, Solvability};
use crate::web::components::markup::{Attribute, definition, div, hint, link, text, titled, wrap};
use crate::web::components::{small_board, term, verdict, working};

/// Draws the two cards. `shown` is the board that the playback or the player has reached, and
/// `audit` is the address of the Heuristics page for the start.
pub(super) fn view(start: &Board, shown: &Board, puzzle: &Puzzle, audit: String) -> Html {
    let goal = vec![
        small_board(puzzle.goal(), Some(puzzle), None),
        text("figcaption", "hint", "The goal"),
    ];
    let parity =
        div("against-goal", vec![working(start, puzzle), wrap("figure", "board-fit", goal)]);
    let verdict = verdict(Solvability::of(start, puzzle).is_solvable());
    let estimates = Heuristic::estimates(puzzle, shown).into_iter().map(|(heuristic, value)| {
        let value = value.to_string();
        definition(term(heuristic.title(), heuristic.explanation()), &value)
            .with("data-heuristic", &heuristic.to_string())
            .with("data-estimate", &value)
    });
    let estimates = vec![
        wrap("dl", "estimates", estimates.collect()),
        link("onward", audit, "Examine these, or write your own".into()),
    ];
    let whose = hint(if shown == start { "at the start" } else { "of the board shown" });
    let cards = vec![
        titled("card stack tight", "Can it be solved?", verdict, vec![parity]),
        titled("card stack tight", "Heuristics", whose, estimates),
    ];
    div("workings", cards)
}
