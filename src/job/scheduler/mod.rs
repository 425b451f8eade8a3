//! Shares the tasks of an experiment among workers, within one memory budget.
//!
//! - Tasks start in order, each with an equal share of the memory.
//! - One that exhausts its share runs again alone with all of it, after the others, so that no
//!   result depends on the number of workers.
//! - When no task is waiting, idle workers join a hard `auto` run: see [`assignment`].

mod assignment;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use super::{Order, Outcome, Report, Status, Task};
use crate::search::{Activity, Allowance, Method, PROVABLE_CELLS};
use assignment::Assignment;

/// The workers that a scheduler may use. They are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pool {
    pub workers: usize,
    /// The bytes that all runs together may hold.
    pub memory: u64,
    /// Whether the workers are threads with one set of tables, for which `auto` runs pool their shares.
    pub shares_tables: bool,
}

/// The state of an experiment under way. It only decides: the caller carries the messages.
///
/// After any call that changes it, send what [`Scheduler::orders`] returns.
#[derive(Clone, Debug)]
pub(crate) struct Scheduler {
    pool: Pool,
    tasks: Vec<Task>,
    outcomes: Vec<Outcome>,
    ended: usize,
    waiting: VecDeque<usize>,
    waiting_for_memory: VecDeque<usize>,
    assignments: Vec<Assignment>,
    outbox: Vec<(usize, Order)>,
}

/// Whether two tasks are both for `auto`, on one puzzle.
fn share_tables(a: &Task, b: &Task) -> bool {
    matches!((&a.method, &b.method), (Method::Auto, Method::Auto)) && a.puzzle == b.puzzle
}

impl Scheduler {
    /// A scheduler that has begun no task.
    pub fn new(tasks: Vec<Task>, pool: Pool) -> Self {
        Self {
            pool: Pool { workers: pool.workers.max(1), ..pool },
            outcomes: vec![Outcome::default(); tasks.len()],
            ended: 0,
            waiting: (0..tasks.len()).collect(),
            waiting_for_memory: VecDeque::new(),
            assignments: Vec::new(),
            outbox: Vec::new(),
            tasks,
        }
    }

    /// Has an `auto` task that has not begun go on from an earlier run, whose time ran out.
    pub fn resume(&mut self, task: usize, earlier: &Outcome) {
        self.outcomes[task] =
            Outcome { status: Status::Running, cut_short: None, ..earlier.clone() };
    }

    /// All its tasks, in order.
    pub fn tasks(&self) -> &[Task] {
        &self.tasks
    }

    /// How each task stands. One that has not begun is `Running`, and its activity is `Waiting`.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// The number of tasks that have ended.
    pub fn ended(&self) -> usize {
        self.ended
    }

    /// Whether every task has ended.
    pub fn is_done(&self) -> bool {
        self.ended == self.tasks.len()
    }

    /// The tasks that workers are on.
    pub fn running(&self) -> impl Iterator<Item = usize> {
        self.assignments.iter().map(|assignment| assignment.task)
    }

    /// Whether a worker has a run.
    pub fn is_busy(&self, worker: usize) -> bool {
        self.assignment_of(worker).is_some()
    }

    /// The index of the assignment that a worker is in.
    fn assignment_of(&self, worker: usize) -> Option<usize> {
        self.assignments.iter().position(|it| it.workers().any(|member| member == worker))
    }

    /// The orders that are now due, each with the worker that it is for.
    pub fn orders(&mut self) -> Vec<(usize, Order)> {
        let mut idle: Vec<usize> = (0..self.pool.workers).filter(|&w| !self.is_busy(w)).collect();
        idle.reverse();
        while let Some(&worker) = idle.last()
            && let Some((task, memory)) = self.next_task()
        {
            idle.pop();
            let assignment = Assignment::new(task, memory, self.outcomes[task].clone());
            self.launch(assignment, &[worker]);
        }
        if self.waiting.is_empty() && !idle.is_empty() {
            self.reinforce(idle);
        }
        std::mem::take(&mut self.outbox)
    }

    /// Takes the next task that the memory allows, with its share.
    fn next_task(&mut self) -> Option<(usize, u64)> {
        if self.waiting.is_empty() && self.assignments.is_empty() {
            return Some((self.waiting_for_memory.pop_front()?, self.pool.memory));
        }
        let at_once = self.pool.workers.min(self.tasks.len()) as u64;
        Some((self.waiting.pop_front()?, self.pool.memory / at_once))
    }

