//! The workers' wasm. It is compiled once, so they also share the code that the engine optimises.

use std::cell::{Cell, RefCell};

use gloo::utils::window;
use js_sys::{Promise, WebAssembly};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::Response;

thread_local! {
    /// The id of the page's build, which its workers must have too.
    pub(in crate::web) static BUILD: Cell<&'static str> = const { Cell::new("") };
    static MODULE: RefCell<Option<Promise>> = const { RefCell::new(None) };
}

/// The promise of the compiled module.
pub(super) fn get() -> Promise {
    MODULE.with_borrow_mut(|module| {
        module.get_or_insert_with(|| future_to_promise(compile())).clone()
    })
}

/// Has the next worker fetch it again.
pub(super) fn forget() {
    MODULE.set(None);
}

/// Fetches and compiles the workers' wasm, which `index.html` has begun to download.
async fn compile() -> Result<JsValue, JsValue> {
    let fetch = window().fetch_with_str(&format!("worker_bg.wasm?build={}", BUILD.get()));
    let response: Response = JsFuture::from(fetch.clone()).await?.unchecked_into();
    if !response.ok() {
        return Err(format!("the server answered {} for its wasm", response.status()).into());
    }
    // Streaming is quicker, but needs a media type that not every host sends.
    let module = match response.headers().get("content-type")?.as_deref() {
        Some("application/wasm") => WebAssembly::compile_streaming(fetch.unchecked_ref()),
        _ => WebAssembly::compile(&JsFuture::from(response.array_buffer()?).await?),
    };
    JsFuture::from(module).await
}
