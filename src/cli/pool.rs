//! Threads as the workers of a [`Scheduler`].

use std::io;
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::Duration;

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use super::interrupt;
use super::progress::ProgressLine;
use super::table_folder::TableFolder;
use crate::job::{
    Limits, MIB, Order, Outcome, Pool, Report, Runner, Scheduler, Solver, Task, default_memory,
    stopwatch,
};

/// More threads than this would only divide the memory.
const MOST_JOBS: usize = 256;
/// The longest wait between two looks for Ctrl-C.
const PATIENCE: Duration = Duration::from_millis(50);

/// What the main thread waits for.
enum PoolEvent {
    Report(Report),
    /// This worker has panicked.
    Crash(usize),
}

/// Runs tasks on `jobs` threads, and calls `emit` with each one's index and result, in order.
///
/// Ctrl-C stops them all, and what they have is still emitted. A second one ends the process.
pub(super) fn run_all(
    tasks: Vec<Task>,
    limits: &Limits,
    jobs: Option<NonZeroUsize>,
    mut emit: impl FnMut(usize, &Task, &Outcome) -> io::Result<()>,
) -> io::Result<()> {
    let memory = memory_mib(limits).saturating_mul(MIB);
    let pool = Pool { workers: threads(jobs), memory, shares_tables: true };
    let mut scheduler = Scheduler::new(tasks, pool);
    let (events, inbox) = mpsc::channel();
    interrupt::listen();

    let (solver, mut progress) = (Solver::new(), ProgressLine::new());
    let mut threads: Vec<Option<Sender<Order>>> = vec![None; pool.workers];
    let mut emitted = 0;
    loop {
        for (worker, order) in scheduler.orders() {
            let thread = threads[worker].get_or_insert_with(|| spawn(worker, &solver, &events));
            // A thread that has gone has said so, and that event will come.
            let _ = thread.send(order);
        }
        while let Some(outcome) = scheduler.outcomes().get(emitted).filter(|o| o.has_ended()) {
            progress.suspend(|| emit(emitted, &scheduler.tasks()[emitted], outcome))?;
            emitted += 1;
        }
        if scheduler.is_done() {
            return Ok(());
        }
        progress.show(&scheduler);
        match inbox.recv_timeout(PATIENCE) {
            Ok(PoolEvent::Report(report)) => _ = scheduler.receive(report),
            Ok(PoolEvent::Crash(worker)) => {
                threads[worker] = None;
                scheduler.lose(worker, "The search crashed, which is a bug in slidelab.".into());
            }
            Err(_) => {}
        }
        if interrupt::was_pressed() {
            scheduler.stop_all();
        }
    }
}

/// The threads to use: as many as `--jobs` asks for, or else one for each core.
fn threads(jobs: Option<NonZeroUsize>) -> usize {
    jobs.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get).min(MOST_JOBS)
}

/// The threads to use if each may hold `mib`: unless `--jobs` says, no more than would fill three
/// quarters of the machine.
pub(super) fn threads_holding(mib: u64, jobs: Option<NonZeroUsize>) -> usize {
    match machine_memory().filter(|_| jobs.is_none()) {
        Some(bytes) => threads(None).min((bytes / MIB * 3 / 4 / mib).max(1) as usize),
        None => threads(jobs),
    }
}

/// The MiB that searches may hold on this machine.
pub(super) fn memory_mib(limits: &Limits) -> u64 {
    limits.memory_mib.unwrap_or_else(|| default_memory(machine_memory()) / MIB)
}

/// The machine's memory in bytes, or less if a container, Slurm or systemd holds this process to less.
fn machine_memory() -> Option<u64> {
    let (mut system, pid) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
    system.refresh_memory();
    let only_its_name = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, only_its_name);
    let limits = system.process(pid).and_then(|process| process.cgroup_limits());
    let limits = limits.or_else(|| system.cgroup_limits());
    Some(limits.map_or(system.total_memory(), |it| it.total_memory)).filter(|&bytes| bytes > 0)
}

/// Starts a worker. It is never joined, so the process need not wait while it frees its memory.
fn spawn(worker: usize, solver: &Solver, events: &Sender<PoolEvent>) -> Sender<Order> {
    let (orders, inbox) = mpsc::channel();
    let (runner, reports) = (Runner::new(solver.clone()), events.clone());
    let spawned = thread::Builder::new().spawn(move || {
        if catch_unwind(AssertUnwindSafe(|| serve(runner, &inbox, &reports))).is_err() {
            let _ = reports.send(PoolEvent::Crash(worker));
        }
    });
    if spawned.is_err() {
        let _ = events.send(PoolEvent::Crash(worker));
    }
    orders
}

/// Obeys orders and works, until the main thread hangs up.
fn serve(mut runner: Runner, orders: &Receiver<Order>, events: &Sender<PoolEvent>) -> Option<()> {
    let (clock, tables) = (stopwatch(), runner.tables());
    let folder = TableFolder::find().inspect(|folder| folder.announce(&tables));
    loop {
        match orders.try_recv() {
            Ok(order) => runner.obey(order),
            Err(TryRecvError::Disconnected) => return None,
            Err(TryRecvError::Empty) => match runner.work(&clock) {
                Some(report) => {
                    // A report may be the last, and then the process ends.
                    folder.iter().for_each(|folder| folder.exchange(&tables));
                    events.send(PoolEvent::Report(report)).ok()?;
                }
                None => runner.obey(orders.recv().ok()?),
            },
        }
    }
}
