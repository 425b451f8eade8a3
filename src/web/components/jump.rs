//! Going to another part of a long page. A plain anchor can't, as the fragment holds the experiment.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::markup::button;

/// Brings the element that matches a selector into view, and has the keyboard go on from there.
pub(crate) fn go_to(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let element: HtmlElement = element.unchecked_into();
        element.set_tab_index(-1);
        element.focus().ok();
        element.scroll_into_view();
    }
}

/// A button that [goes to](go_to) a part of the page.
pub(crate) fn jump(words: &str, selector: &'static str) -> Html {
    button("button small quiet", words.into(), (move |_| go_to(selector)).into())
}
