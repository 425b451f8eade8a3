//! Which tasks can be traced.

use crate::heuristic::Heuristic;
use crate::job::Task;
use crate::puzzle::Size;
use crate::search::{Method, Unsuited};

/// The most cells of a board whose tiles can be read in a tree.
const MOST_CELLS: usize = 25;

/// Why a task can't be traced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Obstacle {
    #[error(
        "a {0} board is too large to trace: use one of at most {MOST_CELLS} cells, such as 5x5"
    )]
    Size(Size),
    #[error("{0} {1}: use a textbook method, such as astar:manhattan")]
    Method(&'static str, &'static str),
    #[error(
        "a trace counts each tile's move, and tells every tile apart: use the metric moves, and a \
         goal with no alike tiles"
    )]
    Puzzle,
    #[error(transparent)]
    Unsuited(Unsuited),
}

/// The method to trace for one that was chosen: itself if it can be, and otherwise A*.
pub(crate) fn traceable(method: &Method) -> Method {
    method.family().untraceable.map_or(method.clone(), |_| Method::AStar(Heuristic::Manhattan))
}

/// Whether a tree can show boards of a size.
pub(crate) fn is_drawable(size: Size) -> bool {
    size.cells() <= MOST_CELLS
}

/// Why a task can't be traced, if it can't.
pub(crate) fn obstacle(task: &Task) -> Option<Obstacle> {
    let (size, family) = (task.start.size(), task.method.family());
    if !is_drawable(size) {
        return Some(Obstacle::Size(size));
    }
    let untraceable = family.untraceable.map(|reason| Obstacle::Method(family.name, reason));
    untraceable.or(task.method.check(&task.puzzle).err().map(|why| match why {
        // Their own messages advise `auto`, which can't be traced.
        Unsuited::Slides(_) | Unsuited::Alike(_) => Obstacle::Puzzle,
        why => Obstacle::Unsuited(why),
    }))
}
