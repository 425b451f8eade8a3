//! Manhattan distance: each tile must cross every row and column between it and its home.

use super::{Estimate, Pricing, TileSum};
use crate::puzzle::{Board, Puzzle};

/// The moves that each tile would need if no other were in its way.
pub(crate) fn manhattan(puzzle: &Puzzle, pricing: Pricing) -> TileSum {
    TileSum::new(puzzle, |tile, cell| {
        let moves = puzzle.size().distance(cell, puzzle.home(tile)) as u64;
        Estimate::whole(moves * pricing.price(puzzle, tile))
    })
}

/// One board's distance, with each move at its tile's cost. It spares making the table.
pub(crate) fn manhattan_distance(puzzle: &Puzzle, board: &Board) -> u64 {
    let tiles = board.tiles();
    let term = |cell| steps_from_home(puzzle, tiles, cell) * u64::from(puzzle.cost(tiles[cell]));
    (0..tiles.len()).map(term).sum()
}

/// The rows and columns between a cell and the home of what is in it.
pub(super) fn steps_from_home(puzzle: &Puzzle, tiles: &[u8], cell: usize) -> u64 {
    puzzle.size().distance(cell, puzzle.home(tiles[cell])) as u64
}
