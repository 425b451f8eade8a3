//! The stage while a solution is copied on to a real puzzle, one large move at a time.

use yew::prelude::*;

use super::play::{Gesture, instruction};
use super::playback::Cue;
use super::solution::Solution;
use super::stage::{Scene, going};
use crate::notation::{counted, grouped};
use crate::puzzle::Move;
use crate::web::app::storage;
use crate::web::components::Forward;
use crate::web::components::markup::{Attribute, button, div, text, wrap};

/// Where the place in the latest solution is kept. A phone that sleeps while its owner slides tiles
/// may well reload the page.
const BOOKMARK: &str = "slidelab-followed";

/// The number of moves of this very solution that have been followed in this tab.
pub(super) fn bookmark(solution: &Solution) -> Option<usize> {
    storage::read(BOOKMARK)?.strip_prefix(&format!("{} ", solution.fingerprint))?.parse().ok()
}

/// A callback that goes to a position, and bookmarks it if a solution is being `followed`.
pub(super) fn seeker(followed: Option<&Solution>, on_cue: &Callback<Cue>) -> Callback<usize> {
    let fingerprint = followed.map(|solution| solution.fingerprint);
    on_cue.reform(move |position| {
        fingerprint.inspect(|it| storage::write(BOOKMARK, &format!("{it} {position}")));
        Cue::Seek(position)
    })
}

/// The board after `position` moves, and the move to make next.
pub(super) fn scene(solution: &Solution, position: usize, on_cue: &Callback<Cue>) -> Scene {
    let (board, length) = (solution.board(position), solution.steps.len());
    let next = solution.steps.get(position).and_then(|step| board.slide_for(step.direction));
    let on_seek = seeker(Some(solution), on_cue);
    let (back, on) = (position.saturating_sub(1), length.min(position + 1));
    let seek = |class, label: &str, to: usize| {
        button(class, label.into(), on_seek.reform(move |_| to))
            .flag("aria-disabled", to == position)
    };
    let (place, words) = match next {
        Some(slide) => (
            format!("Move {} of {}", grouped(position as u64 + 1), grouped(length as u64)),
            instruction(slide).replacen('s', "S", 1),
        ),
        None => (counted(length as u64, "move"), "Solved".to_owned()),
    };
    let told = vec![text("span", "muted", &place), " ".into(), text("b", "", &words)];
    let parts = vec![
        wrap("p", "", told).with("role", "status"),
        seek("button large", "Back", back),
        seek("button large primary", "Next", on),
        seek("button small quiet restart", "From the first move", 0),
    ];
    let under = div("following", parts);
    // The marked tile can be slid on the screen too. No arrow goes back, since "Slide 2 left"
    // invites the left one.
    let on_gesture = on_seek.forward(move |gesture| match gesture {
        Gesture::Undo => Some(back),
        Gesture::Slide(Move::Right) | Gesture::Redo => Some(on),
        Gesture::Press(cell) => (cell == usize::from(next?.from)).then_some(on),
        Gesture::Slide(direction) | Gesture::Swipe(_, direction) => {
            (direction == next?.direction).then_some(on)
        }
        _ => None,
    });
    let marks = next.map(going).into_iter().collect();
    Scene { marks, on_gesture: Some(on_gesture), under, ..Scene::of(board) }
}
