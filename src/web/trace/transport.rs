//! The controls above the trees: step, play, scrub and jump.

use gloo::timers::callback::Timeout;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::notation::grouped;
use crate::web::components::{Forward, Icon, Menu};

/// In steps a second.
const SPEEDS: [u32; 5] = [1, 2, 10, 100, 1000];
/// The most pictures a second. A higher speed takes several steps at a time.
const FRAMES: u32 = 10;

/// Where the trace stands, and who hears of a change.
#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub step: u32,
    pub length: u32,
    pub quiz: bool,
    pub on_step: Callback<u32>,
    pub on_quiz: Callback<()>,
}

/// Draws the controls.
#[component]
pub(super) fn Transport(props: &Props) -> Html {
    let Props { step, length, quiz, .. } = *props;
    // The speed, and whether it is playing.
    let pace = use_state_eq(|| (SPEEDS[0], false));
    let (speed, playing) = *pace;
    let (on_step, set_pace) = (props.on_step.clone(), pace.setter());
    use_effect_with((step, length, *pace), move |_| {
        let next = move || on_step.emit(length.min(step + speed.div_ceil(FRAMES)));
        let timer =
            (playing && step < length).then(|| Timeout::new(1000 / speed.min(FRAMES), next));
        set_pace.set((speed, timer.is_some()));
        || drop(timer)
    });
    let (on_step, set_pace) = (props.on_step.clone(), pace.setter());
    let go = Callback::from(move |(to, playing): (u32, bool)| {
        on_step.emit(to);
        set_pace.set((speed, playing));
    });
    let seek = |icon: Icon, label, to: u32| {
        icon.button(label, to != step, go.reform(move |()| (to, false)))
    };
    let jump = go.forward(move |event: Event| {
        let to = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        to.is_finite().then_some((length.min(to as u32), false))
    });
    let toggle =
        go.reform(move |_| (if playing { step } else { (step + 1) % (length + 1) }, !playing));
    let speeds = SPEEDS.map(|speed| (speed.to_string(), format!("{} / s", grouped(speed.into()))));
    let on_choose = move |speed: String| pace.set((speed.parse().unwrap_or(1), playing));
    let (icon, label) = if playing { (Icon::Pause, "Pause") } else { (Icon::Play, "Play") };
    html! {
        <div class="card stepper" role="group" aria-label="Stepping">
            <div class="buttons">
                {seek(Icon::First, "To the start", 0)}
                {seek(Icon::Previous, "Step back", step.saturating_sub(1))}
                <button type="button" class="button primary square play" aria-label={label}
                    title={label} onclick={toggle}>{icon.view()}</button>
                {seek(Icon::Next, "Step forward", length.min(step + 1))}
                {seek(Icon::Last, "To the end", length)}
            </div>
            <p class="place">
                <label for="step">{"Step"}</label>
                <input id="step" type="number" min="0" max={length.to_string()} value={step.to_string()}
                    style={format!("--digits:{}", length.to_string().len())} onchange={&jump} />
                {format!("of {}", grouped(length.into()))}
            </p>
            <input type="range" aria-label="Position" min="0" max={length.to_string()}
                value={step.to_string()} oninput={jump.reform(Into::into)} />
            <Menu label="Speed" value={speed.to_string()} options={speeds.to_vec()} {on_choose} />
            <button type="button" class="button small" aria-pressed={quiz.to_string()}
                onclick={props.on_quiz.reform(drop)}>{"Quiz me"}</button>
        </div>
    }
}
