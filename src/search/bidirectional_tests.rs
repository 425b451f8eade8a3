//! Bidirectional search against its plain twin, against Dijkstra, and against searching from one end.

use std::collections::HashMap;

use super::tests::{finish, task};
use super::twin_tests::{Path, agrees_with_dijkstra, heeded_conventions};
use super::{Method, Ties};
use crate::job::{Solver, Task};
use crate::puzzle::oracle::{puzzle, replay};
use crate::puzzle::{Board, Shuffler};
use crate::trace::tests::pops;

/// An open node: its path, its h, and its age.
type Open = (Path, u64, i64);

/// The search with a list for each frontier. Returns its pops and its cost.
fn twin(task: &Task) -> (Vec<Board>, u64) {
    let ends = [task.clone(), task.reversed()];
    let root = |end: &Task| Path(vec![end.start.clone()], 0);
    let mut open = ends.each_ref().map(|end| vec![(root(end), root(end).h(end), 0)]);
    let mut known = ends.each_ref().map(|end| HashMap::from([(end.start.clone(), 0)]));
    let rank = |(path, h, _): &Open| match task.method {
        Method::Bidirectional => path.1,
        _ => (path.1 + h).max(2 * path.1),
    };
    let key = |node: &Open| match task.conventions.ties {
        Ties::LowH => (rank(node), node.1, node.2),
        Ties::Oldest => (rank(node), 0, node.2),
        Ties::Newest => (rank(node), 0, -node.2),
    };
    let mut best = if task.start == *task.puzzle.goal() { 0 } else { u64::MAX };
    let (mut popped, mut clock) = (Vec::new(), 0);
    loop {
        let least = |of: &dyn Fn(&Open) -> u64| {
            open.each_ref().map(|all| all.iter().map(of).min().unwrap_or(1 << 40))
        };
        let (g, f, p) = (least(&|it| it.0.1), least(&|it| it.0.1 + it.1), least(&rank));
        if best
            <= (g[0] + g[1] + task.puzzle.cheapest_move()).max(f[0].max(f[1])).max(p[0].min(p[1]))
        {
            return (popped, best);
        }
        let side = usize::from(p[1] < p[0]);
        let first = (0..open[side].len()).min_by_key(|&index| key(&open[side][index])).unwrap();
        let (path, ..) = open[side].remove(first);
        popped.push(path.board().clone());
        for next in path.successors(&ends[side]) {
            if known[side].get(next.board()).is_none_or(|&g| next.1 < g) {
                known[side].insert(next.board().clone(), next.1);
                best = known[1 - side].get(next.board()).map_or(best, |g| best.min(g + next.1));
                open[side].retain(|(other, ..)| other.board() != next.board());
                clock += 1;
                open[side].push((next.clone(), next.h(&ends[side]), clock));
            }
        }
    }
}

#[test]
fn it_pops_as_its_plain_twin_does() {
    for cost in ["unit", "9,2,7,3,2"] {
        let puzzle = puzzle("3x2", "snail", cost);
        for method in ["bidirectional", "bidirectional:misplaced", "mm:weighted_manhattan"] {
            for (conventions, seed) in heeded_conventions(method).into_iter().zip(0..) {
                let start = Shuffler::new(seed).solvable(&puzzle);
                let task = Task { conventions, ..task(&puzzle, &start, method) };
                let cost = finish(&Solver::new(), &task, 50).cost.unwrap();
                assert_eq!((pops(&task), cost), twin(&task), "{method} on {start}");
            }
        }
    }
}

#[test]
fn with_no_heuristic_it_finds_dijkstras_cost() {
    agrees_with_dijkstra("bidirectional");
}

#[test]
fn mm_finds_dijkstras_cost() {
    agrees_with_dijkstra("bidirectional:weighted_manhattan");
}

#[test]
fn with_pattern_tables_toward_each_end_mm_finds_the_least_cost_and_expands_less() {
    for (size, goal, cost) in
        [("3x3", "snail", "tile"), ("3x3", "last", "unit"), ("4x4", "first", "unit")]
    {
        let (puzzle, solver, mut shuffler) =
            (puzzle(size, goal, cost), Solver::new(), Shuffler::new(3));
        let tabled = if size == "3x3" { "mm:pdb" } else { "mm:max(manhattan,pdb(1,4,15))" };
        let mut expanded = [0; 3];
        for start in (0..12).map(|moves| shuffler.walk(&puzzle, 14 + moves)) {
            let methods = ["bidirectional", tabled, "mm:pdb(1,2,3)+pdb(4,5,6)+pdb(7,8)"];
            let outcomes = methods.map(|it| finish(&solver, &task(&puzzle, &start, it), 9999));
            for (outcome, sum) in outcomes.iter().zip(&mut expanded) {
                assert_eq!(
                    (outcome.cost, outcome.is_optimal()),
                    (outcomes[0].cost, true),
                    "{start}"
                );
                *sum += outcome.counters.expanded;
            }
        }
        assert!(expanded[1].max(expanded[2]) < expanded[0], "{expanded:?}");
    }
}

#[test]
fn it_expands_under_a_tenth_of_what_bfs_does_on_the_hardest_8_puzzle() {
    let (puzzle, start) = (puzzle("3x3", "last", "unit"), "867254301".parse().unwrap());
    let [both, one] =
        ["bidirectional", "bfs"].map(|it| finish(&Solver::new(), &task(&puzzle, &start, it), 999));
    assert_eq!((both.cost, both.is_optimal()), (Some(31), true));
    assert!(both.counters.expanded * 10 < one.counters.expanded);
}

#[test]
fn it_solves_a_15_puzzle_36_moves_deep_within_a_phones_memory() {
    let (puzzle, solver) = (puzzle("4x4", "last", "unit"), Solver::new());
    let mut shuffler = Shuffler::new(1);
    let depth = |start: &Board| finish(&solver, &task(&puzzle, start, "auto"), 9999).cost;
    let start =
        std::iter::repeat_with(|| shuffler.walk(&puzzle, 44)).find(|it| depth(it) == Some(36));
    let mut task = task(&puzzle, &start.unwrap(), "bidirectional");
    task.limits.memory_mib = Some(256);
    let outcome = finish(&solver, &task, 9999);
    assert_eq!(replay(&puzzle, &task.start, outcome.moves.as_ref().unwrap()), 36);
    assert!(outcome.is_optimal());
}

#[test]
fn it_stops_as_soon_as_its_twin_where_cheaper_paths_replace_open_nodes() {
    let (puzzle, mut shuffler) = (puzzle("3x3", "last", "9,1,40,3,1,20,7,2"), Shuffler::new(2));
    for method in ["mm:misplaced", "mm:weighted_manhattan"] {
        for start in (0..10).map(|_| shuffler.walk(&puzzle, 20)) {
            let task = task(&puzzle, &start, method);
            let (outcome, (popped, cost)) = (finish(&Solver::new(), &task, 999), twin(&task));
            assert_eq!((outcome.counters.popped, outcome.cost), (popped.len() as u64, Some(cost)));
        }
    }
}
