//! Errors and warnings, made fit to show.

use yew::prelude::*;

use super::markup::{Attribute, button, div, text, wrap};
use crate::notation::grouped;

/// A text with its first letter in upper case.
pub(super) fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// An error as a sentence: with a capital and a full stop.
pub(crate) fn sentence(message: &str) -> String {
    capital(message) + if message.ends_with(['.', '?']) { "" } else { "." }
}

/// A list of messages. Of a long one, only the first few and a count of the rest.
pub(crate) fn messages(all: &[impl ToString]) -> Html {
    const SHOWN: usize = 6;
    let mut items: Vec<Html> =
        all.iter().take(SHOWN).map(|it| text("li", "", &sentence(&it.to_string()))).collect();
    if all.len() > SHOWN {
        items.push(text("li", "", &format!("And {} more.", grouped((all.len() - SHOWN) as u64))));
    }
    wrap("ul", "stack tight", items)
}

/// A notice beside the button that deals with it. `class` includes `notice offer`.
pub(crate) fn offer(
    class: &'static str,
    words: &str,
    label: &str,
    onclick: Callback<MouseEvent>,
) -> Html {
    div(class, vec![text("p", "", words), button("button small", label.into(), onclick)])
        .with("role", "alert")
}
