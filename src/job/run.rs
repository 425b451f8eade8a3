//! A task under way: its search, held to its limits.

use std::sync::Arc;

use super::{Outcome, Status, Task};
use crate::heuristic::{Heuristic, TableStore};
use crate::puzzle::Puzzle;
use crate::search::{
    Activity, Allowance, Cache, Observer, Problem, Progress, Resources, Search, Stored, launch,
};

/// Starts runs, and keeps the pattern databases that they build for the runs that follow.
///
/// Clones share those tables, across threads too.
#[derive(Clone, Default, derive_more::Debug)]
pub struct Solver {
    #[debug(skip)]
    cache: Arc<Cache>,
}

impl Solver {
    /// A solver with no tables yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Its pattern tables.
    pub(crate) fn tables(&self) -> Arc<TableStore> {
        Arc::clone(&self.cache.tables)
    }

    /// Runs a task to its end on this thread. The page has no such clock, and uses
    /// [`Solver::start`].
    #[cfg(not(target_arch = "wasm32"))]
    pub fn solve(&self, task: &Task) -> Outcome {
        let mut run = self.start(task);
        run.work(f64::INFINITY, &super::clock::stopwatch());
        run.outcome().clone()
    }

    /// Sets a task up, to be advanced by the caller. Solvability is decided here.
    pub fn start(&self, task: &Task) -> Run {
        self.start_by(task, Allowance::alone(task.memory()), ())
    }

    /// Sets up a task, or one part of it, whose search tells `observer` what it does.
    pub(crate) fn start_by(
        &self,
        task: &Task,
        allowance: Allowance,
        observer: impl Observer,
    ) -> Run {
        let mut outcome = Outcome { memory_budget: allowance.memory, ..Outcome::default() };
        let refusal = |puzzle: &Puzzle| task.method.heuristic()?.check(puzzle).err();
        let search = if let Err(unsuited) = task.method.check(&task.puzzle) {
            outcome.fail(&format!("The method {unsuited}."));
            None
        } else if let Some(refusal) = refusal(&task.puzzle) {
            outcome.fail(&format!("The heuristic {refusal}."));
            None
        } else if task.method.searches_backward()
            && let Some(refusal) = refusal(&task.reversed().puzzle)
        {
            outcome.fail(&format!(
                "On the way back the start is the goal, and the heuristic {refusal}."
            ));
            None
        } else if task.solvability().is_solvable() {
            let Task { start, puzzle, conventions, .. } = task.clone();
            let resources =
                Resources { allowance, seconds: task.time_limit(), cache: Arc::clone(&self.cache) };
            outcome.activity = Activity::Searching;
            Some(launch(Problem { puzzle, start, conventions }, &task.method, resources, observer))
        } else {
            outcome.status = Status::Unsolvable;
            None
        };
        Run { task: task.clone(), search, outcome }
    }
}

/// A search that can be paused, watched and stopped.
///
/// How it is sliced changes neither its moves nor its counters, except that `auto` and `pdb`
/// promise only the same optimal cost.
#[derive(derive_more::Debug)]
pub struct Run {
    task: Task,
    /// `None` for an unsolvable board, or a heuristic that is not defined for it.
    #[debug(skip)]
    search: Option<Box<dyn Search>>,
    outcome: Outcome,
}

impl Run {
    /// Pops at most `fuel` nodes, or does as much other work. No time passes for the time limit.
    pub fn advance(&mut self, fuel: u64) -> Status {
        let Some(search) = self.search.as_mut().filter(|_| !self.outcome.has_ended()) else {
            return self.outcome.status;
        };
        let node_limit = self.task.limits.nodes.unwrap_or(u64::MAX);
        let allowed = node_limit.saturating_sub(self.outcome.counters.popped);
        let progress = search.advance(fuel.min(allowed));

        let (snapshot, outcome) = (search.snapshot(), &mut self.outcome);
        if let Some(fault) = &snapshot.fault {
            outcome.fail(&fault.to_string());
            return outcome.status;
        }
        if snapshot.solution != outcome.moves {
            let price = |moves| self.task.puzzle.price(&self.task.start, moves).ok();
            outcome.cost = snapshot.solution.as_deref().and_then(price);
            outcome.moves.clone_from(&snapshot.solution);
        }
        // A start that is the goal needs no method's proof.
        outcome.lower_bound = if outcome.cost == Some(0) { Some(0) } else { snapshot.lower_bound };
        outcome.counters = snapshot.counters;
        outcome.activity = snapshot.activity;
        outcome.stored = snapshot.stored;
        outcome.memory = snapshot.memory;
        outcome.impasse.clone_from(&snapshot.impasse);
        match progress {
            Progress::Finished if outcome.moves.is_some() => outcome.end(Status::Solved),
            Progress::Finished => outcome.end(Status::Stuck),
            Progress::CutOff => outcome.end(Status::Cutoff),
            Progress::OutOfMemory => outcome.end(Status::MemoryLimit),
            Progress::Running if outcome.counters.popped >= node_limit => {
                outcome.end(Status::NodeLimit);
            }
            Progress::Running => {}
        }
        outcome.status
    }

    /// Advances for about `seconds`, or until the run ends. `clock` tells the time in seconds.
    pub fn work(&mut self, seconds: f64, clock: &dyn Fn() -> f64) -> Status {
        /// The clock is read about this often. A unit of fuel takes from nanoseconds to
        /// microseconds, so the amount is found by doubling, afresh for each kind of work.
        const BEAT: f64 = 0.001;
        const MOST_FUEL: u64 = 1 << 14;

        // The caller's own heuristic may take any time on a single board.
        let is_own = matches!(self.task.method.heuristic(), Some(Heuristic::Own(_)));
        let (began, least_fuel) = (clock(), if is_own { 1 } else { 64 });
        let (mut now, mut fuel) = (began, least_fuel);
        while !self.outcome.has_ended() {
            let (before, activity) = (now, self.outcome.activity);
            self.advance(fuel);
            now = clock();
            self.outcome.seconds += now - before;
            let seconds_left = self.task.time_limit() - self.outcome.seconds;
            self.search.iter_mut().for_each(|search| search.hear_of_time(seconds_left));
            if !self.outcome.has_ended() && seconds_left <= 0.0 {
                self.outcome.end(Status::TimeLimit);
            }
            if now - began >= seconds {
                break;
            }
            if self.outcome.activity != activity {
                fuel = least_fuel;
            } else if now - before < BEAT {
                fuel = (2 * fuel).min(MOST_FUEL);
            }
        }
        self.outcome.status
    }

    /// The result so far.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// What its search [keeps](Search::stored) of a node.
    pub(crate) fn stored(&self, id: u32) -> Option<Stored> {
        self.search.as_ref()?.stored(id)
    }

    /// Hears that another part of the same task has a solution of this cost.
    pub(super) fn hear_of(&mut self, cost: u64) {
        if let Some(search) = &mut self.search {
            search.hear_of(cost);
        }
    }
}
