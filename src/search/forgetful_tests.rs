//! Depth-limited search, RBFS and SMA* against their plain twins, and at their limits.

use std::cmp::Reverse;

use super::Ties;
use super::tests::{finish, task};
use super::twin_tests::{Path, agrees_with_dijkstra, heeded_conventions};
use crate::job::{Solver, Status, Task};
use crate::puzzle::oracle::{puzzle, true_costs};
use crate::puzzle::{Board, Shuffler};
use crate::search::{Duplicates, GoalTest};
use crate::trace::tests::pops;

const INFINITE: u64 = u64::MAX;

/// Depth-limited search, by recursion. Returns the cost.
fn dls_twin(task: &Task, path: &Path, limit: u32, popped: &mut Vec<Board>) -> Option<u64> {
    popped.push(path.board().clone());
    if path.board() == task.puzzle.goal() {
        return Some(path.1);
    }
    let limit = limit.checked_sub(1)?;
    path.successors(task).iter().find_map(|next| {
        if task.conventions.goal_test == GoalTest::Generated && next.board() == task.puzzle.goal() {
            return Some(next.1);
        }
        let is_wanted = task.conventions.duplicates == Some(Duplicates::None) || !next.repeats();
        is_wanted.then(|| dls_twin(task, next, limit, popped))?
    })
}

/// RBFS as the book gives it. Returns the cost, or else the f to back up.
fn rbfs_twin(
    task: &Task,
    path: &Path,
    f: u64,
    limit: u64,
    popped: &mut Vec<Board>,
) -> Result<u64, u64> {
    popped.push(path.board().clone());
    if path.board() == task.puzzle.goal() {
        return Ok(path.1);
    }
    let entry = |(next, place): (Path, i64)| {
        let tie = match task.conventions.ties {
            Ties::LowH => (next.h(task), place),
            Ties::Oldest => (0, place),
            Ties::Newest => (0, -place),
        };
        (f.max(next.1 + next.h(task)), tie, next)
    };
    let mut successors: Vec<_> = path.successors(task).into_iter().zip(0..).map(entry).collect();
    loop {
        successors.sort_by_key(|&(f, tie, _)| (f, tie));
        let (best, second) = (successors[0].0, successors.get(1).map_or(INFINITE, |it| it.0));
        if best > limit {
            return Err(best);
        }
        match rbfs_twin(task, &successors[0].2, best, limit.min(second), popped) {
            Ok(cost) => return Ok(cost),
            Err(backed_up) => successors[0].0 = backed_up,
        }
    }
}

/// SMA* on a list of paths, oldest first, each with an f for each successor that is not on the list.
fn sma_twin(task: &Task, capacity: usize, popped: &mut Vec<Board>) -> Option<u64> {
    let entry = |path: Path, floor: u64| {
        let fits = path.0.len() < capacity || path.board() == task.puzzle.goal();
        let f = if fits { floor.max(path.1 + path.h(task)) } else { INFINITE };
        (vec![f; path.successors(task).len()], path)
    };
    let mut held = vec![entry(Path(vec![task.start.clone()], 0), 0)];
    let is_parent = |parent: &Path, child: &Path| parent.0 == child.0[..child.0.len() - 1];
    loop {
        let f = |index: usize| *held[index].0.iter().min().unwrap();
        let key = |&index: &usize| (f(index), Reverse(held[index].1.0.len()), Reverse(index));
        let best = (0..held.len()).min_by_key(key).filter(|&best| f(best) < INFINITE)?;
        let (least, path) = (f(best), held[best].1.clone());
        popped.push(path.board().clone());
        if path.board() == task.puzzle.goal() {
            return Some(path.1);
        }
        let is_leaf = |&index: &usize| !held.iter().any(|it| is_parent(&held[index].1, &it.1));
        let worst = (0..held.len()).filter(is_leaf).filter(|&it| it != best).max_by_key(key);
        let worst = worst.filter(|_| held.len() == capacity).map(|worst| (worst, f(worst)));
        let slot = held[best].0.iter().position(|&f| f == least).unwrap();
        held[best].0[slot] = INFINITE;
        if let Some((worst, f)) = worst {
            let (_, leaf) = held.remove(worst);
            let (values, parent) = held.iter_mut().find(|it| is_parent(&it.1, &leaf)).unwrap();
            values[parent.successors(task).iter().position(|it| it.0 == leaf.0).unwrap()] = f;
        }
        held.push(entry(path.successors(task).swap_remove(slot), least));
    }
}

