//! A picture from the device, cut into tiles by `board.css`. It never leaves the browser.

use std::rc::Rc;

use gloo::file::{Blob, ObjectUrl};
use web_sys::HtmlImageElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::puzzle::{Board, Goal, Puzzle};
use crate::web::components::{Icon, menu, picked_file};
use crate::web::state::Action;
use crate::web::state::solve::{DevicePicture, SolveAction, SolveState};

/// A larger file is refused unread.
const MOST_MIB: u64 = 64;

/// Opens a file, if it is a picture that the browser can draw.
pub(super) async fn open(file: Blob) -> Option<Rc<DevicePicture>> {
    let (url, image) = (ObjectUrl::from(file), HtmlImageElement::new().ok()?);
    image.set_src(&url);
    image.decode().await.ok()?;
    (image.natural_width().min(image.natural_height()) > 0)
        .then(|| Rc::new(DevicePicture { url, image }))
}

/// The style that puts any picture on the tiles within an element.
pub(super) fn style(SolveState { picture, hides_numbers, .. }: &SolveState) -> Option<String> {
    let numbers = if *hides_numbers { "hidden" } else { "inherit" };
    picture.as_ref().map(|it| {
        format!("--picture:url({});--aspect:{};--numbers:{numbers}", &*it.url, it.aspect())
    })
}

/// The unseen input by which a picture is picked.
fn input(
    label: &'static str,
    on_open: Callback<Rc<DevicePicture>>,
    act: &Callback<Action>,
) -> Html {
    let complain = act.reform(Action::Complain);
    let onchange = move |event| {
        let Some(file) = picked_file(&event) else { return };
        let (name, file) = (file.name(), Blob::from(web_sys::Blob::from(file)));
        if file.size() > MOST_MIB << 20 {
            return complain
                .emit(format!("{name} holds more than {MOST_MIB} MiB. Choose a smaller picture."));
        }
        let (on_open, complain) = (on_open.clone(), complain.clone());
        spawn_local(async move {
            match open(file).await {
                Some(picture) => on_open.emit(picture),
                None => complain.emit(format!(
                    "{name} is not a picture that this browser can show. Choose a JPEG or a PNG."
                )),
            }
        });
    };
    html! { <input type="file" class="visually-hidden" accept="image/*" aria-label={label} {onchange} /> }
}

/// A button that picks a picture.
pub(super) fn picker(
    class: &'static str,
    label: &'static str,
    on_open: Callback<Rc<DevicePicture>>,
    act: &Callback<Action>,
) -> Html {
    html! { <label {class}>{label}{input(label, on_open, act)}</label> }
}

/// The button that picks a picture for the tiles, or that puts the present one away.
pub(super) fn button(has_picture: bool, act: &Callback<Action>) -> Html {
    let choose = act.reform(|picture| Action::Solve(SolveAction::SetPicture(picture)));
    if has_picture {
        return Icon::NO_PICTURE.button("Remove the picture", true, choose.reform(|()| None));
    }
    html! {
        <label class="button square quiet" title="Use a picture. It stays on this device.">
            {Icon::PICTURE.view()}{input("Use a picture", choose.reform(Some), act)}
        </label>
    }
}

/// The button that shows the numbers on a picture's tiles, or hides them.
pub(super) fn numbers_button(state: &SolveState, act: &Callback<Action>) -> Option<Html> {
    let onclick = act.reform(|_| Action::Solve(SolveAction::ToggleNumbers));
    let shown = (!state.hides_numbers).to_string();
    state.picture.as_ref().map(|_| html! { <button class="button small" aria-pressed={shown} {onclick}>{"Numbers on the picture"}</button> })
}

/// The menu of the cell whose piece is missing from the goal. Its tiles are then in reading order.
pub(super) fn missing_piece_menu(puzzle: &Puzzle, act: &Callback<Action>) -> Html {
    let size = puzzle.size();
    let name = |cell| format!("Row {}, column {}", size.row(cell) + 1, size.column(cell) + 1);
    let on_choose = act.reform(move |cell| {
        let goal = Board::with_blank_at(size, cell);
        Action::edit(|link| link.experiment.goal = Goal::name_of(&goal).or(Some(Goal::Board(goal))))
    });
    let cells = (0..size.cells()).map(|cell| (cell, name(cell)));
    menu("The missing piece belongs at", puzzle.goal().blank(), cells, "", on_choose)
}
