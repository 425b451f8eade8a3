//! What a choice of conventions gives up.

use crate::heuristic::Heuristic;
use crate::job::Task;
use crate::search::{Convention, Duplicates, GoalTest, Promise};

/// A sentence for each promise, of the least cost or of an end, that a task's conventions break.
pub(crate) fn caveats(task: &Task) -> Vec<String> {
    let (method, policy) = (&task.method, task.policy());
    let (name, promise) = (method.family().title, method.family().promise);
    let mut caveats = Vec::new();
    // Where all moves cost the same, an admissible named heuristic sees that the goal is a whole move away.
    let last_move_is_known = task.puzzle.uniform_cost().is_some()
        && method.heuristic().is_none_or(|heuristic| Heuristic::NAMED.contains(heuristic));
    if policy.goal_test == GoalTest::Generated
        && promise == Promise::LeastCost
        && !last_move_is_known
    {
        caveats.push(format!(
            "With goal-test=generated, {name} gives up optimality: it takes the first path that \
             reaches the goal, though a cheaper one may be waiting."
        ));
    }
    // A method that promises a best solution tries short paths first, and so ends whatever it checks.
    if promise == Promise::Nothing
        && !policy.deepens()
        && method.family().heeds.contains(&Convention::Duplicates)
    {
        match policy.duplicates {
            Duplicates::None => caveats.push(format!(
                "With duplicates=none, {name} gives up termination: it can go round a cycle until \
                 a limit stops it."
            )),
            Duplicates::Path => caveats.push(format!(
                "With duplicates=path, {name} may not end within any limit: it can reach the same \
                 boards by a vast number of paths."
            )),
            Duplicates::All | Duplicates::Closed | Duplicates::Late => {}
        }
    }
    caveats
}
