//! Watching a search from inside. An engine tells its [`Observer`] of each thing that it does.
//!
//! Events name nodes as their engine does: by the order in which it stored them, from 0, or in a
//! deepening search by their depth on the path.

use std::sync::{Arc, Mutex};

use super::Counters;
use crate::heuristic::Estimate;
use crate::locking::lock;
use crate::puzzle::Move;

/// Hears a search's events. The unit type hears nothing, and compiles to nothing.
pub(super) trait Observer: Send + 'static {
    /// Hears an event, which is worked out only if it is wanted.
    fn see(&self, event: impl FnOnce() -> Event);
}

impl Observer for () {
    #[inline(always)]
    fn see(&self, _event: impl FnOnce() -> Event) {}
}

/// Something that a search did.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Event {
    /// The start was made. A deepening search does so for each iteration, with its bound.
    Began { h: Estimate, bound: Option<Estimate> },
    /// A node was taken from among `waiting`, when the counters stood at `before`.
    Popped { node: u32, f: Estimate, waiting: usize, before: Counters },
    /// A successor was made.
    Made { parent: u32, arrival: Option<Move>, h: Estimate, fate: Fate },
    /// A beam stored one of its candidates.
    Kept { parent: u32, arrival: Option<Move> },
    /// A beam dropped the candidates that it had not kept.
    Narrowed,
}

/// What became of a successor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// It was stored, to be popped in its turn.
    Added,
    /// It was stored in place of this node, which has the same state and a costlier path.
    Replaces(u32),
    /// It was dropped, because this node has the same state.
    Duplicate(u32),
    /// It was dropped, because it is its own ancestor.
    OnPath,
    /// It was dropped, because its f is beyond the bound.
    Beyond,
    /// It waits for a place in the beam.
    Candidate,
    /// It is the goal, and ended the search.
    Goal,
}

/// An observer that queues the events, for the holder of a clone to collect.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tap(Arc<Mutex<Vec<Event>>>);

impl Tap {
    /// The most cells of a board whose search can be tapped.
    pub const MOST_CELLS: usize = 25;

    /// The events since the last call.
    pub fn drain(&self) -> Vec<Event> {
        std::mem::take(&mut lock(&self.0))
    }

    /// Not generic, so that each place that calls it stays small.
    #[inline(never)]
    fn push(&self, event: Event) {
        lock(&self.0).push(event);
    }
}

impl Observer for Tap {
    fn see(&self, event: impl FnOnce() -> Event) {
        self.push(event());
    }
}
