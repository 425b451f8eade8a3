//! The runs under way, and the results of earlier ones.
//!
//! Results are kept by task, so a table's cell opens its solution at once, Back shows the table
//! again, and adding a method to a comparison runs only that method.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Row, Sheet};
use crate::heuristic::{Estimate, Estimator, Pricing, manhattan};
use crate::job::{Order, Outcome, Pool, Report, Scheduler, Status, Task};
use crate::puzzle::{Board, Solvability};
use crate::search::Method;

/// Results are kept for this many boards. Past that, only those of the experiment in hand stay.
const BOARDS_KEPT: usize = 2000;
/// Up to this many boards, the easiest go first, so that a hard one doesn't keep the page empty.
/// More are taken in order, so that the table fills from its first page.
const BOARDS_IN_VIEW: usize = 12;

/// A guess at how hard a task's board is: its Manhattan distance, or `None` if it is unsolvable.
fn difficulty(task: &Task) -> Option<Estimate> {
    let (start, puzzle) = (task.start(), task.puzzle());
    let distance = manhattan(puzzle, Pricing::Moves).assess(start.tiles());
    Solvability::of(start, puzzle).is_solvable().then_some(distance)
}

/// Decides what runs. The caller carries [`Lab::orders`] to the workers, and their reports back.
#[derive(Debug)]
pub(crate) struct Lab {
    /// What the device offers. An experiment may set another memory budget.
    device: Pool,
    scheduler: Scheduler,
    /// Orders of a scheduler that has been replaced, which are yet to be sent.
    leftover: Vec<(usize, Order)>,
    results: FxHashMap<Board, Vec<(Task, Rc<Outcome>)>>,
}

impl Lab {
    /// A lab with no results.
    pub fn new(device: Pool) -> Self {
        let scheduler = Scheduler::new(Vec::new(), device);
        Self { device, scheduler, leftover: Vec::new(), results: FxHashMap::default() }
    }

    /// How a task stands, if it has been started.
    pub fn outcome(&self, task: &Task) -> Option<&Rc<Outcome>> {
        let known = self.results.get(task.start())?.iter().find(|(other, _)| other == task);
        known.map(|(_, outcome)| outcome)
    }

    /// The number of runs that have not ended.
    pub fn pending(&self) -> usize {
        self.scheduler.tasks().len() - self.scheduler.ended()
    }

    /// Whether any of a sheet's runs is under way or waiting.
    pub fn is_running(&self, sheet: &Sheet) -> bool {
        let running = |task| self.outcome(task).is_some_and(|outcome| !outcome.has_ended());
        self.pending() > 0 && sheet.tasks().any(running)
    }

    /// Whether a worker has a run.
    pub fn is_busy(&self, worker: usize) -> bool {
        self.scheduler.is_busy(worker)
    }

    /// Whether a task has run to its own end, and was not stopped.
    pub fn is_settled(&self, task: &Task) -> bool {
        self.outcome(task).is_some_and(|outcome| Self::settles(outcome))
    }

    /// Whether an outcome is that of such a run.
    pub fn settles(outcome: &Outcome) -> bool {
        !matches!(outcome.cut_short.unwrap_or(outcome.status), Status::Running | Status::Stopped)
    }

    /// Runs the tasks that have never been started. If there are none, nothing is disturbed.
    pub fn open(&mut self, sheet: &Sheet) {
        if sheet.tasks().any(|task| self.outcome(task).is_none()) {
            self.abandon();
            self.launch(sheet, |lab, task| lab.outcome(task).is_none());
        }
    }

    /// Runs the tasks that are not settled, or all of them again if every one is.
    pub fn run(&mut self, sheet: &Sheet) {
        self.abandon();
        let again = sheet.tasks().all(|task| self.is_settled(task));
        self.launch(sheet, |lab, task| again || !lab.is_settled(task));
    }

    /// Hears that an experiment was edited. Its runs go on only if they will complete the new one.
    pub fn follow_edit(&mut self, before: &Sheet, after: &Sheet) {
        let covered = after.tasks().all(|task| self.outcome(task).is_some());
        if self.is_running(before) && !(covered && self.is_running(after)) {
            self.abandon();
        }
    }

