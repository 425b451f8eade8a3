//! Heuristics: estimates of the cost that remains.
//!
//! A [`Heuristic`] is a name or a formula. An [`Estimator`] is that heuristic made ready for one
//! puzzle. `docs/heuristics.md` has the proofs, and `docs/extending.md` says how to add another.

mod alias;
mod caller;
mod entry;
mod error;
mod estimate;
mod estimator;
mod formula;
mod from_scratch;
mod gaschnig;
mod learned;
mod linear_conflict;
mod manhattan;
mod misplaced;
mod mistakes;
mod name;
mod nilsson;
mod own;
mod pattern;
mod preparation;
#[cfg(test)]
pub(crate) mod tests;
mod tile_sum;
mod true_costs;
mod walking_distance;
mod working;

pub(crate) use error::EstimateError;
pub(crate) use estimate::Estimate;
pub(crate) use estimator::{Blind, Estimator, Pricing};
pub(crate) use formula::{Formula, SyntaxError};
pub(crate) use learned::{Grid, MOVE, Ranking, Tally, Weights};
pub(crate) use manhattan::{manhattan, manhattan_distance};
pub use name::{Heuristic, HeuristicError};
pub(crate) use own::OwnHeuristic;
pub(crate) use pattern::{
    Construction, Database, Partition, Place, TableStore, TableWork, Tables, TooLarge,
    WantedTables, pattern_sizes,
};
pub(crate) use tile_sum::TileSum;
pub(crate) use true_costs::{TrueCosts, Visit};
pub(crate) use working::Working;
