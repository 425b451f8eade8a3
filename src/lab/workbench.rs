//! The [`Lab`]: what it keeps from call to call, how it is watched, and how it runs a search.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Instant;

use super::LabError;
use super::shelf::Shelf;
use crate::heuristic::{Estimator, Heuristic, TrueCosts};
use crate::job::{Outcome, SLICE, Solver, Status, Task, stopwatch};
use crate::puzzle::Puzzle;
use crate::report::activity;

/// Hears what a slow call is doing, and says whether it is to go on.
type Watcher = dyn Fn(&str) -> ControlFlow<()> + Send + Sync;

/// Solves, estimates, audits, generates, traces and marks, each in one call on the caller's thread.
///
/// It keeps the tables that it builds for the calls that follow. Clones share them, across threads too.
#[derive(Clone, Default, derive_more::Debug)]
#[debug("Lab")]
pub struct Lab {
    pub(super) solver: Solver,
    pub(super) true_costs: Arc<Shelf<Puzzle, TrueCosts>>,
    pub(super) estimators: Arc<Shelf<(Puzzle, Heuristic), Box<dyn Estimator>>>,
    watcher: Option<Arc<Watcher>>,
}

impl Lab {
    /// A lab with no tables yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A lab with the tables of a solver.
    pub(crate) fn with(solver: Solver) -> Self {
        Self { solver, ..Self::default() }
    }

    /// A lab with the same tables, whose slow calls tell `watcher` what they are doing, about 50 times
    /// a second. If it breaks, the call ends with [`LabError::Stopped`].
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use slidelab::{CostModel, Goal, Lab, LabError, Method, Task};
    ///
    /// let mut task = Task::new("8 6 7/2 5 4/3 0 1".parse()?, &Goal::Last, &CostModel::Unit)?;
    /// task.method = Method::Ids;
    /// let impatient = Lab::new().watched(|_activity| ControlFlow::Break(()));
    /// assert_eq!(impatient.solve(&task), Err(LabError::Stopped));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn watched(
        &self,
        watcher: impl Fn(&str) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self { watcher: Some(Arc::new(watcher)), ..self.clone() }
    }

    /// Runs a task to its end, as [`Solver::solve`] does, except that a [fault](Outcome::fault) is an
    /// error. An unsolvable board, or a limit that is met, is an outcome.
    ///
    /// ```
    /// use slidelab::{CostModel, Goal, Lab, Task};
    ///
    /// let task = Task::new("134862705".parse()?, &Goal::Snail, &CostModel::Tile)?;
    /// assert_eq!(Lab::new().solve(&task)?.cost, Some(17));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, task: &Task) -> Result<Outcome, LabError> {
        let (mut run, clock) = (self.solver.start(task), clock_for(task));
        while run.work(SLICE, &clock) == Status::Running {
            self.tell(|| activity(run.outcome()))?;
        }
        check_fault(run.outcome())?;
        Ok(run.outcome().clone())
    }

    /// Tells the watcher what is going on, and fails if it wants that stopped.
    pub(super) fn tell(&self, activity: impl FnOnce() -> String) -> Result<(), LabError> {
        match &self.watcher {
            Some(watcher) if watcher(&activity()).is_break() => Err(LabError::Stopped),
            _ => Ok(()),
        }
    }

    /// A way to [tell](Self::tell) for work whose steps are much shorter than a slice.
    pub(super) fn pace(&self) -> Pace<'_> {
        Pace { lab: self, told: Cell::new(Instant::now()) }
    }
}

/// Tells a lab's watcher at most once a slice.
pub(super) struct Pace<'a> {
    lab: &'a Lab,
    told: Cell<Instant>,
}

impl Pace<'_> {
    /// Tells the watcher, if that is due.
    pub fn tell(&self, activity: impl FnOnce() -> String) -> Result<(), LabError> {
        if self.told.get().elapsed().as_secs_f64() < SLICE {
            return Ok(());
        }
        self.told.set(Instant::now());
        self.lab.tell(activity)
    }
}

/// The clock for a task's time limit. The caller's own heuristic may be so slow that the usual one
/// would take its work for a pause.
pub(super) fn clock_for(task: &Task) -> Box<dyn Fn() -> f64> {
    let origin = Instant::now();
    match task.method.heuristic() {
        Some(Heuristic::Own(_)) => Box::new(move || origin.elapsed().as_secs_f64()),
        _ => Box::new(stopwatch()),
    }
}

/// Fails if a fault has ended a run.
pub(super) fn check_fault(outcome: &Outcome) -> Result<(), LabError> {
    outcome.fault().map_or(Ok(()), |fault| Err(LabError::Fault(fault.to_owned())))
}

/// A puzzle with numbers on its tiles, unless that would make it another puzzle.
pub(super) fn plain(puzzle: &Puzzle) -> Result<Puzzle, LabError> {
    match puzzle.counts_slides() || puzzle.has_alike_tiles() {
        true => Err(LabError::NotPlain),
        false => Ok(puzzle.numbered()),
    }
}
