//! Best-first search: the one loop behind BFS, DFS, uniform cost, greedy and A*.
//!
//! ```text
//! frontier ← {start}
//! while the frontier is not empty:
//!     node ← pop the best
//!     if node is the goal: return its path
//!     move node to the closed list
//!     for each successor of node:
//!         if it is new, or a cheaper path to a known board: put it on the frontier
//! ```
//!
//! The five differ only in their [`Policy`]: which node is the best, and whether a cheaper path
//! counts. For A* the best has the least f = g + h, where g is the cost so far and h an estimate of
//! the rest. If h never overestimates, some node of a cheapest solution always waits with an f of at
//! most that solution's cost. So no dearer goal can be popped before it, and A* is optimal. That is
//! why the goal is tested when it is popped, and not when it is made.

use super::expand::{Expander, Successors};
use super::graph::{Graph, Node, NodeId, State, with_state};
use super::log::Log;
use super::progress::repeat;
use super::setup::Setup;
use super::{Fate, GoalTest, Observer, Policy, PopOrder, Progress, Rank};
use super::{Search, Snapshot, Stored};
use crate::heuristic::Estimate;
use crate::puzzle::Move;

/// A search that keeps every node it makes. `S` is a packed board, and `O` the log's observer.
struct BestFirst<S: State, O> {
    policy: Policy,
    expander: Expander<S>,
    /// The frontier and the closed list.
    graph: Graph<S>,
    log: Log<O>,
    /// The bytes that the graph may take.
    memory: u64,
    /// The greatest f that has been popped.
    highest_f: Estimate,
    /// What any solution is known to cost beyond that: one more move, if no goal can be waiting.
    last_move_cost: u64,
}

impl<S: State, O: Observer> BestFirst<S, O> {
    /// One turn of the loop: pops the best node, and either recognises the goal or expands it.
    fn step(&mut self) -> Progress {
        let Some(id) = self.graph.pop() else { return Progress::Finished };
        let node = self.graph[id];
        let h = self.expander.estimate(&node);
        let f = Rank::F.of(node.g(), h);
        self.log.popped(id, f, self.graph.frontier_size() + 1);
        self.highest_f = self.highest_f.max(f);
        if self.expander.is_goal(&node) {
            return self.log.solved(self.graph.path_to(&node));
        }
        let is_to_be_expanded = self.close(id);
        if is_to_be_expanded { self.expand(id, &node, h) } else { Progress::Running }
    }

    /// Makes a node's successors, and offers each to the frontier.
    fn expand(&mut self, id: NodeId, node: &Node<S>, h: Estimate) -> Progress {
        self.log.expanded();
        self.log.reached(self.graph.depth(id) + 1);
        let mut children = Successors::new();
        self.expander.successors(id, node, h, &mut children);
        // This only saves time: it asks early for memory that coming duplicate checks will read.
        self.graph.prefetch(&children, h, |node| self.expander.next_states(node));
        let early_goal = self.take_early_goal(&mut children);
        if self.policy.order == PopOrder::Stack {
            // A stack gives them back reversed, and the first successor is to be tried first.
            children.reverse();
        }
        for &(child, h) in &children {
            self.offer(child, h);
        }
        self.log.frontier(self.graph.frontier_size());
        early_goal.map_or(Progress::Running, |goal| self.log.solved(self.graph.path_to(&goal)))
    }

    /// Puts a successor on the frontier, unless it is a duplicate that doesn't count.
    fn offer(&mut self, child: Node<S>, h: Estimate) {
        let fate = self.check_for_duplicate(&child);
        self.log.generated(child.parent, child.arrival, h, fate);
        if let Fate::Replaces(twin) = fate {
            self.graph.retire(twin);
        }
        if let Fate::Added | Fate::Replaces(_) = fate {
            self.graph.open(child, self.policy.priority(child.g(), h));
        }
    }

    /// What is to become of a successor, whose board may have been met before.
    fn check_for_duplicate(&self, child: &Node<S>) -> Fate {
        let twin = || self.graph.find(&child.state).map(|twin| (twin, self.graph[twin].g()));
        self.policy.fate(child.g(), twin, || self.graph.is_own_ancestor(child))
    }

    /// Moves a popped node to the closed list, and tells whether to expand it. If the frontier goes
    /// unchecked, a board can be popped twice: it is expanded again only by a better path.
    fn close(&mut self, id: NodeId) -> bool {
        if self.policy.checks_pops()
            && let Some(twin) = self.graph.find(&self.graph[id].state)
        {
            if self.policy.skips(self.graph[id].g(), self.graph[twin].g()) {
                return false;
            }
            self.graph.retire(twin);
        }
        self.graph.close(id);
        true
    }

    /// Some conventions test for the goal as each node is made. A goal then ends the successors, and
    /// is taken out of them here.
    fn take_early_goal(&mut self, children: &mut Successors<S>) -> Option<Node<S>> {
        let (goal, _) = *children.last().filter(|(last, _)| self.expander.is_early_goal(last))?;
        children.pop();
        self.log.generated(goal.parent, goal.arrival, Estimate::ZERO, Fate::Goal);
        Some(goal)
    }

    /// Puts the start on the frontier.
    fn begin(&mut self) {
        let (start, h) = self.expander.start();
        self.graph.open(start, self.policy.priority(0, h));
        self.log.began(h, None);
        self.log.frontier(1);
    }

    /// A search that has popped nothing yet.
    fn new(setup: Setup<O>) -> Self {
        let Setup { problem, policy, memory, .. } = &setup;
        // If a blind search notices goals as they are made, none is waiting: all need another move.
        let is_early = policy.goal_test == GoalTest::Generated && setup.heuristic.is_none();
        Self {
            policy: *policy,
            expander: Expander::new(&setup),
            graph: Graph::new(policy.duplicates, *policy),
            memory: *memory,
            highest_f: Estimate::ZERO,
            last_move_cost: if is_early { problem.puzzle.cheapest_move() } else { 0 },
            log: setup.log,
        }
    }
}

impl<S: State, O: Observer> Search for BestFirst<S, O> {
    fn advance(&mut self, fuel: u64) -> Progress {
        let progress = repeat(fuel, || {
            // Room for the start, and for a node's successors.
            if !self.graph.make_room(1 + Move::ALL.len(), self.memory)? {
                return Ok(Progress::Running);
            }
            if self.graph.len() == 0 {
                self.begin();
            }
            Ok(self.step())
        });
        if self.graph.len() > 0 {
            // When the highest f was popped, no open node had a lower one, so no solution costs less.
            self.log.bounded(self.highest_f.ceil() + self.last_move_cost);
        }
        self.log.paused(
            self.graph.frontier_size(),
            self.graph.len(),
            self.graph.bytes(),
            self.expander.fault(),
        );
        progress
    }

    fn snapshot(&self) -> &Snapshot {
        &self.log.snapshot
    }

    fn stored(&self, id: NodeId) -> Option<Stored> {
        Some(self.graph[id].stored())
    }
}

/// Begins a best-first search, with its boards packed as tightly as their size allows.
pub(super) fn start<O: Observer>(setup: Setup<O>) -> Box<dyn Search> {
    with_state!(setup.problem.start.size().cells(), S => Box::new(BestFirst::<S, O>::new(setup)))
}
