//! Judging other people's work.
//!
//! The [`marker`] takes a [`submission`], reads what was [`printed`] into [`answer`]s, has each
//! [`judge`]d against the [`reference`], and names its [`bugs`]. That gives a [`verdict`], and those of
//! a class a [`grade_book`]. Three narrower questions share its parts:
//!
//! - [`solution`] marks a [`move_list`], which may hold an [`illegal_move`].
//! - [`count`] judges a count, under each [`meaning`] that it may have: by the [`range`] of correct
//!   ones, by the [`conventions`] that give it exactly, or as that of a [`full_search`].
//! - [`against`] judges an order of [`pops`], by a [`replay`] of it or as one of the other [`orders`].

mod against;
mod answer;
mod assignment;
mod bugs;
mod conventions;
mod count;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod count_tests;
mod full_search;
mod grade_book;
mod illegal_move;
mod judge;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod lookalike_tests;
mod marker;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod marker_tests;
mod meaning;
mod move_list;
mod orders;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod orders_tests;
mod pops;
mod printed;
mod range;
mod reference;
mod replay;
mod scramble;
mod solution;
mod submission;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod verdict;

pub(crate) use against::judge_pops;
pub use assignment::Assignment;
#[cfg(test)]
pub(crate) use bugs::Mistake;
pub(crate) use bugs::{TestCase, TestSet};
pub(crate) use count::{CountCheck, Matches};
pub(crate) use full_search::FullSearch;
pub(crate) use grade_book::{Grade, grade_book};
pub(crate) use marker::Marker;
pub(crate) use pops::PopsVerdict;
pub(crate) use printed::{Highlight, Printout};
pub(crate) use range::RangeCount;
pub(crate) use reference::Reference;
pub(crate) use scramble::scrambled;
pub(crate) use solution::MarkedMoves;
pub(crate) use submission::Submission;
pub use verdict::Verdict;
pub(crate) use verdict::{Finding, Mark};
