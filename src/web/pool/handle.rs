//! One web worker, from its start to its end.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::{EventListener, EventListenerOptions};
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ErrorEvent, MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

use super::module;
use crate::web::protocol::{Reply, Request, decode, encode};

/// Why a worker is of no more use.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("The solver could not be loaded ({0}). Check the connection and try again.")]
    Load(String),
    #[error("The solver is from another version of slidelab than this page. Reload the page.")]
    Stale,
    #[error("The solver crashed ({0}). A fresh one has taken its place.")]
    Crash(String),
}

/// A worker that is starting or has started. Dropping the handle ends it.
pub(super) struct Handle {
    line: Rc<Line>,
    _listeners: [EventListener; 2],
}

/// The part of a handle that its listeners share.
struct Line {
    worker: Worker,
    build: &'static str,
    /// The requests that wait for its greeting. `None` once it has greeted.
    held: RefCell<Option<Vec<Request>>>,
    on_news: Callback<Result<Reply, Fault>>,
}

impl Handle {
    /// Starts a worker.
    pub fn spawn(on_news: Callback<Result<Reply, Fault>>) -> Result<Self, Fault> {
        let build = module::BUILD.get();
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&format!("worker-loader.js?build={build}"), &options)
            .map_err(|error| Fault::Load(describe(&error)))?;
        let line = Rc::new(Line { worker, build, held: Some(Vec::new()).into(), on_news });
        spawn_local(send_module(Rc::downgrade(&line), module::get()));

        let listen = |name, handle: fn(&Line, &web_sys::Event)| {
            let (options, shared) = (EventListenerOptions::enable_prevent_default(), line.clone());
            EventListener::new_with_options(&line.worker, name, options, move |event| {
                handle(&shared, event);
            })
        };
        let listeners = [listen("message", Line::hear), listen("error", Line::hear_error)];
        Ok(Self { line, _listeners: listeners })
    }

    /// Sends a request, as soon as the worker can take it.
    pub fn send(&self, request: Request) {
        self.line.send(request);
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        self.line.worker.terminate();
    }
}

/// Gives a worker its wasm, unless it has been ended meanwhile.
async fn send_module(line: Weak<Line>, module: Promise) {
    let module = JsFuture::from(module).await;
    if let Some(line) = line.upgrade()
        && let Err(error) = module.and_then(|module| line.worker.post_message(&module))
    {
        line.fail(describe(&error));
    }
}

impl Line {
    /// Posts a request, or holds it until the greeting.
    fn send(&self, request: Request) {
        match self.held.borrow_mut().as_mut() {
            Some(held) => held.push(request),
            None => self.worker.post_message(&encode(&request)).expect("bytes can be posted"),
        }
    }

    /// Takes a message: last words, a greeting or a reply.
    fn hear(&self, event: &web_sys::Event) {
        let data = event.unchecked_ref::<MessageEvent>().data();
        if let Some(reason) = data.as_string() {
            self.fail(reason);
        } else if self.held.borrow().is_none() {
            self.on_news.emit(decode(&data).ok_or(Fault::Stale));
        } else if data.dyn_ref().map(Uint8Array::to_vec).as_deref() == Some(self.build.as_bytes()) {
            self.held.take().into_iter().flatten().for_each(|request| self.send(request));
        } else {
            module::forget();
            self.on_news.emit(Err(Fault::Stale));
        }
    }

    /// Takes an uncaught error, or the news that the worker's script did not load.
    fn hear_error(&self, event: &web_sys::Event) {
        event.prevent_default();
        let message = event.dyn_ref().map(ErrorEvent::message);
        self.fail(message.unwrap_or_else(|| "its script did not arrive".to_owned()));
    }

    /// Reports the worker's death.
    fn fail(&self, reason: String) {
        let starting = self.held.borrow().is_some();
        if starting {
            module::forget();
        }
        self.on_news.emit(Err(if starting { Fault::Load(reason) } else { Fault::Crash(reason) }));
    }
}

/// What a JavaScript exception says.
fn describe(error: &JsValue) -> String {
    let message = error.dyn_ref().map(|error: &js_sys::Error| error.message().into());
    message.or_else(|| error.as_string()).unwrap_or_else(|| "no reason was given".to_owned())
}
