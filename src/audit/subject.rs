//! The heuristics that a study is about, and their puzzle.

use indexmap::IndexSet;

use crate::heuristic::{Heuristic, HeuristicError};
use crate::puzzle::Puzzle;

/// What to study.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Subject {
    pub puzzle: Puzzle,
    pub heuristic: Heuristic,
    /// The heuristics to compare it with.
    pub rivals: Vec<Heuristic>,
    /// For whatever is drawn at random.
    pub seed: u64,
}

impl Subject {
    /// A heuristic is not its own rival.
    pub fn new(puzzle: Puzzle, heuristic: Heuristic, given: Vec<Heuristic>, seed: u64) -> Self {
        let mut rivals = Self::rivals(&puzzle, given);
        rivals.retain(|rival| *rival != heuristic);
        Self { puzzle, heuristic, rivals, seed }
    }

    /// Each given rival once, or else the three usual heuristics, weighted if the moves are.
    pub fn rivals(puzzle: &Puzzle, given: Vec<Heuristic>) -> Vec<Heuristic> {
        use Heuristic::*;
        let all = match puzzle.uniform_cost() {
            _ if !given.is_empty() => given,
            Some(1) => vec![Misplaced, Manhattan, LinearConflict],
            _ => vec![WeightedMisplaced, WeightedManhattan, WeightedLinearConflict],
        };
        IndexSet::<_>::from_iter(all).into_iter().collect()
    }

    /// The heuristic, and then its rivals.
    pub fn all(&self) -> impl Iterator<Item = &Heuristic> {
        [&self.heuristic].into_iter().chain(&self.rivals)
    }

    /// Says which heuristic is not defined for the puzzle, if one is not.
    pub fn check(&self) -> Result<(), HeuristicError> {
        self.all().try_for_each(|heuristic| heuristic.check(&self.puzzle))
    }
}