    /// Schedules the wanted tasks of a sheet.
    fn launch(&mut self, sheet: &Sheet, wanted: impl Fn(&Self, &Task) -> bool) {
        if self.results.len() > BOARDS_KEPT {
            let boards: FxHashSet<&Board> = sheet.tasks().map(Task::start).collect();
            self.results.retain(|board, _| boards.contains(board));
        }
        let mut rows: Vec<&Row> = sheet.rows.iter().map(|row| &**row).collect();
        if rows.len() <= BOARDS_IN_VIEW {
            // By insertion, as the standard sort would add kilobytes to the download.
            let hardness = |row: &Row| row.task(0).and_then(difficulty);
            for row in std::mem::take(&mut rows) {
                rows.insert(rows.partition_point(|other| hardness(other) <= hardness(row)), row);
            }
        }
        let in_order = rows.into_iter().flat_map(|row| row.tasks.iter().flatten());
        let wanted: Vec<&Task> = in_order.filter(|task| wanted(self, task)).collect();
        let (mut tasks, waiting) = (Vec::new(), Rc::new(Outcome::default()));
        for task in wanted {
            // A board that a file lists twice is run once.
            if self.outcome(task).is_none_or(|outcome| outcome.has_ended()) {
                self.record(task, waiting.clone());
                tasks.push(task.clone());
            }
        }
        let limits = tasks.first().map(|task| task.limits).unwrap_or_default();
        let pool = Pool { memory: limits.memory_or(self.device.memory), ..self.device };
        self.scheduler = Scheduler::new(tasks, pool);
        for index in 0..self.scheduler.tasks().len() {
            if let Some(earlier) = self.shorter_run(&self.scheduler.tasks()[index]) {
                self.scheduler.resume(index, &earlier);
                self.publish(index);
            }
        }
    }

    /// The longest run of an `auto` task's puzzle whose time ran out, if the task allows more.
    fn shorter_run(&self, task: &Task) -> Option<Rc<Outcome>> {
        let is_shorter = |(other, outcome): &&(Task, Rc<Outcome>)| {
            [&other.method, &task.method] == [&Method::Auto; 2]
                && other.puzzle() == task.puzzle()
                && outcome.cut_short == Some(Status::TimeLimit)
                && outcome.seconds < task.time_limit()
        };
        let shorter = self.results.get(task.start())?.iter().filter(is_shorter);
        shorter.map(|(_, outcome)| outcome).max_by(|a, b| a.seconds.total_cmp(&b.seconds)).cloned()
    }

    /// Ends the runs under way and forgets them, as if they had never been asked for.
    fn abandon(&mut self) {
        self.scheduler.stop_all();
        self.leftover.extend(self.scheduler.orders());
        for known in self.results.values_mut() {
            known.retain(|(_, outcome)| outcome.has_ended());
        }
    }

    /// Ends every run, and keeps what each had found. `fault` is the reason, if it isn't the user.
    pub fn stop(&mut self, fault: Option<&str>) {
        let outcomes = self.scheduler.outcomes();
        let open: Vec<usize> = (0..outcomes.len()).filter(|&i| !outcomes[i].has_ended()).collect();
        self.scheduler.stop_all();
        for index in open {
            let mut outcome = self.scheduler.outcomes()[index].clone();
            outcome.fault = fault.map(str::to_owned);
            self.record(&self.scheduler.tasks()[index].clone(), Rc::new(outcome));
        }
    }

    /// Ends one run, and lets the others go on.
    pub fn skip(&mut self, task: &Task) {
        if let Some(index) = self.scheduler.tasks().iter().position(|other| other == task) {
            self.scheduler.stop(index);
            self.publish(index);
        }
    }

    /// Takes in a worker's report.
    pub fn receive(&mut self, report: Report) {
        if let Some(index) = self.scheduler.receive(report) {
            self.publish(index);
        }
    }

    /// Hears that a worker has died. Only its own run is lost.
    pub fn lose(&mut self, worker: usize, fault: String) {
        if let Some(index) = self.scheduler.lose(worker, fault) {
            self.publish(index);
        }
    }

    /// The orders that are due, each with its worker. Ask after every change.
    pub fn orders(&mut self) -> Vec<(usize, Order)> {
        let mut orders = std::mem::take(&mut self.leftover);
        orders.extend(self.scheduler.orders());
        orders
    }

    /// Copies the scheduler's outcome of a task to the results.
    fn publish(&mut self, index: usize) {
        let outcome = Rc::new(self.scheduler.outcomes()[index].clone());
        self.record(&self.scheduler.tasks()[index].clone(), outcome);
    }

