//! The stage while a solution is copied on to a real puzzle, one large move at a time.

use yew::prelude::*;

use super::play::{Gesture, instruction};
use super::playback::Cue;
use super::solution::Solution;
use super::stage::{Scene, going};
use crate::notation::{counted, grouped};
use crate::puzzle::Move;
use crate::web::components::Forward;

/// The board after `position` moves, and the move to make next.
pub(super) fn scene(solution: &Solution, position: usize, on_cue: &Callback<Cue>) -> Scene {
    let (board, length) = (solution.board(position), solution.steps.len());
    let next = solution.steps.get(position).and_then(|step| board.slide_for(step.direction));
    let (back, on) = (Cue::Seek(position.saturating_sub(1)), Cue::Seek(position + 1));
    let button = |class, label, enabled: bool, cue| {
        html! {
            <button type="button" {class} aria-disabled={(!enabled).then_some("true")}
                onclick={on_cue.reform(move |_| cue)}>{label}</button>
        }
    };
    let (place, words) = match next {
        Some(slide) => (
            format!("Move {} of {}", grouped(position as u64 + 1), grouped(length as u64)),
            instruction(slide).replacen('s', "S", 1),
        ),
        None => (counted(length as u64, "move"), "Solved".to_owned()),
    };
    let under = html! {
        <div class="following">
            <p role="status"><span class="muted">{place}</span>{" "}<b>{words}</b></p>
            {button("button large", "Back", position > 0, back)}
            {button("button large primary", "Next", next.is_some(), on)}
        </div>
    };
    // The arrow keys turn through the moves, and the marked tile can be slid on the screen too.
    let on_gesture = on_cue.forward(move |gesture| match gesture {
        Gesture::Slide(Move::Left | Move::Up) | Gesture::Undo => Some(back),
        Gesture::Slide(Move::Right | Move::Down) | Gesture::Redo => Some(on),
        Gesture::Press(cell) => (cell == usize::from(next?.from)).then_some(on),
        Gesture::Swipe(_, direction) => (direction == next?.direction).then_some(on),
        _ => None,
    });
    let marks = next.map(going).into_iter().collect();
    Scene { marks, on_gesture: Some(on_gesture), under, ..Scene::of(board) }
}
