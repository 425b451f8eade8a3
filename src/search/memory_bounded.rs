//! Simplified memory-bounded A* (Russell, 1992).
//!
//! ```text
//! tree ← {start}
//! until the goal is popped:
//!     node ← the deepest of those whose next successor has the least f
//!     if the tree is full: forget the worst leaf, and let its parent remember its f
//!     make that one successor, with f ← max(g + h, the f that node had for it)
//!     if it is not the goal, and its path fills the memory: its f ← ∞
//! ```
//!
//! A node has an f for each successor that is not held: its own, for one that was never made, and the
//! backed-up one, for one that was forgotten. No solution that fits costs less than the least of all
//! those, so if h never overestimates, the first goal is the cheapest whose path fits.
//!
//! The best node is the deepest and the worst leaf the shallowest. Otherwise the search could make and
//! forget the same nodes for ever.

use super::expand::{Expander, Successors};
use super::graph::{BoundedTree, Node, Place, State, with_state};
use super::log::Log;
use super::progress::repeat;
use super::setup::Setup;
use super::{Aside, Event, Fate, Observer, OutOfMemory, Progress, Rank, Search, Snapshot};
use crate::heuristic::Estimate;

/// An SMA* search. `S` is a packed board, and `O` the log's observer.
struct MemoryBounded<S: State, O> {
    expander: Expander<S>,
    tree: BoundedTree<S>,
    /// The most nodes that the tree may hold.
    capacity: usize,
    /// No solution that is too long to fit costs less.
    least_unseen: Estimate,
    cheapest_move: Estimate,
    log: Log<O>,
    /// The bytes that the tree may take.
    memory: u64,
}

impl<S: State, O: Observer> MemoryBounded<S, O> {
    /// One turn of the loop: pops the best node, and either recognises the goal or makes a successor.
    fn step(&mut self) -> Progress {
        let Some((place, f)) = self.tree.best() else {
            self.log.bounded(self.least_unseen.ceil());
            return Progress::CutOff;
        };
        let (node, name) = (self.tree[place].node, self.tree[place].name());
        self.log.popped(name, f, self.tree.len());
        self.log.bounded(f.min(self.least_unseen).ceil());
        if self.expander.is_goal(&node) {
            return self.log.solved(self.tree.path_to(place));
        }

        let (h, mut children) = (self.expander.estimate(&node), Successors::new());
        self.expander.successors(name, &node, h, &mut children);
        if self.tree.expand(place, children.len()) {
            self.log.expanded();
        }
        let (slot, depth) = (self.tree[place].next_slot(), self.tree[place].depth + 1);
        if self.tree.len() == self.capacity {
            self.forget_worst_leaf(place);
        }
        let (child, h) = children[slot];
        self.log.generated(name, child.arrival, h, Fate::Added);
        self.log.reached(depth.into());
        let f = self.value(&child, h, depth).max(f);
        let held = self.tree.add(child, Some((place, slot)), f);
        self.log.frontier(self.tree.len());
        self.tell_value(held);
        self.tell_value(place);
        Progress::Running
    }

    /// A new node's own f. It is infinite if no successor of it could be held, unless it is the goal.
    fn value(&mut self, node: &Node<S>, h: Estimate, depth: u32) -> Estimate {
        if depth as usize + 1 < self.capacity || self.expander.is_goal(node) {
            return Rank::F.of(node.g(), h);
        }
        let least = Rank::F.of(node.g(), h.max(self.cheapest_move));
        self.least_unseen = self.least_unseen.min(least);
        Estimate::INFINITE
    }

    /// Makes room for a successor of the node at `spared`.
    fn forget_worst_leaf(&mut self, spared: Place) {
        let leaf = self.tree.worst_leaf(spared);
        let (node, f) = (self.tree[leaf].name(), self.tree[leaf].f());
        self.log.tell(Event::Aside(Aside::Forgot { node, f }));
        let parent = self.tree.forget(leaf);
        self.tell_value(parent);
    }

    /// Tells a trace the f with which a node now waits.
    fn tell_value(&self, place: Place) {
        self.log.tell(Event::Valued { node: self.tree[place].name(), f: self.tree[place].f() });
    }

    /// Plants the start.
    fn begin(&mut self) {
        let (start, h) = self.expander.start();
        let f = self.value(&start, h, 0);
        self.tree.add(start, None, f);
        self.log.began(h, None);
        self.log.frontier(1);
    }
}

impl<S: State, O: Observer> Search for MemoryBounded<S, O> {
    fn advance(&mut self, fuel: u64) -> Progress {
        let progress = repeat(fuel, || {
            if self.tree.len() == 0 {
                self.begin();
            }
            let nodes = self.capacity.min(self.tree.len() + 1);
            (BoundedTree::<S>::bytes(nodes) <= self.memory).then(|| self.step()).ok_or(OutOfMemory)
        });
        let held = self.tree.len();
        self.log.paused(held, held, BoundedTree::<S>::bytes(held), self.expander.fault());
        progress
    }

    fn snapshot(&self) -> &Snapshot {
        &self.log.snapshot
    }
}

/// Begins a search that never holds more than `capacity` nodes.
pub(super) fn start<O: Observer>(setup: Setup<O>, capacity: u32) -> Box<dyn Search> {
    with_state!(setup.problem.start.size().cells(), S => Box::new(MemoryBounded::<S, O> {
        expander: Expander::new(&setup),
        tree: BoundedTree::new(),
        capacity: capacity as usize,
        least_unseen: Estimate::INFINITE,
        cheapest_move: Estimate::whole(setup.problem.puzzle.cheapest_move()),
        memory: setup.memory,
        log: setup.log,
    }))
}
