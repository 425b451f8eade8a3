//! What a choice of conventions gives up.

use crate::heuristic::Heuristic;
use crate::job::Task;
use crate::search::{Duplicates, GoalTest, Method};

/// A sentence for each promise, of the least cost or of an end, that a task's conventions break.
pub(crate) fn caveats(task: &Task) -> Vec<String> {
    let (method, name) = (&task.method, task.method.family_title());
    let mut caveats = Vec::new();
    // Where all moves cost the same, an admissible named heuristic sees that the goal is a whole move away.
    let last_move_is_known = task.puzzle.uniform_cost().is_some()
        && method.heuristic().is_none_or(|heuristic| Heuristic::NAMED.contains(heuristic));
    if task.conventions.goal_test == GoalTest::Generated
        && matches!(method, Method::Ucs | Method::AStar(_) | Method::IdaStar(_))
        && !last_move_is_known
    {
        caveats.push(format!(
            "With goal-test=generated, {name} gives up optimality: it takes the first path that \
             reaches the goal, though a cheaper one may be waiting."
        ));
    }
    if matches!(method, Method::Dfs | Method::Greedy(_)) {
        match task.conventions.duplicates {
            Some(Duplicates::None) => caveats.push(format!(
                "With duplicates=none, {name} gives up termination: it can go round a cycle until \
                 a limit stops it."
            )),
            Some(Duplicates::Path) => caveats.push(format!(
                "With duplicates=path, {name} may not end within any limit: it can reach the same \
                 boards by a vast number of paths."
            )),
            _ => {}
        }
    }
    caveats
}
