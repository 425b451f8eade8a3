//! The controls under the board: play, pause, step, scrub and speed.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::playback::{Cue, Playback, SPEEDS};
use crate::notation::grouped;
use crate::web::components::{Forward, Icon, Menu};

/// The player's state, and where its cues go.
#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub playback: Playback,
    /// The cost of the moves made so far.
    pub cost: u64,
    pub on_cue: Callback<Cue>,
}

/// Draws the controls.
#[component]
pub(super) fn Transport(Props { playback, cost, on_cue }: &Props) -> Html {
    let Playback { position, length, playing, speed } = *playback;
    let seek = |icon: Icon, label, to: usize| {
        icon.button(label, to != position, on_cue.reform(move |()| Cue::Seek(to)))
    };
    let oninput = on_cue.reform(|event: InputEvent| {
        Cue::Seek(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
    });
    let speeds = SPEEDS.map(|speed| (speed.to_string(), format!("{} / s", grouped(speed.into()))));
    let (icon, label) = if playing { (Icon::Pause, "Pause") } else { (Icon::Play, "Play") };
    let place = format!("Move {} of {}", grouped(position as u64), grouped(length as u64));
    html! {
        <div class="transport" role="group" aria-label="Playback">
            <input type="range" aria-label="Position" aria-valuetext={place.clone()} min="0"
                max={length.to_string()} value={position.to_string()} {oninput} />
            <p class="place"><b>{place}</b><span>{format!("Cost so far {}", grouped(*cost))}</span></p>
            <div class="buttons">
                {seek(Icon::First, "To the start", 0)}
                {seek(Icon::Previous, "Step back", position.saturating_sub(1))}
                <button type="button" class="button primary square play" aria-label={label}
                    title={label} onclick={on_cue.reform(|_| Cue::Toggle)}>{icon.view()}</button>
                {seek(Icon::Next, "Step forward", length.min(position + 1))}
                {seek(Icon::Last, "To the end", length)}
            </div>
            <Menu label="Speed" value={speed.to_string()} options={speeds.to_vec()}
                on_choose={on_cue.forward(|speed: String| speed.parse().ok().map(Cue::Speed))} />
        </div>
    }
}
