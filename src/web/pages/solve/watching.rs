//! The stage while a solution is played back.

use std::rc::Rc;

use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::stage::{StageInput, StageScene};
use crate::notation::grouped;
use crate::puzzle::Board;
use crate::web::components::{Transport, use_local};
use crate::web::pool::device;
use crate::web::state::solve::{Playback, PlaybackAction, SPEEDS, Solution, frame_milliseconds};

/// The longest that a tile takes to slide.
const SLIDE_MILLISECONDS: u32 = 220;

/// A playback, and the means to change it.
pub(super) struct Player {
    pub playback: Playback,
    pub send: Callback<PlaybackAction>,
    /// In moves a second.
    speed: UseStateHandle<u32>,
}

/// Plays each new solution from its start, unless the user prefers no motion.
#[hook]
pub(super) fn use_player(solution: Option<Rc<Solution>>) -> Player {
    let length = solution.as_ref().map_or(0, |solution| solution.steps.len());
    let playing = length > 0 && !device::matches("(prefers-reduced-motion)");
    let local = use_local(solution.clone(), Playback { position: 0, length, playing });
    let (playback, send, speed) = (*local.get(), local.on(Playback::apply), use_state(|| 4));
    let tick = send.reform(PlaybackAction::Tick);
    use_effect_with((solution, playback.playing.then_some(*speed)), |&(_, speed)| {
        let timer = speed.map(|it| Interval::new(frame_milliseconds(it), move || tick.emit(it)));
        || drop(timer)
    });
    Player { playback, send, speed }
}

/// The board that the playback has reached, with its controls.
pub(super) fn scene(solution: &Solution, Player { playback, send, speed }: &Player) -> StageScene {
    let Playback { position, length, playing } = *playback;
    let on_toggle = send.reform(|_| PlaybackAction::Toggle);
    let on_seek = send.reform(PlaybackAction::Seek);
    let transport = Transport { position, length, playing, on_seek, on_toggle };
    let (step, set_speed) = (solution.step_into(position), speed.setter());
    let place = format!("Move {} of {}", grouped(position), grouped(length));
    let controls = html! {
        <div class="transport" role="group" aria-label="Playback">
            {transport.slider(Some(place.clone()))}
            <p class="place">
                <b>{place}</b><span>{"Cost so far "}{grouped(step.map_or(0, |step| step.total))}</span>
            </p>
            {transport.buttons()}
            {Transport::speeds(&SPEEDS, **speed, (move |speed| set_speed.set(speed)).into())}
        </div>
    };
    let pace = if playing { frame_milliseconds(**speed) } else { SLIDE_MILLISECONDS };
    StageScene {
        marks: step.map(|step| (step.tile, "lit")).into_iter().collect(),
        slide_milliseconds: pace.min(SLIDE_MILLISECONDS),
        input: StageInput::Stepping(send.reform(PlaybackAction::Step)),
        controls,
        ..StageScene::of(solution.board(position))
    }
}

/// The start, until it has a solution. It takes no swipe, so that a finger can scroll over it.
pub(super) fn waiting(start: &Board, is_searching: bool) -> StageScene {
    let words = match is_searching {
        true => "Searching. The solution will show here.",
        false => "Stopped before it had a solution. Solve again, or play it yourself.",
    };
    let controls = html! { <p class="advice waiting-for-solution">{words}</p> };
    StageScene { controls, ..StageScene::of(start.clone()) }
}
