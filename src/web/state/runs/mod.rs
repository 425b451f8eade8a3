//! The runs under way, and the results of earlier ones. Each outcome is held here once.
//!
//! A result serves every task that would give it again. So a table's cell opens its solution at
//! once, adding a method runs only that method, and raising a limit reruns only what it had stopped.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::best::Best;
use super::table::{TaskRow, TaskTable};
use crate::heuristic::manhattan_distance;
use crate::job::{Order, Outcome, Pool, Report, Scheduler, Status, Task};
use crate::puzzle::{Board, Puzzle};
use crate::search::Method;

/// Results are kept for this many boards. Past that, only those of the experiment in hand stay.
const BOARDS_KEPT: usize = 2000;
/// Up to this many boards, the easiest go first, so that a hard one doesn't keep the page empty.
/// More are taken in order, so that the table fills from its first page.
const BOARDS_IN_VIEW: usize = 12;
/// A tab leaves the device its unproven solutions of this many boards, so that they can't crowd out
/// the games there.
const BESTS_STORED: usize = 20;

/// Decides what runs. The caller carries [`Runs::orders`] to the workers, and their reports back.
pub(crate) struct Runs {
    /// What the device offers. An experiment may set another memory budget.
    device: Pool,
    /// The latest batch of tasks, with their outcomes.
    scheduler: Scheduler,
    /// The last orders of earlier batches, which are yet to be sent.
    cancellations: Vec<(usize, Order)>,
    /// By start, oldest first.
    records: FxHashMap<Board, Vec<StartedRun>>,
    /// What other tabs and visits have left on the device.
    recalled: FxHashMap<(Board, Puzzle), Best>,
    /// Counts the changes to outcomes.
    revision: u64,
}

/// A task that has been started.
struct StartedRun {
    task: Task,
    home: OutcomeHome,
    /// The result that it is run again to replace, which comes back unless it reaches its own end.
    replaced: Option<Outcome>,
    /// The revision in which its outcome last changed.
    revision: u64,
}

/// Where a run's outcome is held.
enum OutcomeHome {
    /// In the scheduler, at this index.
    Scheduler(usize),
    /// Here. If it has not ended, its run was abandoned, and it only gives the next a head start.
    Kept(Outcome),
}

/// Whether a run has come to its own end, and was not stopped.
pub(crate) fn is_settled(outcome: &Outcome) -> bool {
    !matches!(outcome.cut_short.unwrap_or(outcome.status), Status::Running | Status::Stopped)
}

/// Whether two tasks of one start differ at most in their limits. `auto` heeds no convention.
fn is_same_search(a: &Task, b: &Task) -> bool {
    let same_conventions = a.method == Method::Auto || a.conventions == b.conventions;
    a.method == b.method && a.puzzle() == b.puzzle() && same_conventions
}

/// A guess at how hard a task's board is: its Manhattan distance, or `None` if it is unsolvable.
fn difficulty(task: &Task) -> Option<u64> {
    let distance = manhattan_distance(&task.puzzle().by_moves(), task.start());
    task.solvability().is_solvable().then_some(distance)
}

impl Runs {
    /// No runs yet, on a device's workers.
    pub fn new(device: Pool) -> Self {
        let (cancellations, records, recalled) = Default::default();
        let scheduler = Scheduler::new(Vec::new(), device);
        Self { device, scheduler, cancellations, records, recalled, revision: 0 }
    }

    /// How a task stands, if it has been started.
    pub fn outcome(&self, task: &Task) -> Option<&Outcome> {
        self.find(task).map(|(_, outcome)| outcome)
    }

    /// A number that changes whenever any outcome does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// A number that changes whenever this task's outcome does. It is 0 while there is none.
    pub fn revision_of(&self, task: &Task) -> u64 {
        self.find(task).map_or(0, |(record, _)| record.revision)
    }

