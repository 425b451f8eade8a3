//! Picking a file, and having it read.

use web_sys::{File, HtmlInputElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::icon::Icon;
use crate::input::{MAX_BYTES, oversize};
use crate::web::state::{Action, GivenText, Purpose};

/// A button that picks a file to read.
pub(crate) fn file_button(words: &str, purpose: Purpose, act: &Callback<Action>) -> Html {
    let act = act.clone();
    let onchange = move |event| picked_file(&event).map_or((), |file| load(file, purpose, &act));
    html! {
        <label class="button small quiet file">
            {Icon::FILE.view()}{words}<input type="file" class="visually-hidden" {onchange} />
        </label>
    }
}

/// Takes the file from an input that has changed.
pub(crate) fn picked_file(event: &Event) -> Option<File> {
    let picker: HtmlInputElement = event.target_unchecked_into();
    let file = picker.files()?.get(0);
    // So that picking the same file again, once it is mended, counts as a change.
    picker.set_value("");
    file
}

/// Loads a file and has it read. One that is too large is not even loaded.
pub(crate) fn load(file: File, purpose: Purpose, act: &Callback<Action>) {
    let (name, act) = (file.name(), act.clone());
    if file.size() > MAX_BYTES as f64 {
        let causes = oversize().errors.into_iter();
        return causes.for_each(|cause| act.emit(Action::Complain(format!("{name}: {cause}."))));
    }
    spawn_local(async move {
        act.emit(match file.array_buffer().await {
            Ok(buffer) => {
                let bytes = js_sys::Uint8Array::new(&buffer).to_vec().into();
                Action::Read(GivenText { file: Some(name), bytes, ..Default::default() }, purpose)
            }
            Err(_) => Action::Complain(format!(
                "{name} could not be opened. Choose a text file, not a folder."
            )),
        });
    });
}