    /// Sets a task's result.
    pub fn record(&mut self, task: &Task, outcome: Rc<Outcome>) {
        let known = self.results.entry(task.start().clone()).or_default();
        known.retain(|(other, _)| other != task);
        known.push((task.clone(), outcome));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::job::{MIB, Runner};
    use crate::link::Link;

    const EASY: &str = "#/compare?board=1,2,3/4,5,6/0,7,8&method=bfs&method=ucs";

    fn sheet(link: &str) -> Sheet {
        Sheet::of(&Link::read(link).0.experiment)
    }

    fn lab() -> Lab {
        Lab::new(Pool { workers: 1, memory: 64 * MIB, shares_tables: false })
    }

    /// Works until nothing is pending, and returns the number of runs started.
    fn finish(lab: &mut Lab) -> usize {
        let (mut runner, mut started) = (Runner::default(), 0);
        while lab.pending() > 0 {
            for (_, order) in lab.orders() {
                started += usize::from(matches!(order, Order::Start { .. }));
                runner.obey(order);
            }
            lab.receive(runner.work(&|| 0.0).unwrap());
        }
        started
    }

    fn statuses(lab: &Lab, link: &str) -> Vec<Option<Status>> {
        sheet(link).tasks().map(|task| lab.outcome(task).map(|outcome| outcome.status)).collect()
    }

    #[test]
    fn opening_runs_only_what_has_no_result_and_running_again_runs_all() {
        let (mut lab, more) = (lab(), format!("{EASY}&method=ids&board=1,2,3/4,5,6/0,7,8"));
        lab.open(&sheet(EASY));
        assert_eq!(finish(&mut lab), 2);
        lab.open(&sheet(&more));
        assert_eq!(finish(&mut lab), 1);
        assert_eq!(statuses(&lab, &more), [Some(Status::Solved); 6]);
        lab.run(&sheet(&more));
        assert_eq!(finish(&mut lab), 3);
    }

    #[test]
    fn opening_one_run_of_a_comparison_leaves_the_others_going() {
        let mut lab = lab();
        lab.open(&sheet(EASY));
        lab.open(&sheet("#/solve?board=1,2,3/4,5,6/0,7,8&method=ucs"));
        assert_eq!(lab.pending(), 2);
    }

    #[test]
    fn other_work_cancels_the_runs_under_way_and_leaves_no_result_for_them() {
        let mut lab = lab();
        lab.open(&sheet(EASY));
        lab.orders();
        lab.open(&sheet("#/solve?board=1,2/0,3"));
        assert!(matches!(lab.orders()[..], [(0, Order::Cancel), (0, Order::Start { .. })]));
        assert_eq!(statuses(&lab, EASY), [None, None]);
    }

    #[test]
    fn an_edit_ends_the_runs_unless_they_cover_what_is_left() {
        let (mut lab, fewer) = (lab(), EASY.replace("&method=ucs", ""));
        lab.open(&sheet(EASY));
        lab.follow_edit(&sheet(EASY), &sheet(&fewer));
        assert_eq!(lab.pending(), 2);
        lab.follow_edit(&sheet(&fewer), &sheet(&format!("{fewer}&board=1,2/0,3")));
        assert_eq!(lab.pending(), 0);
    }

    #[test]
    fn going_on_starts_from_the_best_so_far() {
        let link = |seconds| {
            format!("#/solve?board=0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1&time-limit={seconds}")
        };
        let (mut lab, first, longer) = (lab(), sheet(&link(1)), sheet(&link(6)));
        let mut earlier =
            Outcome { moves: Some(Vec::new()), cost: Some(90), seconds: 1.0, ..Outcome::default() };
        earlier.end(Status::TimeLimit);
        lab.record(first.tasks().next().unwrap(), Rc::new(earlier));
        lab.open(&longer);
        let resumed = lab.outcome(longer.tasks().next().unwrap()).unwrap();
        assert_eq!((resumed.status, resumed.cost), (Status::Running, Some(90)));
    }

    #[test]
    fn a_lost_worker_costs_one_run_which_the_next_run_makes_good() {
        let mut lab = lab();
        lab.open(&sheet(EASY));
        lab.orders();
        lab.lose(0, "It crashed.".to_owned());
        finish(&mut lab);
        assert_eq!(statuses(&lab, EASY), [Some(Status::Stopped), Some(Status::Solved)]);
        lab.run(&sheet(EASY));
        assert_eq!(finish(&mut lab), 1);
    }
}
