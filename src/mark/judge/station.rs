//! The boards about which a program may print figures.

use super::walk::Walk;
use crate::mark::answer::Place;
use crate::mark::bugs::Guess;
use crate::puzzle::{Board, Puzzle};

/// A board that was printed, or to which a printed move leads.
#[derive(Clone, Debug)]
pub(super) struct Station {
    pub place: Place,
    pub board: Board,
    /// The costs, and the depths, with which it can have been reached. They are empty if not known.
    pub totals: Vec<u64>,
    pub depths: Vec<u64>,
    /// On a solution: the cost of the move that led to it, and of those that follow.
    pub prices: Option<(u64, u64)>,
}

impl Station {
    /// One of which only the board is known.
    pub fn bare(place: Place, board: &Board) -> Self {
        Self { place, board: board.clone(), totals: Vec::new(), depths: Vec::new(), prices: None }
    }

    /// Those of a walk.
    pub fn along(walk: &Walk, puzzle: &Puzzle) -> Vec<Self> {
        let (boards, totals) = (walk.boards(), walk.totals(puzzle));
        let station = |&(place, step): &(Place, usize)| {
            let total = totals[step];
            let prices =
                Some((total - totals[step.saturating_sub(1)], totals[totals.len() - 1] - total));
            Self {
                totals: vec![total],
                depths: vec![step as u64],
                prices,
                ..Self::bare(place, &boards[step])
            }
        };
        walk.places.iter().map(station).collect()
    }

    /// A heuristic's value on it.
    pub fn h(&self, guess: &Guess) -> f64 {
        guess(self.board.tiles()).to_f64()
    }
}
