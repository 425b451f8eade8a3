//! Additive pattern databases, built on the spot for any size, goal and cost model.
//!
//! The tiles are split into groups, the *patterns*. For each, a table gives the least cost of
//! bringing that pattern's tiles home if all other tiles moved for free. No move is charged to two
//! patterns, so the values add up to an admissible estimate. Two different splits, the *sides*,
//! give two estimates, and the larger is taken.
//!
//! A move either brings its tile one step nearer home or takes it one step away, so
//!
//! ```text
//! cost of a solution = weighted Manhattan distance + 2 × waste
//! ```
//!
//! where the *waste* is the cost of its moves away from home. The tables hold waste, not cost:
//! it is small enough for one byte under any cost model.
//!
//! - [`orders`] and [`cohorts`] number the arrangements of a pattern, and say how moves change them.
//! - [`table`] tells the waste of each, in some [`encoding`]. [`relaxation`] builds one for any costs, and
//!   [`flood`] a smaller one, sooner, for equal costs.
//! - [`partition`] chooses the patterns.
//! - [`store`] builds tables in slices, and keeps them from board to board.
//! - [`archive`] lets a browser or the command line keep them for another time.
//! - [`database`] looks boards up.
//! - [`tiles`] and [`chosen`] are one pattern that a formula names, and its look-up.
//! - [`tables`] gathers what some heuristics need of all that.

mod archive;
mod builder;
mod chosen;
#[cfg(test)]
mod chosen_tests;
mod cohorts;
mod database;
mod encoding;
mod flood;
mod orders;
mod partition;
mod relaxation;
mod store;
mod table;
mod tables;
#[cfg(test)]
mod tests;
mod tiles;

pub(super) use chosen::{ChosenPattern, most_chosen};
pub(crate) use cohorts::Place;
pub(crate) use database::Database;
pub(crate) use partition::{Partition, pattern_sizes};
pub(crate) use store::{Construction, TableStore, TooLarge};
pub(crate) use tables::{TableWork, Tables, WantedTables};
pub(super) use tiles::{ChosenTiles, Refusal};
