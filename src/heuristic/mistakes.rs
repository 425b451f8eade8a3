//! Two classic mistakes, kept as examples to audit. Both overestimate.

use super::from_scratch::FromScratch;
use super::linear_conflict::LinearConflict;
use super::manhattan::steps_from_home;
use super::{Estimator, Pricing};
use crate::puzzle::{BLANK, Puzzle};

/// Manhattan distance with the blank as a tile. One move can bring both a tile and the blank home.
pub(super) fn manhattan_with_blank(puzzle: &Puzzle) -> impl Estimator + use<> {
    let rules = puzzle.clone();
    FromScratch::new(puzzle, move |tiles| {
        (0..tiles.len()).map(|cell| steps_from_home(&rules, tiles, cell)).sum()
    })
}

/// Manhattan distance, plus 2 for each reversed pair. One detour can clear several pairs.
pub(super) fn pair_conflict(puzzle: &Puzzle) -> impl Estimator + use<> {
    let (rules, conflicts) = (puzzle.clone(), LinearConflict::new(puzzle, Pricing::Moves));
    FromScratch::new(puzzle, move |tiles| {
        let occupied = (0..tiles.len()).filter(|&cell| tiles[cell] != BLANK);
        let distance: u64 = occupied.map(|cell| steps_from_home(&rules, tiles, cell)).sum();
        distance + 2 * conflicts.reversed_pairs(tiles).count() as u64
    })
}
