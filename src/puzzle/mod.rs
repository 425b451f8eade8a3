//! The rules: boards, moves, goals, costs, solvability and shuffling. No search lives here.

mod board;
mod cost;
mod goal;
mod moves;
#[cfg(test)]
pub(crate) mod oracle;
mod rules;
mod shuffle;
mod size;
mod solvability;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub(crate) use board::BLANK;
pub use board::{Board, BoardError};
pub use cost::{CostError, CostModel};
pub use goal::Goal;
pub use moves::{Move, MoveError};
pub(crate) use moves::{Naming, Slide, letters};
pub(crate) use rules::Step;
pub use rules::{Puzzle, PuzzleError};
pub(crate) use shuffle::Shuffler;
pub(crate) use size::MAX_CELLS;
pub use size::Size;
pub use solvability::Solvability;
