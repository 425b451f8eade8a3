//! Starting a method's search, after building any tables that its heuristic needs.

use super::log::Log;
use super::setup::Setup;
use super::{Activity, Method, Observer, Problem, Progress, Resources, Search, Snapshot, Stored};
use crate::heuristic::{Blind, Construction, Estimator, Heuristic, Partition, TooLarge};
use crate::puzzle::Puzzle;

/// Sets up a search that tells `observer` what it does. Anything slow is left to its first advances.
pub(crate) fn launch<O: Observer>(
    problem: Problem,
    method: &Method,
    resources: Resources,
    observer: O,
) -> Box<dyn Search> {
    let (tables, memory) = (&resources.cache.tables, resources.allowance.memory);
    let setup = Setup {
        policy: method.policy(&problem.conventions),
        heuristic: method.heuristic().cloned(),
        database: None,
        memory,
        log: Log::new(observer, method.is_optimal_on(&problem)),
        problem: Problem {
            conventions: problem.conventions.only(method.family().heeds),
            ..problem
        },
    };
    if !setup.policy.deepens() {
        // This run may need its whole budget for nodes, so only modest tables stay beside it.
        tables.shrink_to(memory / 16);
    }
    if !method.heuristic().is_some_and(Heuristic::needs_tables) {
        return method.start(setup, &resources);
    }
    let construction = Construction::new(tables, Partition::for_pdb(&setup.problem.puzzle), memory);
    let activity = Activity::BuildingTables(construction.members());
    Box::new(AfterTables {
        method: method.clone(),
        resources,
        setup: Some(setup),
        construction,
        search: None,
        snapshot: Snapshot { activity, ..Snapshot::default() },
    })
}

/// A method with the heuristic `pdb`: first the tables are built, then it searches.
struct AfterTables<O> {
    method: Method,
    resources: Resources,
    /// Until the search takes it.
    setup: Option<Setup<O>>,
    construction: Construction,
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
        let Ok(database) = self.construction.advance(fuel) else { return Progress::OutOfMemory };
        if let Some(database) = database
            && let Some(setup) = self.setup.take()
        {
            let bytes = database.bytes;
            let setup = Setup { database: Some(database), memory: setup.memory - bytes, ..setup };
            self.search = Some((bytes, self.method.start(setup, &self.resources)));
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
    let (mut construction, mut database) = (None, None);
    loop {
        if let Some(estimator) = heuristic.prepare(puzzle, database.as_ref()) {
            return Ok(estimator);
        }
        let begin = || Construction::new(&Default::default(), Partition::for_pdb(puzzle), memory);
        database = construction.get_or_insert_with(begin).advance(1 << 16)?;
    }
}
