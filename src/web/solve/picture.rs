//! A picture from the device, cut into tiles by `board.css`. It never leaves the browser.

use std::cell::RefCell;

use gloo::file::{Blob, ObjectUrl};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlImageElement};
use yew::prelude::*;

use crate::web::app::Action;
use crate::web::components::markup::{Attribute, wrap};
use crate::web::components::{Icon, file_input, focus};

thread_local! {
    /// The picture in use. It outlives the page's components, so a look at another page keeps it.
    static CHOSEN: RefCell<Option<Picture>> = const { RefCell::new(None) };
}

/// A picture that the browser can draw.
struct Picture {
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
}

/// The style that puts the picture on the tiles within an element, if there is one.
fn style() -> Option<String> {
    CHOSEN.with_borrow(|chosen| {
        chosen.as_ref().map(|it| format!("--picture:url({});--aspect:{}", &*it.url, it.aspect))
    })
}

/// As [`style`]. A change of picture replaces its button, so the keyboard is handed to the new one.
#[hook]
pub(super) fn use_picture() -> Option<String> {
    let is_drawn = use_mut_ref(|| false);
    use_effect_with(style(), move |_| {
        if is_drawn.replace(true) {
            focus("#picture input, button#picture");
        }
    });
    style()
}

/// The action that takes a picture, or none. It only has the page redrawn.
fn choose(picture: Option<Picture>) -> Action {
    CHOSEN.set(picture);
    Action::edit(|_| ())
}

/// The button that picks a picture, or that puts the present one away.
pub(super) fn button(act: &Callback<Action>) -> Html {
    if style().is_some() {
        return Icon::NoPicture
            .button("Remove the picture", true, act.reform(|()| choose(None)))
            .with("id", "picture");
    }
    let act = act.clone();
    let on_pick = move |file: File| {
        let (name, act) = (file.name(), act.clone());
        spawn_local(async move {
            act.emit(match Picture::open(file).await {
                None => Action::Complain(format!(
                    "{name} is not a picture that this browser can show. Choose a JPEG or a PNG."
                )),
                picture => choose(picture),
            });
        });
    };
    let input = file_input(on_pick.into()).with("accept", "image/*");
    let content = vec![Icon::Picture.view(), input.with("aria-label", "Use a picture")];
    wrap("label", "button square quiet", content)
        .with("id", "picture")
        .with("title", "Use a picture. It stays on this device.")
}
