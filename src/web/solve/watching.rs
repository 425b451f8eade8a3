//! The stage while a solution is played back.

use std::rc::Rc;

use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::playback::{Cue, Playback};
use super::solution::Solution;
use super::stage::Scene;
use super::transport::Transport;
use crate::job::{Outcome, Task};
use crate::web::pool::device;

/// The longest that a tile takes to slide.
const SLIDE_MILLISECONDS: u32 = 220;

/// Lays out the solution of a run that has ended, and plays it unless it is to be
/// followed `by_hand`.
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
    let playback = use_reducer_eq(Playback::default);
    let on_cue = use_callback(playback.dispatcher(), |cue, playback| playback.dispatch(cue));
    use_effect_with((solution.clone(), by_hand), {
        let on_cue = on_cue.clone();
        move |_| {
            on_cue.emit(Cue::Load {
                length,
                play: !by_hand && !device::matches("(prefers-reduced-motion)"),
            })
        }
    });
    use_effect_with(playback.playing.then(|| playback.frame_milliseconds()), {
        let on_cue = on_cue.clone();
        move |frame| {
            let timer = frame.map(|frame| Interval::new(frame, move || on_cue.emit(Cue::Tick)));
            || drop(timer)
        }
    });
    // A new solution is drawn once before the effect above has loaded it.
    let loaded = Playback { position: playback.position.min(length), length, ..*playback };
    (solution, loaded, on_cue)
}

/// The board that the playback has reached, with its controls.
pub(super) fn scene(solution: &Solution, playback: Playback, on_cue: &Callback<Cue>) -> Scene {
    let step = solution.step_into(playback.position);
    let pace = if playback.playing { playback.frame_milliseconds() } else { SLIDE_MILLISECONDS };
    Scene {
        marks: step.map(|step| (step.tile, "lit")).into_iter().collect(),
        slide_milliseconds: pace.min(SLIDE_MILLISECONDS),
        under: html! { <Transport {playback} cost={step.map_or(0, |step| step.total)} {on_cue} /> },
        ..Scene::of(solution.board(playback.position))
    }
}
