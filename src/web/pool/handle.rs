//! One web worker, from its start to its end.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Interval;
use wasm_bindgen::prelude::*;
use web_sys::{ErrorEvent, Event, MessageEvent, Worker};
use yew::Callback;

use crate::web::protocol::{Reply, Request, decode, encode};

#[wasm_bindgen]
extern "C" {
    /// A worker that will be given the wasm module of this name. `www/boot.js` provides this.
    #[wasm_bindgen(catch, js_name = newWorker)]
    fn new_worker(module: &str) -> Result<Worker, JsValue>;
}

/// Why a worker is of no more use.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("The solver could not be loaded ({0}). Check the connection, and try again or reload.")]
    Load(String),
    #[error("The solver crashed ({0}). A fresh one has taken its place.")]
    Crash(String),
    #[error("The solver stopped answering. A fresh one has taken its place.")]
    Silence,
}

/// What a worker is built to do.
#[derive(Clone, Copy)]
pub(super) enum WorkerKind {
    Solver,
    Services,
}

impl WorkerKind {
    /// The name of its wasm module, and the seconds for which it may be silent while it has work. A
    /// solver reports many times a second, but a service may read a whole file at a stretch.
    fn module_and_patience(self) -> (&'static str, u32) {
        match self {
            Self::Solver => ("solver", 10),
            Self::Services => ("services", 60),
        }
    }
}

/// Hears what a worker says, and what befalls it.
pub(super) type OnNews = Callback<Result<Reply, Fault>>;

/// A worker that is starting or has started. Dropping the handle ends it.
pub(super) struct Handle {
    worker: Worker,
    /// While it has work: the seconds since it last spoke. A timer counts them, so those for which
    /// the page was frozen don't count.
    silence: Rc<Cell<Option<u32>>>,
    listener: Rc<RefCell<OnNews>>,
    _listeners: [EventListener; 2],
    _watch: Interval,
}

impl Handle {
    /// Starts a worker.
    pub fn spawn(kind: WorkerKind, on_news: OnNews) -> Result<Self, Fault> {
        let listener = Rc::new(RefCell::new(on_news));
        let latest = Rc::clone(&listener);
        let on_news = OnNews::from(move |news| {
            // What it does on hearing may be to redirect this worker.
            let listener = latest.borrow().clone();
            listener.emit(news);
        });
        let (module, patience) = kind.module_and_patience();
        let worker = new_worker(module).map_err(|error| Fault::Load(describe(&error)))?;
        let (has_greeted, silence) = (Rc::new(Cell::new(false)), Rc::new(Cell::new(None)));
        let _listeners = ["message", "error"].map(|name| {
            let (has_greeted, silence, on_news) =
                (has_greeted.clone(), silence.clone(), on_news.clone());
            let hear = move |event: &Event| match message(event) {
                Ok(reply) if has_greeted.get() => {
                    let reply = decode(reply);
                    silence.set((!matches!(reply, Reply::Idle { .. })).then_some(0));
                    on_news.emit(Ok(reply));
                }
                Ok(_) => has_greeted.set(true),
                Err(reason) if has_greeted.get() => on_news.emit(Err(Fault::Crash(reason))),
                Err(reason) => on_news.emit(Err(Fault::Load(reason))),
            };
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&worker, name, options, hear)
        });
        let watched = silence.clone();
        // Loading may take any time on a slow line, and reports its own failure.
        let _watch = Interval::new(1000, move || {
            watched.set(watched.get().map(|seconds| seconds + u32::from(has_greeted.get())));
            if watched.get() == Some(patience) {
                on_news.emit(Err(Fault::Silence));
            }
        });
        Ok(Self { worker, silence, listener, _listeners, _watch })
    }

    /// Has another listener hear it from now on.
    pub fn redirect(&self, on_news: OnNews) {
        self.listener.replace(on_news);
    }

    /// Whether it has work that it has not finished.
    pub fn is_busy(&self) -> bool {
        self.silence.get().is_some()
    }

    /// Sends a request. A worker that is still starting takes it once it has.
    pub fn send(&self, request: Request) {
        self.silence.set(self.silence.get().or(Some(0)));
        self.worker.post_message(&encode(&request)).expect("bytes can be posted");
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// What a worker has posted, or why it has died: by its last words, an uncaught error or a lost script.
fn message(event: &Event) -> Result<JsValue, String> {
    if let Some(data) = event.dyn_ref().map(MessageEvent::data) {
        return data.as_string().map_or(Ok(data), Err);
    }
    event.prevent_default();
    Err(event.dyn_ref().map_or("its script did not arrive".to_owned(), ErrorEvent::message))
}

/// What a JavaScript exception says.
fn describe(error: &JsValue) -> String {
    let message = error.dyn_ref().map(|error: &js_sys::Error| error.message().into());
    message.or_else(|| error.as_string()).unwrap_or_else(|| "no reason was given".to_owned())
}
