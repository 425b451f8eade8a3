//! Files that are dropped, and text that is pasted outside any field. On Check they are work to
//! mark, and elsewhere boards.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{body, window};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, Element};
use yew::prelude::*;

use crate::link::Page;
use crate::web::components::{hand_in_dropped, load};
use crate::web::state::marking::MarkingAction;
use crate::web::state::{Action, AppState, GivenText, Purpose};

/// Listens on the whole window for as long as the result is kept.
pub(super) fn listen(state: &Rc<RefCell<AppState>>, act: &Callback<Action>) -> [EventListener; 4] {
    let on = |name, handle: fn(&Event, Page, &Callback<Action>)| {
        let (options, act) = (EventListenerOptions::enable_prevent_default(), act.clone());
        let state = state.clone();
        EventListener::new_with_options(&window(), name, options, move |event| {
            let page = state.borrow().session.link.page;
            handle(event, page, &act);
        })
    };
    [
        on("dragover", hover),
        on("dragleave", |_, _, _| invite(false)),
        on("drop", land),
        on("paste", paste),
    ]
}

/// Shows or hides the invitation to drop.
fn invite(shown: bool) {
    body().class_list().toggle_with_force("dropping", shown).ok();
}

/// What is being dragged, if it is files.
fn dragged_files(event: &Event) -> Option<DataTransfer> {
    let data = event.dyn_ref::<DragEvent>()?.data_transfer()?;
    data.types().includes(&"Files".into(), 0).then_some(data)
}

/// Accepts files that are dragged over the page.
fn hover(event: &Event, _: Page, _: &Callback<Action>) {
    if dragged_files(event).is_some() {
        event.prevent_default();
        invite(true);
    }
}

/// Takes what is dropped.
fn land(event: &Event, page: Page, act: &Callback<Action>) {
    invite(false);
    let Some(data) = dragged_files(event) else { return };
    event.prevent_default();
    if page == Page::Check {
        return hand_in_dropped(&data, act);
    }
    let Some(files) = data.files() else { return };
    match files.get(0) {
        Some(file) if files.length() == 1 => load(file, Purpose::Boards, act),
        _ => act.emit(Action::Complain("Drop one file at a time.".to_owned())),
    }
}

/// Takes pasted text, unless a field will.
fn paste(event: &Event, page: Page, act: &Callback<Action>) {
    let in_field = |target: Element| matches!(target.tag_name().as_str(), "INPUT" | "TEXTAREA");
    let data = event.dyn_ref().and_then(ClipboardEvent::clipboard_data);
    let text = data.and_then(|data| data.get_data("text/plain").ok()).unwrap_or_default();
    if !text.is_empty() && !event.target_dyn_into().is_some_and(in_field) {
        act.emit(match page {
            Page::Check => Action::Marking(MarkingAction::Paste(text)),
            _ => Action::Read(GivenText::pasted(&text), Purpose::Boards),
        });
    }
}
