//! The tab's own storage, which carries a [`Keepsake`] and a game across a reload.
//!
//! It may be blocked or full. Then a reload runs its link afresh, and nothing else is lost.

use std::cell::Cell;

use gloo::utils::window;
use web_sys::Storage;

use crate::web::state::{Keepsake, Lab, Session};

thread_local! {
    /// The id of the page's build.
    pub(super) static BUILD: Cell<&'static str> = const { Cell::new("") };
}

const KEYS: [&str; 2] = ["slidelab-links", "slidelab-results"];

/// The storage, unless it is blocked or this is a frame, whose siblings would share it.
fn storage() -> Option<Storage> {
    let is_frame = window().parent().ok()?? != window();
    window().session_storage().ok()?.filter(|_| !is_frame)
}

/// The text that was last written under a key.
pub(crate) fn read(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(key).ok()?
}

/// Keeps a small text, if there is room. A frame may too, so the text must say what it is about.
pub(crate) fn write(key: &str, text: &str) {
    if let Ok(Some(storage)) = window().session_storage() {
        storage.set_item(key, text).ok();
    }
}

/// Stores as much as there is room for. Results are never left beside links that are not theirs.
pub(super) fn keep(session: &Session, lab: &Lab) {
    let Some(storage) = storage() else { return };
    let Keepsake { links, results } = Keepsake::of(session, lab, BUILD.get());
    let cleared = KEYS.iter().try_for_each(|key| storage.remove_item(key));
    let linked = cleared.and_then(|()| storage.set_item(KEYS[0], &links));
    linked.and_then(|()| storage.set_item(KEYS[1], &results)).ok();
}

/// The session that this tab last stored, with its results put in a lab.
pub(super) fn recall(lab: &mut Lab) -> Session {
    let [links, results] =
        KEYS.map(|key| storage().and_then(|it| it.get_item(key).ok()?).unwrap_or_default());
    Keepsake { links, results }.restore(lab, BUILD.get())
}
