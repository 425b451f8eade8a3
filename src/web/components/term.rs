//! Words whose one-sentence explanations appear on hover, focus or touch.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{body, window};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::markup::{Attribute, element, text};
use super::{Store, use_store};

/// The attribute that holds a term's explanation.
const MEANING: &str = "aria-description";

/// A word that explains itself.
pub(crate) fn term(name: &str, meaning: &str) -> Html {
    let values = vec![Some("button".into()), Some("term".into()), Some(meaning.to_owned().into())];
    element("button", &["type", "class", MEANING], values, vec![name.into()])
}

/// Follows an event anywhere on the page, which may change the term that is in use.
fn follow(in_use: &Store<Option<Element>>, event: &Event) {
    let target = event.target_dyn_into::<Element>();
    match event.type_().as_str() {
        "scroll" if in_use.get().is_some() => in_use.change(|_| ()),
        "keydown" if event.dyn_ref().is_some_and(|key: &KeyboardEvent| key.key() == "Escape") => {
            in_use.set(None);
        }
        "focusout" => in_use.set(None),
        "scroll" | "keydown" => {}
        _ if target.as_ref().is_some_and(|it| it.class_list().contains("explanation")) => {}
        _ => in_use.set(target.filter(|it| it.has_attribute(MEANING))),
    }
}

/// Explains the term that is in use. It is drawn in the body, where no scrolling box can clip it.
#[component]
pub(crate) fn Explanation() -> Html {
    let in_use = use_store::<Option<Element>>();
    use_memo((), |()| {
        // A pointer that rests while the page moves under it takes nothing from the keyboard.
        ["mousemove", "click", "focusin", "focusout", "keydown", "scroll"].map(|name| {
            let (in_use, options) = (in_use.clone(), EventListenerOptions::run_in_capture_phase());
            EventListener::new_with_options(&window(), name, options, move |it| follow(&in_use, it))
        })
    });
    let Some(word) = in_use.get().clone().filter(|word| word.is_connected()) else {
        return Html::default();
    };
    let place = word.get_bounding_client_rect();
    let height = window().inner_height().ok().and_then(|height| height.as_f64());
    let above = place.bottom() > height.unwrap_or_default() * 0.7;
    let x = (place.left() + place.width() / 2.0) as i32;
    let y = if above { place.top() } else { place.bottom() } as i32;
    let class = if above { "explanation above" } else { "explanation" };
    let note = text("p", class, &word.get_attribute(MEANING).unwrap_or_default());
    let note = note.flag("aria-hidden", true).with("style", &format!("--x:{x}px;--y:{y}px"));
    create_portal(note, body().into())
}
