//! Keeps a button from acting while a field shows an error. It would act on the value that the field
//! last took, which is not the one on screen. No button needs a guard of its own.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, HtmlSelectElement};
use yew::TargetCast;

/// Each event that can start work, and the controls at which it does. The buttons are those of full
/// size, but for Stop and the controls of a game, and those that shuffle or take a run further.
const ACTING: [(&str, &str); 2] = [
    ("click", "button.button:not(.small, .square, .stop, .stage *), :is(.shuffle, .run) button"),
    ("change", ".shuffle select"),
];
/// A field whose text was refused.
const REFUSED: &str = "input[aria-invalid=true]";
/// The parts of a page whose fields bear on all the rest of it.
const SETTINGS: &str = ":is(.setup, .formula)";

/// The refused field that bears on an event, if that is at one of some controls.
fn obstacle(event: &Event, controls: &str) -> Option<Element> {
    let control = event.target_dyn_into::<Element>()?.closest(controls).ok()??;
    let beside = || control.closest(".card").ok()??.query_selector(REFUSED).ok()?;
    beside().or_else(|| document().query_selector(&format!("{SETTINGS} {REFUSED}")).ok()?)
}

/// Undoes the choice in a menu, which has been made by the time that it is heard of.
fn put_back(event: &Event) -> Option<()> {
    let menu = event.target_dyn_into::<HtmlSelectElement>()?;
    menu.get_attribute("data-chosen").map(|chosen| menu.set_value(&chosen))
}

/// Shows a field, with its error, and gives it the keyboard.
fn lead_to(field: Element) {
    while let Ok(Some(fold)) = field.closest("details:not([open])")
        && fold.set_attribute("open", "").is_ok()
    {}
    field.unchecked_ref::<HtmlElement>().focus().ok();
}

/// Listens on the whole window, ahead of every button, for as long as the result is kept.
pub(super) fn listen() -> [EventListener; 2] {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    ACTING.map(|(name, controls)| {
        EventListener::new_with_options(&window(), name, options, move |event| {
            if let Some(field) = obstacle(event, controls) {
                event.prevent_default();
                event.stop_immediate_propagation();
                put_back(event);
                lead_to(field);
            }
        })
    })
}
