//! The address bar and the history behind it.
//!
//! Safari refuses more than 100 changes in 10 seconds, and older versions in 30. So after a burst the
//! changes are paced, and one that must wait gives way to the next.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use gloo::utils::{document, history, window};
use wasm_bindgen::JsValue;

use super::reading::is_in_lesson;
use crate::web::components::focus;
use crate::web::state::Action;

/// This many changes can be made at once, and then one in each so many milliseconds: 95 in 30 seconds.
const BURST: f64 = 20.0;
const PACE: f64 = 400.0;

/// The pacing of the changes.
#[derive(Default)]
struct Pacing {
    /// The time by which those made so far would be over, if each had kept the pace.
    paid_until: f64,
    /// The timer of the one that waits, and whether that is to make a new entry.
    waiting: Option<(Timeout, bool)>,
}

thread_local!(static PACING: RefCell<Pacing> = RefCell::default());

/// The fragment now shown.
fn current() -> String {
    window().location().hash().unwrap_or_default()
}

/// Shows an address as soon as the browser allows, in a new entry of the history or in the present one.
pub(super) fn show(address: String, is_new_entry: bool) {
    PACING.with_borrow_mut(|pacing| {
        let is_new_entry = pacing.waiting.take().is_some_and(|(_, is_new)| is_new) || is_new_entry;
        let now = window().performance().map_or(0.0, |clock| clock.now());
        if pacing.paid_until - now < BURST * PACE && write(&address, is_new_entry).is_ok() {
            pacing.paid_until = pacing.paid_until.max(now) + PACE;
        } else {
            let retry = Timeout::new(PACE as u32, move || show(address, is_new_entry));
            pacing.waiting = Some((retry, is_new_entry));
        }
    });
}

/// Changes the address now. It can fail even so, as the frames of a page share one allowance.
fn write(address: &str, is_new_entry: bool) -> Result<(), JsValue> {
    // A lesson's view adds no entry, so that Back leaves the lesson.
    if is_new_entry && address != current() && !is_in_lesson() {
        history().push_state_with_url(&JsValue::TRUE, "", Some(address))
    } else {
        history().replace_state_with_url(&JsValue::TRUE, "", Some(address))
    }
}

/// Gives the action that opens the present address. On following a link it first goes to the top,
/// with the keyboard too. On Back and Forward the browser restores the position.
pub(super) fn arrive() -> Action {
    PACING.with_borrow_mut(|pacing| pacing.waiting = None);
    let address = current();
    if history().state().is_ok_and(|state| state.is_null()) {
        if document().active_element().is_some_and(|focused| focused.tag_name() == "A") {
            focus("main");
        }
        window().scroll_to_with_x_and_y(0.0, 0.0);
        history().replace_state(&JsValue::TRUE, "").ok();
    }
    Action::Open(address)
}
