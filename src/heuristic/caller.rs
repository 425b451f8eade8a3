//! Searching with an [`OwnHeuristic`], whose values can't be trusted to be estimates.

use std::cell::OnceCell;

use super::{Estimate, EstimateError, Estimator, OwnHeuristic};
use crate::puzzle::{Board, MAX_CELLS, Puzzle, Size, Slide};

/// An estimator that calls the function on each board, until it gives a value that can't be used.
pub(super) struct Caller {
    heuristic: OwnHeuristic,
    size: Size,
    fault: OnceCell<EstimateError>,
}

impl Caller {
    /// Makes a function ready for a puzzle.
    pub fn new(heuristic: &OwnHeuristic, puzzle: &Puzzle) -> Self {
        Self { heuristic: heuristic.clone(), size: puzzle.size(), fault: OnceCell::new() }
    }

    /// The value of some tiles. From the first fault on it is 0, and the run soon ends.
    fn estimate(&self, tiles: &[u8]) -> Estimate {
        if self.fault.get().is_some() {
            return Estimate::ZERO;
        }
        let (text, value) = (self.heuristic.text(), self.heuristic.value(tiles));
        Estimate::nearest(value).unwrap_or_else(|| {
            let board = Board::from_permutation(self.size, tiles);
            self.fault.get_or_init(|| EstimateError::Unusable(text.into(), board, value));
            Estimate::ZERO
        })
    }
}

impl Estimator for Caller {
    fn assess(&mut self, tiles: &[u8]) -> Estimate {
        self.estimate(&tiles[..self.size.cells()])
    }

    fn after(&self, _h: Estimate, tiles: &[u8], slide: Slide) -> Estimate {
        let (mut room, cells) = ([0; MAX_CELLS], self.size.cells());
        let next = &mut room[..cells];
        next.copy_from_slice(&tiles[..cells]);
        slide.apply(next);
        self.estimate(next)
    }

    fn fault(&self) -> Option<EstimateError> {
        self.fault.get().cloned()
    }
}
