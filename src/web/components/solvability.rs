//! The working of the parity test.

use yew::prelude::*;

use super::Icon;
use crate::notation::grouped;
use crate::puzzle::{BLANK, Board, Puzzle, Solvability};

/// A board and the puzzle whose goal it should reach.
#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub board: Board,
    pub puzzle: Puzzle,
}

/// The inversions of each tile, their total, the blank's row, the rule and the conclusion.
#[component]
pub(crate) fn Working(Props { board, puzzle }: &Props) -> Html {
    let check = Solvability::of(board, puzzle);
    let tiles = board.tiles().iter().filter(|&&tile| tile != BLANK);
    let counts = tiles.zip(check.tile_inversions()).map(|(tile, count)| {
        html! { <li><b>{*tile}</b><span class="count">{*count}</span></li> }
    });
    let row = check.blank_row_from_bottom();
    html! {
        <div class="solvability stack tight" data-solvable={check.is_solvable().to_string()}
            data-inversions={check.inversions().to_string()} data-blank-row={row.to_string()}>
            <p class="muted">{"Under each tile are its inversions: the smaller tiles that follow it."}</p>
            <ol class="inversions">
                {for counts}
                <li class="total"><b>{"Total"}</b>{grouped(check.inversions().into())}</li>
            </ol>
            <p>{format!("The blank is on row {row} from the bottom. {}", check.rule())}</p>
            <p>{check.conclusion()}</p>
        </div>
    }
}

/// The verdict alone.
pub(crate) fn verdict(solvable: bool) -> Html {
    let (class, icon, word) = match solvable {
        true => ("badge good", Icon::Check, "Solvable"),
        false => ("badge bad", Icon::Cross, "Unsolvable"),
    };
    html! { <span {class}>{icon.view()}{word}</span> }
}
