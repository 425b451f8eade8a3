//! Gaschnig's heuristic: the exact cost of an easier puzzle, in which any tile may jump to the blank.
//!
//! Going from a cell to the home of its tile, and so on, splits the misplaced tiles into cycles. In
//! the blank's cycle every jump takes a tile home. Each other cycle needs one more, to let it in.

use super::Estimator;
use super::from_scratch::FromScratch;
use crate::puzzle::{BLANK, MAX_CELLS, Puzzle};

/// The fewest jumps that solve a board.
pub(super) fn gaschnig(puzzle: &Puzzle) -> impl Estimator + use<> {
    let rules = puzzle.clone();
    FromScratch::new(puzzle, move |tiles| {
        let mut jumps = 0;
        for_each_cycle(&rules, tiles, |cycle| jumps += cycle_jumps(cycle));
        jumps
    })
}

/// The jumps that bring one cycle home.
pub(super) fn cycle_jumps(cycle: &[u8]) -> u64 {
    if cycle.contains(&BLANK) { cycle.len() as u64 - 1 } else { cycle.len() as u64 + 1 }
}

/// Calls `visit` with each cycle of two or more tiles, of which the blank may be one.
pub(super) fn for_each_cycle(puzzle: &Puzzle, tiles: &[u8], mut visit: impl FnMut(&[u8])) {
    let (mut seen, mut cycle) = ([false; MAX_CELLS], [BLANK; MAX_CELLS]);
    for mut cell in 0..tiles.len() {
        let mut length = 0;
        while !std::mem::replace(&mut seen[cell], true) {
            cycle[length] = tiles[cell];
            length += 1;
            cell = puzzle.home(tiles[cell]);
        }
        if length > 1 {
            visit(&cycle[..length]);
        }
    }
}
