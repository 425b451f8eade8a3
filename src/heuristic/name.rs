//! The heuristics by name: what each is called, what it means, and how it is made.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::linear_conflict::LinearConflict;
use super::manhattan::manhattan;
use super::misplaced::misplaced;
use super::{Database, Estimate, Estimator, PatternEstimator, Pricing, TileSum};
use crate::notation::{excerpt, list, nearest};
use crate::puzzle::{Board, Puzzle};

/// An estimate of the cost that remains. The blank is never counted.
///
/// The first three count moves, whatever the cost model. The weighted ones charge each tile's cost.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Heuristic {
    /// The number of tiles away from home.
    Misplaced,
    /// The sum of the tiles' distances from home, in rows and columns.
    Manhattan,
    /// Manhattan distance, plus 2 for each tile that must leave its home row or column.
    LinearConflict,
    /// The total cost of the tiles away from home.
    WeightedMisplaced,
    /// The sum of each tile's distance from home times its cost.
    WeightedManhattan,
    /// Weighted Manhattan distance, plus twice the cost of the cheapest tiles that must leave.
    WeightedLinearConflict,
    /// Additive pattern databases, built for the goal and the cost model.
    Pdb,
}

/// Why some text names no heuristic.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum HeuristicError {
    #[error("\"{text}\" is not a heuristic: did you mean {meant}?")]
    Misspelt { text: String, meant: &'static str },
    #[error("\"{text}\" is not a heuristic: use {}", list(Heuristic::NAMED, "or"))]
    Unknown { text: String },
}

impl Heuristic {
    /// Every heuristic that has a name.
    pub(crate) const NAMED: [Self; 7] = [
        Self::Misplaced,
        Self::Manhattan,
        Self::LinearConflict,
        Self::WeightedMisplaced,
        Self::WeightedManhattan,
        Self::WeightedLinearConflict,
        Self::Pdb,
    ];

    fn name(&self) -> &'static str {
        match self {
            Self::Misplaced => "misplaced",
            Self::Manhattan => "manhattan",
            Self::LinearConflict => "linear_conflict",
            Self::WeightedMisplaced => "weighted_misplaced",
            Self::WeightedManhattan => "weighted_manhattan",
            Self::WeightedLinearConflict => "weighted_linear_conflict",
            Self::Pdb => "pdb",
        }
    }

    /// Its name in prose: "Manhattan distance".
    pub(crate) fn title(&self) -> &str {
        match self {
            Self::Misplaced => "Misplaced tiles",
            Self::Manhattan => "Manhattan distance",
            Self::LinearConflict => "Linear conflict",
            Self::WeightedMisplaced => "Weighted misplaced tiles",
            Self::WeightedManhattan => "Weighted Manhattan distance",
            Self::WeightedLinearConflict => "Weighted linear conflict",
            Self::Pdb => "Pattern databases",
        }
    }

    /// What it computes, in one sentence.
    pub(crate) fn explanation(&self) -> &'static str {
        match self {
            Self::Misplaced => "The number of tiles that are not at home.",
            Self::Manhattan => "The rows and columns between each tile and its home, added up.",
            Self::LinearConflict => {
                "Manhattan distance, plus 2 for each of the fewest tiles that must leave their \
                 home row or column to let the others pass."
            }
            Self::WeightedMisplaced => "The costs of the tiles that are not at home, added up.",
            Self::WeightedManhattan => "Each tile's distance from home times its cost, added up.",
            Self::WeightedLinearConflict => {
                "Weighted Manhattan distance, plus twice the cost of the cheapest tiles that must \
                 leave their home row or column to let the others pass."
            }
            Self::Pdb => {
                "The exact cost of bringing each group of tiles home if the others moved for \
                 free, looked up in tables and added up."
            }
        }
    }

    /// Whether it is known never to overestimate on this puzzle. Only then does f bound the cost.
    pub(crate) fn is_admissible(&self, _puzzle: &Puzzle) -> bool {
        true
    }

    /// Its table of terms, if it is a sum over tiles. Searches have a faster path for those.
    pub(crate) fn tile_sum(&self, puzzle: &Puzzle) -> Option<TileSum> {
        match self {
            Self::Misplaced => Some(misplaced(puzzle, Pricing::Moves)),
            Self::Manhattan => Some(manhattan(puzzle, Pricing::Moves)),
            Self::WeightedMisplaced => Some(misplaced(puzzle, Pricing::Costs)),
            Self::WeightedManhattan => Some(manhattan(puzzle, Pricing::Costs)),
            Self::LinearConflict | Self::WeightedLinearConflict | Self::Pdb => None,
        }
    }

    /// Makes it ready for a puzzle, unless it needs tables, which take time to build.
    pub(crate) fn estimator(&self, puzzle: &Puzzle) -> Option<Box<dyn Estimator>> {
        Some(match self {
            Self::LinearConflict => Box::new(LinearConflict::new(puzzle, Pricing::Moves)),
            Self::WeightedLinearConflict => Box::new(LinearConflict::new(puzzle, Pricing::Costs)),
            _ => Box::new(self.tile_sum(puzzle)?),
        })
    }

    /// Makes it ready for the puzzle of the tables that it needs.
    pub(crate) fn estimator_with(&self, database: Arc<Database>) -> Box<dyn Estimator> {
        Box::new(PatternEstimator::new(database))
    }

    /// The value, for a board of the puzzle's size, of each named heuristic that needs no tables.
    pub(crate) fn estimates(puzzle: &Puzzle, board: &Board) -> Vec<(Self, Estimate)> {
        let estimate = |heuristic: Self| {
            let value = heuristic.estimator(puzzle)?.assess(board.tiles());
            Some((heuristic, value))
        };
        Self::NAMED.into_iter().filter_map(estimate).collect()
    }
}

impl fmt::Display for Heuristic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Heuristic {
    type Err = HeuristicError;

    fn from_str(text: &str) -> Result<Self, HeuristicError> {
        let text = text.trim();
        let named = Self::NAMED.into_iter().find(|h| text.eq_ignore_ascii_case(h.name()));
        named.ok_or_else(|| match nearest(text, Self::NAMED.map(|h| h.name())) {
            Some(meant) => HeuristicError::Misspelt { text: excerpt(text), meant },
            None => HeuristicError::Unknown { text: excerpt(text) },
        })
    }
}

serde_as_text!(Heuristic);
