//! The working of the parity test.

use yew::prelude::*;

use super::Icon;
use super::markup::{Attribute, div, text, wrap};
use crate::notation::grouped;
use crate::puzzle::{BLANK, Board, Puzzle, Solvability};

/// The inversions of each tile, their total, the blank's row, the rule and the conclusion.
pub(crate) fn working(board: &Board, puzzle: &Puzzle) -> Html {
    let check = Solvability::of(board, puzzle);
    let column = |class, name: &str, count| wrap("li", class, vec![text("b", "", name), count]);
    let tiles = board.tiles().iter().filter(|&&tile| tile != BLANK);
    let mut counts: Vec<Html> = (tiles.zip(check.tile_inversions()))
        .map(|(tile, count)| {
            column("", &tile.to_string(), text("span", "count", &count.to_string()))
        })
        .collect();
    counts.push(column("total", "Total", grouped(check.inversions().into()).into()));
    let row = check.blank_row_from_bottom();
    let parts = vec![
        text("p", "muted", "Under each tile are its inversions: the smaller tiles that follow it."),
        wrap("ol", "inversions", counts),
        text("p", "", &format!("The blank is on row {row} from the bottom. {}", check.rule())),
        text("p", "", &check.conclusion()),
    ];
    div("solvability stack tight", parts)
        .flag("data-solvable", check.is_solvable())
        .with("data-inversions", &check.inversions().to_string())
        .with("data-blank-row", &row.to_string())
}

/// The verdict alone.
pub(crate) fn verdict(solvable: bool) -> Html {
    match solvable {
        true => wrap("span", "badge good", vec![Icon::Check.before("Solvable")]),
        false => wrap("span", "badge bad", vec![Icon::Cross.before("Unsolvable")]),
    }
}
