//! Why a question has no answer.

use crate::heuristic::HeuristicError;
use crate::notation::grouped;

/// Why a call on a [`Lab`](super::Lab) has no answer. Each message names the cause and the mend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LabError {
    /// The [watcher](super::Lab::watched) asked for that.
    #[error("it was stopped before it had an answer")]
    Stopped,
    /// The heuristic is not defined for the puzzle.
    #[error("The heuristic {0}.")]
    Undefined(#[from] HeuristicError),
    /// A heuristic had no usable value on some board, or a method doesn't suit the puzzle.
    #[error("{0}")]
    Fault(String),
    /// A heuristic's pattern tables don't fit in the memory limit.
    #[error("the pattern tables don't fit in the memory limit: raise it, or use smaller patterns")]
    TablesTooLarge,
    /// A limit came before the proof of a least cost.
    #[error(
        "the least cost was not proven within the limits, but is at least {}{}: allow more time or memory",
        grouped(*least), most.map(|most| format!(" and at most {}", grouped(most))).unwrap_or_default()
    )]
    Unproven {
        /// No solution costs less.
        least: u64,
        /// The cost of the best solution found.
        most: Option<u64>,
    },
    /// Audits and generated boards are only for the textbook's puzzle.
    #[error(
        "this needs tiles that all differ, and the metric moves: change the goal or the metric"
    )]
    NotPlain,
    /// The boards that were asked for can't be made.
    #[error("{0}")]
    NoBoards(String),
    /// The method can't be traced, or the board is too large for that.
    #[error("{0}")]
    Untraceable(String),
    /// A search and its recording passed the memory limit together.
    #[error("a trace of so many steps doesn't fit in the memory limit: ask for fewer steps")]
    TraceTooLarge,
    /// A tree is empty, or too large to draw.
    #[error("{0}")]
    Undrawable(String),
}
