//! Files that are picked or dropped, and text that is pasted outside any field.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{body, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ClipboardEvent, DataTransfer, Element, File};
use yew::prelude::*;

use super::Action;
use crate::input::{MAX_BYTES, Options};
use crate::web::state::Source;

/// Loads a file and has it read.
pub(crate) fn load(file: File, act: Callback<Action>) {
    spawn_local(async move {
        let name = file.name();
        act.emit(match contents(&file).await {
            Ok(bytes) => {
                Action::Read(Source::read(Some(name), bytes.into(), Options::default()).into())
            }
            Err(_) => Action::Complain(format!(
                "{name} could not be opened. Choose a text file, not a folder."
            )),
        });
    });
}

/// A file's bytes; of one that is too large, just enough for the reader to refuse it.
async fn contents(file: &File) -> Result<Vec<u8>, JsValue> {
    let enough = file.slice_with_f64_and_f64(0.0, (MAX_BYTES + 1) as f64)?;
    Ok(js_sys::Uint8Array::new(&JsFuture::from(enough.array_buffer()).await?).to_vec())
}

/// Listens on the whole window for as long as the result is kept.
pub(super) fn listen(act: &Callback<Action>) -> [EventListener; 4] {
    let on = |name, handle: fn(&Event, &Callback<Action>)| {
        let (options, act) = (EventListenerOptions::enable_prevent_default(), act.clone());
        EventListener::new_with_options(&window(), name, options, move |event| handle(event, &act))
    };
    [
        on("dragover", hover),
        on("dragleave", |_, _| invite(false)),
        on("drop", land),
        on("paste", paste),
    ]
}

/// Shows or hides the invitation to drop.
fn invite(shown: bool) {
    body().set_class_name(if shown { "dropping" } else { "" });
}

/// What is being dragged, if it is files.
fn dragged_files(event: &Event) -> Option<DataTransfer> {
    let data = event.dyn_ref::<DragEvent>()?.data_transfer()?;
    data.types().includes(&"Files".into(), 0).then_some(data)
}

/// Accepts files that are dragged over the page.
fn hover(event: &Event, _: &Callback<Action>) {
    if dragged_files(event).is_some() {
        event.prevent_default();
        invite(true);
    }
}

/// Takes a dropped file.
fn land(event: &Event, act: &Callback<Action>) {
    invite(false);
    let Some(files) = dragged_files(event).and_then(|data| data.files()) else { return };
    event.prevent_default();
    match files.get(0) {
        Some(file) if files.length() == 1 => load(file, act.clone()),
        _ => act.emit(Action::Complain("Drop one file at a time.".to_owned())),
    }
}

/// Takes pasted text, unless a field will.
fn paste(event: &Event, act: &Callback<Action>) {
    let in_field = |target: Element| matches!(target.tag_name().as_str(), "INPUT" | "TEXTAREA");
    let data = event.dyn_ref().and_then(ClipboardEvent::clipboard_data);
    let text = data.and_then(|data| data.get_data("text/plain").ok()).unwrap_or_default();
    if !text.is_empty() && !event.target_dyn_into().is_some_and(in_field) {
        act.emit(Action::Read(
            Source::read(None, text.as_bytes().into(), Options::default()).into(),
        ));
    }
}
