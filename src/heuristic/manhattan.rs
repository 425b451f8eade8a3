//! Manhattan distance: each tile must cross every row and column between it and its home.

use super::{Estimate, Pricing, TileSum};
use crate::puzzle::Puzzle;

/// The moves that each tile would need if no other were in its way.
pub(super) fn manhattan(puzzle: &Puzzle, pricing: Pricing) -> TileSum {
    TileSum::new(puzzle, |tile, cell| {
        let moves = puzzle.size().distance(cell, puzzle.home(tile)) as u64;
        Estimate::whole(moves * pricing.price(puzzle, tile))
    })
}
