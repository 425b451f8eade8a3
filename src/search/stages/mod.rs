//! `stages`: a solution that a person can follow. It fills a row or a column at a time, the last two
//! tiles of each together, and never disturbs what is finished.
//!
//! - [`plan`] lists the stages, and names them.
//! - [`leg`] knows every shortest way through a stage.
//! - [`solver`] takes those ways that leave the other tiles best placed.

mod leg;
mod plan;
mod solver;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub(crate) use plan::{Stage, stages_of};
pub(super) use solver::start;
