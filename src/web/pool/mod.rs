//! The page's web workers. They start when first needed, and stay, with their tables, between runs.

pub(crate) mod device;
mod handle;

use gloo::utils::window;
use js_sys::{Promise, WebAssembly};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::Response;
use yew::Callback;

use super::protocol::{Reply, Request};
pub(crate) use handle::Fault;
use handle::Handle;

/// Something that a worker said, or that befell it.
#[derive(Debug)]
pub(super) struct News {
    worker: usize,
    /// Tells a worker from the one that replaced it.
    serial: u64,
    content: Result<Reply, Fault>,
}

/// Numbered workers.
pub(super) struct Workers {
    build: &'static str,
    /// The workers' wasm. It is compiled once, so they also share the code that the engine optimises.
    module: Option<Promise>,
    /// By number: a serial, and the worker unless it could not be made.
    slots: Vec<Option<(u64, Option<Handle>)>>,
    spawned: u64,
    on_news: Callback<News>,
}

impl Workers {
    /// Starts the first worker, so that it is ready by the time it is needed.
    pub fn new(build: &'static str, on_news: Callback<News>) -> Self {
        let slots = (0..device::workers()).map(|_| None).collect();
        let mut workers = Self { build, module: None, slots, spawned: 0, on_news };
        workers.spawn(0);
        workers
    }

    /// How many there can be.
    pub fn count(&self) -> usize {
        self.slots.len()
    }

    /// Sends a request to a worker, which is started if need be.
    pub fn send(&mut self, worker: usize, request: Request) {
        if self.slots[worker].is_none() {
            self.spawn(worker);
        }
        if let Some((_, Some(handle))) = &self.slots[worker] {
            handle.send(request);
        }
    }

    /// Puts a fresh worker in a slot, and ends any that was there.
    pub fn spawn(&mut self, worker: usize) {
        self.spawned += 1;
        let (build, serial) = (self.build, self.spawned);
        let module = self.module.get_or_insert_with(|| future_to_promise(compile(build))).clone();
        let on_news = self.on_news.reform(move |content| News { worker, serial, content });
        let handle = Handle::spawn(build, module, on_news.clone());
        self.slots[worker] = Some((serial, handle.map_err(|fault| on_news.emit(Err(fault))).ok()));
    }

    /// Opens news, unless its worker has been replaced since. A worker at fault is ended.
    pub fn open(&mut self, news: News) -> Option<(usize, Result<Reply, Fault>)> {
        let News { worker, serial, content } = news;
        self.slots[worker].as_ref().filter(|(current, _)| *current == serial)?;
        if let Err(fault) = &content {
            self.slots[worker] = None;
            if !matches!(fault, Fault::Crash(_)) {
                self.module = None;
            }
        }
        Some((worker, content))
    }
}

/// Fetches and compiles the workers' wasm, which `index.html` has begun to download.
async fn compile(build: &str) -> Result<JsValue, JsValue> {
    let fetch = window().fetch_with_str(&format!("worker_bg.wasm?build={build}"));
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
