//! The simplest way to write a heuristic: as a function of the whole board.

use super::{Estimate, Estimator};
use crate::puzzle::{MAX_CELLS, Puzzle, Slide};

/// An estimator that calls a function on each board's tiles, given in reading order.
pub(super) struct FromScratch<F> {
    cells: usize,
    value: F,
}

impl<F: Fn(&[u8]) -> u64 + Send> FromScratch<F> {
    /// Wraps a function for the boards of a puzzle.
    pub fn new(puzzle: &Puzzle, value: F) -> Self {
        Self { cells: puzzle.size().cells(), value }
    }
}

impl<F: Fn(&[u8]) -> u64 + Send> Estimator for FromScratch<F> {
    fn assess(&mut self, tiles: &[u8]) -> Estimate {
        Estimate::whole((self.value)(&tiles[..self.cells]))
    }

    fn after(&self, _h: Estimate, tiles: &[u8], slide: Slide) -> Estimate {
        let mut room = [0; MAX_CELLS];
        let next = &mut room[..self.cells];
        next.copy_from_slice(&tiles[..self.cells]);
        slide.apply(next);
        Estimate::whole((self.value)(next))
    }
}
