//! The controls above the trees: step, play, scrub and jump.

use gloo::timers::callback::Timeout;
use yew::prelude::*;
use yew_autoprops::autoprops;

use crate::notation::grouped;
use crate::web::components::Transport;
use crate::web::state::Action;
use crate::web::state::trace::QuizAction;

/// In steps a second.
const SPEEDS: [u32; 5] = [1, 2, 10, 100, 1000];
/// The most pictures a second. A higher speed takes several steps at a time.
const FRAMES: u32 = 10;

/// Draws the controls of a trace that stands at `step` of `length`, and plays it.
#[autoprops]
#[component]
pub(super) fn Stepper(
    step: u32,
    length: u32,
    quiz: bool,
    on_step: Callback<u32>,
    act: &Callback<Action>,
) -> Html {
    let (speed, plays) = (use_state(|| SPEEDS[0]), use_state_eq(|| false));
    let (playing, tick) = (*plays && step < length, on_step.clone());
    let set_playing = plays.setter();
    use_effect_with((step, length, *speed, *plays), move |&(.., speed, _)| {
        // Playing ends at the last step.
        if step == length {
            set_playing.set(false);
        }
        let next = move || tick.emit(length.min(step + speed.div_ceil(FRAMES)));
        let timer = playing.then(|| Timeout::new(1000 / speed.min(FRAMES), next));
        || drop(timer)
    });
    let go = Callback::from(move |(to, playing): (u32, bool)| {
        on_step.emit(to);
        plays.set(playing);
    });
    let toggled = (if playing { step } else { (step + 1) % (length + 1) }, !playing);
    let (on_seek, on_toggle) = (go.reform(|to| (to as u32, false)), go.reform(move |_| toggled));
    let transport =
        Transport { position: step as usize, length: length as usize, playing, on_seek, on_toggle };
    // The last step leaves nothing to ask, so from there the quiz begins at the first.
    let on_quiz = act.reform(move |_| match quiz {
        false if step > 0 && step == length => Action::Quiz(QuizAction::Restart),
        _ => Action::set_key("quiz", (!quiz).then_some(1)),
    });
    html! {
        <div class="card stepper" role="group" aria-label="Stepping">
            {transport.buttons()}
            <p class="place">
                <label for="step">{"Step"}</label>
                <input id="step" type="number" min="0" max={length.to_string()} value={step.to_string()}
                    style={format!("--digits:{}", length.to_string().len())}
                    onchange={transport.on_number()} />
                {format!("of {}", grouped(length))}
            </p>
            {transport.slider(None)}
            {Transport::speeds(&SPEEDS, *speed, (move |chosen| speed.set(chosen)).into())}
            <button class="button small" aria-pressed={quiz.to_string()} onclick={on_quiz}>
                {"Quiz me"}
            </button>
        </div>
    }
}
