//! Errors and warnings, made fit to show.

use yew::prelude::*;

use crate::notation::grouped;

/// A text with its first letter in upper case.
pub(super) fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// An error as a sentence: with a capital and a full stop.
pub(crate) fn sentence(message: &(impl ToString + ?Sized)) -> String {
    let message = message.to_string();
    capital(&message) + if message.ends_with(['.', '?']) { "" } else { "." }
}

/// A list of messages, if there are any. Of a long one, only the first few and a count of the rest.
pub(crate) fn messages(all: &[impl ToString]) -> Html {
    const SHOWN: usize = 6;
    html! {
        if !all.is_empty() {
            <ul class="stack tight">
                for message in all.iter().take(SHOWN) { <li>{sentence(message)}</li> }
                if all.len() > SHOWN {
                    <li>{format!("And {} more.", grouped(all.len() - SHOWN))}</li>
                }
            </ul>
        }
    }
}

/// A notice of some tone, such as `warning`, beside the button that deals with it.
pub(crate) fn offer(tone: &str, words: &str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <div class={format!("notice offer {tone}")} role="alert">
            <p>{words}</p><button class="button small" {onclick}>{label}</button>
        </div>
    }
}
