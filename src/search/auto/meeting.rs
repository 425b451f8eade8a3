//! Breadth-first search from both ends, over boards as they look: alike tiles are not told apart.
//! Each edge is one move in the puzzle's metric.
//!
//! The trees grow by whole layers, the smaller first. While they hold every board within a and b edges
//! of their roots, and share none, no solution has fewer than a + b + 1. So their first meeting is optimal.

use std::ops::Range;

use super::slide_tree::SlideTree;
use crate::puzzle::{Board, Move, Puzzle};
use crate::search::graph::{Node, NodeId, State};
use crate::search::{Counters, OutOfMemory};

/// The two trees. `S` is a packed board.
pub(super) struct Meeting<S> {
    /// The start's and the goal's.
    trees: [SlideTree<S>; 2],
    /// For each, the nodes of its last whole layer that are still to be expanded.
    layers: [Range<NodeId>; 2],
    /// The one that is growing.
    side: usize,
    /// The layers that they have, beside their roots.
    depth: u64,
    memory: u64,
}

impl<S: State> Meeting<S> {
    /// Plants the roots, which look different. The trees may take `memory` bytes.
    pub fn new(puzzle: &Puzzle, start: &Board, memory: u64) -> Result<Self, OutOfMemory> {
        let mut trees = [(); 2].map(|()| SlideTree::new(puzzle));
        for (tree, root) in trees.iter_mut().zip([start, puzzle.goal()]) {
            while !tree.graph.make_room(1, memory / 2)? {}
            let kinds: Vec<u8> = root.tiles().iter().map(|&tile| puzzle.kind(tile)).collect();
            let mut node = Node::start(root);
            node.state = S::pack(&kinds);
            tree.graph.store(node);
        }
        Ok(Self { trees, layers: [0..1, 0..1], side: 1, depth: 0, memory })
    }

    /// No solution has fewer edges.
    pub fn bound(&self) -> u64 {
        self.depth + 1
    }

    /// The goal's tree. It can be searched unless [`Self::make_room`] has just given false.
    pub fn around_goal(&self) -> &SlideTree<S> {
        &self.trees[1]
    }

    /// The nodes that it holds, and their bytes.
    pub fn held(&self) -> (u64, u64) {
        let [a, b] = self.trees.each_ref().map(|tree| &tree.graph);
        ((a.len() + b.len()) as u64, a.bytes() + b.bytes())
    }

    /// Does one unit of the work of making room for a step, and says whether that is done.
    pub fn make_room(&mut self) -> Result<bool, OutOfMemory> {
        let budget = self.memory.saturating_sub(self.trees[1 - self.side].graph.bytes());
        let tree = &mut self.trees[self.side];
        tree.graph.make_room(tree.branching(), budget)
    }

    /// Expands a node, and gives the solution if the trees meet.
    pub fn step(&mut self, counters: &mut Counters) -> Option<Vec<Move>> {
        let (side, id) = (self.side, self.layers[self.side].next()?);
        (counters.popped, counters.expanded) = (counters.popped + 1, counters.expanded + 1);
        for direction in self.trees[side].directions(id) {
            for child in self.trees[side].slides(id, direction) {
                counters.generated += 1;
                if self.trees[side].graph.find(&child.state).is_some() {
                    continue;
                }
                let own = self.trees[side].graph.store(child);
                if let Some(twin) = self.trees[1 - side].graph.find(&child.state) {
                    return self.trees[0].way_through([own, twin][side], &self.trees[1]);
                }
            }
        }
        if self.layers[side].is_empty() {
            self.layers[side] = id + 1..self.trees[side].graph.len() as NodeId;
            self.side = usize::from(self.layers[1].len() <= self.layers[0].len());
            self.depth += 1;
            counters.note_frontier(self.layers[0].len() + self.layers[1].len());
        }
        None
    }
}
