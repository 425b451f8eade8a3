//! The top of the result card: the puzzle's name, shuffling, and the mending of a board.

use yew::prelude::*;

use super::editing::start_from;
use super::play::Difficulty;
use crate::job::Task;
use crate::web::app::{Action, FormProps};
use crate::web::components::{Icon, Menu};

/// The name, the difficulty and Shuffle. Choosing a difficulty shuffles too.
#[component]
pub(super) fn Heading(FormProps { session, act }: &FormProps) -> Html {
    let difficulty = use_state_eq(|| Difficulty::Hard);
    let (row, size, level) = (&session.sheet.rows[0], session.size(), *difficulty);
    let puzzle = row.task(0).map(|task| task.puzzle().clone());
    let shuffle = act.reform(move |level: Difficulty| {
        difficulty.set(level);
        match &puzzle {
            Some(puzzle) => start_from(level.shuffle(puzzle, js_sys::Math::random().to_bits())),
            // This drops the goal or the costs that make no puzzle.
            None => Action::Shuffle { size, count: 1 },
        }
    });
    let levels = Difficulty::ALL.map(|level| (level.title().to_owned(), level.title().to_owned()));
    let named = move |title: String| {
        Difficulty::ALL.into_iter().find(|level| level.title() == title).unwrap_or(level)
    };
    let name = row.start.label.as_ref().map(|_| row.name.clone());
    html! {
        <div class="row spread">
            <h1>{name.unwrap_or_else(|| format!("{}-puzzle", size.cells() - 1))}</h1>
            <div class="shuffle">
                <Menu label="Difficulty" value={level.title()} options={levels.to_vec()} on_choose={shuffle.reform(named)} />
                <button type="button" class="button small" onclick={shuffle.reform(move |_| level)}>
                    {Icon::Shuffle.view()}{"Shuffle"}
                </button>
            </div>
        </div>
    }
}

/// Says which two tiles of an unsolvable start to swap, and offers to.
pub(super) fn mending(task: &Task, [a, b]: [usize; 2], act: &Callback<Action>) -> Html {
    let mut mended = task.start().clone();
    let pair = format!("{} and {}", mended.tiles()[a], mended.tiles()[b]);
    mended.swap(a, b);
    html! {
        <div class="notice warning mending">
            <p>{format!(
                "This board is unsolvable, and swapping {pair} would mend it. On a real puzzle, \
                 check what you entered before you lift them out."
            )}</p>
            <button type="button" class="button" onclick={act.reform(move |_| start_from(mended.clone()))}>
                {format!("Swap {pair}")}
            </button>
        </div>
    }
}
