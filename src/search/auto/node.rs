//! The node of `auto`'s searches on pattern databases.

use crate::heuristic::Place;
use crate::puzzle::Move;

/// The most cells of a board. Beyond, the only tables that are quick to build tell little more
/// than linear conflict.
pub(super) const MOST_CELLS: usize = 64;

/// A board with all that the tables know of it. `P` is the most patterns on a side.
///
/// It needs no parent, so nodes from anywhere in the tree can share a batch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node<S, const P: usize> {
    pub board: S,
    /// The first [`Self::REMEMBERED`] moves of its path, two bits each.
    pub opening: u64,
    /// By side, then by pattern: its place, and its value in the tables' encoding.
    pub places: [[Place; P]; 2],
    pub values: [[u8; P]; 2],
    /// By side: a lower bound on the [waste](crate::heuristic::pattern) of any solution through it.
    /// At the goal both are its path's waste.
    pub wastes: [u32; 2],
    pub depth: u16,
    /// Where its path has brought the [automaton](super::automaton).
    pub automaton_state: u16,
    pub blank: u8,
}

impl<S, const P: usize> Node<S, P> {
    /// How many of its moves a node remembers.
    pub const REMEMBERED: u16 = 32;

    /// The moves that it remembers.
    pub fn opening(&self) -> impl Iterator<Item = Move> {
        let moves = 0..self.depth.min(Self::REMEMBERED);
        moves.map(|index| Move::ALL[(self.opening >> (2 * index)) as usize % 4])
    }
}
