//! The rules: boards, moves, goals, costs, solvability and shuffling. No search lives here.

mod board;
mod cost;
mod faces;
mod goal;
mod metric;
mod moves;
#[cfg(test)]
pub(crate) mod oracle;
mod rules;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod rules_tests;
mod seed;
mod shuffle;
mod size;
mod solvability;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod validation;

pub use board::Board;
pub use cost::{CostError, CostModel};
pub use faces::{Faces, FacesError};
pub use goal::{Goal, PuzzleError};
pub(crate) use metric::slides;
pub use metric::{Metric, MetricError};
pub(crate) use moves::{BLANK, Naming, Slide, letters};
pub use moves::{Move, MoveError};
pub use rules::Puzzle;
pub(crate) use rules::Step;
pub(crate) use seed::{EmptySeed, Seed};
pub(crate) use shuffle::Shuffler;
pub(crate) use size::MAX_CELLS;
pub use size::Size;
pub use solvability::Solvability;
pub use validation::BoardError;
