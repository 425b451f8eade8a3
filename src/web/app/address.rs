//! The address bar and the history behind it.

use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

use crate::link::LONGEST_LINK;
use crate::link::Link;
use crate::web::state::Session;

/// The fragment now shown.
pub(super) fn current() -> String {
    window().location().hash().unwrap_or_default()
}

/// Whether a session's link is short enough for an address.
pub(super) fn fits(session: &Session) -> bool {
    session.fragment().len() <= LONGEST_LINK
}

/// A session's address: its link, or only its page if that doesn't fit.
pub(super) fn of(session: &Session) -> String {
    match fits(session) {
        true => session.fragment().to_owned(),
        false => Link { page: session.link.page, ..Link::default() }.to_string(),
    }
}

/// Shows a session's address, in a new entry of the history or in the present one.
pub(super) fn show(session: &Session, new_entry: bool) {
    let address = of(session);
    // Browsers refuse a burst of changes. The next one that they take puts the address right.
    if new_entry && address != current() {
        history().push_state_with_url(&JsValue::TRUE, "", Some(&address)).ok();
    } else {
        history().replace_state_with_url(&JsValue::TRUE, "", Some(&address)).ok();
    }
}

/// Scrolls to the top on following a link. On Back and Forward the browser restores the position.
pub(super) fn arrive() {
    if history().state().is_ok_and(|state| state.is_null()) {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        history().replace_state(&JsValue::TRUE, "").ok();
    }
}
