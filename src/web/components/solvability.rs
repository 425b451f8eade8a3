//! The working of the parity test.

use yew::prelude::*;

use super::icon::Icon;
use crate::notation::grouped;
use crate::puzzle::{BLANK, Board, Puzzle, Solvability};

/// The inversions of each tile, their total, the blank's row, the rule and the conclusion.
pub(crate) fn working(board: &Board, puzzle: &Puzzle) -> Html {
    let check = Solvability::of(board, puzzle);
    let row = check.blank_row_from_bottom();
    let tiles = board.tiles().iter().filter(|&&tile| tile != BLANK);
    html! {
        <div class="solvability stack tight" data-solvable={check.is_solvable().to_string()}
            data-inversions={check.inversions().to_string()} data-blank-row={row.to_string()}>
            <p class="muted">{"Under each tile are its inversions: the smaller tiles that follow it."}</p>
            <ol class="inversions">
                for (tile, count) in tiles.zip(check.tile_inversions()) {
                    <li><b>{tile}</b><span class="count">{count}</span></li>
                }
                <li class="total"><b>{"Total"}</b>{grouped(check.inversions())}</li>
            </ol>
            <p>{format!("The blank is on row {row} from the bottom. {}", check.rule())}</p>
            <p>{check.conclusion()}</p>
        </div>
    }
}

/// The verdict alone.
pub(crate) fn verdict(solvable: bool) -> Html {
    match solvable {
        true => html! { <span class="badge good">{Icon::CHECK.view()}{"Solvable"}</span> },
        false => html! { <span class="badge bad">{Icon::CROSS.view()}{"Unsolvable"}</span> },
    }
}
