//! A canvas that is never shown, on which pictures are made and read.

use gloo::file::Blob;
use gloo::utils::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// The means to draw on a new one.
pub(crate) fn new_canvas(width: f64, height: f64) -> Result<CanvasRenderingContext2d, JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    Ok(canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into())
}

/// What has been drawn, as a PNG file.
pub(crate) async fn png_of(context: &CanvasRenderingContext2d) -> Result<Blob, JsValue> {
    let canvas = context.canvas().ok_or(JsValue::NULL)?;
    let png = js_sys::Promise::new(&mut |resolve, reject| {
        if let Err(error) = canvas.to_blob(&resolve) {
            reject.call1(&JsValue::NULL, &error).ok();
        }
    });
    Ok(png.await?.dyn_into::<web_sys::Blob>()?.into())
}
