//! `slidelab solve --all`: every optimal solution of each board.

use std::io::{self, Write};

use super::console::{Ending, ExitStatus, Failure, tell};
use super::flags::TableFormat;
use super::interrupt;
use super::pool::run_all;
use super::results::{Batch, shortfall};
use crate::job::{Outcome, Status, Task, stopwatch};
use crate::notation::counted;
use crate::report::{self, RecordWriter, RunRecord};
use crate::search::{Optima, OptimaError};

/// Why a list is not whole.
#[derive(Debug, thiserror::Error)]
enum Gap {
    #[error("its least cost is not proven, so none is listed. {0}")]
    Unproven(String),
    #[error("it can't reach the goal, so it has no solution.")]
    Unsolvable,
    #[error("{0}.")]
    Refused(#[from] OptimaError),
    #[error("the list was stopped, or its time ran out, so there may be more.")]
    Unfinished,
}

/// Proves each board's least cost, and writes a record for each solution that has it.
pub(super) fn write_optima(batch: &Batch, out: &mut dyn Write) -> Ending {
    let Batch { experiment, provenance, output, jobs, .. } = batch;
    let mut writer = match output.format {
        TableFormat::Text => RecordWriter::Json,
        format => format.writer().ok_or(Failure::AllAsRecords)?,
    };
    if experiment.methods().len() > 1 {
        return Err(Failure::AllByOneMethod);
    }
    let tasks: Vec<Task> = experiment.tasks().into_iter().flatten().flatten().collect();
    tasks.iter().try_for_each(|task| Optima::check(task.puzzle())).map_err(Failure::input)?;
    let (mut lister, mut exit) = (None, batch.exit);
    run_all(tasks, &experiment.limits, *jobs, |index, task, outcome| -> io::Result<()> {
        let (start, ending) = (&experiment.starts[index], list(&mut lister, task, outcome));
        let found = lister.as_mut().map(|it| std::mem::take(&mut it.found)).unwrap_or_default();
        let (name, count) = (start.name(index), counted(found.len(), "optimal solution"));
        for moves in found {
            let outcome = Outcome { moves: Some(moves), ..outcome.clone() };
            writer
                .write(out, &RunRecord::new(start.label.as_deref(), provenance, task, &outcome))?;
        }
        match ending {
            Ok(()) => tell(format_args!("{name}: {count}.")),
            Err(gap) => {
                tell(format_args!("warning: {name}: {gap}"));
                exit = exit.max(ExitStatus::Negative);
            }
        }
        out.flush()
    })?;
    Ok(exit)
}

/// Leaves a run's optimal solutions in the `lister`, which is made afresh for a new puzzle.
fn list(lister: &mut Option<Optima>, task: &Task, outcome: &Outcome) -> Result<(), Gap> {
    if outcome.status == Status::Unsolvable {
        return Err(Gap::Unsolvable);
    }
    let Some(least_cost) = outcome.cost.filter(|_| outcome.is_optimal()) else {
        let why = shortfall(task, outcome).or_else(|| report::optimality(task, outcome));
        return Err(Gap::Unproven(why.unwrap_or_default()));
    };
    let optima = match lister {
        Some(optima) if optima.puzzle == *task.puzzle() => optima,
        _ => lister.insert(Optima::new(task.puzzle(), task.memory())?),
    };
    optima.begin(task.start(), least_cost);
    let clock = stopwatch();
    while !optima.advance(1 << 14)? {
        if interrupt::was_pressed() || clock() > task.time_limit() {
            return Err(Gap::Unfinished);
        }
    }
    Ok(())
}
