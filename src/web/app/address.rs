//! The address bar and the history behind it.

use gloo::utils::{document, history, window};
use wasm_bindgen::JsValue;

use crate::link::{Link, Page};
use crate::web::components::focus;
use crate::web::state::Session;

/// The fragment now shown.
pub(super) fn current() -> String {
    window().location().hash().unwrap_or_default()
}

/// A session's address: its link, or only its page if that doesn't fit.
pub(super) fn of(session: &Session) -> String {
    match session.fits() {
        true => session.fragment().to_owned(),
        false => bare(session.link.page),
    }
}

/// The address of a page's tab. A comparison of many boards is too slow to write out at every change,
/// and only a press that opens the tab elsewhere follows the address, so that gets the bare page.
pub(super) fn of_tab(session: &Session, page: Page) -> String {
    const MOST_BOARDS: usize = 1000;
    match page {
        _ if page == session.link.page => of(session),
        Page::Compare if session.boards_compared() > MOST_BOARDS => bare(page),
        _ => session.tab(page).to_string(),
    }
}

/// The address of a page with no experiment.
fn bare(page: Page) -> String {
    Link { page, ..Link::default() }.to_string()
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

/// Goes to the top on following a link, with the keyboard too. On Back and Forward the browser restores the position.
pub(super) fn arrive() {
    if history().state().is_ok_and(|state| state.is_null()) {
        if document().active_element().is_some_and(|focused| focused.tag_name() == "A") {
            focus("main");
        }
        window().scroll_to_with_x_and_y(0.0, 0.0);
        history().replace_state(&JsValue::TRUE, "").ok();
    }
}
