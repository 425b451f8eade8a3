//! Saving a file that was made on the page.

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use serde::Serialize;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlElement, HtmlImageElement};
use yew::Callback;
use yew::platform::spawn_local;

use super::canvas::{new_canvas, png_of};
use crate::link::saved;
use crate::report::{BYTE_ORDER_MARK, RecordWriter};
use crate::trace::FrameArchive;
use crate::web::state::{Action, Session};

/// What the user is told if a picture can't be drawn.
const NO_PNG: &str = "The browser could not make a PNG of this. Save it as SVG instead.";

/// The page's address before its `#`, for the links in what is saved or copied.
pub(crate) fn site_address() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}

/// Records as the text of a CSV file.
pub(crate) fn csv(records: impl Iterator<Item: Serialize>) -> String {
    let mut bytes = Vec::new();
    RecordWriter::csv().write_all(&mut bytes, records).expect("memory can be written to");
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Offers text to the user as a file. For a PNG, the text is an SVG document that states its size.
pub(crate) fn save(name: &str, text: &str, act: &Callback<Action>) {
    let media_type = match name.rsplit('.').next() {
        Some("png") => return spawn_local(save_png(name.to_owned(), text.to_owned(), act.clone())),
        Some("svg") => "image/svg+xml",
        Some("html") => "text/html",
        Some("csv") => "text/csv",
        Some("txt") => "text/plain",
        Some("md") => "text/markdown",
        Some("tex") => "application/x-tex",
        Some("jsonl") => "application/jsonl",
        _ => "application/octet-stream",
    };
    let mark = if media_type == "text/csv" { BYTE_ORDER_MARK } else { "" };
    save_blob(name, Blob::new_with_options(&*[mark, text].concat(), Some(media_type)));
}

/// Offers a session's experiment as a file, from which it can be opened again.
pub(crate) fn save_experiment(session: &Session) {
    save_blob(
        "experiment.slidelab.txt",
        Blob::new_with_options(&*saved(session.fragment()), Some("text/plain")),
    );
}

/// Offers SVG documents as one ZIP file of numbered frames, which are PNG if its name ends `.png.zip`.
pub(crate) async fn save_frames(name: &str, frames: &[String], act: &Callback<Action>) {
    match archive(frames, name.ends_with(".png.zip")).await {
        Some(zip) => save_blob(name, Blob::new_with_options(&*zip, Some("application/zip"))),
        None => act.emit(Action::Complain(NO_PNG.to_owned())),
    }
}

/// The bytes of that file, unless the browser can't draw some frame.
async fn archive(frames: &[String], as_png: bool) -> Option<Vec<u8>> {
    let mut archive = FrameArchive::new(if as_png { "png" } else { "svg" });
    for svg in frames {
        let png = if as_png { Some(png_bytes(svg).await.ok()?) } else { None };
        archive.add(png.as_deref().unwrap_or(svg.as_bytes())).ok()?;
    }
    archive.finish().ok()
}

/// An SVG document as the bytes of a PNG file.
async fn png_bytes(svg: &str) -> Result<Vec<u8>, JsValue> {
    let png = web_sys::Blob::from(rasterise(svg).await?);
    Ok(js_sys::Uint8Array::new(&png.array_buffer().await?).to_vec())
}

/// Offers anything as a file.
fn save_blob(name: &str, blob: Blob) {
    /// The browser reads the blob some time after the click.
    const KEPT_MILLISECONDS: u32 = 60_000;
    let url = ObjectUrl::from(blob);
    if let Ok(link) = document().create_element("a") {
        link.set_attribute("href", &url).and(link.set_attribute("download", name)).ok();
        link.unchecked_into::<HtmlElement>().click();
    }
    Timeout::new(KEPT_MILLISECONDS, move || drop(url)).forget();
}

/// Offers an SVG document as a PNG file.
async fn save_png(name: String, svg: String, act: Callback<Action>) {
    match rasterise(&svg).await {
        Ok(png) => save_blob(&name, png),
        Err(_) => act.emit(Action::Complain(NO_PNG.to_owned())),
    }
}

/// Draws an SVG document at twice its size, or as large as a phone's canvas can be.
async fn rasterise(svg: &str) -> Result<Blob, JsValue> {
    const MOST_PIXELS: f64 = 16e6;
    const LONGEST_SIDE: f64 = 16e3;
    let url = ObjectUrl::from(Blob::new_with_options(svg, Some("image/svg+xml")));
    let image = HtmlImageElement::new()?;
    image.set_src(&url);
    image.decode().await?;
    let (width, height) = (f64::from(image.natural_width()), f64::from(image.natural_height()));
    let scale =
        (MOST_PIXELS / (width * height)).sqrt().min(LONGEST_SIDE / width.max(height)).min(2.0);
    let context = new_canvas(width * scale, height * scale)?;
    context.scale(scale, scale)?;
    context.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
    png_of(&context).await
}