/// Holds a method's pops and cost against a twin's, under each convention that it heeds.
fn pops_as(method: &str, twin: impl Fn(&Task, &Path, &mut Vec<Board>) -> Option<u64>) {
    for cost in ["unit", "3,1,4,1,2,2,1,3"] {
        let puzzle = puzzle("3x3", "snail", cost);
        for (conventions, seed) in heeded_conventions(method).into_iter().zip(0..) {
            let start = Shuffler::new(seed).walk(&puzzle, 4 + seed as usize % 4);
            let (task, mut popped) =
                (Task { conventions, ..task(&puzzle, &start, method) }, vec![]);
            let cost = twin(&task, &Path(vec![start.clone()], 0), &mut popped);
            let outcome = finish(&Solver::new(), &task, 50);
            assert_eq!((outcome.cost, outcome.counters.popped), (cost, popped.len() as u64));
            let traced = pops(&task);
            assert_eq!(traced, popped[..traced.len()], "{method} on {start}, {conventions:?}");
            assert_eq!(traced.len(), popped.len().min(10_000));
        }
    }
}

#[test]
fn depth_limited_search_pops_as_its_plain_twin_does() {
    for limit in [0, 5] {
        pops_as(&format!("dls:{limit}"), |task, root, popped| dls_twin(task, root, limit, popped));
    }
}

#[test]
fn rbfs_pops_as_its_plain_twin_does() {
    for method in ["rbfs:misplaced", "rbfs:weighted_manhattan", "rbfs:3*misplaced"] {
        pops_as(method, |task, root, popped| {
            rbfs_twin(task, root, root.h(task), INFINITE, popped).ok()
        });
    }
}

#[test]
fn sma_star_pops_as_its_plain_twin_does() {
    for (heuristic, nodes) in
        ["misplaced", "manhattan"].into_iter().cycle().zip([2, 5, 6, 8, 9, 30])
    {
        pops_as(&format!("smastar:{heuristic}:{nodes}"), |task, _, popped| {
            sma_twin(task, nodes, popped)
        });
    }
}

#[test]
fn rbfs_finds_dijkstras_cost() {
    agrees_with_dijkstra("rbfs:pdb");
}

#[test]
fn sma_star_finds_dijkstras_cost() {
    agrees_with_dijkstra("smastar:pdb:60");
}

#[test]
fn a_limit_finds_a_solution_exactly_when_one_lies_within_it() {
    let puzzle = puzzle("3x2", "last", "unit");
    for (start, &fewest) in &true_costs(&puzzle) {
        for method in ["dls:9", "smastar:manhattan:10"] {
            let outcome = finish(&Solver::new(), &task(&puzzle, start, method), 99);
            let expected = if fewest <= 9 { Status::Solved } else { Status::Cutoff };
            assert_eq!(outcome.status, expected, "{method} on {start}");
            assert!(outcome.counters.max_frontier <= 10 && outcome.counters.max_depth <= 9);
            assert!(outcome.lower_bound.is_none_or(|bound| bound <= fewest));
        }
    }
}

#[test]
fn sma_star_is_called_optimal_only_if_no_cheaper_path_can_have_been_too_long() {
    let puzzle = puzzle("3x2", "last", "9,1,1,9,1");
    let mut dearer = 0;
    for (start, &least) in &true_costs(&puzzle) {
        for nodes in [12, 16, 20] {
            let task = task(&puzzle, start, &format!("smastar:weighted_manhattan:{nodes}"));
            let outcome = finish(&Solver::new(), &task, 999);
            assert!(outcome.lower_bound.is_none_or(|bound| bound <= least), "{start}");
            dearer += usize::from(outcome.cost > Some(least));
        }
    }
    assert!(dearer > 0);
}

#[test]
fn rbfs_holds_no_more_than_the_successors_of_one_path() {
    let (puzzle, start) = (puzzle("3x3", "last", "unit"), "867254301".parse().unwrap());
    let counters = finish(&Solver::new(), &task(&puzzle, &start, "rbfs:manhattan"), 999).counters;
    assert!(counters.expanded > 5000 && counters.max_frontier <= 3 * counters.max_depth + 2);
}

#[test]
fn rbfs_ends_holding_the_start_and_the_successors_along_its_solution() {
    let puzzle = puzzle("3x3", "last", "unit");
    let task = task(&puzzle, &"867254301".parse().unwrap(), "rbfs:manhattan");
    let outcome = finish(&Solver::new(), &task, 999);
    let (mut path, mut held) = (Path(vec![task.start.clone()], 0), 1);
    for &direction in outcome.moves.as_ref().unwrap() {
        held += path.successors(&task).len() as u64;
        path.0.push(path.board().after(direction).unwrap());
    }
    assert_eq!(outcome.counters.final_frontier, held);
}
