//! A worker's side of an experiment: it obeys orders, and reports on one run at a time.

use std::sync::Arc;

use super::{Clock, Outcome, Run, SLICE, Solver, Task};
use crate::heuristic::TableStore;
use crate::search::Allowance;

/// From the scheduler to a worker.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Order {
    /// Drop the present run, if any, and begin this one.
    Start { ticket: u64, task: Box<Task>, allowance: Allowance },
    /// Another part of the present task has a solution of this cost.
    Beat { cost: u64 },
    /// Drop the present run.
    Cancel,
}

/// From a worker to the scheduler.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Report {
    /// That of the order which began the run. It tells a late report from a current one.
    pub ticket: u64,
    pub outcome: Outcome,
}

/// All that a worker holds.
#[derive(Debug, Default)]
pub(crate) struct Runner {
    solver: Solver,
    current: Option<(u64, Run)>,
    /// A run that has ended. Freeing its memory takes time, so that waits until it is reported.
    spent: Option<Run>,
}

impl Runner {
    /// A runner whose tables are those of `solver`.
    pub fn new(solver: Solver) -> Self {
        Self { solver, ..Self::default() }
    }

    /// Its tables, for a host that can keep copies of them.
    pub fn tables(&self) -> Arc<TableStore> {
        self.solver.tables()
    }

    /// Carries out an order. Any slow work is left to [`Self::work`].
    pub fn obey(&mut self, order: Order) {
        match order {
            Order::Start { ticket, task, allowance } => {
                (self.current, self.spent) = (None, None);
                self.current = Some((ticket, self.solver.start_by(&task, allowance, ())));
            }
            Order::Beat { cost } => self.current.iter_mut().for_each(|(_, run)| run.hear_of(cost)),
            Order::Cancel => self.current = None,
        }
    }

    /// Works for one slice, and reports. Call it again, after hearing any orders, until it
    /// returns `None`: then there is nothing to do until the next order.
    pub fn work(&mut self, clock: Clock) -> Option<Report> {
        self.spent = None;
        let (ticket, run) = self.current.as_mut()?;
        run.work(SLICE, clock);
        let report = Report { ticket: *ticket, outcome: run.outcome().clone() };
        if report.outcome.has_ended() {
            self.spent = self.current.take().map(|(_, run)| run);
        }
        Some(report)
    }
}
