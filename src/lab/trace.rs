//! A search, recorded pop by pop.

use std::fmt;

use super::workbench::{check_fault, clock_for};
use super::{Lab, LabError};
use crate::job::{Outcome, Task};
use crate::puzzle::{Board, Naming};
use crate::report::activity;
use crate::trace::{Export, Recording, Tracer, obstacle, write_export};

/// The first steps of a search. It displays as those steps in words.
#[derive(Debug)]
pub struct Trace {
    pub(crate) recording: Recording,
    /// As it stood when the recording was complete.
    pub(crate) outcome: Outcome,
}

/// One pop.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TraceStep {
    /// The board that was popped.
    pub board: Board,
    /// The cost of the path to it.
    pub g: u64,
    /// Its estimate, or 0 under a method that has no heuristic.
    pub h: f64,
    /// The moves of that path.
    pub depth: u32,
    /// The size of the frontier afterwards.
    pub frontier: u32,
}

impl Trace {
    /// The steps, in order.
    pub fn steps(&self) -> impl Iterator<Item = TraceStep> {
        let accounts = (1..=self.recording.len()).filter_map(|step| self.recording.account(step));
        accounts.map(|it| TraceStep {
            board: it.board,
            g: it.g,
            h: it.h.to_f64(),
            depth: it.depth,
            frontier: it.frontier,
        })
    }

    /// How the search ended, unless it goes on beyond these steps.
    pub fn outcome(&self) -> Option<&Outcome> {
        let is_whole = self.outcome.counters.popped <= self.recording.len().into();
        (self.outcome.has_ended() && is_whole).then_some(&self.outcome)
    }

    /// The tree as it stands after at most so many steps, as an SVG document of up to 5,000 nodes.
    pub fn svg(&self, steps: u32) -> Result<String, LabError> {
        self.export(Export::Svg, steps)
    }

    /// The first steps in a form that is text.
    pub(crate) fn export(&self, form: Export, steps: u32) -> Result<String, LabError> {
        let mut bytes = Vec::new();
        write_export(&mut bytes, &self.recording, form, steps, &[], Naming::Tile, false)
            .map_err(|why| LabError::Undrawable(why.to_string()))?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

impl fmt::Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.export(Export::Text, u32::MAX).map_err(|_| fmt::Error)?)
    }
}

impl Lab {
    /// Records a task's search until it ends or has made so many steps. The board may have up to 25
    /// cells, and the method may be any but `auto` and `stages`.
    ///
    /// ```
    /// use slidelab::{CostModel, Goal, Lab, Task};
    ///
    /// let mut task = Task::new("283164705".parse()?, &Goal::Snail, &CostModel::Unit)?;
    /// task.method = "astar:misplaced".parse()?;
    /// let trace = Lab::new().trace(&task, 100)?;
    /// assert_eq!(trace.steps().last().map(|step| (step.g, step.h)), Some((5, 0.0)));
    /// assert!(trace.svg(3)?.starts_with("<svg"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn trace(&self, task: &Task, steps: u32) -> Result<Trace, LabError> {
        let trace = self.record(task, steps)?;
        check_fault(&trace.outcome).map(|()| trace)
    }

    /// The same, with any fault left in the outcome. The recording shares the memory with the search.
    pub(crate) fn record(&self, task: &Task, steps: u32) -> Result<Trace, LabError> {
        if let Some(why) = obstacle(task) {
            return Err(LabError::Untraceable(why.to_string()));
        }
        let (memory, clock, pace) = (task.memory(), clock_for(task), self.pace());
        let mut tracer = Tracer::new(&self.solver, task, steps, memory);
        while tracer.is_running() && !tracer.recording.is_complete() {
            if tracer.outcome.memory + tracer.recording.bytes() > memory {
                return Err(LabError::TraceTooLarge);
            }
            tracer.work(0.0, &clock);
            pace.tell(|| activity(&tracer.outcome))?;
        }
        Ok(Trace { recording: tracer.recording, outcome: tracer.outcome })
    }
}
