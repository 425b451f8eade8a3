//! The [`Service`]s that a worker can host, behind one interface of bytes.

pub(super) mod audit;
pub(super) mod files;
pub(super) mod play;
pub(super) mod trace;

use super::protocol::{from_bytes, to_bytes};
use crate::job::{Clock, Service};

/// A service whose questions and answers are postcard bytes.
pub(super) trait Hosted {
    fn ask(&mut self, question: &[u8]);
    fn work(&mut self, clock: Clock) -> Option<Vec<u8>>;
}

impl<S: Service> Hosted for S {
    fn ask(&mut self, question: &[u8]) {
        Service::ask(self, from_bytes(question));
    }

    fn work(&mut self, clock: Clock) -> Option<Vec<u8>> {
        Service::work(self, clock).map(|answer| to_bytes(&answer))
    }
}

/// A new `S`, if `name` is its name.
fn named<S: Service>(name: &str) -> Option<Box<dyn Hosted>> {
    (name == S::NAME).then(|| Box::new(S::default()) as _)
}

/// Starts the service of this name.
pub(super) fn open(name: &str) -> Option<Box<dyn Hosted>> {
    [audit::open, files::open, play::open, trace::open].into_iter().find_map(|open| open(name))
}
