//! The memory limit holds by the allocator's count, and not only by the searches' own.

#![cfg(not(target_arch = "wasm32"))]

use peak_alloc::PeakAlloc;
use slidelab::{CostModel, Goal, Metric, Solver, Status, Task};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const LIMIT_MIB: u64 = 16;

/// A hard 15-puzzle under the limit. A search that overlooks it is ended by its pops.
fn task(method: &str) -> Task {
    let start = "6 13 7 10/8 9 11 0/15 2 12 5/14 3 1 4".parse().unwrap();
    let mut task = Task::new(start, &Goal::Last, &CostModel::Unit).unwrap();
    task.method = method.parse().unwrap();
    (task.limits.memory_mib, task.limits.nodes) = (Some(LIMIT_MIB), Some(20_000_000));
    task
}

/// Runs a task, checks the most that it took from the heap, and tells how it ended.
fn weigh(task: &Task) -> Status {
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    let status = Solver::new().solve(task).status;
    let share = (HEAP.peak_usage() - before) as f64 / (LIMIT_MIB << 20) as f64;
    // The allocator also counts room that is reserved but untouched, and both copies of a list that grows.
    assert!((0.6..1.3).contains(&share), "{} took {share:.2} of its limit", task.method);
    status
}

/// All threads share the heap, so this is the file's only test.
#[test]
fn a_search_that_runs_out_of_memory_has_taken_about_its_limit() {
    for method in [
        "bfs",
        "dfs",
        "astar:misplaced",
        "astar:sqrt(sum(dx*dx*tile+dy))",
        "beam:misplaced:100000",
        "bidirectional",
        "bidirectional:misplaced",
        "smastar:misplaced:10000000",
        "rbfs:10000000*manhattan",
        "dls:100000000",
        "annealing:manhattan:temperature=100:cooling=1",
    ] {
        assert_eq!(weigh(&task(method)), Status::MemoryLimit, "{method}");
    }

    let mut in_slides = task("auto").measured_in(Metric::Slides).unwrap();
    in_slides.limits.nodes = Some(1_000_000);
    assert_eq!(weigh(&in_slides), Status::Solved);
}
