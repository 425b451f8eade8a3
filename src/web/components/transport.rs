//! The buttons that play, pause and step through something, and the menu of their speed.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::markup::{Attribute, button, div};
use super::{Forward, Icon, menu};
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
        let (icon, label) = if playing { (Icon::Pause, "Pause") } else { (Icon::Play, "Play") };
        let play = button("button primary square play", icon.view(), self.on_toggle.clone());
        let buttons = vec![
            seek(Icon::First, "To the start", 0),
            seek(Icon::Previous, "Step back", position.saturating_sub(1)),
            play.with("aria-label", label).with("title", label),
            seek(Icon::Next, "Step forward", length.min(position + 1)),
            seek(Icon::Last, "To the end", length),
        ];
        div("buttons", buttons)
    }

    /// A listener that seeks the number in its input.
    pub fn on_number(&self) -> Callback<Event> {
        let length = self.length;
        self.on_seek.forward(move |event: Event| {
            let to = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
            to.is_finite().then_some(length.min(to as usize))
        })
    }

    /// The slider.
    pub fn slider(&self) -> Html {
        html! {
            <input type="range" aria-label="Position" min="0" max={self.length.to_string()}
                value={self.position.to_string()} oninput={self.on_number().reform(Into::into)} />
        }
    }

    /// The menu of speeds, which are in steps a second.
    pub fn speeds(speeds: &[u32], speed: u32, on_choose: Callback<u32>) -> Html {
        let option = |&speed: &u32| (speed.to_string(), format!("{} / s", grouped(speed.into())));
        let on_choose = on_choose.forward(|speed: String| speed.parse().ok());
        menu("Speed", &speed.to_string(), speeds.iter().map(option).collect(), "", on_choose)
    }
}
