//! Heuristics that add up one term for each tile, which depends only on that tile's cell.

use super::{Estimate, Estimator};
use crate::puzzle::{MAX_CELLS, Puzzle, Slide};

/// The length of a tile's row. Rows that lay a power of two apart would all compete for the same few
/// places in the processor's cache, which costs IDA* a sixth of its speed.
const ROW: usize = MAX_CELLS + 16;

/// A table of such terms. A move changes one of them, so an update is two look-ups.
#[derive(Clone, Debug)]
pub(crate) struct TileSum {
    /// By tile, then by cell. The blank's terms are 0.
    terms: Box<[[Estimate; ROW]]>,
}

impl TileSum {
    /// Tabulates `term(tile, cell)`.
    pub fn new(puzzle: &Puzzle, term: impl Fn(u8, usize) -> Estimate) -> Self {
        let cells = puzzle.size().cells();
        let mut terms = vec![[Estimate::ZERO; ROW]; cells];
        for tile in puzzle.tiles() {
            for (cell, entry) in terms[usize::from(tile)][..cells].iter_mut().enumerate() {
                *entry = term(tile, cell);
            }
        }
        Self { terms: terms.into() }
    }

    /// What a tile adds when it is in a cell.
    pub fn term(&self, tile: u8, cell: usize) -> Estimate {
        self.terms[usize::from(tile)][cell]
    }

    /// The sum for a board.
    pub fn total(&self, tiles: &[u8]) -> Estimate {
        (0..MAX_CELLS).zip(tiles).map(|(cell, &tile)| self.term(tile, cell)).sum()
    }
}

impl Estimator for TileSum {
    fn assess(&mut self, tiles: &[u8]) -> Estimate {
        self.total(tiles)
    }

    fn after(&self, h: Estimate, _tiles: &[u8], slide: Slide) -> Estimate {
        let terms = &self.terms[usize::from(slide.tile)];
        h + terms[usize::from(slide.to)] - terms[usize::from(slide.from)]
    }
}
