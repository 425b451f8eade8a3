//! Which boards an exercise asks for, and why they may not be had.

use serde::{Deserialize, Serialize};

use super::effort::{Effort, EffortError};
use crate::input::MAX_BOARDS;
use crate::job::{Limits, Start};
use crate::notation::{counted, grouped};
use crate::puzzle::{Board, Puzzle, Seed};

/// Which boards to draw from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum BoardKind {
    /// All that can reach the goal.
    Solvable,
    /// All that can't.
    Unsolvable,
    /// Those whose shortest solution has exactly this many moves.
    Depth(usize),
}

/// Everything that decides the boards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Recipe {
    pub puzzle: Puzzle,
    pub kind: BoardKind,
    pub effort: Option<Effort>,
    /// How many boards, or how many for each student if there are any.
    pub count: usize,
    pub students: Vec<String>,
    pub seed: Seed,
    /// For finding one board at a depth, or of an effort.
    pub limits: Limits,
}

impl Recipe {
    /// How many boards it asks for in all.
    pub fn total(&self) -> usize {
        self.count.saturating_mul(self.students.len().max(1))
    }

    /// Labels its boards with their students' names. Each student has all of theirs before the next
    /// has any, so a name that is added at the end changes nobody else's.
    pub fn deal(&self, boards: Vec<Board>) -> Vec<Start> {
        let start = |(index, board): (usize, Board)| Start {
            label: self.students.get(index / self.count).cloned(),
            ..board.into()
        };
        boards.into_iter().enumerate().map(start).collect()
    }
}

/// Why a recipe can't be followed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum RecipeError {
    #[error("ask for 1 to {} boards", grouped(MAX_BOARDS))]
    Count,
    #[error("this puzzle has only {} of that kind: ask for no more than that", counted(.0, "board"))]
    TooFew(usize),
    #[error("no board of this puzzle needs more than {0} moves: ask for a smaller depth")]
    TooDeep(usize),
    #[error(
        "no new board was proven to need exactly {depth} moves within the limits{}: ask for a \
         smaller depth, or allow more time or memory",
        if *.deepest > 0 { format!(" (the deepest needed {})", .deepest) } else { String::new() }
    )]
    NotFound { depth: usize, deepest: usize },
    #[error(transparent)]
    Effort(#[from] EffortError),
}
