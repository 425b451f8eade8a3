//! One web worker, from its start to its end.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{ErrorEvent, MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

use super::BUILD;
use crate::web::protocol::{Reply, Request, decode, encode};

#[wasm_bindgen]
extern "C" {
    /// The address of the script that binds this module to the browser.
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static BINDINGS: JsValue;
}

/// Why a worker is of no more use.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("The solver could not be loaded ({0}). Check the connection, and try again or reload.")]
    Load(String),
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
    /// The requests that wait for its greeting. `None` once it has greeted.
    held: RefCell<Option<Vec<Request>>>,
    on_news: Callback<Result<Reply, Fault>>,
}

impl Handle {
    /// Starts a worker on the page's own wasm module, so that both share the code that the browser
    /// has compiled and optimised.
    pub fn spawn(on_news: Callback<Result<Reply, Fault>>) -> Result<Self, Fault> {
        let build = BUILD.get();
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let program = Array::of2(&BINDINGS.with(JsValue::clone), &wasm_bindgen::module());
        let worker = Worker::new_with_options(&format!("worker-loader.js?build={build}"), &options)
            .and_then(|worker| worker.post_message(&program).map(|()| worker))
            .map_err(|error| Fault::Load(describe(&error)))?;
        let line = Rc::new(Line { worker, held: Some(Vec::new()).into(), on_news });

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
            self.on_news.emit(Ok(decode(data)));
        } else {
            self.held.take().into_iter().flatten().for_each(|request| self.send(request));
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
        self.on_news.emit(Err(if starting { Fault::Load(reason) } else { Fault::Crash(reason) }));
    }
}

/// What a JavaScript exception says.
fn describe(error: &JsValue) -> String {
    let message = error.dyn_ref().map(|error: &js_sys::Error| error.message().into());
    message.or_else(|| error.as_string()).unwrap_or_else(|| "no reason was given".to_owned())
}
