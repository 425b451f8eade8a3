//! From a method's name to its search.

use std::sync::Arc;

use super::auto::Auto;
use super::beam::Beam;
use super::deepening::{Deepening, Measure};
use super::frontier::{FrontierSearch, Strategy};
use super::observer::{Observer, Tap};
use super::state::{State, with_state};
use super::{Activity, Allowance, Cache, Findings, Method, OutOfMemory, Problem, Progress, Search};
use crate::heuristic::{Blind, Construction, Estimator, Partition};
use crate::puzzle::Puzzle;

/// What a search may use.
#[derive(Clone, Debug)]
pub(crate) struct Resources {
    pub allowance: Allowance,
    /// The run's time limit. A search has no clock, but should begin nothing that takes far longer.
    pub seconds: f64,
    pub cache: Arc<Cache>,
}

/// Sets up a search. Anything slow is left to its first advances.
pub(crate) fn launch(problem: Problem, method: &Method, resources: &Resources) -> Box<dyn Search> {
    let (puzzle, memory) = (&problem.puzzle, resources.allowance.memory);
    if !matches!(method, Method::Auto | Method::Ids | Method::IdaStar(_)) {
        // This run may need its whole budget for nodes, so only modest tables stay beside it.
        resources.cache.tables.shrink_to(memory / 16);
    }
    match (method, method.heuristic()) {
        (Method::Auto, _) => Box::new(Auto::new(problem, resources.clone())),
        (Method::Ids, _) => Box::new(Deepening::new(problem, Measure::Depth, Blind, memory)),
        (Method::IdaStar(heuristic), _) if let Some(terms) = heuristic.tile_sum(puzzle) => {
            let admissible = heuristic.is_admissible(puzzle);
            Box::new(Deepening::new(problem, Measure::Cost { admissible }, terms, memory))
        }
        _ => textbook(problem, method, resources, None),
    }
}

/// Sets up the same search as [`launch`], with a tap on it. The method must not be `auto`, and the
/// board must have at most [`Tap::MOST_CELLS`].
pub(crate) fn launch_tapped(
    problem: Problem,
    method: &Method,
    resources: &Resources,
    tap: &Tap,
) -> Box<dyn Search> {
    textbook(problem, method, resources, Some(tap.clone()))
}

/// A method's heuristic, with any tables built here and now, within `memory` bytes.
pub(crate) fn estimator_for(
    method: &Method,
    puzzle: &Puzzle,
    memory: u64,
) -> Result<Box<dyn Estimator>, OutOfMemory> {
    let Some(heuristic) = method.heuristic() else { return Ok(Box::new(Blind)) };
    if let Some(estimator) = heuristic.estimator(puzzle) {
        return Ok(estimator);
    }
    let partition = Partition::for_pdb(puzzle);
    let mut construction = Construction::new(&Cache::default().tables, partition, memory);
    loop {
        if let Some(database) = construction.advance(1 << 16).map_err(|_| OutOfMemory)? {
            return Ok(heuristic.estimator_with(database));
        }
    }
}

/// The search of a textbook method, after any tables that its heuristic needs.
fn textbook(
    problem: Problem,
    method: &Method,
    resources: &Resources,
    tap: Option<Tap>,
) -> Box<dyn Search> {
    match method.heuristic().map(|heuristic| heuristic.estimator(&problem.puzzle)) {
        None => with_estimator(problem, method, Box::new(Blind), resources.allowance.memory, tap),
        Some(Some(estimator)) => {
            with_estimator(problem, method, estimator, resources.allowance.memory, tap)
        }
        Some(None) => Box::new(AfterTables::new(problem, method, resources, tap)),
    }
}

/// The search of a textbook method, given its heuristic, ready for use.
fn with_estimator(
    problem: Problem,
    method: &Method,
    estimator: Box<dyn Estimator>,
    memory: u64,
    tap: Option<Tap>,
) -> Box<dyn Search> {
    let cells = problem.start.size().cells();
    match tap {
        None => with_state!(cells, S => engine::<S, _>(problem, method, estimator, memory, ())),
        Some(tap) if cells <= u64::CELLS => {
            engine::<u64, _>(problem, method, estimator, memory, tap)
        }
        Some(tap) => engine::<u128, _>(problem, method, estimator, memory, tap),
    }
}

/// The engine of a textbook method, for one type of state and one of observer.
fn engine<S: State, O: Observer>(
    problem: Problem,
    method: &Method,
    estimator: Box<dyn Estimator>,
    memory: u64,
    observer: O,
) -> Box<dyn Search> {
    let admissible = method.heuristic().is_none_or(|h| h.is_admissible(&problem.puzzle));
    let strategy = match method {
        Method::Bfs => Strategy::BreadthFirst,
        Method::Dfs => Strategy::DepthFirst,
        Method::Ucs => Strategy::UniformCost,
        Method::Greedy(_) => Strategy::Greedy,
        Method::AStar(_) => Strategy::AStar { admissible },
        Method::Ids => {
            return Box::new(Deepening::observed(
                problem,
                Measure::Depth,
                estimator,
                memory,
                observer,
            ));
        }
        Method::Auto => unreachable!("auto is no textbook method"),
        Method::IdaStar(_) => {
            let measure = Measure::Cost { admissible };
            return Box::new(Deepening::observed(problem, measure, estimator, memory, observer));
        }
        Method::Beam(_, width) => {
            let width = width.get() as usize;
            return Box::new(Beam::<S, O>::new(problem, width, estimator, memory, observer));
        }
    };
    Box::new(FrontierSearch::<S, O>::new(problem, strategy, estimator, memory, observer))
}

/// A textbook method with the heuristic `pdb`: first the tables are built, then it searches.
struct AfterTables {
    problem: Problem,
    method: Method,
    memory: u64,
    tap: Option<Tap>,
    construction: Construction,
    /// Once they are built: the bytes of the tables, and the search.
    search: Option<(u64, Box<dyn Search>)>,
    /// The search's, with the tables counted in.
    findings: Findings,
}

impl AfterTables {
    fn new(problem: Problem, method: &Method, resources: &Resources, tap: Option<Tap>) -> Self {
        let (partition, memory) = (Partition::for_pdb(&problem.puzzle), resources.allowance.memory);
        let construction = Construction::new(&resources.cache.tables, partition, memory);
        let activity = Activity::BuildingTables(construction.members());
        let findings = Findings { activity, ..Findings::default() };
        Self { problem, method: method.clone(), memory, tap, construction, search: None, findings }
    }
}

impl Search for AfterTables {
    fn advance(&mut self, fuel: u64) -> Progress {
        if let Some((table_bytes, search)) = &mut self.search {
            let progress = search.advance(fuel);
            self.findings = search.findings().clone();
            self.findings.memory += *table_bytes;
            return progress;
        }
        let Ok(database) = self.construction.advance(fuel) else { return Progress::OutOfMemory };
        self.search = database.zip(self.method.heuristic()).map(|(database, heuristic)| {
            let (table_bytes, estimator) = (database.bytes, heuristic.estimator_with(database));
            let (problem, memory) = (self.problem.clone(), self.memory - table_bytes);
            (table_bytes, with_estimator(problem, &self.method, estimator, memory, self.tap.take()))
        });
        Progress::Running
    }

    fn findings(&self) -> &Findings {
        &self.findings
    }
}
