//! Beam search in slides, on the learned ranking. Each pass is wider than the last.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::heuristic::{Ranking, Weights};
use crate::puzzle::{Board, Move, Puzzle};
use crate::search::auto::slide_tree::SlideTree;
use crate::search::graph::{Node, NodeId, State};
use crate::search::{Counters, OutOfMemory};

/// A successor that waits for a place in the beam: its value, its parent, the index of its direction,
/// and the tiles that slid.
type Candidate = Reverse<(i32, NodeId, u8, u8)>;

/// The passes. `S` is a packed board.
pub(super) struct SlideBeam<S> {
    start: Board,
    ranking: Ranking,
    pub tree: SlideTree<S>,
    /// The candidates at this depth, and at the next.
    layer: BinaryHeap<Candidate>,
    next: BinaryHeap<Candidate>,
    depth: u64,
    /// The nodes kept at this depth, and the most that may be.
    kept: usize,
    width: usize,
    memory: u64,
}

impl<S: State> SlideBeam<S> {
    /// One that has made no pass. It may take `memory` bytes.
    pub fn new(puzzle: &Puzzle, start: &Board, memory: u64) -> Self {
        Self {
            start: start.clone(),
            ranking: Ranking::new(puzzle, Weights::trained()),
            tree: SlideTree::new(puzzle),
            layer: BinaryHeap::new(),
            next: BinaryHeap::new(),
            depth: 0,
            kept: 0,
            width: 16,
            memory,
        }
    }

    /// Keeps and expands one node. It gives a solution, and ends the pass, if that node is in the tree
    /// `around_goal`. No pass goes as deep as the `best` solution.
    pub fn step(
        &mut self,
        around_goal: &SlideTree<S>,
        best: u64,
        counters: &mut Counters,
    ) -> Result<Option<Vec<Move>>, OutOfMemory> {
        let waiting = (self.layer.capacity() + self.next.capacity()) * size_of::<Candidate>();
        if !self.tree.graph.make_room(1, self.memory.saturating_sub(waiting as u64))? {
            return Ok(None);
        }
        let Some((node, value)) = self.take(best) else { return Ok(None) };
        counters.popped += 1;
        if self.tree.graph.find(&node.state).is_some() {
            return Ok(None);
        }
        let id = self.tree.graph.store(node);
        self.kept += 1;
        let solution = self.tree.way_through(id, around_goal);
        match solution {
            Some(_) => self.widen(),
            None => self.expand(id, value, counters),
        }
        Ok(solution)
    }

    /// The best candidate, with its value. With none left at this depth, it goes on to the next.
    fn take(&mut self, best: u64) -> Option<(Node<S>, i32)> {
        if self.tree.graph.len() == 0 {
            return Some((Node::start(&self.start), 0));
        }
        if let Some(Reverse((value, parent, way, tiles))) = self.layer.pop()
            && self.kept < self.width
        {
            let mut slides = self.tree.slides(parent, Move::ALL[usize::from(way)]);
            return Some((slides.nth(usize::from(tiles) - 1)?, value));
        }
        (self.layer, self.kept) = (std::mem::take(&mut self.next), 0);
        self.depth += 1;
        if self.layer.is_empty() || self.depth >= best {
            self.widen();
        }
        None
    }

    /// Makes a node's successors candidates at the next depth.
    fn expand(&mut self, id: NodeId, value: i32, counters: &mut Counters) {
        counters.expanded += 1;
        let board = self.tree.board(id);
        for direction in self.tree.directions(id) {
            let (mut grid, mut value, mut tiles) = (self.ranking.grid(board.tiles()), value, 0);
            while let Some(change) = self.ranking.try_move(&mut grid, direction) {
                self.ranking.make_move(&mut grid, direction);
                (value, tiles) = (value + change.value, tiles + 1);
                self.next.push(Reverse((value, id, direction as u8, tiles)));
                counters.generated += 1;
            }
        }
    }

    /// Ends the pass. The next is three times as wide.
    fn widen(&mut self) {
        self.tree.graph.clear();
        (self.layer, self.next) = Default::default();
        (self.depth, self.kept, self.width) = (0, 0, self.width.saturating_mul(3));
    }
}
