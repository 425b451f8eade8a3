//! Why a heuristic has no value.

use std::sync::Arc;

use super::{Estimate, HeuristicError};
use crate::puzzle::Board;

/// A heuristic that has no usable value. That ends a run.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum EstimateError {
    #[error(transparent)]
    Undefined(HeuristicError),
    #[error(
        "The formula {0} is not a number on the board {1}. \
         Look for a division by 0 or the root of a negative number."
    )]
    NotANumber(Arc<str>, Board),
    #[error(
        "The formula {0} is negative{size} on the board {1}. No cost is, so put it in max(0,…).",
        size = Estimate::nearest(.2.abs()).map(|size| format!(" (-{size})")).unwrap_or_default()
    )]
    Negative(Arc<str>, Board, f64),
    #[error("The formula {0} is above the limit of 1,000,000,000 on the board {1}. Scale it down.")]
    TooLarge(Arc<str>, Board),
    #[error(
        "The heuristic {0} gives {2:?} on the board {1}. Return a number from 0 to 1,000,000,000."
    )]
    Unusable(Arc<str>, Board, f64),
}
