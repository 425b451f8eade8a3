//! A heuristic's value on one board.

use super::{Lab, LabError};
use crate::heuristic::{Estimator, Heuristic, WantedTables};
use crate::job::Task;

/// The work on tables between two looks at the clock.
const FUEL: u64 = 1 << 12;

impl Lab {
    /// A heuristic's value at a task's start. Any pattern tables must fit in the task's memory limit.
    ///
    /// ```
    /// use slidelab::{CostModel, Goal, Heuristic, Lab, Task};
    ///
    /// let (lab, start) = (Lab::new(), "7 2 4/5 0 6/8 3 1".parse()?);
    /// let task = Task::new(start, &Goal::First, &CostModel::Unit)?;
    /// assert_eq!(lab.estimate(&task, &Heuristic::Manhattan)?, 18.0);
    /// assert_eq!(lab.estimate(&task, &"misplaced/5".parse()?)?, 1.6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn estimate(&self, task: &Task, heuristic: &Heuristic) -> Result<f64, LabError> {
        let key = (task.puzzle().clone(), heuristic.clone());
        let kept = self.estimators.take(&key);
        let mut estimator = kept.map_or_else(|| self.prepare(task, heuristic), Ok)?;
        let value = estimator.assess(task.start().tiles());
        if let Some(fault) = estimator.fault() {
            return Err(LabError::Fault(fault.to_string()));
        }
        // The caller's function needs no preparing, and is not ours to keep alive.
        if !matches!(heuristic, Heuristic::Own(_)) {
            self.estimators.put(key, estimator);
        }
        Ok(value.to_f64())
    }

    /// Makes a heuristic ready for a task's puzzle, with any tables that it needs.
    fn prepare(&self, task: &Task, heuristic: &Heuristic) -> Result<Box<dyn Estimator>, LabError> {
        heuristic.check(task.puzzle())?;
        let mut wanted = WantedTables::default();
        heuristic.list_tables(task.puzzle(), &mut wanted);
        let (mut work, pace) = (wanted.build(&self.solver.tables(), task.memory()), self.pace());
        loop {
            let tables = work.advance(FUEL).map_err(|_| LabError::TablesTooLarge)?;
            if let Some(tables) = tables {
                let estimator = heuristic.prepare(task.puzzle(), &tables);
                return Ok(estimator.expect("its tables have been built"));
            }
            pace.tell(|| "Building pattern databases".to_owned())?;
        }
    }
}
