//! What a search is given to begin with.

use std::sync::Arc;

use super::log::Log;
use super::{Allowance, Cache, Conventions, Policy};
use crate::heuristic::{Blind, Database, Estimator, Heuristic};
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
    /// The heuristic's tables, if it needs any.
    pub database: Option<Arc<Database>>,
    /// The bytes that its nodes may take.
    pub memory: u64,
    pub log: Log<O>,
}

impl<O> Setup<O> {
    /// The heuristic, ready for the puzzle. Without one, h is always 0.
    pub fn estimator(&self) -> Box<dyn Estimator> {
        let Some(heuristic) = &self.heuristic else { return Box::new(Blind::default()) };
        let estimator = heuristic.prepare(&self.problem.puzzle, self.database.as_ref());
        estimator.expect("its tables are built before a search begins")
    }

    /// The same for the [way back](Problem::reversed).
    pub fn estimator_toward_start(&self) -> Box<dyn Estimator> {
        let Some(heuristic) = &self.heuristic else { return Box::new(Blind::default()) };
        let estimator = heuristic.prepare(&self.problem.reversed().puzzle, None);
        estimator.expect("its tables are built before a search begins")
    }
}
