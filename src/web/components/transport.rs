//! The buttons that play, pause and step through something, and the menu of their speed.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::field::menu;
use super::forward::Forward;
use super::icon::Icon;
use crate::notation::grouped;

/// A position in a solution or a trace, and who hears of the user's wishes.
pub(crate) struct Transport {
    pub position: usize,
    pub length: usize,
    pub playing: bool,
    pub on_seek: Callback<usize>,
    pub on_toggle: Callback<MouseEvent>,
}

impl Transport {
    /// The five buttons.
    pub fn buttons(&self) -> Html {
        let Self { position, length, playing, .. } = *self;
        let seek = |icon: Icon, label, to: usize| {
            icon.button(label, to != position, self.on_seek.reform(move |()| to))
        };
        let (icon, label) = if playing { (Icon::PAUSE, "Pause") } else { (Icon::PLAY, "Play") };
        html! {
            <div class="buttons">
                {seek(Icon::FIRST, "To the start", 0)}
                {seek(Icon::PREVIOUS, "Step back", position.saturating_sub(1))}
                <button class="button primary square play" aria-label={label} title={label}
                    onclick={&self.on_toggle}>{icon.view()}</button>
                {seek(Icon::NEXT, "Step forward", length.min(position + 1))}
                {seek(Icon::LAST, "To the end", length)}
            </div>
        }
    }

    /// A listener that seeks the number in its input.
    pub fn on_number(&self) -> Callback<Event> {
        let length = self.length;
        self.on_seek.forward(move |event: Event| {
            let to = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
            to.is_finite().then_some(length.min(to as usize))
        })
    }

    /// The slider, with any words that say its position.
    pub fn slider(&self, words: Option<String>) -> Html {
        html! {
            <input type="range" aria-label="Position" aria-valuetext={words}
                min="0" max={self.length.to_string()} value={self.position.to_string()}
                oninput={self.on_number().reform(Into::into)} />
        }
    }

    /// The menu of speeds, which are in steps a second.
    pub fn speeds(speeds: &[u32], speed: u32, on_choose: Callback<u32>) -> Html {
        let options = speeds.iter().map(|&it| (it, format!("{} / s", grouped(it))));
        menu("Speed", speed, options, "", on_choose)
    }
}
