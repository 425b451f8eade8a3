//! Iterative deepening: the one loop behind depth-limited search, IDS and IDA*.
//!
//! ```text
//! bound ← h(start)
//! until the goal is found:
//!     search depth-first from the start, cutting off each node whose f = g + h passes the bound
//!     bound ← the least f that was cut off
//! ```
//!
//! Each iteration repeats the work of the last, but holds only one [`Path`], so memory is no limit.
//! If h never overestimates, the bound never passes the least cost, and so IDA* is optimal,
//! as long as it tests for the goal when a node is popped.
//!
//! IDS is the same with h = 0 and every move counted as 1, so that the bound is on depth.
//! Depth-limited search is one iteration of IDS, with a bound that is given.
//!
//! There is no closed list, so by default the only duplicate that is avoided is the move straight back.
//!
//! The book's depth-first search is a recursion. Here the path stands in for the call stack, so that
//! the search can pause after any node: [`Path::next_successor`] is the loop over a node's successors
//! and the return to its parent.

use super::graph::Path;
use super::log::Log;
use super::progress::repeat;
use super::setup::Setup;
use super::{Activity, Bound, Duplicates, Fate, GoalTest, Observer, Policy, PopOrder, Progress};
use super::{Search, Snapshot};
use crate::heuristic::{Blind, Estimate, Estimator};

/// An iterative-deepening search. `H` is its heuristic, and `O` the log's observer. `CHECKS` tells
/// whether the conventions ask more of a successor than its f. By default they don't.
struct Deepening<H: ?Sized, O, const CHECKS: bool> {
    policy: Policy,
    /// From the start to the node being visited.
    path: Path<H>,
    bound: Estimate,
    /// The least f that this iteration has cut off.
    next_bound: Estimate,
    log: Log<O>,
    /// The bytes that the path may take. Only a wild formula or limit makes it so long.
    memory: u64,
    /// The cost that one unit of the bound stands for.
    cost_scale: u64,
}

impl<H: Estimator + ?Sized, O: Observer, const CHECKS: bool> Deepening<H, O, CHECKS> {
    /// One turn of the loop: visits the next node, depth-first, that lies within the bound. If none
    /// is left, as at the very first turn, raises the bound and visits the start.
    fn step(&mut self) -> Progress {
        let tests_early = CHECKS && self.policy.goal_test == GoalTest::Generated;
        let checks_path = CHECKS && self.policy.duplicates == Duplicates::Path;
        while let Some(child) = self.path.next_successor() {
            let (parent, arrival) = (self.path.depth(), Some(child.slide.direction));
            self.log.reached(u64::from(parent) + 1);
            if tests_early && self.path.is_goal(&child) {
                self.log.generated(parent, arrival, child.h, Fate::Goal);
                return self.log.solved(self.path.moves_to(&child));
            } else if checks_path && self.path.contains(&child) {
                self.log.generated(parent, arrival, child.h, Fate::OnPath);
            } else if child.f() > self.bound {
                self.log.generated(parent, arrival, child.h, Fate::Beyond);
                self.next_bound = self.next_bound.min(child.f());
            } else {
                self.log.generated(parent, arrival, child.h, Fate::Added);
                self.path.extend(child);
                return self.visit();
            }
        }
        let has_begun = self.log.snapshot.counters.popped > 0;
        if has_begun && self.policy.order == PopOrder::Deepening(Bound::Limit) {
            return Progress::CutOff;
        }
        self.raise_bound();
        self.visit()
    }

    /// Pops the node at the end of the path: tests it for the goal, and lets it be expanded.
    #[inline]
    fn visit(&mut self) -> Progress {
        let (depth, f) = (self.path.depth(), self.path.f());
        self.log.popped(depth, f, depth as usize + 1);
        self.log.frontier(depth as usize + 1);
        if self.path.ends_at_goal() {
            return self.log.solved(self.path.moves());
        }
        if self.policy.bounds_depth() && f == self.bound {
            // Every successor would be cut off, so IDS makes none.
            self.next_bound = f + Estimate::whole(1);
            self.path.skip_successors();
        } else {
            self.log.expanded();
        }
        Progress::Running
    }

    /// Begins an iteration, at the start. No solution lies within the last one's bound.
    #[cold]
    fn raise_bound(&mut self) {
        self.bound = std::mem::replace(&mut self.next_bound, Estimate::INFINITE);
        self.path.restart();
        self.log.began(self.path.f(), Some(self.bound));
        self.log.bounded(self.bound.ceil() * self.cost_scale);
        let activity = if self.policy.bounds_depth() { Activity::Depth } else { Activity::Bound };
        self.log.snapshot.activity = activity(self.bound.ceil());
    }

    /// A search as if an iteration had just ended, so that its first step raises the bound to the
    /// `limit`, or else to h(start).
    fn new(estimator: Box<H>, setup: Setup<O>, limit: Option<u32>) -> Self {
        let Setup { problem, policy, memory, log, .. } = setup;
        let (puzzle, cost_scale) = match policy.bounds_depth() {
            true => (problem.puzzle.by_moves(), problem.puzzle.cost(1).into()),
            false => (problem.puzzle, 1),
        };
        let path = Path::new(&puzzle, &problem.start, &problem.conventions, estimator);
        let bound = limit.map_or(path.f(), |depth| Estimate::whole(depth.into()));
        Self { policy, bound, next_bound: bound, path, log, memory, cost_scale }
    }
}

impl<H: Estimator + ?Sized, O: Observer, const CHECKS: bool> Search for Deepening<H, O, CHECKS> {
    fn advance(&mut self, fuel: u64) -> Progress {
        // Each pop lengthens the path by one node at most.
        let room = self.memory / Path::<H>::NODE_BYTES - u64::from(self.path.depth());
        if room == 0 {
            return Progress::OutOfMemory;
        }
        let progress = repeat(fuel.min(room), || Ok(self.step()));
        let longest = self.log.snapshot.counters.max_frontier;
        self.log.paused(
            self.path.depth() as usize + 1,
            longest as usize,
            longest * Path::<H>::NODE_BYTES,
            self.path.fault(),
        );
        progress
    }

    fn snapshot(&self) -> &Snapshot {
        &self.log.snapshot
    }
}

/// Begins an iterative-deepening search, or one to a depth `limit`. A node takes only nanoseconds, so
/// the commonest cases each get a copy of the loop that is compiled for them alone: no heuristic,
/// and a sum over the tiles such as Manhattan distance. Every copy makes the same search.
pub(super) fn start<O: Observer>(setup: Setup<O>, limit: Option<u32>) -> Box<dyn Search> {
    /// One under the default conventions.
    type Plain<H, O> = Deepening<H, O, false>;
    let Policy { goal_test, duplicates, .. } = setup.policy;
    if goal_test == GoalTest::Generated || duplicates == Duplicates::Path {
        return Box::new(Deepening::<_, _, true>::new(setup.estimator(), setup, limit));
    }
    let Some(heuristic) = &setup.heuristic else {
        return Box::new(Plain::new(Box::<Blind>::default(), setup, limit));
    };
    match heuristic.tile_sum(&setup.problem.puzzle) {
        Some(sum) => Box::new(Plain::new(Box::new(sum), setup, limit)),
        None => Box::new(Plain::new(setup.estimator(), setup, limit)),
    }
}
