//! Starting a method's search, after building any tables that its heuristic needs.

use super::log::Log;
use super::setup::Setup;
use super::{Activity, Method, Observer, Problem, Progress, Resources, Search, Snapshot, Stored};
use crate::heuristic::{Blind, Estimator, TableWork, Tables, TooLarge, WantedTables};
use crate::puzzle::Puzzle;

/// Sets up a search that tells `observer` what it does. Anything slow is left to its first advances.
pub(crate) fn launch<O: Observer>(
    problem: Problem,
    method: &Method,
    resources: Resources,
    observer: O,
) -> Box<dyn Search> {
    let memory = resources.allowance.memory;
    let setup = Setup {
        policy: method.policy(&problem.conventions),
        heuristic: method.heuristic().cloned(),
        tables: Tables::default(),
        memory,
        log: Log::new(observer, method.is_optimal_on(&problem)),
        problem: Problem {
            conventions: problem.conventions.only(method.family().heeds),
            ..problem
        },
    };
    let mut wanted = WantedTables::default();
    if let Some(heuristic) = method.heuristic() {
        heuristic.list_tables(&setup.problem.puzzle, &mut wanted);
        if method.searches_backward() {
            heuristic.list_tables(&setup.problem.reversed().puzzle, &mut wanted);
        }
    }
    let Some(members) = wanted.members() else { return begin(method, setup, &resources) };
    let (work, activity) =
        (wanted.build(&resources.cache.tables, memory), Activity::BuildingTables(members));
    Box::new(AfterTables {
        method: method.clone(),
        resources,
        setup: Some(setup),
        work,
        search: None,
        snapshot: Snapshot { activity, ..Snapshot::default() },
    })
}

/// Starts a search that has any tables that it needs.
fn begin<O: Observer>(method: &Method, setup: Setup<O>, resources: &Resources) -> Box<dyn Search> {
    if !setup.policy.deepens() {
        // This run may need its whole budget for nodes, so only modest tables stay beside its own.
        resources.cache.tables.shrink_to(resources.allowance.memory / 16);
    }
    method.start(setup, resources)
}

/// A method whose heuristic has pattern tables: first those are built, then it searches.
struct AfterTables<O> {
    method: Method,
    resources: Resources,
    /// Until the search takes it.
    setup: Option<Setup<O>>,
    work: TableWork,
    /// Once they are built: the bytes of the tables, and the search.
    search: Option<(u64, Box<dyn Search>)>,
    /// The search's, with the tables counted in.
    snapshot: Snapshot,
}

impl<O: Observer> Search for AfterTables<O> {
    fn advance(&mut self, fuel: u64) -> Progress {
        if let Some((table_bytes, search)) = &mut self.search {
            let progress = search.advance(fuel);
            self.snapshot = search.snapshot().clone();
            self.snapshot.memory += *table_bytes;
            return progress;
        }
        let Ok(tables) = self.work.advance(fuel) else { return Progress::OutOfMemory };
        if let Some(tables) = tables
            && let Some(setup) = self.setup.take()
        {
            let bytes = tables.bytes;
            let setup = Setup { tables, memory: setup.memory - bytes, ..setup };
            self.search = Some((bytes, begin(&self.method, setup, &self.resources)));
        }
        Progress::Running
    }

    fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    fn stored(&self, id: u32) -> Option<Stored> {
        self.search.as_ref()?.1.stored(id)
    }
}

/// A method's heuristic, with any tables built here and now, within `memory` bytes.
pub(crate) fn estimator_for(
    method: &Method,
    puzzle: &Puzzle,
    memory: u64,
) -> Result<Box<dyn Estimator>, TooLarge> {
    let Some(heuristic) = method.heuristic() else { return Ok(Box::new(Blind::default())) };
    let mut wanted = WantedTables::default();
    heuristic.list_tables(puzzle, &mut wanted);
    let mut work = wanted.build(&Default::default(), memory);
    loop {
        if let Some(tables) = work.advance(1 << 16)? {
            return Ok(heuristic.prepare(puzzle, &tables).expect("its tables have been built"));
        }
    }
}
