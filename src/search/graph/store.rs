//! The part of the puzzle's graph that a search has met, held within a memory budget.

use std::ops::Index;

use super::frontier::Frontier;
use super::index::StateIndex;
use super::nodes::{NodeStatus, Nodes};
use super::{Node, NodeId, State};
use crate::heuristic::Estimate;
use crate::puzzle::Move;
use crate::search::policy::Priority;
use crate::search::prefetch::{CAN_PREFETCH, prefetch};
use crate::search::{Duplicates, OutOfMemory, Policy};

/// Nodes linked to their parents, with a frontier over them and a way to find them by board.
pub(in crate::search) struct Graph<S> {
    nodes: Nodes<S>,
    frontier: Frontier,
    index: StateIndex,
    indexed: Indexed,
}

/// The nodes that can be found by their boards.
#[derive(Clone, Copy, PartialEq)]
enum Indexed {
    All,
    Closed,
    None,
}

impl<S: State> Graph<S> {
    /// An empty graph, in which [`Self::find`] sees the nodes that `duplicates` checks against.
    /// The `policy` orders nodes of one priority.
    pub fn new(duplicates: Duplicates, policy: Policy) -> Self {
        let indexed = match duplicates {
            Duplicates::All => Indexed::All,
            Duplicates::Closed | Duplicates::Late => Indexed::Closed,
            Duplicates::Path | Duplicates::None => Indexed::None,
        };
        let (nodes, frontier) = (Nodes::new(), Frontier::new(policy.newest_first()));
        Self { nodes, frontier, index: StateIndex::default(), indexed }
    }

    /// The number of nodes stored.
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// The number of open nodes.
    pub fn frontier_size(&self) -> usize {
        self.frontier.len()
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> u64 {
        self.nodes.bytes() + self.index.bytes() + self.frontier.bytes()
    }

    /// Makes room for `extra` more nodes, within `budget` bytes in all. A large index takes long to
    /// grow, so this does one unit of that work, and returns false until it is done. Until then
    /// nothing may be added or looked up.
    #[inline]
    pub fn make_room(&mut self, extra: usize, budget: u64) -> Result<bool, OutOfMemory> {
        let is_ready = !self.has_index() || self.index.is_ready(&self.nodes, extra);
        if !is_ready || !self.nodes.has_room(extra) {
            self.grow(extra, budget.saturating_sub(self.frontier.bytes()), is_ready)?;
        }
        Ok(is_ready)
    }

    /// The rare part of [`Self::make_room`]. The nodes and the index share `budget`.
    #[cold]
    fn grow(&mut self, extra: usize, budget: u64, is_ready: bool) -> Result<(), OutOfMemory> {
        self.nodes.reserve(extra, budget.saturating_sub(self.index.bytes()))?;
        if is_ready {
            return Ok(());
        }
        let belongs = |node: &Node<S>| match node.status {
            NodeStatus::Unlisted | NodeStatus::Open => self.indexed == Indexed::All,
            NodeStatus::Closed => true,
            NodeStatus::Retired => false,
        };
        self.index.grow(&self.nodes, budget.saturating_sub(self.nodes.bytes()), belongs)
    }

    /// Adds a node, in room that [`Self::make_room`] made, without putting it on the frontier.
    pub fn store(&mut self, node: Node<S>) -> NodeId {
        let id = self.nodes.push(node);
        if self.indexed == Indexed::All {
            self.index.insert(&node.state, id);
        }
        id
    }

    /// Adds a node, and puts it on the frontier.
    pub fn open(&mut self, node: Node<S>, priority: Priority) {
        let id = self.store(node);
        self.frontier.push(&mut self.nodes, id, priority);
    }

    /// Takes the first node off the frontier.
    #[inline]
    pub fn pop(&mut self) -> Option<NodeId> {
        self.frontier.pop(&mut self.nodes)
    }

    /// The priority of the node that would be popped.
    pub fn least_priority(&mut self) -> Option<Priority> {
        self.frontier.least(&self.nodes)
    }

    /// Whether a node waits on the frontier.
    pub fn is_open(&self, id: NodeId) -> bool {
        self.nodes[id].status == NodeStatus::Open
    }

    /// The moves from the start to a node that has been closed.
    pub fn depth(&self, id: NodeId) -> u64 {
        self.nodes[id].next.into()
    }

    /// Puts a popped node on the closed list. Its link in the frontier is free now, and takes its depth.
    pub fn close(&mut self, id: NodeId) {
        let Node { parent, arrival, .. } = self.nodes[id];
        self.nodes[id].next = arrival.map_or(0, |_| self.nodes[parent].next + 1);
        self.nodes[id].status = NodeStatus::Closed;
        if self.indexed == Indexed::Closed {
            self.index.insert(&self.nodes[id].state, id);
        }
    }

    /// Takes a node off any list that it is on, as another is to stand for its board.
    pub fn retire(&mut self, id: NodeId) {
        self.frontier.retire(&mut self.nodes, id);
    }

    /// The indexed node with this board.
    pub fn find(&self, state: &S) -> Option<NodeId> {
        self.index.find(&self.nodes, state)
    }

    /// Whether a node's board is on the path that leads to it.
    pub fn is_own_ancestor(&self, node: &Node<S>) -> bool {
        self.nodes.ancestry(node).skip(1).any(|ancestor| ancestor.state == node.state)
    }

    /// The moves from the start to a node.
    pub fn path_to(&self, node: &Node<S>) -> Vec<Move> {
        let mut moves: Vec<Move> = self.nodes.ancestry(node).filter_map(|n| n.arrival).collect();
        moves.reverse();
        moves
    }

    /// Forgets every node, and keeps their memory for the next.
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.frontier.clear();
        self.index = StateIndex::default();
    }

