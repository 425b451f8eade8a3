//! Builds tables in slices, and keeps them from board to board.
//!
//! Half-built tables stay in the store too, so a run that is stopped wastes no work, and threads
//! that need the same tables build different ones side by side.

use std::sync::{Arc, Mutex, OnceLock};

use rustc_hash::FxHashMap;

use super::builder::Builder;
use super::cohorts::{Cohorts, CohortsBuilder};
use super::database::Database;
use super::encoding::Description;
use super::partition::Partition;
use super::table::{Table, TableBuilder};
use crate::locking::lock;
use crate::puzzle::Size;

/// A product that is finished, or that anyone who needs it may work on.
#[derive(Debug)]
pub(super) struct Job<B: Builder> {
    pub builder: Mutex<Option<B>>,
    pub product: OnceLock<Arc<B::Product>>,
}

impl<B: Builder> Job<B> {
    /// A job that is still to do.
    fn new(builder: B) -> Arc<Self> {
        Arc::new(Self { builder: Mutex::new(Some(builder)), product: OnceLock::new() })
    }

    /// Advances an unfinished job, by preference one that no other thread is on. Returns the
    /// products if all were finished already.
    ///
    /// Workers that share no memory can't see what the others are on. So they go in pairs, and
    /// those of a pair go opposite ways round the list from a place of their own.
    fn advance_one(jobs: &[Arc<Self>], worker: usize, fuel: u64) -> Option<Vec<Arc<B::Product>>> {
        let in_turn = |step| {
            let step = if worker.is_multiple_of(2) { step } else { jobs.len() - 1 - step };
            &jobs[(worker / 2 * 2 + step) % jobs.len()]
        };
        let unfinished = || (0..jobs.len()).map(in_turn).filter(|job| job.product.get().is_none());
        let free = unfinished().find_map(|job| Some((job, job.builder.try_lock().ok()?)));
        let Some((job, mut builder)) =
            free.or_else(|| unfinished().next().map(|j| (j, lock(&j.builder))))
        else {
            return jobs.iter().map(|job| job.product.get().cloned()).collect();
        };
        if let Some(complete) = builder.take_if(|builder| builder.advance(fuel)) {
            job.product.get_or_init(|| Arc::new(Box::new(complete).finish()));
        }
        None
    }
}

/// All that cohorts depend on: the board's size and the number of members.
type Shape = (Size, usize);

/// Every table that has been asked for and that there is still room for.
#[derive(Debug, Default)]
pub(crate) struct TableStore {
    cohorts: Mutex<FxHashMap<Shape, Arc<Job<CohortsBuilder>>>>,
    /// The least recently wanted first.
    pub(super) tables: Mutex<Vec<StoredTable>>,
    /// By name: see [`super::archive`].
    pub(super) copies: Mutex<FxHashMap<String, CopyState>>,
}

/// What is known of a table's copy in storage. With no copy, there is no entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CopyState {
    Kept,
    /// It has been asked for, and has not come.
    OnItsWay,
}

/// A table in the store, finished or not.
#[derive(Debug)]
pub(super) struct StoredTable {
    pub description: Description,
    pub bytes: u64,
    pub job: Arc<Job<TableBuilder>>,
}

impl StoredTable {
    /// The memory that it holds now.
    fn held(&self) -> u64 {
        let is_finished = self.job.product.get().is_some();
        self.bytes * if is_finished { 1 } else { self.description.encoding.room() }
    }
}

impl TableStore {
    /// Whether a partition's tables are all finished.
    pub fn holds(&self, partition: &Partition) -> bool {
        let tables = lock(&self.tables);
        let finished = || tables.iter().filter(|stored| stored.job.product.get().is_some());
        partition.descriptions().iter().all(|&wanted| finished().any(|s| s.description == *wanted))
    }

    /// Forgets the least recently wanted tables until the rest take at most `bytes`. One that a run is
    /// using stays, or the next run would build a second copy.
    pub fn shrink_to(&self, bytes: u64) {
        Self::evict(&mut lock(&self.tables), bytes);
        // Cohorts that no table uses are quick to list again.
        lock(&self.cohorts)
            .retain(|_, job| job.product.get().is_none_or(|c| Arc::strong_count(c) > 1));
    }

    /// Drops idle tables, oldest first, until the rest take at most `bytes`.
    fn evict(tables: &mut Vec<StoredTable>, bytes: u64) {
        let is_in_use = |job: &Arc<Job<TableBuilder>>| {
            Arc::strong_count(job) > 1
                || job.product.get().is_some_and(|table| Arc::strong_count(table) > 1)
        };
        while tables.iter().map(StoredTable::held).sum::<u64>() > bytes
            && let Some(idle) = tables.iter().position(|stored| !is_in_use(&stored.job))
        {
            tables.remove(idle);
        }
    }

    /// The job for the cohorts of a shape, made on first use.
    fn cohorts_job(&self, key: Shape) -> Arc<Job<CohortsBuilder>> {
        let new_job = || Job::new(CohortsBuilder::new(key.0, key.1));
        Arc::clone(lock(&self.cohorts).entry(key).or_insert_with(new_job))
    }

