//! From a method's name to its search.

use super::beam::Beam;
use super::deepening::{Deepening, Measure};
use super::frontier::{FrontierSearch, Strategy};
use super::state::with_state;
use super::{Method, Part, Problem, Search};
use crate::heuristic::{Blind, Estimator, Heuristic};

/// What a search may use.
#[derive(Clone, Debug)]
pub(crate) struct Resources {
    /// In bytes.
    pub memory: u64,
    /// Only `auto` can be split.
    pub part: Part,
}

/// Sets up a search. Anything slow is left to its first advances.
pub(crate) fn launch(problem: Problem, method: &Method, resources: &Resources) -> Box<dyn Search> {
    let puzzle = &problem.puzzle;
    match (method, method.heuristic()) {
        (Method::Auto, _) => {
            launch(problem, &Method::IdaStar(Heuristic::WeightedLinearConflict), resources)
        }
        (Method::Ids, _) => Box::new(Deepening::new(problem, Measure::Depth, Blind)),
        (Method::IdaStar(heuristic), _) if let Some(terms) = heuristic.tile_sum(puzzle) => {
            let admissible = heuristic.is_admissible(puzzle);
            Box::new(Deepening::new(problem, Measure::Cost { admissible }, terms))
        }
        (_, None) => with_estimator(problem, method, Box::new(Blind), resources.memory),
        (_, Some(heuristic)) => {
            let estimator = heuristic.estimator(puzzle);
            let estimator =
                estimator.or_else(|| Heuristic::WeightedLinearConflict.estimator(puzzle));
            with_estimator(problem, method, estimator.unwrap(), resources.memory)
        }
    }
}

/// The search of a textbook method, given its heuristic, ready for use.
fn with_estimator(
    problem: Problem,
    method: &Method,
    estimator: Box<dyn Estimator>,
    memory: u64,
) -> Box<dyn Search> {
    let cells = problem.start.size().cells();
    let admissible = method.heuristic().is_none_or(|h| h.is_admissible(&problem.puzzle));
    let strategy = match method {
        Method::Bfs => Strategy::BreadthFirst,
        Method::Dfs => Strategy::DepthFirst,
        Method::Ucs => Strategy::UniformCost,
        Method::Greedy(_) => Strategy::Greedy,
        Method::AStar(_) => Strategy::AStar { admissible },
        Method::Ids => return Box::new(Deepening::new(problem, Measure::Depth, estimator)),
        Method::IdaStar(_) | Method::Auto => {
            return Box::new(Deepening::new(problem, Measure::Cost { admissible }, estimator));
        }
        Method::Beam(_, width) => {
            let width = width.get() as usize;
            return with_state!(cells, S => Box::new(Beam::<S>::new(problem, width, estimator, memory)));
        }
    };
    with_state!(cells, S => Box::new(FrontierSearch::<S>::new(problem, strategy, estimator, memory)))
}
