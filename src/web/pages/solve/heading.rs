//! The top of the result card: the puzzle's name, shuffling, and the mending of a board.

use yew::prelude::*;

use crate::job::{Start, Task};
use crate::web::components::{Icon, focus, jump, menu};
use crate::web::state::solve::{Difficulty, SolveAction};

/// The name, the difficulty and Shuffle. Choosing a difficulty shuffles too. Once a game
/// `is_won`, Shuffle is the next thing to press.
pub(super) fn heading(
    start: &Start,
    level: Difficulty,
    is_won: bool,
    send: &Callback<SolveAction>,
) -> Html {
    let tiles = start.board.size().cells() - 1;
    let shuffle = send.reform(SolveAction::Shuffle);
    html! {
        <div class="row spread">
            <h1>{if start.label.is_some() { start.name(0) } else { format!("{tiles}-puzzle") }}</h1>
            <div class="shuffle">
                {menu("Difficulty", level, Difficulty::ALL.map(|it| (it, it)), "", shuffle.clone())}
                <button class={classes!("button", "small", is_won.then_some("primary"))}
                    onclick={shuffle.reform(move |_| level)}>{Icon::SHUFFLE.view()}{"Shuffle"}</button>
            </div>
        </div>
    }
}

/// Says why a start is unsolvable, and offers to mend it by swapping the tiles on two cells.
pub(super) fn mending(task: &Task, [a, b]: [usize; 2], send: &Callback<SolveAction>) -> Html {
    let (start, check) = (task.start(), task.solvability());
    let pair = [a, b].map(|cell| task.puzzle().face(start.tiles()[cell])).join(" and ");
    let words = format!(
        "This board is unsolvable, and swapping {pair} would mend it. On a real puzzle, check what \
         you entered before you lift them out."
    );
    let onclick = send.reform(move |_| {
        // The button goes with the notice, so the keyboard is handed on to Solve.
        focus(".result > .button");
        SolveAction::Mend([a, b])
    });
    html! {
        <div class="notice warning mending">
            <p>{words}</p>
            <div class="row">
                <button class="button" {onclick}>{format!("Swap {pair}")}</button>
                <span class="unembedded">{jump("See the working", ".workings")}</span>
            </div>
            <p class="reason">{format!("{} {}", check.rule(), check.conclusion())}</p>
        </div>
    }
}
