//! What a search is given to begin with.

use std::sync::Arc;

use super::log::Log;
use super::{Allowance, Cache, Conventions, Policy};
use crate::heuristic::{Blind, Estimator, Heuristic, Tables};
use crate::puzzle::{Board, Puzzle};

/// A start that can reach its puzzle's goal, and the conventions to search by.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub puzzle: Puzzle,
    pub start: Board,
    pub conventions: Conventions,
}

impl Problem {
    /// The way back: from the goal to the start, at the same costs.
    pub fn reversed(&self) -> Self {
        let (puzzle, start) = (self.puzzle.toward(&self.start), self.puzzle.goal().clone());
        Self { puzzle, start, conventions: self.conventions }
    }
}

/// What a search may use.
#[derive(Clone, Debug)]
pub(crate) struct Resources {
    pub allowance: Allowance,
    /// The run's time limit. A search has no clock, but should begin nothing that takes far longer.
    pub seconds: f64,
    pub cache: Arc<Cache>,
}

/// Everything that a textbook method's loop needs. `O` is the observer of its log.
pub(super) struct Setup<O> {
    pub problem: Problem,
    pub policy: Policy,
    pub heuristic: Option<Heuristic>,
    /// The heuristic's tables, if it needs any: toward the goal, and for a search from both ends
    /// toward the start too.
    pub tables: Tables,
    /// The bytes that its nodes may take.
    pub memory: u64,
    pub log: Log<O>,
}

impl<O> Setup<O> {
    /// The heuristic, ready for the puzzle. Without one, h is always 0.
    pub fn estimator(&self) -> Box<dyn Estimator> {
        self.estimator_on(&self.problem.puzzle)
    }

    /// The same for the [way back](Problem::reversed).
    pub fn estimator_toward_start(&self) -> Box<dyn Estimator> {
        self.estimator_on(&self.problem.reversed().puzzle)
    }

    /// The same for the puzzle of either way.
    fn estimator_on(&self, puzzle: &Puzzle) -> Box<dyn Estimator> {
        let Some(heuristic) = &self.heuristic else { return Box::new(Blind::default()) };
        let estimator = heuristic.prepare(puzzle, &self.tables);
        estimator.expect("its tables are built before a search begins")
    }
}