    /// Begins to fetch the index's memory for the boards that the next few steps may look up, given
    /// the `children` of a node with estimate `h`. It changes nothing but time.
    ///
    /// Those are the successors of the node that is first on the frontier, and of any child that is
    /// likely to pass it. Where asking early means waiting early, they are only the children.
    pub fn prefetch<I: Iterator<Item = S>>(
        &self,
        children: &[(Node<S>, Estimate)],
        h: Estimate,
        next_states: impl Fn(Node<S>) -> I,
    ) {
        // Hashing a larger board twice would cost more than the wait.
        if !self.has_index() || S::CELLS > u128::CELLS {
            return;
        }
        if !CAN_PREFETCH {
            return children.iter().for_each(|(child, _)| self.index.prefetch(&child.state));
        }
        let nearer = children.iter().filter(|(_, its_h)| *its_h < h).map(|&(child, _)| child);
        let first = self.frontier.first().map(|id| self.nodes[id]);
        if let Some(Node { next, parent, .. }) = first {
            // Closing the first reads its parent, and the node behind it is the one to follow.
            prefetch(&self.nodes[parent]);
            prefetch(&self.nodes[next]);
        }
        nearer.chain(first).flat_map(next_states).for_each(|state| self.index.prefetch(&state));
    }

    /// Likewise for the board that is second on another graph's frontier, while the first is dealt with.
    pub fn prefetch_from(&self, other: &Self) {
        other.frontier.first().inspect(|&id| self.index.prefetch(&other[other[id].next].state));
    }

    /// Whether any nodes can be found by their boards.
    fn has_index(&self) -> bool {
        self.indexed != Indexed::None
    }
}

impl<S: State> Index<NodeId> for Graph<S> {
    type Output = Node<S>;

    fn index(&self, id: NodeId) -> &Node<S> {
        &self.nodes[id]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Conventions, PopOrder};

    #[test]
    fn retiring_a_node_shrinks_the_frontier_only_if_it_was_on_it() {
        let policy = Policy::new(PopOrder::Queue, &Conventions::default());
        let mut graph = Graph::<u64>::new(Duplicates::All, policy);
        while !graph.make_room(4, u64::MAX).unwrap() {}
        let [stored, popped, open, last] = ["123456780", "123456708", "123456078", "123450786"]
            .map(|board| Node::start(&board.parse().unwrap()));
        graph.store(stored);
        for node in [popped, open, last] {
            graph.open(node, Priority::default());
        }
        assert_eq!(graph.pop(), Some(1));

        for (id, node, left) in [(0, stored, 2), (1, popped, 2), (2, open, 1)] {
            assert_eq!(graph.find(&node.state), Some(id));
            graph.retire(id);
            assert_eq!((graph.find(&node.state), graph.frontier_size()), (None, left));
        }
        assert_eq!([graph.pop(), graph.pop()], [Some(3), None]);
    }
}
