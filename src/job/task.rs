//! One board, one method.

use super::Limits;
use crate::puzzle::{Board, CostModel, Goal, Metric, Puzzle, PuzzleError, Solvability};
use crate::search::{Conventions, Method, PROVABLE_CELLS, Policy};

/// Everything that decides a run's result.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Task {
    pub(crate) start: Board,
    pub(crate) puzzle: Puzzle,
    /// How to search. It starts as [`Method::Auto`].
    pub method: Method,
    /// The details of a textbook method. `auto` ignores them.
    pub conventions: Conventions,
    /// When to give up.
    pub limits: Limits,
}

impl Task {
    /// Fails if the goal or the list of costs is for another size than the start's.
    pub fn new(start: Board, goal: &Goal, cost_model: &CostModel) -> Result<Self, PuzzleError> {
        let puzzle = Puzzle::new(start.size(), goal, cost_model)?;
        Ok(Self::on(&puzzle, start, Method::Auto))
    }

    /// The same task in a metric. Only `auto` counts slides, and only under unit costs.
    pub fn measured_in(self, metric: Metric) -> Result<Self, PuzzleError> {
        Ok(Self { puzzle: self.puzzle.measured_in(metric)?, ..self })
    }

    /// A start of the puzzle's size, under the default conventions and limits.
    pub(crate) fn on(puzzle: &Puzzle, start: Board, method: Method) -> Self {
        let (conventions, limits) = Default::default();
        Self { start, puzzle: puzzle.clone(), method, conventions, limits }
    }

    /// The board to solve.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The goal and the cost model.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Whether its start can reach its goal, and why.
    pub(crate) fn solvability(&self) -> Solvability {
        Solvability::of(&self.start, &self.puzzle)
    }

    /// The way back: from the goal to the start, at the same costs.
    pub(crate) fn reversed(&self) -> Self {
        let (puzzle, start) = (self.puzzle.toward(&self.start), self.puzzle.goal().clone());
        Self { puzzle, start, ..self.clone() }
    }

    /// The bytes that it may take, if it is run alone on a machine of unknown size.
    pub(crate) fn memory(&self) -> u64 {
        self.limits.memory_or(super::default_memory(None))
    }

    /// Its seed, if its method is random.
    pub(crate) fn seed(&self) -> Option<u64> {
        self.method.is_random().then_some(self.conventions.seed)
    }

    /// The rules by which its method searches.
    pub(crate) fn policy(&self) -> Policy {
        self.method.policy(&self.conventions)
    }

    /// The seconds that the run may take. Where a proof is usually out of `auto`'s reach,
    /// it stops sooner, with the best that it has.
    pub(crate) fn time_limit(&self) -> f64 {
        const USUAL_SECONDS: f64 = 300.0;
        const UNPROVABLE_SECONDS: f64 = 10.0;
        /// In slides, or with many alike tiles, a proof is sure only up to this many cells.
        const FEW_CELLS: usize = 12;
        let is_plain = !self.puzzle.counts_slides() && !self.puzzle.has_alike_tiles();
        let provable = if is_plain { PROVABLE_CELLS } else { FEW_CELLS };
        let unprovable = self.method == Method::Auto && self.start.size().cells() > provable;
        self.limits.seconds.unwrap_or(if unprovable { UNPROVABLE_SECONDS } else { USUAL_SECONDS })
    }
}
