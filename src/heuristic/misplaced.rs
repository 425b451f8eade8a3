//! Misplaced tiles: each tile that is not at home must move at least once.

use super::{Estimate, Pricing, TileSum};
use crate::puzzle::Puzzle;

/// One move for each tile away from home.
pub(super) fn misplaced(puzzle: &Puzzle, pricing: Pricing) -> TileSum {
    TileSum::new(puzzle, |tile, cell| {
        let moves = u64::from(cell != puzzle.home(tile));
        Estimate::whole(moves * pricing.price(puzzle, tile))
    })
}