    /// The runs of a task's search under any limits, latest first.
    fn history<'a>(&'a self, task: &Task) -> impl Iterator<Item = &'a StartedRun> {
        let records = self.records.get(task.start()).into_iter().flatten().rev();
        records.filter(|record| is_same_search(&record.task, task))
    }

    /// How a run stands, or stood when it was abandoned.
    fn outcome_of<'a>(&'a self, record: &'a StartedRun) -> &'a Outcome {
        match &record.home {
            OutcomeHome::Scheduler(index) => &self.scheduler.outcomes()[*index],
            OutcomeHome::Kept(outcome) => outcome,
        }
    }

    /// The latest run that answers a task.
    fn find(&self, task: &Task) -> Option<(&StartedRun, &Outcome)> {
        self.history(task).find_map(|record| {
            let outcome = self.outcome_of(record);
            let is_abandoned = matches!(record.home, OutcomeHome::Kept(_)) && !outcome.has_ended();
            let answers = !is_abandoned && self.would_repeat(&record.task, outcome, task);
            answers.then_some((record, outcome))
        })
    }

    /// Whether the outcome that a search `was` given would be the same under the limits it has `now`.
    /// Each limit must be unchanged, or else must neither have ended the run nor be able to.
    fn would_repeat(&self, was: &Task, outcome: &Outcome, now: &Task) -> bool {
        let ending = outcome.cut_short.unwrap_or(outcome.status);
        let [memory, new_memory] = [was, now].map(|it| it.limits.memory_or(self.device.memory));
        let (seconds, nodes) = (now.time_limit(), now.limits.nodes);
        let enough_nodes = nodes.is_none_or(|most| outcome.counters.popped < most);
        let limits = [
            (Status::TimeLimit, was.time_limit() == seconds, outcome.seconds < seconds),
            (Status::NodeLimit, was.limits.nodes == nodes, enough_nodes),
            (Status::MemoryLimit, memory == new_memory, memory < new_memory),
        ];
        limits.into_iter().all(|(status, is_unchanged, is_enough)| {
            is_unchanged || is_settled(outcome) && ending != status && is_enough
        })
    }

    /// The number of runs that have not ended.
    pub fn pending(&self) -> usize {
        self.scheduler.tasks().len() - self.scheduler.ended()
    }

    /// Whether any of a table's runs is under way or waiting.
    pub fn is_running(&self, table: &TaskTable) -> bool {
        let running = |task| self.outcome(task).is_some_and(|outcome| !outcome.has_ended());
        self.pending() > 0 && table.tasks().any(running)
    }

    /// Whether a worker has a run.
    pub fn is_busy(&self, worker: usize) -> bool {
        self.scheduler.is_busy(worker)
    }

    /// Runs the tasks that have no outcome. If there are none, nothing is disturbed.
    pub fn open(&mut self, table: &TaskTable) {
        if table.tasks().any(|task| self.outcome(task).is_none()) {
            self.launch(table, |outcome| outcome.is_none());
        }
    }

    /// Runs the tasks that are not settled, or all of them again if every one is.
    pub fn run(&mut self, table: &TaskTable) {
        let again = table.tasks().all(|task| self.outcome(task).is_some_and(is_settled));
        if again { self.launch(table, |_| true) } else { self.complete(table) }
    }

    /// Runs the tasks that are not settled. If there are none, nothing is disturbed.
    pub fn complete(&mut self, table: &TaskTable) {
        let is_wanting = |outcome: Option<&Outcome>| !outcome.is_some_and(is_settled);
        if table.tasks().any(|task| is_wanting(self.outcome(task))) {
            self.launch(table, is_wanting);
        }
    }

    /// Hears that an experiment was edited. Its runs go on only if they will complete the new one.
    pub fn follow_edit(&mut self, before: &TaskTable, after: &TaskTable) {
        let covered = after.tasks().all(|task| self.outcome(task).is_some());
        if self.is_running(before) && !(covered && self.is_running(after)) {
            self.close_batch();
        }
    }

    /// Makes a new batch of those tasks of a table whose present outcome `wants` a run.
    fn launch(&mut self, table: &TaskTable, wants: impl Fn(Option<&Outcome>) -> bool) {
        self.close_batch();
        if self.records.len() > BOARDS_KEPT {
            let boards: FxHashSet<&Board> = table.tasks().map(Task::start).collect();
            self.records.retain(|board, _| boards.contains(board));
        }
        let mut rows: Vec<&TaskRow> = table.rows.iter().collect();
        if rows.len() <= BOARDS_IN_VIEW {
            rows.sort_by_cached_key(|row| row.task().and_then(difficulty));
        }
        let in_order = rows.into_iter().flat_map(|row| row.tasks.iter().flatten());
        let wanted: Vec<&Task> = in_order.filter(|task| wants(self.outcome(task))).collect();
        let (mut tasks, mut head_starts) = (Vec::new(), Vec::new());
        for task in wanted {
            // A board that a file lists twice is run once.
            if !self.history(task).any(|it| matches!(it.home, OutcomeHome::Scheduler(_))) {
                let head_start = self.head_start(task);
                let replaced =
                    self.outcome(task).filter(|it| is_settled(it) && head_start.is_none());
                self.record(task, OutcomeHome::Scheduler(tasks.len()), replaced.cloned());
                head_starts.extend(head_start.map(|outcome| (tasks.len(), outcome)));
                tasks.push(task.clone());
            }
        }
        let limits = tasks.first().map(|task| task.limits).unwrap_or_default();
        let pool = Pool { memory: limits.memory_or(self.device.memory), ..self.device };
        self.scheduler = Scheduler::new(tasks, pool);
        for (index, outcome) in head_starts {
            self.scheduler.resume(index, &outcome);
        }
    }

    /// What `auto` has found for a task without proving it, so that the next run can't do worse.
    /// If time ran out and the task allows more, the run goes on with its clock and its counters.
    fn head_start(&self, task: &Task) -> Option<Outcome> {
        let best = self.best_unproven(task)?;
        let latest = self.history(task).next().map(|record| self.outcome_of(record));
        let goes_on = |it: &&Outcome| {
            it.cut_short == Some(Status::TimeLimit) && it.seconds < task.time_limit()
        };
        Some(best.put_in(latest.filter(goes_on).cloned().unwrap_or_default()))
    }

    /// The best of all runs of a task's board by `auto`, if that is its method and they prove nothing.
    fn best_unproven(&self, task: &Task) -> Option<Best> {
        if task.method != Method::Auto {
            return None;
        }
        let found = self.history(task).filter_map(|record| Best::of(self.outcome_of(record)));
        let recalled = self.recalled.get(&(task.start().clone(), task.puzzle().clone()));
        found.chain(recalled.cloned()).reduce(Best::merge).filter(|best| !best.is_proven())
    }

    /// Takes in the unproven solutions of a [stored](super::stored) text.
    pub fn recall(&mut self, stored: &str) {
        self.recalled.extend(Best::stored_in(stored));
    }

    /// The lines that keep the latest unproven solutions on the device, the oldest first.
    pub fn best_lines(&self) -> Vec<String> {
        let unproven = |record: &&StartedRun| !self.outcome_of(record).is_optimal();
        let mut records: Vec<&StartedRun> =
            self.records.values().flatten().filter(unproven).collect();
        records.sort_by_key(|record| Reverse(record.revision));
        let lines =
            records.iter().filter_map(|it| Some(self.best_unproven(&it.task)?.line(&it.task)));
        lines.take(BESTS_STORED).collect::<Vec<_>>().into_iter().rev().collect()
    }

    /// Moves the batch's outcomes to their records, and abandons those of its runs that go on.
    fn close_batch(&mut self) {
        let empty = Scheduler::new(Vec::new(), self.device);
        let mut batch = std::mem::replace(&mut self.scheduler, empty);
        self.revision += 1;
        for (task, outcome) in batch.tasks().iter().zip(batch.outcomes()) {
            let Some(record) = record_of(&mut self.records, task) else { continue };
            let restored = record.replaced.take().filter(|_| !is_settled(outcome));
            if restored.is_some() || !outcome.has_ended() {
                record.revision = self.revision;
            }
            record.home = OutcomeHome::Kept(restored.unwrap_or_else(|| outcome.clone()));
        }
        batch.stop_all();
        self.cancellations.extend(batch.orders());
    }

    /// Ends every run, and keeps what each had found. `fault` is the reason, if it isn't the user.
    pub fn stop(&mut self, fault: Option<&str>) {
        let batch = self.scheduler.tasks().iter().zip(self.scheduler.outcomes());
        let open: Vec<Task> =
            batch.filter(|(_, it)| !it.has_ended()).map(|it| it.0.clone()).collect();
        self.close_batch();
        for task in open {
            let home = record_of(&mut self.records, &task).map(|record| &mut record.home);
            if let Some(OutcomeHome::Kept(outcome)) = home
                && !outcome.has_ended()
            {
                outcome.end(Status::Stopped);
                outcome.fault = fault.map(str::to_owned);
            }
        }
    }

    /// Ends one run, and lets the others go on.
    pub fn skip(&mut self, task: &Task) {
        if let Some(&OutcomeHome::Scheduler(index)) = self.find(task).map(|(it, _)| &it.home) {
            self.scheduler.stop(index);
            self.note_change(index);
        }
    }

    /// Takes in a worker's report.
    pub fn receive(&mut self, report: Report) {
        if let Some(index) = self.scheduler.receive(report) {
            self.note_change(index);
        }
    }

    /// Hears that a worker has died. Only its own run is lost.
    pub fn lose(&mut self, worker: usize, fault: String) {
        if let Some(index) = self.scheduler.lose(worker, fault) {
            self.note_change(index);
        }
    }

    /// Hears that a worker has fallen silent. The one that replaces it will take up its run.
    pub fn reassign(&mut self, worker: usize) {
        if let Some(index) = self.scheduler.reassign(worker) {
            self.note_change(index);
        }
    }

    /// The orders that are due, each with its worker. Ask after every change.
    pub fn orders(&mut self) -> Vec<(usize, Order)> {
        self.cancellations.drain(..).chain(self.scheduler.orders()).collect()
    }

    /// Keeps the outcome of a run that has ended.
    pub fn keep(&mut self, task: &Task, outcome: Outcome) {
        self.record(task, OutcomeHome::Kept(outcome), None);
    }

    /// Gives a task a record, in place of any that it had.
    fn record(&mut self, task: &Task, home: OutcomeHome, replaced: Option<Outcome>) {
        self.revision += 1;
        let records = self.records.entry(task.start().clone()).or_default();
        records.retain(|record| record.task != *task);
        records.push(StartedRun { task: task.clone(), home, replaced, revision: self.revision });
    }

    /// Notes that the scheduler has changed the outcome at an index.
    fn note_change(&mut self, index: usize) {
        self.revision += 1;
        if let Some(record) = record_of(&mut self.records, &self.scheduler.tasks()[index]) {
            record.revision = self.revision;
        }
    }
}

/// The record of exactly this task.
fn record_of<'a>(
    records: &'a mut FxHashMap<Board, Vec<StartedRun>>,
    task: &Task,
) -> Option<&'a mut StartedRun> {
    records.get_mut(task.start())?.iter_mut().find(|record| record.task == *task)
}

#[cfg(test)]
impl Runs {
    /// No runs yet, on one worker with little memory.
    pub fn small() -> Self {
        Self::new(Pool { workers: 1, memory: 64 * crate::job::MIB, shares_tables: false })
    }
}
