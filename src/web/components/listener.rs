//! Hearing events that happen anywhere on the page.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use yew::prelude::*;

/// Passes the window's events of these names to a callback, while the component is on screen.
#[hook]
pub(crate) fn use_window_listener(names: &'static [&'static str], on_event: Callback<Event>) {
    // An effect can lag behind its drawing, and a key pressed in between would be lost.
    let latest = use_mut_ref(Callback::noop);
    latest.replace(on_event);
    use_ref(|| {
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listen = |&name: &&'static str| {
            let latest = latest.clone();
            EventListener::new_with_options(&window(), name, options, move |event| {
                let on_event = latest.borrow().clone();
                on_event.emit(event.clone());
            })
        };
        names.iter().map(listen).collect::<Vec<_>>()
    });
}
