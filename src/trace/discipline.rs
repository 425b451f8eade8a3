//! What a trace needs to know of a method: whether it can be traced, and what it ranks nodes by.

use crate::heuristic::{Estimate, Heuristic};
use crate::job::Task;
use crate::search::{Duplicates, Method, Tap};

/// The method to trace for one that was chosen: itself, or A* in place of `auto`.
pub(crate) fn traceable(method: &Method) -> Method {
    match method {
        Method::Auto => Method::AStar(Heuristic::Manhattan),
        _ => method.clone(),
    }
}

/// Why a task can't be traced, if it can't.
pub(crate) fn obstacle(task: &Task) -> Option<String> {
    let size = task.start.size();
    if size.cells() > Tap::MOST_CELLS {
        return Some(format!(
            "a {size} board is too large to trace: use one of at most {} cells, such as 5x5",
            Tap::MOST_CELLS
        ));
    }
    let mend = "auto has no single tree to trace: use a textbook method, such as astar:manhattan";
    (task.method == Method::Auto).then(|| mend.to_owned())
}

/// Whether a method repeats a depth-first search under a rising bound.
pub(crate) fn deepens(method: &Method) -> bool {
    matches!(method, Method::Ids | Method::IdaStar(_))
}

/// What a task's successors are really checked against.
pub(super) fn duplicates(task: &Task) -> Duplicates {
    match (&task.method, task.conventions.duplicates) {
        (Method::Beam(..), _) => Duplicates::Closed,
        (method, None | Some(Duplicates::None)) if deepens(method) => Duplicates::None,
        (method, _) if deepens(method) => Duplicates::Path,
        (_, chosen) => chosen.unwrap_or(Duplicates::All),
    }
}

/// Whether a cheaper path to a known state replaces it.
pub(super) fn prefers_cheaper_paths(method: &Method) -> bool {
    match method {
        Method::Ucs | Method::AStar(_) => true,
        Method::Bfs | Method::Dfs | Method::Greedy(_) | Method::Beam(..) => false,
        Method::Auto | Method::Ids | Method::IdaStar(_) => false,
    }
}

/// The name and the value of the number whose least a method pops first, if it has one.
pub(super) fn rank(method: &Method, g: u64, h: Estimate) -> Option<(char, Estimate)> {
    match method {
        Method::Ucs => Some(('g', Estimate::whole(g))),
        Method::Greedy(_) => Some(('h', h)),
        Method::AStar(_) | Method::Beam(..) => Some(('f', Estimate::whole(g) + h)),
        Method::Auto | Method::Bfs | Method::Dfs | Method::Ids | Method::IdaStar(_) => None,
    }
}

/// A node's numbers as a sentence gives them: `f = 1 + 3 = 4`.
pub(super) fn figures(method: &Method, g: u64, h: Estimate) -> String {
    match method {
        Method::Greedy(_) => format!("g = {g}, h = {h}"),
        _ if method.heuristic().is_none() => format!("g = {g}"),
        _ => format!("f = {g} + {h} = {}", Estimate::whole(g) + h),
    }
}
