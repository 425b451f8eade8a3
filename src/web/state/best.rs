//! The best that `auto` has found for a board without proving it. No later run may show less.

use super::stored::{self, StoredKind};
use crate::job::{Outcome, Task};
use crate::puzzle::{Board, Move, Puzzle, letters};

/// A solution and a lower bound, which may be of different runs.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Best {
    moves: Vec<Move>,
    cost: u64,
    bound: u64,
}

impl Best {
    /// That of one run, if it has a solution.
    pub fn of(outcome: &Outcome) -> Option<Self> {
        let bound = outcome.lower_bound.unwrap_or(0);
        Some(Self { moves: outcome.moves.clone()?, cost: outcome.cost?, bound })
    }

    /// The cheaper solution of two, the first on a tie, with the higher bound.
    pub fn merge(self, other: Self) -> Self {
        let bound = self.bound.max(other.bound);
        Self { bound, ..if self.cost <= other.cost { self } else { other } }
    }

    /// Whether the bound has met the solution.
    pub fn is_proven(&self) -> bool {
        self.bound >= self.cost
    }

    /// An outcome with this solution and bound in place of its own.
    pub fn put_in(self, outcome: Outcome) -> Outcome {
        let Self { moves, cost, bound } = self;
        Outcome { moves: Some(moves), cost: Some(cost), lower_bound: Some(bound), ..outcome }
    }

    /// The line that keeps it on the device.
    pub fn line(&self, task: &Task) -> String {
        let value = format!("{} {}", self.bound, letters(&self.moves));
        StoredKind::Best.line(&stored::about(task.start(), task.puzzle(), value))
    }

    /// Each that a stored text holds, with its start and puzzle. Moves that solve nothing are left out.
    pub fn stored_in(text: &str) -> impl Iterator<Item = ((Board, Puzzle), Self)> {
        StoredKind::Best.read(text).filter_map(|fields| {
            let (start, puzzle, mut words) = stored::split(fields)?;
            let (bound, moves) = (words.next()?.parse().ok()?, stored::moves(words.next()?)?);
            let (cost, mut end) = (puzzle.price(&start, &moves).ok()?, start.clone());
            moves.iter().try_for_each(|&direction| end.slide(direction).map(drop)).ok()?;
            let is_sound = puzzle.is_goal(&end) && bound < cost;
            is_sound.then_some(((start, puzzle), Self { moves, cost, bound }))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_solution_is_taken_only_if_it_solves_its_board_and_claims_no_proof() {
        let costs = |value| {
            let text = format!("best 0 2/1 3;1 2/3 0;tile;{value}");
            Best::stored_in(&text).map(|(_, best)| (best.cost, best.bound)).collect::<Vec<_>>()
        };
        assert_eq!(costs("2 UL"), [(4, 2)]);
        for damaged in ["2 U", "2 DD", "4 UL", "UL", "2 UX", ""] {
            assert_eq!(costs(damaged), [], "{damaged}");
        }
    }
}
