//! A search tree whose edges are slides. Where a puzzle counts moves, each is of a single tile.

use crate::puzzle::{Board, Move, Puzzle, Size, Slide};
use crate::search::graph::{Graph, Node, NodeId, State};
use crate::search::{Conventions, Duplicates, Policy, PopOrder};

/// Boards, each linked to one that is a slide away. A node's `arrival` is that slide's direction.
pub(super) struct SlideTree<S> {
    pub graph: Graph<S>,
    size: Size,
    counts_slides: bool,
}

impl<S: State> SlideTree<S> {
    /// A tree with no nodes.
    pub fn new(puzzle: &Puzzle) -> Self {
        let policy = Policy::new(PopOrder::Queue, &Conventions::default());
        let (size, counts_slides) = (puzzle.size(), puzzle.counts_slides());
        Self { graph: Graph::new(Duplicates::All, policy), size, counts_slides }
    }

    /// The most successors that a node has.
    pub fn branching(&self) -> usize {
        self.size.width() + self.size.height()
    }

    /// The directions of a node's slides. None goes back, and one that went on would be part of the last.
    pub fn directions(&self, id: NodeId) -> impl Iterator<Item = Move> + use<S> {
        let (arrival, may_go_on) = (self.graph[id].arrival, !self.counts_slides);
        let turns = move |way: &Move| {
            arrival.is_none_or(|it| (may_go_on || it != *way) && it != way.opposite())
        };
        Move::ALL.into_iter().filter(turns)
    }

    /// A node's successors in one direction: by one tile, by two, and so on.
    pub fn slides(&self, id: NodeId, direction: Move) -> impl Iterator<Item = Node<S>> + use<S> {
        let (size, longest) = (self.size, if self.counts_slides { usize::MAX } else { 1 });
        let further = move |node: &Node<S>| {
            let from = size.neighbour(node.blank.into(), direction.opposite())?;
            let slide =
                Slide { tile: node.state.tile(from), from: from as u8, to: node.blank, direction };
            Some(node.child(id, slide, 0))
        };
        std::iter::successors(Some(self.graph[id]), further).skip(1).take(longest)
    }

    /// A node's board.
    pub fn board(&self, id: NodeId) -> Board {
        let tiles = self.graph[id].state.unpack();
        Board::from_permutation(self.size, tiles.as_ref()[..self.size.cells()].to_vec())
    }

    /// The moves from a node back to the root.
    pub fn way_back(&self, id: NodeId) -> Vec<Move> {
        let (mut node, mut moves) = (&self.graph[id], Vec::new());
        while let Some(direction) = node.arrival {
            let parent = &self.graph[node.parent];
            let tiles = self.size.distance(node.blank.into(), parent.blank.into());
            moves.extend(std::iter::repeat_n(direction.opposite(), tiles));
            node = parent;
        }
        moves
    }

    /// The moves from the root to the root of another tree, if that has a node's board too.
    pub fn way_through(&self, id: NodeId, other: &Self) -> Option<Vec<Move>> {
        let twin = other.graph.find(&self.graph[id].state)?;
        let there = self.way_back(id).into_iter().rev().map(Move::opposite);
        Some(there.chain(other.way_back(twin)).collect())
    }
}
