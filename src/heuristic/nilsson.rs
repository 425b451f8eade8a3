//! Nilsson's sequence score, for the 8-puzzle whose goal runs round the rim.
//!
//! It guides a search well, but it is not admissible: one move from the goal it is already 10.

use super::Estimator;
use super::from_scratch::FromScratch;
use super::manhattan::steps_from_home;
use crate::puzzle::{BLANK, Puzzle};

const CENTRE: usize = 4;
/// By cell: the next one clockwise on the rim.
const CLOCKWISE: [usize; 9] = [1, 2, 5, 0, CENTRE, 8, 3, 6, 7];

/// Whether the score is defined for a puzzle.
pub(super) fn suits(puzzle: &Puzzle) -> bool {
    puzzle.size().cells() == CLOCKWISE.len() && puzzle.home(BLANK) == CENTRE
}

/// Manhattan distance, plus the penalties.
pub(super) fn nilsson(puzzle: &Puzzle) -> impl Estimator + use<> {
    let rules = puzzle.clone();
    FromScratch::new(puzzle, move |tiles| {
        let occupied = (0..tiles.len()).filter(|&cell| tiles[cell] != BLANK);
        occupied
            .map(|cell| steps_from_home(&rules, tiles, cell) + penalty(&rules, tiles, cell))
            .sum()
    })
}

/// Three times the score of the tile in a cell: 1 in the centre, and 2 on the rim unless the next
/// cell clockwise holds the tile that follows it in the goal.
pub(super) fn penalty(puzzle: &Puzzle, tiles: &[u8], cell: usize) -> u64 {
    let successor = puzzle.goal().tiles()[CLOCKWISE[puzzle.home(tiles[cell])]];
    3 * match cell {
        CENTRE => 1,
        _ if tiles[CLOCKWISE[cell]] != successor => 2,
        _ => 0,
    }
}
