//! Matching the tiles of a screenshot to their homes.

use crate::job::{Clock, Service};
use crate::puzzle::Size;
use crate::scan::{self, Layout, Pixels};

/// Reads the latest screenshot that it was given, with any finished picture.
#[derive(Default)]
pub(crate) struct Scanner(Option<(Pixels, Option<Pixels>, Size)>);

impl Service for Scanner {
    const NAME: &'static str = "scanner";
    type Question = (Pixels, Option<Pixels>, Size);
    type Answer = Layout;

    fn ask(&mut self, question: Self::Question) {
        self.0 = Some(question);
    }

    fn work(&mut self, _: Clock) -> Option<Layout> {
        self.0.take().map(|(shot, finished, size)| scan::read(&shot, finished.as_ref(), size))
    }
}
