//! The core in a real browser's worker, where `usize` has 32 bits and the code uses wasm SIMD. It
//! must give the moves and counters that it gives natively.

#![cfg(target_arch = "wasm32")]

use slidelab::{Outcome, Solver, Status, Task};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_dedicated_worker);

const MEDIUM: &str = "2 8 1/0 4 3/7 6 5";
const FIFTEEN: &str = "13 2 10 3/1 12 8 4/5 0 9 6/15 14 11 7";

fn task(board: &str, goal: &str, cost: &str, method: &str) -> Task {
    let (goal, cost) = (goal.parse().unwrap(), cost.parse().unwrap());
    let mut task = Task::new(board.parse().unwrap(), &goal, &cost).unwrap();
    task.method = method.parse().unwrap();
    task
}

/// Runs a task to its end in slices of `fuel`, and checks that any solution reaches the goal.
fn solve(task: &Task, fuel: u64) -> Outcome {
    let mut run = Solver::new().start(task);
    while run.advance(fuel) == Status::Running {}
    if let Some(moves) = &run.outcome().moves {
        let mut board = task.start().clone();
        for &direction in moves {
            board.slide(direction).unwrap();
        }
        assert_eq!(&board, task.puzzle().goal());
    }
    run.outcome().clone()
}

#[wasm_bindgen_test]
fn textbook_methods_give_the_reference_counters_however_they_are_sliced() {
    let rows = [
        ("bfs", 31, [343, 342, 591, 218]),
        ("dfs", 231_015, [58_391, 58_390, 102_694, 35_779]),
        ("ids", 31, [890, 504, 880, 10]),
        ("ucs", 31, [144, 143, 245, 94]),
        ("greedy:misplaced", 31, [65, 64, 117, 47]),
        ("astar:manhattan", 31, [44, 43, 76, 34]),
        ("astar:weighted_linear_conflict", 31, [10, 9, 17, 9]),
        ("idastar:manhattan", 31, [343, 342, 609, 10]),
    ];
    for (method, cost, counters) in rows {
        for fuel in [7, 1 << 20] {
            let Outcome { cost: found, counters: c, .. } =
                solve(&task(MEDIUM, "snail", "tile", method), fuel);
            assert_eq!(
                (found, [c.popped, c.expanded, c.generated, c.max_frontier]),
                (Some(cost), counters),
                "{method}"
            );
        }
    }
}

#[wasm_bindgen_test]
fn a_seed_gives_the_run_that_it_gives_natively() {
    for (method, length, popped) in
        [("annealing:manhattan", 5603, 8955), ("hill:manhattan:restarts=100000", 759, 760)]
    {
        let mut task = task("867254301", "last", "unit", method);
        task.conventions.seed = 7;
        let outcome = solve(&task, 100);
        assert_eq!((outcome.length(), outcome.counters.popped), (Some(length), popped));
    }
}

#[wasm_bindgen_test]
fn a_15_puzzle_fills_all_64_bits_of_a_state() {
    let outcome = solve(&task(FIFTEEN, "last", "unit", "astar:manhattan"), 10_000);
    assert_eq!((outcome.cost, outcome.counters.popped), (Some(41), 202_604));
}

#[wasm_bindgen_test]
fn auto_proves_the_least_cost_under_either_cost_model() {
    for (cost_model, cost) in [("unit", 41), ("tile", 360)] {
        let outcome = solve(&task(FIFTEEN, "last", cost_model, "auto"), 10_000);
        assert_eq!((outcome.cost, outcome.is_optimal()), (Some(cost), true));
    }
}

#[wasm_bindgen_test]
fn running_out_of_memory_is_a_result_with_a_bound() {
    let mut task = task(FIFTEEN, "last", "unit", "astar:misplaced");
    task.limits.memory_mib = Some(4);
    let outcome = solve(&task, 10_000);
    assert_eq!(outcome.status, Status::MemoryLimit);
    assert!((13..=41).contains(&outcome.lower_bound.unwrap()));
}

#[wasm_bindgen_test]
fn a_budget_beyond_the_address_space_does_not_wrap_round() {
    let mut task = task(MEDIUM, "snail", "tile", "ucs");
    task.limits.memory_mib = Some(4096);
    assert_eq!(solve(&task, 10_000).cost, Some(31));
}
