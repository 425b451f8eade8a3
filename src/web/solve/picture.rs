//! A picture from the device, cut into tiles by `board.css`. It never leaves the browser.

use std::rc::Rc;

use gloo::file::{Blob, ObjectUrl};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlImageElement, HtmlInputElement};
use yew::prelude::*;

use crate::web::app::Action;
use crate::web::components::Icon;

/// A picture that the browser can draw.
pub(super) struct Picture {
    /// The address holds for as long as this is kept.
    url: ObjectUrl,
    /// Its width over its height.
    aspect: f64,
}

impl Picture {
    /// Opens a file, if it is such a picture.
    async fn open(file: File) -> Option<Self> {
        let url = ObjectUrl::from(Blob::from(web_sys::Blob::from(file)));
        let image = HtmlImageElement::new().ok()?;
        image.set_src(&url);
        JsFuture::from(image.decode()).await.ok()?;
        let [width, height] = [image.natural_width(), image.natural_height()].map(|n| n.max(1));
        Some(Self { url, aspect: f64::from(width) / f64::from(height) })
    }

    /// The style that puts it on the tiles within an element.
    pub fn style(&self) -> String {
        format!("--picture:url({});--aspect:{}", &*self.url, self.aspect)
    }
}

/// The button that picks a picture, or that puts the present one away.
pub(super) fn button(
    picture: &UseStateHandle<Option<Rc<Picture>>>,
    act: &Callback<Action>,
) -> Html {
    let (chosen, act) = (picture.setter(), act.clone());
    if picture.is_some() {
        return Icon::NoPicture.button(
            "Remove the picture",
            true,
            (move |()| chosen.set(None)).into(),
        );
    }
    let onchange = move |event: Event| {
        let picker: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = picker.files().and_then(|files| files.get(0)) else { return };
        picker.set_value("");
        let (name, chosen, act) = (file.name(), chosen.clone(), act.clone());
        spawn_local(async move {
            match Picture::open(file).await {
                Some(picture) => {
                    chosen.set(Some(picture.into()));
                    // Any action clears the complaint about an earlier file.
                    act.emit(Action::edit(|_| ()));
                }
                None => act.emit(Action::Complain(format!(
                    "{name} is not a picture that this browser can show. Choose a JPEG or a PNG."
                ))),
            }
        });
    };
    html! {
        <label class="button square quiet" title="Use a picture. It stays on this device.">
            {Icon::Picture.view()}
            <input type="file" accept="image/*" class="visually-hidden" aria-label="Use a picture" {onchange} />
        </label>
    }
}
