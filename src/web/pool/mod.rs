//! The page's web workers. They start when first needed, and stay, with their tables, between runs.

mod client;
pub(crate) mod device;
mod handle;
mod paused;

use yew::Callback;

use super::protocol::{Reply, Request};
pub(crate) use client::{is_paused, use_job, use_service};
pub(crate) use handle::Fault;
use handle::{Handle, WorkerKind};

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
    /// By number: a serial, and the worker unless it could not be made.
    slots: Vec<Option<(u64, Option<Handle>)>>,
    spawned: u64,
    on_news: Callback<News>,
}

impl Workers {
    /// Starts the first worker, so that it is ready by the time it is needed.
    pub fn new(on_news: Callback<News>) -> Self {
        let slots = (0..device::workers()).map(|_| None).collect();
        let mut workers = Self { slots, spawned: 0, on_news };
        workers.spawn(0);
        workers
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
        let serial = self.spawned;
        let on_news = self.on_news.reform(move |content| News { worker, serial, content });
        let handle = Handle::spawn(WorkerKind::Solver, on_news.clone());
        self.slots[worker] = Some((serial, handle.map_err(|fault| on_news.emit(Err(fault))).ok()));
    }

    /// Opens news, unless its worker has been replaced since. A worker at fault is ended.
    pub fn open(&mut self, news: News) -> Option<(usize, Result<Reply, Fault>)> {
        let News { worker, serial, content } = news;
        self.slots[worker].as_ref().filter(|(current, _)| *current == serial)?;
        if content.is_err() {
            self.slots[worker] = None;
        }
        Some((worker, content))
    }
}
