//! The browser's storage: the tab's, which carries a session across a reload, and the device's, which
//! keeps what was done on each board.
//!
//! Either may be blocked or full. Then a reload runs its link afresh.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, window};
use web_sys::Storage;

use super::reading::is_in_lesson;
use crate::job::Pool;
use crate::web::state::solve::SolveState;
use crate::web::state::{AppState, Runs, STORED_KEY, SavedSession, SavedWork, with_line};
use crate::web::state::{Times, TimesChange};

/// The keys of a [`SavedSession`]'s two texts, before [`own`] tells them from another site's.
const LINKS: &str = "slidelab-links";
const RESULTS: &str = "slidelab-results";
/// Likewise those of a [`SavedWork`].
const TYPED: &str = "slidelab-typed";
const FOUND: &str = "slidelab-found";
const OUTPUT: &str = "slidelab-output";
const FILES: &str = "slidelab-files";

/// A key for this copy of the site, of which there may be several on one origin.
fn own(key: &str) -> String {
    let path = window().location().pathname().unwrap_or_default();
    format!("{key} {}", path.trim_end_matches("index.html"))
}

/// Whether the page is in a frame. Its siblings share its storage, so it keeps no session there.
fn is_framed() -> bool {
    window().parent().ok().flatten().is_none_or(|parent| parent != window())
}

/// The text that the tab has under a key.
fn in_tab(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(key).ok()?
}

/// The device's storage. A lesson's view has none: it always shows the board that the lesson speaks
/// of, and never touches the visitor's own games.
fn device() -> Option<Storage> {
    window().local_storage().ok()?.filter(|_| !is_in_lesson())
}

/// The text that the device keeps.
fn on_device() -> String {
    device().and_then(|storage| storage.get_item(STORED_KEY).ok()?).unwrap_or_default()
}

/// Keeps a line on the device, if there is room.
pub(super) fn store(line: &str) {
    if let Some(storage) = device() {
        storage.set_item(STORED_KEY, &with_line(&on_device(), line)).ok();
    }
}

/// The times that the device keeps.
fn times() -> Times {
    Times::read(
        &device().and_then(|storage| storage.get_item(Times::KEY).ok()?).unwrap_or_default(),
    )
}

/// Changes them, if there is room.
pub(super) fn change_times(change: TimesChange) {
    let mut times = times();
    times.apply(&change);
    device().and_then(|storage| storage.set_item(Times::KEY, &times.written()).ok());
}

/// Stores as much as there is room for. Results are never left beside links that are not theirs.
fn keep(AppState { session, runs, .. }: &mut AppState, build: &str) -> Option<()> {
    // Another tab may have done better meanwhile.
    runs.recall(&on_device());
    runs.best_lines().iter().for_each(|line| store(line));
    let storage = window().session_storage().ok()?.filter(|_| !is_framed())?;
    let SavedSession { links, results } = SavedSession::of(session, runs, build);
    storage.remove_item(&own(LINKS)).and(storage.remove_item(&own(RESULTS))).ok()?;
    // These are large, and get whatever room is left.
    storage.remove_item(&own(OUTPUT)).and(storage.remove_item(&own(FILES))).ok()?;
    storage.set_item(&own(LINKS), &links).ok()?;
    storage.set_item(&own(RESULTS), &results).ok()
}

/// Stores a [`SavedWork`], after [`keep`]. Findings are never left beside texts that are not theirs.
fn keep_work(state: &AppState, build: &str) -> Option<()> {
    let storage = window().session_storage().ok()?.filter(|_| !is_framed())?;
    let SavedWork { typed, found, output, files } = SavedWork::of(state, build);
    storage.remove_item(&own(TYPED)).and(storage.remove_item(&own(FOUND))).ok()?;
    storage.set_item(&own(TYPED), &typed).ok()?;
    let rest = [(FOUND, found), (OUTPUT, output), (FILES, files)];
    rest.map(|(key, text)| storage.set_item(&own(key), &text).ok()).into_iter().collect()
}

/// Stores the session whenever the page is hidden, as a phone may then end it with no further event.
pub(super) fn keep_when_hidden(
    state: &Rc<RefCell<AppState>>,
    build: &'static str,
) -> [EventListener; 2] {
    ["pagehide", "visibilitychange"].map(|name| {
        let state = state.clone();
        EventListener::new(&window(), name, move |_| {
            if name == "pagehide" || document().hidden() {
                keep(&mut state.borrow_mut(), build);
                keep_work(&state.borrow(), build);
            }
        })
    })
}

/// The state that was last stored. The first release kept its links under the plain key.
pub(super) fn recall(pool: Pool, build: &str) -> AppState {
    let [links, results] = [in_tab(&own(LINKS)).or_else(|| in_tab(LINKS)), in_tab(&own(RESULTS))]
        .map(|text| text.filter(|_| !is_framed()).unwrap_or_default());
    let (mut runs, stored) = (Runs::new(pool), on_device());
    runs.recall(&stored);
    let session = SavedSession { links, results }.restore(&mut runs, build);
    let mut solve = SolveState::restored(&stored, in_tab);
    solve.times = times();
    let mut state = AppState::new(session, runs, solve, js_sys::Math::random().to_bits());
    let [typed, found, output, files] = [TYPED, FOUND, OUTPUT, FILES]
        .map(|key| in_tab(&own(key)).filter(|_| !is_framed()).unwrap_or_default());
    SavedWork { typed, found, output, files }.restore(&mut state, build);
    state
}
