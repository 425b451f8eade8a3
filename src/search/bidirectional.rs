//! Bidirectional search: one tree grows from the start, and one from the goal.
//!
//! ```text
//! forward ← {start};  backward ← {goal};  best ← ∞
//! while some path could still cost less than best:
//!     node ← pop the least priority of the two frontiers
//!     for each successor of node:
//!         if it is new to its tree, or a cheaper path: put it on that frontier
//!             if the other tree has its board: best ← min(best, the two paths' cost)
//! ```
//!
//! With no heuristic the priority is g, as in uniform cost. MM (Holte, Felner, Sharon and Sturtevant,
//! 2016) ranks by max(f, 2g), so that neither tree expands a node beyond the middle of a solution.
//!
//! The first meeting need not be the cheapest, so the search goes on until [`Bidirectional::bound`]
//! shows that none is cheaper. A move costs the same in both directions, so the backward tree is an
//! ordinary search of the [reversed](super::Problem::reversed) problem.

use std::collections::BTreeMap;

use super::expand::{Expander, Successors};
use super::graph::{Graph, Node, NodeId, State, with_state};
use super::log::Log;
use super::progress::repeat;
use super::setup::Setup;
use super::{Aside, Event, Fate, Observer, OutOfMemory, Policy, Progress, Rank};
use super::{Search, Side, Snapshot};
use crate::heuristic::Estimate;
use crate::puzzle::Move;

/// A search from both ends. `S` is a packed board, and `O` the log's observer.
struct Bidirectional<S: State, O> {
    policy: Policy,
    /// The forward tree, then the backward one.
    trees: [Tree<S>; 2],
    /// The cost of the cheapest path on which they have met.
    best: Option<u64>,
    cheapest_move: u64,
    log: Log<O>,
    /// The bytes that the two trees may take.
    memory: u64,
}

impl<S: State, O: Observer> Bidirectional<S, O> {
    /// One turn of the loop: expands the best node of the two frontiers.
    fn step(&mut self) -> Progress {
        let [forward, backward] = self.trees.each_mut().map(Tree::least_priority);
        let side = if forward <= backward { Side::Forward } else { Side::Backward };
        let waiting = self.frontier_size();
        let tree = &mut self.trees[side as usize];
        let Some((id, node, h)) = tree.pop() else { return Progress::Finished };
        self.log.tell(Event::Turned(side));
        self.log.popped(id, Rank::F.of(node.g(), h), waiting);
        self.log.expanded();
        self.log.reached(tree.graph.depth(id) + 1);

        let mut children = Successors::new();
        tree.expander.successors(id, &node, h, &mut children);
        for (child, h) in children {
            let tree = &mut self.trees[side as usize];
            let twin = || tree.graph.find(&child.state).map(|twin| (twin, tree.graph[twin].g()));
            let fate = self.policy.fate(child.g(), twin, || false);
            self.log.generated(id, child.arrival, h, fate);
            if let Fate::Replaces(twin) = fate {
                tree.retire(twin, h);
            }
            if let Fate::Added | Fate::Replaces(_) = fate {
                let id = tree.open(child, h, self.policy);
                self.meet(side, id);
            }
        }
        self.weigh()
    }

    /// If the other tree has a new node's board, and they make the best path so far, keeps that path.
    fn meet(&mut self, side: Side, node: NodeId) {
        let [own, other] = [side as usize, 1 - side as usize].map(|it| &self.trees[it].graph);
        let Some(twin) = other.find(&own[node].state) else { return };
        let cost = own[node].g() + other[twin].g();
        if self.best.is_none_or(|best| cost < best) {
            let mut halves = [own.path_to(&own[node]), other.path_to(&other[twin])];
            halves.rotate_left(side as usize);
            let [mut moves, from_goal] = halves;
            moves.extend(from_goal.into_iter().rev().map(Move::opposite));
            (self.best, self.log.snapshot.solution) = (Some(cost), Some(moves));
            self.log.tell(Event::Aside(Aside::Met { node, twin, cost }));
        }
    }

    /// What a path must cost if the trees have not met on it yet. It has a node on each frontier, and
    /// at least one move between them; and one of the two lies in its own half of the path.
    fn bound(&mut self) -> Estimate {
        let [forward, backward] = &mut self.trees;
        let (Some(ahead), Some(behind)) = (forward.g.least(), backward.g.least()) else {
            return Estimate::INFINITE;
        };
        let by_g = ahead + behind + Estimate::whole(self.cheapest_move);
        let by_f = forward.f.least().max(backward.f.least()).unwrap_or_default();
        by_g.max(by_f).max(forward.least_priority().min(backward.least_priority()))
    }

    /// The stopping rule: the search is over once no other path can beat the best meeting.
    fn weigh(&mut self) -> Progress {
        let bound = self.bound().ceil();
        self.log.frontier(self.frontier_size());
        self.log.bounded(bound.min(self.best.unwrap_or(u64::MAX)));
        let Some(best) = self.best else { return Progress::Running };
        self.log.tell(Event::Aside(Aside::Weighed { best, bound }));
        if best <= bound { Progress::Finished } else { Progress::Running }
    }

