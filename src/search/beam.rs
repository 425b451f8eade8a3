//! Beam search: breadth-first, but only the best few nodes of each depth live on.
//!
//! ```text
//! candidates ← {start}
//! while there are candidates:
//!     beam ← the best `width` of them whose boards were never kept before
//!     if a node of the beam is the goal: return its path
//!     candidates ← the successors of the beam
//! ```
//!
//! No board is kept twice, so the search ends, though a narrow beam may end in a dead end.

use std::ops::Range;

use super::expand::{Expander, Successors};
use super::graph::{Graph, NodeId, State, with_state};
use super::log::Log;
use super::progress::repeat;
use super::setup::Setup;
use super::{Duplicates, Event, Fate, Observer, OutOfMemory, Policy, Progress, Rank};
use super::{Search, Snapshot, Stored};
use crate::puzzle::Move;

/// A beam search. `S` is a packed board, and `O` the log's observer.
struct Beam<S: State, O> {
    policy: Policy,
    width: usize,
    expander: Expander<S>,
    /// Every node that has had a place in the beam.
    kept: Graph<S>,
    /// Those of the present depth that are still to be expanded.
    beam: Range<NodeId>,
    /// The depths that have been chosen, from the start's on.
    depths: u64,
    /// The successors of the present depth, best first.
    candidates: Graph<S>,
    log: Log<O>,
    /// The bytes that the two graphs may take.
    memory: u64,
}

impl<S: State, O: Observer> Beam<S, O> {
    /// Does the next thing: begins, expands a node of the beam, or considers a candidate.
    fn step(&mut self) -> Result<Progress, OutOfMemory> {
        // The candidates' ranking grows unasked, by a few buckets a step.
        if self.bytes() > self.memory {
            return Err(OutOfMemory);
        }
        match self.beam.next() {
            Some(id) => self.expand(id),
            None if self.kept.len() + self.candidates.len() == 0 => self.begin(),
            None => self.choose(),
        }
    }

    /// Makes the start the only candidate for the first depth.
    fn begin(&mut self) -> Result<Progress, OutOfMemory> {
        self.candidates.make_room(1, self.memory)?;
        let (start, h) = self.expander.start();
        self.candidates.open(start, self.policy.priority(0, h));
        self.log.began(h, None);
        Ok(Progress::Running)
    }

    /// Pops a node of the beam, and makes candidates of its successors.
    fn expand(&mut self, id: NodeId) -> Result<Progress, OutOfMemory> {
        self.candidates.make_room(Move::ALL.len(), self.memory - self.kept.bytes())?;
        let node = &self.kept[id];
        let h = self.expander.estimate(node);
        self.log.popped(id, Rank::F.of(node.g(), h), 1 + self.beam.len() + self.candidates.len());
        if self.expander.is_goal(node) {
            return Ok(self.log.solved(self.kept.path_to(node)));
        }
        self.log.expanded();
        self.log.reached(self.depths);
        let mut children = Successors::new();
        self.expander.successors(id, node, h, &mut children);
        for &(child, h) in &children {
            self.log.generated(id, child.arrival, h, Fate::Candidate);
            self.candidates.open(child, self.policy.priority(child.g(), h));
        }
        Ok(Progress::Running)
    }

    /// Considers the best candidate for the next depth, or begins that depth once it is chosen.
    fn choose(&mut self) -> Result<Progress, OutOfMemory> {
        let chosen = self.kept.len() - self.beam.end as usize;
        if chosen == self.width || self.candidates.frontier_size() == 0 {
            self.candidates.clear();
            self.beam.end = self.kept.len() as NodeId;
            self.depths += 1;
            self.log.tell(Event::Narrowed);
            self.log.frontier(chosen);
            return Ok(if chosen == 0 { Progress::Finished } else { Progress::Running });
        }
        self.kept.prefetch_from(&self.candidates);
        if self.kept.make_room(1, self.memory - self.candidates.bytes())?
            && let Some(best) = self.candidates.pop().map(|id| self.candidates[id])
            && self.kept.find(&best.state).is_none()
        {
            self.kept.store(best);
            self.log.tell(Event::Kept { parent: best.parent, arrival: best.arrival });
        }
        Ok(Progress::Running)
    }

    /// The memory that it holds. The candidates keep theirs from depth to depth.
    fn bytes(&self) -> u64 {
        self.kept.bytes() + self.candidates.bytes()
    }
}

impl<S: State, O: Observer> Search for Beam<S, O> {
    fn advance(&mut self, fuel: u64) -> Progress {
        let progress = repeat(fuel, || self.step());
        self.log.paused(self.beam.len(), self.kept.len(), self.bytes(), self.expander.fault());
        progress
    }

    fn snapshot(&self) -> &Snapshot {
        &self.log.snapshot
    }

    fn stored(&self, id: NodeId) -> Option<Stored> {
        Some(self.kept[id].stored())
    }
}

/// Begins a beam search that keeps `width` nodes at each depth.
pub(super) fn start<O: Observer>(setup: Setup<O>, width: u32) -> Box<dyn Search> {
    with_state!(setup.problem.start.size().cells(), S => Box::new(Beam::<S, O> {
        policy: setup.policy,
        width: width as usize,
        expander: Expander::new(&setup),
        kept: Graph::new(Duplicates::All, setup.policy),
        beam: 0..0,
        depths: 0,
        candidates: Graph::new(Duplicates::None, setup.policy),
        memory: setup.memory,
        log: setup.log,
    }))
}
