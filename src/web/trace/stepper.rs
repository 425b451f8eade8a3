//! The controls above the trees: step, play, scrub and jump.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::notation::grouped;
use crate::web::components::markup::{Attribute, button, div, text, wrap};
use crate::web::components::{Transport, use_store};

/// In steps a second.
const SPEEDS: [u32; 5] = [1, 2, 10, 100, 1000];
/// The most pictures a second. A higher speed takes several steps at a time.
const FRAMES: u32 = 10;

/// How the steps are being played.
#[derive(Clone, Copy, Default, PartialEq)]
struct Pace {
    /// Unset until the user chooses.
    speed: Option<u32>,
    playing: bool,
}

/// Draws the controls of a trace that stands at `step` of `length`, and plays it.
#[hook]
pub(super) fn use_stepper(
    step: u32,
    length: u32,
    quiz: bool,
    on_step: Callback<u32>,
    on_quiz: Callback<MouseEvent>,
) -> Html {
    let pace = use_store::<Pace>();
    let (speed, playing) =
        (pace.get().speed.unwrap_or(SPEEDS[0]), pace.get().playing && step < length);
    pace.quietly().borrow_mut().playing = playing;
    let tick = on_step.clone();
    use_effect_with((step, length, speed, playing), move |_| {
        let next = move || tick.emit(length.min(step + speed.div_ceil(FRAMES)));
        let timer = playing.then(|| Timeout::new(1000 / speed.min(FRAMES), next));
        || drop(timer)
    });
    let paced = pace.clone();
    let go = Callback::from(move |(to, playing): (u32, bool)| {
        on_step.emit(to);
        paced.change(|pace| pace.playing = playing);
    });
    let transport = Transport {
        position: step as usize,
        length: length as usize,
        playing,
        on_seek: go.reform(|to| (to as u32, false)),
        on_toggle: go
            .reform(move |_| (if playing { step } else { (step + 1) % (length + 1) }, !playing)),
    };
    let number = html! {
        <input id="step" type="number" min="0" max={length.to_string()} value={step.to_string()}
            style={format!("--digits:{}", length.to_string().len())} onchange={transport.on_number()} />
    };
    let total = format!("of {}", grouped(length.into()));
    let parts = vec![
        transport.buttons(),
        wrap(
            "p",
            "place",
            vec![text("label", "", "Step").with("for", "step"), number, total.into()],
        ),
        transport.slider(),
        Transport::speeds(&SPEEDS, speed, pace.on(|pace, speed| pace.speed = Some(speed))),
        button("button small", "Quiz me".into(), on_quiz).flag("aria-pressed", quiz),
    ];
    div("card stepper", parts).with("role", "group").with("aria-label", "Stepping")
}