    /// Puts the idle workers on the `auto` run that has the fewest, if one has proved hard.
    fn reinforce(&mut self, idle: Vec<usize>) {
        /// The seconds after which a run is worth restarting in parts.
        const HARD: f64 = 0.15;
        let is_hard = |assignment: &Assignment| {
            let (task, seconds) = (&self.tasks[assignment.task], assignment.seconds_as_it_is());
            // A restart loses the pass under way, which on a large board may be most of the work.
            let is_too_late = task.start.size().cells() > PROVABLE_CELLS
                && seconds > task.time_limit() - self.outcomes[assignment.task].seconds;
            let can_split = task.method == Method::Auto && !task.puzzle.counts_slides();
            can_split && seconds >= HARD && !is_too_late
        };
        let hard = (0..self.assignments.len()).filter(|&index| is_hard(&self.assignments[index]));
        let Some(index) = hard.min_by_key(|&index| self.assignments[index].workers().count())
        else {
            return;
        };
        let assignment = &self.assignments[index];
        let memory =
            self.pool.memory.saturating_sub(self.allotted(|other| other.task != assignment.task));
        // Workers with tables of their own are not made so many that none can have the strongest.
        // If not even two could, all are used, with weaker tables.
        let most = match (memory / Allowance::FOR_BEST_TABLES) as usize {
            most @ 2.. if !self.pool.shares_tables => most,
            _ => usize::MAX,
        };
        let workers: Vec<usize> = assignment.workers().chain(idle).take(most).collect();
        if workers.len() > assignment.workers().count() {
            let task = self.assignments.swap_remove(index).task;
            let share = memory / workers.len() as u64;
            self.launch(Assignment::new(task, share, self.outcomes[task].clone()), &workers);
        }
    }

    /// The memory that some of the assignments have been given.
    fn allotted(&self, counts: impl Fn(&Assignment) -> bool) -> u64 {
        let assignments = self.assignments.iter().filter(|assignment| counts(assignment));
        assignments.map(|assignment| assignment.memory * assignment.workers().count() as u64).sum()
    }

    /// Sets workers on a task, and tells them how many runs will use the same tables.
    fn launch(&mut self, mut assignment: Assignment, workers: &[usize]) {
        let task = &self.tasks[assignment.task];
        let is_alike = |other: usize| share_tables(task, &self.tasks[other]);
        // Only the next few hundred are examined, which is as far ahead as it pays to plan.
        let upcoming = self.waiting.iter().take(256);
        let followers = upcoming.clone().filter(|&&other| is_alike(other)).count();
        let (sharers, followers) = if !self.pool.shares_tables {
            (1, followers / self.pool.workers)
        } else if followers < upcoming.len() {
            // The other shares may go to other kinds of run.
            (workers.len() as u64, followers)
        } else {
            let free =
                self.pool.memory.saturating_sub(self.allotted(|other| !is_alike(other.task)));
            ((free / assignment.memory.max(1)).max(1), followers)
        };
        self.outbox.extend(assignment.start(task, workers, sharers, followers as u64));
        if self.outcomes[assignment.task].counters.popped == 0 {
            self.outcomes[assignment.task].activity = Activity::Searching;
        }
        self.assignments.push(assignment);
    }

    /// Takes in a worker's report. Returns the task that it is about, unless it comes too late.
    pub fn receive(&mut self, report: Report) -> Option<usize> {
        let index =
            self.assignments.iter().position(|assignment| assignment.holds(report.ticket))?;
        let assignment = &mut self.assignments[index];
        let task = assignment.task;
        let outcome = assignment.merge(report);
        if let Some(cost) = outcome.cost.filter(|_| outcome.cost != self.outcomes[task].cost) {
            self.outbox.extend(assignment.news(cost));
        }
        if outcome.status == Status::MemoryLimit && assignment.memory < self.pool.memory {
            self.dismiss(index);
            self.outcomes[task] =
                Outcome { activity: Activity::WaitingForMemory, ..Outcome::default() };
            self.waiting_for_memory.push_back(task);
        } else {
            self.outcomes[task] = outcome;
            if self.outcomes[task].has_ended() {
                self.dismiss(index);
                self.ended += 1;
            }
        }
        Some(task)
    }

    /// Frees the workers of an assignment.
    fn dismiss(&mut self, index: usize) {
        let assignment = self.assignments.swap_remove(index);
        self.outbox.extend(assignment.working().map(|worker| (worker, Order::Cancel)));
    }

    /// Ends a task at once, with what it last reported.
    pub fn stop(&mut self, task: usize) {
        self.waiting.retain(|&other| other != task);
        self.waiting_for_memory.retain(|&other| other != task);
        if let Some(index) = self.assignments.iter().position(|assignment| assignment.task == task)
        {
            self.dismiss(index);
        }
        if !self.outcomes[task].has_ended() {
            self.outcomes[task].end(Status::Stopped);
            self.ended += 1;
        }
    }

    /// Ends every task at once.
    pub fn stop_all(&mut self) {
        self.waiting.clear();
        self.waiting_for_memory.clear();
        (0..self.tasks.len()).for_each(|task| self.stop(task));
    }

    /// Hears that a worker has died, and why. Its task is stopped and returned, and the others go
    /// on: later orders for that number are for the worker that replaces it.
    pub fn lose(&mut self, worker: usize, fault: String) -> Option<usize> {
        let task = self.assignments[self.assignment_of(worker)?].task;
        self.stop(task);
        self.outcomes[task].fault = Some(fault);
        self.outbox.retain(|&(addressee, _)| addressee != worker);
        Some(task)
    }

    /// As [`Self::lose`], but the task is the next to start: from its best solution, or else afresh.
    pub fn reassign(&mut self, worker: usize) -> Option<usize> {
        let index = self.assignment_of(worker)?;
        let task = self.assignments[index].task;
        self.dismiss(index);
        self.outbox.retain(|&(addressee, _)| addressee != worker);
        if self.outcomes[task].moves.is_none() {
            self.outcomes[task] = Outcome::default();
        }
        self.waiting.push_front(task);
        Some(task)
    }
}
