//! Loading the files and folders that are picked or dropped to be marked.

use js_sys::{Array, Function, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DataTransfer, File, FileList, HtmlInputElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::icon::Icon;
use crate::input::MAX_BYTES;
use crate::web::state::Action;
use crate::web::state::marking::{HandedFile, MarkingAction};

/// The most bytes of all the files together. The page and its worker each hold them.
const MOST_BYTES: usize = 2 * MAX_BYTES;

#[wasm_bindgen]
extern "C" {
    /// A dropped file or folder, or one of the browser's objects on the way to it.
    type Entry;
    #[wasm_bindgen(method, getter)]
    fn items(this: &Entry) -> JsValue;
    #[wasm_bindgen(method, js_name = webkitGetAsEntry)]
    fn as_entry(this: &Entry) -> Option<Entry>;
    #[wasm_bindgen(method, getter, js_name = isDirectory)]
    fn is_folder(this: &Entry) -> bool;
    #[wasm_bindgen(method, getter, js_name = fullPath)]
    fn dropped_path(this: &Entry) -> String;
    #[wasm_bindgen(method, getter, js_name = webkitRelativePath)]
    fn picked_path(this: &Entry) -> String;
    #[wasm_bindgen(method)]
    fn file(this: &Entry, on_file: &Function, on_error: &Function);
    #[wasm_bindgen(method, js_name = createReader)]
    fn reader(this: &Entry) -> Entry;
    #[wasm_bindgen(method, js_name = readEntries)]
    fn read_some(this: &Entry, on_entries: &Function, on_error: &Function);
}

/// A path, with its file unless that can't be opened.
type Found = (String, Option<File>);

/// Why files are not marked.
#[derive(Debug, thiserror::Error)]
enum HandInError {
    #[error("There is no file in that folder. Choose the one that holds the programs' output.")]
    Empty,
    #[error("These files hold more than {} MiB. Mark them a few at a time.", MOST_BYTES >> 20)]
    TooLarge,
}

/// A button that picks files to mark, or a folder of them.
pub(crate) fn hand_in_button(is_folder: bool, act: &Callback<Action>) -> Html {
    let (icon, words) =
        if is_folder { (Icon::FOLDER, "Open a folder") } else { (Icon::FILE, "Open files") };
    let act = act.clone();
    let onchange = move |event: Event| {
        let picker: HtmlInputElement = event.target_unchecked_into();
        spawn_local(hand_in(listed(picker.files()), act.clone()));
        // So that picking the same files again, once they are mended, counts as a change.
        picker.set_value("");
    };
    html! {
        <label class="button small quiet file">
            {icon.view()}{words}
            <input type="file" class="visually-hidden" multiple=true
                webkitdirectory={is_folder} {onchange} />
        </label>
    }
}

/// Has all that was dropped marked. It must be called within the event, which alone lists the entries.
pub(crate) fn hand_in_dropped(data: &DataTransfer, act: &Callback<Action>) {
    let items = Array::from(&data.unchecked_ref::<Entry>().items());
    let entries: Vec<Entry> =
        items.iter().filter_map(|it| it.unchecked_ref::<Entry>().as_entry()).collect();
    let (files, act) = (listed(data.files()), act.clone());
    spawn_local(async move {
        let has_folder = entries.iter().any(Entry::is_folder);
        hand_in(if has_folder { walk(entries).await } else { files }, act).await;
    });
}

/// The files of a list. Those of a picked folder have paths.
fn listed(list: Option<FileList>) -> Vec<Found> {
    let files = list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index)));
    let found = |file: File| match file.unchecked_ref::<Entry>().picked_path() {
        path if path.is_empty() => (file.name(), Some(file)),
        path => (path, Some(file)),
    };
    files.map(found).collect()
}

/// The files at and below some entries.
async fn walk(mut entries: Vec<Entry>) -> Vec<Found> {
    let mut found = Vec::new();
    while let Some(entry) = entries.pop() {
        let path = entry.dropped_path().trim_start_matches('/').to_owned();
        if !entry.is_folder() {
            let file = Promise::new(&mut |ok, no| entry.file(&ok, &no)).await;
            found.push((path, file.ok().map(JsCast::unchecked_into)));
        } else if !is_hidden(&path) && list_folder(&entry, &mut entries).await.is_err() {
            found.push((path, None));
        }
    }
    found
}

/// Adds what a folder holds to some entries. A browser gives them a hundred at a time.
async fn list_folder(folder: &Entry, entries: &mut Vec<Entry>) -> Result<(), JsValue> {
    let reader = folder.reader();
    loop {
        let some = Promise::new(&mut |ok, no| reader.read_some(&ok, &no)).await?;
        match Array::from(&some) {
            some if some.length() == 0 => return Ok(()),
            some => entries.extend(some.iter().map(JsCast::unchecked_into)),
        }
    }
}

/// Whether a path is one that a system or a tool leaves in a folder, such as `.DS_Store`.
fn is_hidden(path: &str) -> bool {
    path.split('/').skip(1).any(|name| name.starts_with('.') || name == "__MACOSX")
}

/// Loads some files and has them marked. One that can't be opened spoils only its own row.
async fn hand_in(found: Vec<Found>, act: Callback<Action>) {
    let complain = |error: HandInError| act.emit(Action::Complain(error.to_string()));
    let (mut files, mut total) = (Vec::new(), 0);
    for (path, file) in found.into_iter().filter(|(path, _)| !is_hidden(path)) {
        let bytes = contents(file).await;
        let (is_unopened, bytes) = (bytes.is_none(), bytes.unwrap_or_default());
        total += bytes.len();
        if total > MOST_BYTES {
            return complain(HandInError::TooLarge);
        }
        files.push(HandedFile { path, bytes: bytes.into(), is_unopened });
    }
    if files.is_empty() {
        return complain(HandInError::Empty);
    }
    act.emit(Action::Marking(MarkingAction::HandIn(files)));
}

/// A file's bytes. Of one that is too large, just enough to have it refused.
async fn contents(file: Option<File>) -> Option<Vec<u8>> {
    let start = file?.slice_with_i32_and_i32(0, MAX_BYTES as i32 + 1).ok()?;
    Some(Uint8Array::new(&start.array_buffer().await.ok()?).to_vec())
}
