//! `auto`: a solution at once, then a better one and a higher lower bound, until they meet.
//!
//! Two kinds of work take turns:
//!
//! - **Proving.** IDA* raises the lower bound, and in the end finds an optimal solution. It starts
//!   with linear conflict, and moves on by a [`schedule`] to pattern databases, on which the [`prover`]
//!   is far faster.
//! - **Shortening.** The first solution comes from [`placement`]. The [`shortener`] looks for
//!   cheaper ones, by ever wider beams on the [`learned`] ranking.
//!
//! Where a proof is in reach, proving gets most of the time. Elsewhere shortening does.
//! [`anytime`] shares it out.
//!
//! [`slides`] takes its place in the multi-tile metric. Where tiles are [`alike`], either is run for
//! each way of telling them apart, beside a blind search of their [`looks`]. That and [`slides`] share
//! a [`meeting`] of two trees.

mod alike;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod alike_tests;
mod anytime;
mod automaton;
mod batch;
mod cache;
mod learned;
mod looks;
mod meeting;
mod node;
mod placement;
mod prover;
mod schedule;
mod shortener;
mod slide_tree;
mod slides;
#[cfg(test)]
mod tests;

pub(crate) use anytime::PROVABLE_CELLS;
pub(crate) use cache::Cache;
pub(crate) use learned::{Descent, LearnedBeam};

use super::{Problem, Resources, Search};

/// Begins `auto`.
pub(super) fn start(problem: Problem, resources: &Resources) -> Box<dyn Search> {
    let begin: alike::Begin =
        if problem.puzzle.counts_slides() { slides::start } else { anytime::start };
    match problem.puzzle.has_alike_tiles() {
        true => alike::start(problem, resources, begin),
        false => begin(Problem { puzzle: problem.puzzle.numbered(), ..problem }, resources),
    }
}