    /// Puts the start on one frontier, and the goal on the other.
    fn begin(&mut self) -> Progress {
        for side in [Side::Forward, Side::Backward] {
            let tree = &mut self.trees[side as usize];
            let (root, h) = tree.expander.start();
            tree.open(root, h, self.policy);
            self.log.tell(Event::Turned(side));
            self.log.began(h, None);
        }
        self.meet(Side::Backward, 0);
        self.weigh()
    }

    /// [Makes room](Graph::make_room) in each tree for a node's successors.
    fn make_room(&mut self) -> Result<bool, OutOfMemory> {
        let mut is_ready = true;
        for index in 0..self.trees.len() {
            let others = self.bytes() - self.trees[index].graph.bytes();
            let budget = self.memory.saturating_sub(others);
            is_ready &= self.trees[index].graph.make_room(Move::ALL.len(), budget)?;
        }
        Ok(is_ready)
    }

    /// The open nodes of both trees.
    fn frontier_size(&self) -> usize {
        self.trees.iter().map(|tree| tree.graph.frontier_size()).sum()
    }

    /// The memory that both trees hold.
    fn bytes(&self) -> u64 {
        self.trees.iter().map(|tree| tree.graph.bytes() + tree.g.bytes() + tree.f.bytes()).sum()
    }
}

impl<S: State, O: Observer> Search for Bidirectional<S, O> {
    fn advance(&mut self, fuel: u64) -> Progress {
        let progress = repeat(fuel, || match self.make_room()? {
            false => Ok(Progress::Running),
            true if self.trees[0].graph.len() == 0 => Ok(self.begin()),
            true => Ok(self.step()),
        });
        let nodes = self.trees.iter().map(|tree| tree.graph.len()).sum();
        let fault = self.trees.iter().find_map(|tree| tree.expander.fault());
        self.log.paused(self.frontier_size(), nodes, self.bytes(), fault);
        progress
    }

    fn snapshot(&self) -> &Snapshot {
        &self.log.snapshot
    }
}

/// The search from one end.
struct Tree<S: State> {
    expander: Expander<S>,
    graph: Graph<S>,
    /// The g and the f of each open node.
    g: Tally,
    f: Tally,
}

impl<S: State> Tree<S> {
    /// The rank of the node that it would pop.
    fn least_priority(&mut self) -> Estimate {
        self.graph.least_priority().map_or(Estimate::INFINITE, |(rank, _)| rank)
    }

    /// Puts a node on the frontier, and gives its id.
    fn open(&mut self, node: Node<S>, h: Estimate, policy: Policy) -> NodeId {
        self.count(&node, h, 1);
        self.graph.open(node, policy.priority(node.g(), h));
        self.graph.len() as NodeId - 1
    }

    /// Moves the best node to the closed list, and gives it with its id and its h.
    fn pop(&mut self) -> Option<(NodeId, Node<S>, Estimate)> {
        let id = self.graph.pop()?;
        let node = self.graph[id];
        let h = self.expander.estimate(&node);
        self.count(&node, h, -1);
        self.graph.close(id);
        Some((id, node, h))
    }

    /// Drops a node whose board a cheaper path has reached.
    fn retire(&mut self, id: NodeId, h: Estimate) {
        if self.graph.is_open(id) {
            self.count(&{ self.graph[id] }, h, -1);
        }
        self.graph.retire(id);
    }

    /// Counts a node onto the frontier (1) or off it (-1).
    fn count(&mut self, node: &Node<S>, h: Estimate, change: i32) {
        self.g.add(Rank::G.of(node.g(), h), change);
        self.f.add(Rank::F.of(node.g(), h), change);
    }
}

/// How many nodes have each value.
#[derive(Default)]
struct Tally(BTreeMap<Estimate, i32>);

impl Tally {
    /// Changes the count of a value.
    fn add(&mut self, value: Estimate, change: i32) {
        let count = self.0.entry(value).or_default();
        *count += change;
        if *count == 0 {
            self.0.remove(&value);
        }
    }

    /// The least value that any node has.
    fn least(&self) -> Option<Estimate> {
        self.0.keys().next().copied()
    }

    /// What the budget is charged for it, as a half-full tree.
    fn bytes(&self) -> u64 {
        32 * self.0.len() as u64
    }
}

/// Begins a search from both ends.
pub(super) fn start<O: Observer>(setup: Setup<O>) -> Box<dyn Search> {
    let Setup { ref problem, policy, memory, .. } = setup;
    with_state!(problem.start.size().cells(), S => {
        let backward = Expander::of(&problem.reversed(), setup.estimator_toward_start());
        let trees = [Expander::<S>::new(&setup), backward].map(|expander| {
            let (g, f) = Default::default();
            Tree { expander, graph: Graph::new(policy.duplicates, policy), g, f }
        });
        let cheapest_move = problem.puzzle.cheapest_move();
        Box::new(Bidirectional { policy, trees, best: None, cheapest_move, log: setup.log, memory })
    })
}
