//! Inside a worker: obey requests, and work in slices between them.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use js_sys::{ArrayBuffer, WebAssembly};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent};

use super::archive::Archive;
use super::protocol::{Reply, Request, decode, encode};
use super::services::hosted::{self, Hosted};
use crate::job::{Runner, without_pauses};

/// A worker's state.
struct Worker {
    runner: RefCell<Runner>,
    /// The service that it hosts instead, with the number of the latest question.
    service: RefCell<Option<(Box<dyn Hosted>, u64)>>,
    /// Starts a service by its name.
    open: fn(&str) -> Option<Box<dyn Hosted>>,
    /// Opened with the first run, since a service keeps no tables.
    archive: OnceCell<Rc<Archive>>,
    /// Names its copies of tables.
    build: String,
    /// Tells the seconds worked.
    clock: Box<dyn Fn() -> f64>,
    /// A message to itself lets requests in between two slices, and takes far less than a timer.
    alarm: MessageChannel,
    /// Whether such a message is on its way.
    awake: Cell<bool>,
    is_paused: Cell<bool>,
}

/// Makes this thread a worker that hosts no service, so that its module need hold none.
pub fn start_solver(build: &str) {
    start(build, |_| None);
}

/// Makes this thread a worker that can host any service.
pub fn start_services(build: &str) {
    start(build, hosted::open);
}

/// Begins to listen, and greets the page, unless that asked for another `build`.
fn start(build: &str, open: fn(&str) -> Option<Box<dyn Hosted>>) {
    if !scope().name().ends_with(&format!("?build={build}")) {
        return post(&"the site has been updated since this page was opened".into());
    }
    std::panic::set_hook(Box::new(|panic| post(&panic.to_string().into())));
    let performance = scope().performance().expect("a worker has a clock");
    let worker = Rc::new(Worker {
        open,
        archive: OnceCell::new(),
        build: build.to_owned(),
        runner: RefCell::default(),
        service: RefCell::default(),
        clock: Box::new(without_pauses(move || performance.now() / 1000.0)),
        alarm: MessageChannel::new().expect("a worker has message channels"),
        awake: Cell::new(false),
        is_paused: Cell::new(false),
    });
    let handler = |handle: fn(&Worker, &MessageEvent)| {
        let worker = worker.clone();
        let closure = Closure::<dyn Fn(MessageEvent)>::new(move |event| handle(&worker, &event));
        closure.into_js_value().unchecked_into()
    };
    scope().set_onmessage(Some(&handler(Worker::hear)));
    worker.alarm.port1().set_onmessage(Some(&handler(|worker, _| worker.work())));
    post(&JsValue::NULL);
}

impl Worker {
    /// Takes a request from the page.
    fn hear(&self, event: &MessageEvent) {
        let request = decode(event.data());
        self.is_paused.set(matches!(request, Request::Pause));
        match request {
            Request::Pause | Request::Resume => {}
            Request::Run(order) => {
                let mut runner = self.runner.borrow_mut();
                self.archive.get_or_init(|| {
                    let (storage, script) =
                        (scope().indexed_db().ok().flatten(), scope().location());
                    Archive::open(storage, runner.tables(), &script.pathname(), &self.build)
                });
                runner.obey(order);
            }
            Request::Ask { service: name, number, question } => {
                let open = || ((self.open)(&name).expect("the page asks for no other"), 0);
                let mut hosted = self.service.borrow_mut();
                let (service, latest) = hosted.get_or_insert_with(open);
                service.ask(&question);
                *latest = number;
            }
        }
        self.wake();
    }

    /// Has [`Self::work`] called once, after any messages that are waiting.
    fn wake(&self) {
        if !self.awake.replace(true) {
            self.alarm.port2().post_message(&JsValue::NULL).expect("null can be posted");
        }
    }

    /// Works for one slice, and reports.
    fn work(&self) {
        self.awake.set(false);
        let reply = match &mut *self.service.borrow_mut() {
            _ if self.is_paused.get() => None,
            Some((service, number)) => {
                service.work(&self.clock).map(|answer| Reply::Answer { number: *number, answer })
            }
            None => self.runner.borrow_mut().work(&self.clock).map(Reply::Run),
        };
        let reply =
            reply.inspect(|_| self.wake()).unwrap_or_else(|| Reply::Idle { memory: memory_size() });
        post(&encode(&reply));
        self.archive.get().inspect(|archive| archive.exchange());
    }
}

/// The worker's global object.
fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// Sends something to the page.
fn post(message: &JsValue) {
    scope().post_message(message).expect("bytes and strings can be posted");
}

/// The bytes of wasm memory, in use or not.
fn memory_size() -> u64 {
    let memory: WebAssembly::Memory = wasm_bindgen::memory().unchecked_into();
    memory.buffer().unchecked_into::<ArrayBuffer>().byte_length().into()
}
