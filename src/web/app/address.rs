//! The address bar and the history behind it.

use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

use crate::link::Link;

/// The longest address that every browser takes.
const LONGEST: usize = 1_000_000;

/// The fragment now shown.
pub(super) fn current() -> String {
    window().location().hash().unwrap_or_default()
}

/// Shows a link, in a new entry of the history or in the present one. Returns whether it fits; if
/// it doesn't, only its page is shown.
pub(super) fn show(link: &Link, new_entry: bool) -> bool {
    let mut address = link.to_string();
    let fits = address.len() <= LONGEST;
    if !fits {
        address = Link { page: link.page, ..Link::default() }.to_string();
    }
    // Browsers refuse a burst of changes. The next one that they take puts the address right.
    if new_entry && address != current() {
        history().push_state_with_url(&JsValue::TRUE, "", Some(&address)).ok();
    } else {
        history().replace_state_with_url(&JsValue::TRUE, "", Some(&address)).ok();
    }
    fits
}

/// Scrolls to the top on following a link. On Back and Forward the browser restores the position.
pub(super) fn arrive() {
    if history().state().is_ok_and(|state| state.is_null()) {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        history().replace_state(&JsValue::TRUE, "").ok();
    }
}
