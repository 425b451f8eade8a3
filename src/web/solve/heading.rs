//! The top of the result card: the puzzle's name, shuffling, and the mending of a board.

use yew::prelude::*;

use super::editing::start_from;
use super::play::Difficulty;
use crate::job::Task;
use crate::web::app::{Action, FormProps};
use crate::web::components::markup::{button, div, text};
use crate::web::components::{Icon, Store, focus, menu};

/// The name, the difficulty and Shuffle. Choosing a difficulty shuffles too. Once a game
/// `is_won`, Shuffle is the next thing to press.
pub(super) fn heading(
    form: &FormProps,
    difficulty: Store<Option<Difficulty>>,
    is_won: bool,
) -> Html {
    let FormProps { session, act } = form;
    let (row, size) = (&session.sheet.rows[0], session.size());
    let level = difficulty.get().unwrap_or(Difficulty::Hard);
    let puzzle = row.task(0).map(|task| task.puzzle().clone());
    let shuffle = act.reform(move |level: Difficulty| {
        difficulty.set(Some(level));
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
    let name =
        if row.start.label.is_some() { row.name() } else { format!("{}-puzzle", size.cells() - 1) };
    let class = if is_won { "button small primary" } else { "button small" };
    let tools = vec![
        menu("Difficulty", level.title(), levels.into(), "", shuffle.reform(named)),
        button(class, Icon::Shuffle.before("Shuffle"), shuffle.reform(move |_| level)),
    ];
    div("row spread", vec![text("h1", "", &name), div("shuffle", tools)])
}

/// Says which two tiles of an unsolvable start to swap, and offers to.
pub(super) fn mending(task: &Task, [a, b]: [usize; 2], act: &Callback<Action>) -> Html {
    let mut mended = task.start().clone();
    let pair = format!("{} and {}", mended.tiles()[a], mended.tiles()[b]);
    mended.swap(a, b);
    let words = format!(
        "This board is unsolvable, and swapping {pair} would mend it. On a real puzzle, check what \
         you entered before you lift them out."
    );
    // The button goes with the notice, so the keyboard is handed on to Solve.
    let swap = button(
        "button",
        format!("Swap {pair}").into(),
        act.reform(move |_| {
            focus(".result > .button");
            start_from(mended.clone())
        }),
    );
    div("notice warning mending", vec![text("p", "", &words), swap])
}
