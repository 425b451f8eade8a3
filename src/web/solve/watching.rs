//! The stage while a solution is played back.

use std::rc::Rc;

use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::following::bookmark;
use super::playback::{Cue, Playback, SPEEDS};
use super::solution::Solution;
use super::stage::Scene;
use crate::job::{Outcome, Task};
use crate::notation::grouped;
use crate::web::components::markup::{Attribute, div, text, wrap};
use crate::web::components::{Transport, use_store};
use crate::web::pool::device;

/// The longest that a tile takes to slide.
const SLIDE_MILLISECONDS: u32 = 220;

/// Lays out the solution of a run that has ended, and plays it. One that is followed `by_hand`
/// waits instead, where it was left.
#[hook]
pub(super) fn use_player(
    run: Option<(Task, Rc<Outcome>)>,
    by_hand: bool,
) -> (Option<Rc<Solution>>, Playback, Callback<Cue>) {
    let solution = use_memo(run, |run| {
        let (task, outcome) = run.as_ref()?;
        let solution = Solution::new(task.start(), task.puzzle(), outcome.moves.as_ref()?)?;
        (!solution.steps.is_empty()).then(|| Rc::new(solution))
    });
    let solution = Option::clone(&solution);
    let length = solution.as_ref().map_or(0, |solution| solution.steps.len());
    let player = use_store::<Playback>();
    use_memo((solution.clone(), by_hand), |(solution, _)| {
        let play = !by_hand && !device::matches("(prefers-reduced-motion)");
        let position = solution.as_deref().filter(|_| by_hand).and_then(bookmark).unwrap_or(0);
        player.quietly().replace_with(|old| old.cued(Cue::Load { length, position, play }));
    });
    let playback = *player.get();
    let on_cue = player.on(|playback, cue| *playback = playback.cued(cue));
    use_effect_with(playback.playing.then(|| playback.frame_milliseconds()), {
        let on_cue = on_cue.clone();
        move |frame| {
            let timer = frame.map(|frame| Interval::new(frame, move || on_cue.emit(Cue::Tick)));
            || drop(timer)
        }
    });
    (solution, playback, on_cue)
}

/// The board that the playback has reached, with its controls.
pub(super) fn scene(solution: &Solution, playback: Playback, on_cue: &Callback<Cue>) -> Scene {
    let step = solution.step_into(playback.position);
    let pace = if playback.playing { playback.frame_milliseconds() } else { SLIDE_MILLISECONDS };
    Scene {
        marks: step.map(|step| (step.tile, "lit")).into_iter().collect(),
        slide_milliseconds: pace.min(SLIDE_MILLISECONDS),
        under: controls(playback, step.map_or(0, |step| step.total), on_cue),
        ..Scene::of(solution.board(playback.position))
    }
}

/// The controls, with the `cost` of the moves made so far.
fn controls(playback: Playback, cost: u64, on_cue: &Callback<Cue>) -> Html {
    let Playback { position, length, playing, speed } = playback;
    let (on_seek, on_toggle) = (on_cue.reform(Cue::Seek), on_cue.reform(|_| Cue::Toggle));
    let transport = Transport { position, length, playing, on_seek, on_toggle };
    let place = format!("Move {} of {}", grouped(position as u64), grouped(length as u64));
    let cost = text("span", "", &format!("Cost so far {}", grouped(cost)));
    let parts = vec![
        transport.slider().with("aria-valuetext", &place),
        wrap("p", "place", vec![text("b", "", &place), cost]),
        transport.buttons(),
        Transport::speeds(&SPEEDS, speed, on_cue.reform(Cue::Speed)),
    ];
    div("transport", parts).with("role", "group").with("aria-label", "Playback")
}
