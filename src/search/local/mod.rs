//! Local search: it holds one board, and moves from that to a neighbour.
//!
//! There is no frontier to go back to, so it can get stuck, and its solution is the whole walk,
//! detours and all. [`walk`] is the loop; [`hill`] and [`annealing`] are the rules for its next move.

mod annealing;
mod hill;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod walk;

pub use annealing::Schedule;
pub use hill::Climb;
pub(super) use walk::start;
