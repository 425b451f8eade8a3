//! Recursive best-first search (Korf, 1993), in Russell and Norvig's form.
//!
//! ```text
//! visit(node, limit):
//!     if node is the goal: succeed
//!     for each successor of node: its f ← max(g + h, node's f)
//!     while the best successor's f ≤ limit:
//!         its f ← visit(it, min(limit, the second best f))
//!     forget the successors, and return their least f
//! ```
//!
//! The limit is the best f that waits anywhere beside the path. So each visit is to a node of the least
//! f, as in A*, and the first goal is the cheapest if h never overestimates. Only the path and its
//! nodes' successors are held. The price is that a forgotten subtree is grown again when its turn comes.
//!
//! A list of [`Call`]s stands in for the call stack, so that the search can pause after any node.

use arrayvec::ArrayVec;

use super::expand::{Expander, Successors};
use super::graph::{Node, State, with_state};
use super::log::Log;
use super::progress::repeat;
use super::setup::Setup;
use super::{Aside, Event, Fate, Observer, OutOfMemory, Policy, Progress, Rank, Search, Snapshot};
use crate::heuristic::Estimate;
use crate::puzzle::Move;

/// A node that is held.
#[derive(Clone, Copy)]
struct Held<S> {
    node: Node<S>,
    h: Estimate,
    /// At least g + h. It is raised to what its parent had, or to what its subtree gave back.
    f: Estimate,
    /// What the log calls it.
    name: u32,
}

/// A visit that has not returned.
struct Call<S> {
    successors: ArrayVec<Held<S>, { Move::ALL.len() }>,
    limit: Estimate,
    /// The place among them of the one that is being visited, or is to be next.
    best: usize,
}

impl<S: State> Call<S> {
    /// Finds the best successor, and gives its f.
    fn choose(&mut self, policy: Policy) -> Estimate {
        let key = |&place: &usize| {
            let Held { f, h, .. } = self.successors[place];
            (f, policy.tie_break(h), if policy.newest_first() { !place } else { place })
        };
        self.best = (0..self.successors.len()).min_by_key(key).unwrap_or_default();
        self.successors[self.best].f
    }

    /// The limit of a visit to that successor: the best f that waits beside it or further up.
    fn next_limit(&self) -> Estimate {
        let others = self.successors.iter().enumerate().filter(|&(place, _)| place != self.best);
        others.map(|(_, other)| other.f).fold(self.limit, Estimate::min)
    }
}

/// A recursive best-first search. `S` is a packed board, and `O` the log's observer.
struct Recursive<S: State, O> {
    policy: Policy,
    expander: Expander<S>,
    /// The first has the start for its only successor.
    calls: Vec<Call<S>>,
    /// The successors of them all.
    held: usize,
    log: Log<O>,
    /// The bytes that the calls may take. Only a wild formula makes so many.
    memory: u64,
}

impl<S: State, O: Observer> Recursive<S, O> {
    /// What the budget is charged for a call, in a list that may be half empty.
    const CALL_BYTES: u64 = 8 * (size_of::<S>() as u64 + 48);

    /// Visits the best successor of the latest call.
    fn step(&mut self) -> Progress {
        let depth = self.calls.len() - 1;
        let caller = &self.calls[depth];
        let (Held { node, f, name, .. }, limit) =
            (caller.successors[caller.best], caller.next_limit());
        self.log.popped(name, f, self.held);
        self.log.bounded(f.ceil());
        if self.expander.is_goal(&node) {
            let path = self.calls.iter().filter_map(|call| call.successors[call.best].node.arrival);
            return self.log.solved(path.collect());
        }

        self.log.expanded();
        self.log.reached(depth as u64 + 1);
        let (h, mut children) = (self.expander.estimate(&node), Successors::new());
        self.expander.successors(name, &node, h, &mut children);
        let mut successors = ArrayVec::new();
        for (child, h) in children {
            self.log.generated(name, child.arrival, h, Fate::Added);
            let (name, f) = (self.log.latest_name(), f.max(Rank::F.of(child.g(), h)));
            self.log.tell(Event::Valued { node: name, f });
            successors.push(Held { node: child, h, f, name });
        }
        self.call(successors, limit);
        self.unwind();
        Progress::Running
    }

    /// Returns from each call whose best successor is past its limit, and backs that f up.
    fn unwind(&mut self) {
        while let [.., caller, call] = &mut self.calls[..] {
            let (f, limit) = (call.choose(self.policy), call.limit);
            if f <= limit {
                return;
            }
            let node = &mut caller.successors[caller.best];
            node.f = f;
            self.log.tell(Event::Aside(Aside::Unwound { node: node.name, f, limit }));
            self.log.tell(Event::Valued { node: node.name, f });
            self.held -= call.successors.len();
            self.calls.pop();
        }
    }

    /// Begins a call.
    fn call(&mut self, successors: ArrayVec<Held<S>, { Move::ALL.len() }>, limit: Estimate) {
        self.held += successors.len();
        self.log.frontier(self.held);
        self.calls.push(Call { successors, limit, best: 0 });
    }

    /// Makes the start the first node to visit, with no limit.
    fn begin(&mut self) {
        let (node, h) = self.expander.start();
        self.log.began(h, None);
        self.call([Held { node, h, f: h, name: 0 }].into_iter().collect(), Estimate::INFINITE);
    }

    /// The memory that so many calls hold.
    fn bytes(calls: usize) -> u64 {
        calls as u64 * Self::CALL_BYTES
    }
}

impl<S: State, O: Observer> Search for Recursive<S, O> {
    fn advance(&mut self, fuel: u64) -> Progress {
        let progress = repeat(fuel, || {
            if self.calls.is_empty() {
                self.begin();
            }
            let has_room = Self::bytes(self.calls.len() + 1) <= self.memory;
            has_room.then(|| self.step()).ok_or(OutOfMemory)
        });
        self.log.paused(self.held, self.held, Self::bytes(self.calls.len()), self.expander.fault());
        progress
    }

    fn snapshot(&self) -> &Snapshot {
        &self.log.snapshot
    }
}

/// Begins a recursive best-first search.
pub(super) fn start<O: Observer>(setup: Setup<O>) -> Box<dyn Search> {
    with_state!(setup.problem.start.size().cells(), S => Box::new(Recursive::<S, O> {
        policy: setup.policy,
        expander: Expander::new(&setup),
        calls: Vec::new(),
        held: 0,
        memory: setup.memory,
        log: setup.log,
    }))
}
