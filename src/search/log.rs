//! The one place where a search says what it does. Its [`Log`] keeps the counters, and tells an
//! [`Observer`], so that a trace watches the very loop that solves.
//!
//! Events name nodes as their search does: by the order in which it stored them, from 0, or in a
//! deepening search by their depth on the path. Each tree of a bidirectional search has its own names.

use std::sync::{Arc, Mutex};

use super::{Activity, Counters, Progress, Snapshot};
use crate::heuristic::{Estimate, EstimateError};
use crate::locking::lock;
use crate::puzzle::Move;

/// The record that a search keeps of its work.
pub(super) struct Log<O> {
    pub snapshot: Snapshot,
    observer: O,
    /// Whether the method finds the least cost on this puzzle. Otherwise its bounds prove nothing.
    is_optimal: bool,
}

impl<O: Observer> Log<O> {
    /// The log of a search that has done nothing yet.
    pub fn new(observer: O, is_optimal: bool) -> Self {
        let snapshot = Snapshot { activity: Activity::Searching, ..Snapshot::default() };
        Self { snapshot, observer, is_optimal }
    }

    /// The start was made, with this h. A deepening search gives its bound too.
    pub fn began(&mut self, h: Estimate, bound: Option<Estimate>) {
        self.tell(Event::Began { h, bound });
    }

    /// A node with this f was taken, from among `waiting`. A local search has no f, and gives h.
    pub fn popped(&mut self, node: u32, f: Estimate, waiting: usize) {
        let before = Counters { final_frontier: waiting as u64, ..self.snapshot.counters };
        self.tell(Event::Popped { node, f, before });
        self.snapshot.counters.popped += 1;
    }

    /// The node that was popped is to have its successors made.
    pub fn expanded(&mut self) {
        self.snapshot.counters.expanded += 1;
    }

    /// A successor was made, and met this fate.
    pub fn generated(&mut self, parent: u32, arrival: Option<Move>, h: Estimate, fate: Fate) {
        self.tell(Event::Made { parent, arrival, h, fate });
        self.snapshot.counters.generated += 1;
    }

    /// The name of the latest successor, in a search that stores them all. Names wrap round long
    /// after any trace has ended.
    pub fn latest_name(&self) -> u32 {
        self.snapshot.counters.generated as u32
    }

    /// A successor was made, so many moves from its root.
    pub fn reached(&mut self, depth: u64) {
        self.snapshot.counters.max_depth = self.snapshot.counters.max_depth.max(depth);
    }

    /// The frontier holds this many nodes.
    pub fn frontier(&mut self, size: usize) {
        self.snapshot.counters.note_frontier(size);
    }

    /// If the method is optimal, no solution costs less than this.
    pub fn bounded(&mut self, cost: u64) {
        self.snapshot.lower_bound = self.is_optimal.then_some(cost);
    }

    /// These moves reach the goal, which ends the search.
    #[cold]
    pub fn solved(&mut self, moves: Vec<Move>) -> Progress {
        self.snapshot.solution = Some(moves);
        Progress::Finished
    }

    /// An advance is over, with so many nodes `waiting`, so many nodes and bytes held, and with any
    /// fault of the heuristic.
    pub fn paused(
        &mut self,
        waiting: usize,
        nodes: usize,
        bytes: u64,
        fault: Option<EstimateError>,
    ) {
        let snapshot = &mut self.snapshot;
        snapshot.counters.final_frontier = waiting as u64;
        (snapshot.stored, snapshot.memory, snapshot.fault) = (nodes as u64, bytes, fault);
    }

    /// Something happened that only a trace cares about.
    pub fn tell(&self, event: Event) {
        self.observer.see(event);
    }
}

/// Hears a search's events. The unit type hears nothing, and compiles to nothing.
pub(crate) trait Observer: Send + 'static {
    /// Hears one.
    fn see(&self, event: Event);
}

impl Observer for () {
    fn see(&self, _event: Event) {}
}

/// Something that a search did.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Event {
    /// The start was made. A deepening search does so for each iteration, with its bound.
    Began { h: Estimate, bound: Option<Estimate> },
    /// A node was taken, when the counters stood at `before`.
    Popped { node: u32, f: Estimate, before: Counters },
    /// A successor was made.
    Made { parent: u32, arrival: Option<Move>, h: Estimate, fate: Fate },
    /// A beam stored one of its candidates.
    Kept { parent: u32, arrival: Option<Move> },
    /// A beam dropped the candidates that it had not kept.
    Narrowed,
    /// The events that follow are of this tree of a bidirectional search.
    Turned(Side),
    /// A node waits to be popped with this backed-up f, or waits no longer if that is infinite.
    Valued { node: u32, f: Estimate },
    /// Something that a step did beside popping a node and making its successors.
    Aside(Aside),
}

/// One of the two trees of a bidirectional search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[display(rename_all = "lowercase")]
pub(crate) enum Side {
    Forward,
    Backward,
}

/// What only some methods do in a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Aside {
    /// A node has the board of `twin` in the other tree, and they make the cheapest path so far.
    Met { node: u32, twin: u32, cost: u64 },
    /// The `best` meeting was held against a `bound` on the cost of any other path.
    Weighed { best: u64, bound: u64 },
    /// RBFS forgot a node's successors, as their least `f` had passed its `limit`.
    Unwound { node: u32, f: Estimate, limit: Estimate },
    /// SMA* forgot a leaf, whose parent remembers its `f`.
    Forgot { node: u32, f: Estimate },
    /// Hill climbing found no better neighbour, and took an equal one. It may take `left` more.
    Sideways { left: u32 },
    /// It found none to take, and began a random walk. It may begin `left` more.
    Restarted { left: u32 },
    /// It made a move of such a walk, which has `left` more.
    Wandered { left: u32 },
    /// Annealing drew a number from 0 to 1, and moved if that was below the `chance`.
    Drew { temperature: f64, chance: f64, draw: f64 },
    /// A local search gave up.
    Stuck,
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
    /// A local search did not move to it.
    Declined,
    /// It is the goal, and ended the search.
    Goal,
}

impl Fate {
    /// The other node with the same board, if it names one.
    pub fn twin(self) -> Option<u32> {
        if let Self::Replaces(twin) | Self::Duplicate(twin) = self { Some(twin) } else { None }
    }
}

/// An observer that queues the events, for the holder of a clone to collect.
#[derive(Clone, Debug, Default)]
pub(crate) struct EventQueue(Arc<Mutex<Vec<Event>>>);

impl EventQueue {
    /// The events since the last call.
    pub fn drain(&self) -> Vec<Event> {
        std::mem::take(&mut lock(&self.0))
    }
}

impl Observer for EventQueue {
    fn see(&self, event: Event) {
        lock(&self.0).push(event);
    }
}