    /// The jobs for some tables, after making room by leaving `spare` bytes to all others.
    fn table_jobs(
        &self,
        wanted: &[(&Description, Arc<Cohorts>)],
        spare: u64,
    ) -> Option<Vec<Arc<Job<TableBuilder>>>> {
        let mut tables = lock(&self.tables);
        let is_wanted =
            |stored: &mut StoredTable| wanted.iter().any(|(d, _)| **d == stored.description);
        let known: Vec<StoredTable> = tables.extract_if(.., is_wanted).collect();
        Self::evict(&mut tables, spare);
        tables.extend(known);
        let job = |(description, cohorts): &(&Description, Arc<Cohorts>)| {
            if let Some(stored) = tables.iter().find(|s| s.description == **description) {
                return Some(Arc::clone(&stored.job));
            }
            let job = Job::new(TableBuilder::new(description, Arc::clone(cohorts))?);
            let (description, bytes) =
                ((*description).clone(), description.encoding.bytes(cohorts) as u64);
            tables.push(StoredTable { description, bytes, job: Arc::clone(&job) });
            Some(job)
        };
        wanted.iter().map(job).collect()
    }
}

/// The building of some tables within one budget, or their fetching from the store.
#[derive(Debug)]
pub(super) struct Batch {
    store: Arc<TableStore>,
    descriptions: Vec<Description>,
    budget: u64,
    /// One for each description.
    cohorts: Vec<Arc<Job<CohortsBuilder>>>,
    /// Likewise, with the bytes of them all, once the cohorts have shown how large they are.
    tables: Option<(Vec<Arc<Job<TableBuilder>>>, u64)>,
}

/// A batch's tables, and the bytes of them all.
type Built = (Vec<Arc<Table>>, u64);

impl Batch {
    /// Prepares to build within `budget` bytes. The work is left to [`Self::advance`].
    pub fn new(store: &Arc<TableStore>, descriptions: Vec<Description>, budget: u64) -> Self {
        let job = |d: &Description| store.cohorts_job((d.size, d.homes.len()));
        let cohorts = descriptions.iter().map(job).collect();
        Self { store: Arc::clone(store), descriptions, budget, cohorts, tables: None }
    }

    /// Does about `fuel` units of work, in the order that falls to a worker.
    pub fn advance(&mut self, worker: usize, fuel: u64) -> Result<Option<Built>, TooLarge> {
        if self.tables.is_none() {
            if self.descriptions.iter().map(Description::least_bytes).sum::<u64>() > self.budget {
                return Err(TooLarge);
            }
            let Some(cohorts) = Job::advance_one(&self.cohorts, 0, fuel) else { return Ok(None) };
            let wanted: Vec<_> = self.descriptions.iter().zip(cohorts).collect();
            let bytes = bytes_needed(&wanted);
            let spare = self.budget.checked_sub(bytes).ok_or(TooLarge)?;
            self.tables = Some((self.store.table_jobs(&wanted, spare).ok_or(TooLarge)?, bytes));
        }
        let begun = self.tables.as_ref();
        Ok(begun.and_then(|(jobs, bytes)| Some((Job::advance_one(jobs, worker, fuel)?, *bytes))))
    }
}

/// The building of one partition's database.
#[derive(Debug)]
pub(crate) struct Construction {
    partition: Partition,
    worker: usize,
    batch: Batch,
}

impl Construction {
    /// Prepares to build within `budget` bytes. The work is left to [`Self::advance`].
    pub fn new(store: &Arc<TableStore>, partition: Partition, budget: u64) -> Self {
        let descriptions = partition.descriptions().into_iter().cloned().collect();
        Self { partition, worker: 0, batch: Batch::new(store, descriptions, budget) }
    }

    /// Has it take the tables in the order that falls to one of several workers.
    pub fn for_worker(self, worker: usize) -> Self {
        Self { worker, ..self }
    }

    /// The most tiles in a pattern.
    pub fn members(&self) -> u8 {
        self.partition.members
    }

    /// Does about `fuel` units of work. Returns the database once it is complete.
    pub fn advance(&mut self, fuel: u64) -> Result<Option<Arc<Database>>, TooLarge> {
        let built = self.batch.advance(self.worker, fuel)?;
        Ok(built.map(|(tables, bytes)| Database::new(&self.partition, bytes, &tables).into()))
    }
}

/// The tables would not fit in the budget, or the system refused their memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TooLarge;

/// The memory for building each table over its cohorts, and for each distinct set of those.
fn bytes_needed(wanted: &[(&Description, Arc<Cohorts>)]) -> u64 {
    let bytes = |(index, (description, one)): (usize, &(&Description, Arc<Cohorts>))| {
        let repeated = wanted[..index].iter().any(|(_, other)| Arc::ptr_eq(one, other));
        let table = description.encoding.room() * description.encoding.bytes(one) as u64;
        table + if repeated { 0 } else { one.bytes() }
    };
    wanted.iter().enumerate().map(bytes).sum()
}
