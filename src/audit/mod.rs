//! Studies of heuristics, shared by the Heuristics page and `slidelab audit`.
//!
//! Each is a [`Study`], which a [`Host`] advances in slices.
//!
//! - [`examination`] proves or refutes admissibility and consistency, and gives [`findings`].
//! - [`depths`] compares A*'s work with several heuristics, depth by depth.
//! - [`inspection`] shows how heuristics reach their values on one board, beside its true cost.

mod depths;
mod examination;
mod findings;
mod inspection;
mod plot;
mod sample;
mod study;
mod tally;
#[cfg(test)]
mod tests;
mod trap;

pub(crate) use depths::{DepthTable, Depths, Trial};
pub(crate) use examination::{Examination, Subject};
pub(crate) use findings::{Findings, Trap, Verdict};
pub(crate) use inspection::{Insight, Inspection};
pub(crate) use plot::Plot;
pub(crate) use study::{Host, Study, Update};
