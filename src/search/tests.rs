//! The textbook methods against exhaustive search, and at their limits.

use crate::heuristic::Heuristic;
use crate::job::{Outcome, Solver, Status, Task};
use crate::puzzle::oracle::{puzzle, replay, true_costs};
use crate::puzzle::{Board, Puzzle, Shuffler};
use crate::search::{Convention, FAMILIES, GoalTest, Method, Parameter, Promise};

/// A task with the default conventions and limits.
pub(crate) fn task(puzzle: &Puzzle, start: &Board, method: &str) -> Task {
    Task::on(puzzle, start.clone(), method.parse().unwrap())
}

/// A method of each family, with this heuristic and this number where it takes them.
pub(crate) fn every_family(heuristic: &str, number: u32) -> impl Iterator<Item = Method> {
    let heuristic: Heuristic = heuristic.parse().unwrap();
    FAMILIES.iter().map(move |family| {
        let value = |it: &Parameter| if it.is_whole { number.into() } else { it.usual * 0.99 };
        let values: Vec<f64> = family.parameters.iter().map(value).collect();
        family.method(Some(heuristic.clone()), &values)
    })
}

/// Runs a task to its end, `fuel` at a time.
pub(crate) fn finish(solver: &Solver, task: &Task, fuel: u64) -> Outcome {
    let mut run = solver.start(task);
    while run.advance(fuel) == Status::Running {}
    run.outcome().clone()
}

#[test]
fn every_method_is_read_as_it_is_written_and_belongs_to_its_family() {
    for (method, family) in every_family("1.5*manhattan", 7).zip(FAMILIES) {
        assert_eq!(method.to_string().parse().as_ref(), Ok(&method));
        assert_eq!(method.family().name, family.name);
        assert_eq!(method.heuristic().is_some(), family.takes_heuristic, "{method}");
        assert_eq!(method.values().len(), family.parameters.len(), "{method}");
    }
}

#[test]
fn a_method_is_refused_what_it_does_not_take_and_asked_for_what_it_does() {
    for (text, mend) in [("bfs:manhattan", "write just bfs"), ("astar", "as in astar:manhattan")] {
        assert!(text.parse::<Method>().unwrap_err().to_string().ends_with(mend));
    }
}

#[test]
fn the_usual_names_find_their_methods() {
    for (name, method) in [
        ("Dijkstra", "ucs"),
        ("iddfs", "ids"),
        ("A*:manhattan", "astar:manhattan"),
        ("best-first:misplaced", "greedy:misplaced"),
        ("SMA*:manhattan:9", "smastar:manhattan:9"),
        ("mm:manhattan", "bidirectional:manhattan"),
        ("hill-climbing:manhattan:walk=20:restarts=2", "hill:manhattan:restarts=2"),
    ] {
        assert_eq!(name.parse::<Method>().unwrap().to_string(), method);
    }
}

#[test]
fn a_missing_or_wrong_parameter_is_named() {
    for (text, words) in [
        ("rbfs", "as in rbfs:manhattan"),
        ("dls", "dls needs its depth, a whole number from 0 to 4,294,967,295, as in dls:20"),
        ("smastar:manhattan:1", "smastar needs its nodes, a whole number from 2"),
        ("hill:manhattan:5", "use sideways=0, restarts=0 or walk=20"),
        ("annealing:manhattan:cooling=2", "cooling can't be \"2\": use a number from 0 to 1"),
        ("annealing:manhattan:temperature=nan", "temperature can't be \"nan\""),
    ] {
        let message = text.parse::<Method>().unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn every_method_keeps_its_promise_and_claims_no_more() {
    let (by_moves, by_tile) = (puzzle("3x2", "snail", "unit"), puzzle("3x2", "snail", "tile"));
    let (fewest, least) = (true_costs(&by_moves), true_costs(&by_tile));
    for method in every_family("weighted_manhattan", 40) {
        for start in least.keys() {
            let mut task = Task::on(&by_tile, start.clone(), method.clone());
            task.limits.nodes = Some(100_000);
            let outcome = finish(&Solver::new(), &task, 999);
            assert!(outcome.lower_bound <= Some(least[start]), "{method} on {start}");
            assert_eq!(
                outcome.moves.as_ref().map(|moves| replay(&by_tile, start, moves)),
                outcome.cost
            );
            match method.family().promise {
                Promise::Nothing => {}
                Promise::FewestMoves => assert_eq!(outcome.length(), Some(fewest[start] as usize)),
                Promise::LeastCost => assert!(outcome.is_optimal(), "{method} on {start}"),
            }
        }
    }
}

#[test]
fn every_optimal_method_finds_the_true_cost_under_each_cost_model() {
    for (goal, cost) in [("last", "unit"), ("snail", "tile"), ("first", "3,1,4,1,5,9,2,6")] {
        let (puzzle, solver) = (puzzle("3x3", goal, cost), Solver::new());
        let costs = true_costs(&puzzle);
        let mut methods = vec!["auto".to_owned(), "ucs".to_owned()];
        methods.extend(
            Heuristic::NAMED
                .iter()
                .filter(|h| h.is_admissible(&puzzle))
                .map(|heuristic| format!("astar:{heuristic}")),
        );
        methods.extend(
            ["weighted_manhattan", "weighted_linear_conflict", "pdb"]
                .map(|h| format!("idastar:{h}")),
        );
        let mut shuffler = Shuffler::new(7);
        for start in (0..12).map(|_| shuffler.solvable(&puzzle)) {
            for method in &methods {
                let outcome = finish(&solver, &task(&puzzle, &start, method), 1000);
                assert_eq!(replay(&puzzle, &start, outcome.moves.as_ref().unwrap()), costs[&start]);
                assert!(outcome.is_optimal(), "{method} on {start}");
            }
        }
    }
}

#[test]
fn slicing_changes_neither_moves_nor_counters() {
    for (puzzle, steps) in
        [(puzzle("3x3", "snail", "tile"), 14), (puzzle("5x5", "last", "unit"), 9)]
    {
        let start = Shuffler::new(2).walk(&puzzle, steps);
        for method in every_family("linear_conflict", 20).filter(|method| *method != Method::Auto) {
            let mut task = Task::on(&puzzle, start.clone(), method.clone());
            task.limits.nodes = Some(20_000);
            let whole = finish(&Solver::new(), &task, u64::MAX);
            assert!(whole.counters.popped > 1);
            for fuel in [1, 7] {
                assert_eq!(finish(&Solver::new(), &task, fuel), whole, "{method}");
            }
        }
    }
}

#[test]
fn every_packing_of_the_state_solves_its_boards() {
    for size in ["2x2", "8x2", "4x4", "3x6", "5x5", "13x2", "8x8", "9x8", "16x16"] {
        let puzzle = puzzle(size, "snail", "tile");
        let start = Shuffler::new(4).walk(&puzzle, 5);
        let least =
            finish(&Solver::new(), &task(&puzzle, &start, "idastar:weighted_manhattan"), 99).cost;
        for method in
            ["astar:weighted_linear_conflict", "beam:weighted_manhattan:500", "bfs", "auto"]
        {
            let outcome = finish(&Solver::new(), &task(&puzzle, &start, method), 99);
            assert_eq!(
                Some(replay(&puzzle, &start, &outcome.moves.unwrap())),
                least,
                "{size} {method}"
            );
        }
    }
}

#[test]
fn a_convention_that_a_method_does_not_heed_changes_nothing() {
    let puzzle = puzzle("3x3", "snail", "tile");
    for method in every_family("manhattan", 3) {
        let plain = Task::on(&puzzle, Shuffler::new(5).walk(&puzzle, 9), method.clone());
        for convention in Convention::ALL.iter().filter(|it| !method.family().heeds.contains(it)) {
            let mut other = plain.clone();
            other.conventions.set(convention.key(), convention.choices().last().unwrap()).unwrap();
            let [plain, other] = [&plain, &other].map(|task| finish(&Solver::new(), task, 999));
            assert_eq!(plain, other, "{method} {convention:?}");
        }
    }
}

#[test]
fn a_run_that_is_cut_short_proves_all_that_it_can() {
    let (puzzle, start) = (puzzle("3x3", "last", "5,5,5,5,5,5,5,5"), "867254301".parse().unwrap());
    // The sixth pop is at depth 2, or begins the iteration to that depth.
    for (method, goal_test, bound) in [
        ("bfs", "popped", 10),
        ("bfs", "generated", 15),
        ("ucs", "generated", 15),
        ("ids", "popped", 10),
    ] {
        let mut task = task(&puzzle, &start, method);
        task.conventions.set("goal-test", goal_test).unwrap();
        task.limits.nodes = Some(6);
        assert_eq!(finish(&Solver::new(), &task, 999).lower_bound, Some(bound), "{method}");
    }
}

#[test]
fn a_formula_with_no_value_stops_any_method_that_uses_it() {
    let puzzle = puzzle("3x3", "last", "unit");
    for method in every_family("manhattan-2", 3).filter(|method| method.heuristic().is_some()) {
        let task = Task::on(&puzzle, "123405786".parse().unwrap(), method);
        assert!(finish(&Solver::new(), &task, 999).fault().unwrap().contains("is negative"));
    }
}

#[test]
fn the_shortest_solution_is_called_optimal_only_when_all_moves_cost_the_same() {
    let start = "4 1 3/8 2 5/7 0 6".parse().unwrap();
    for method in ["bfs", "ids"] {
        let run = |cost| {
            finish(&Solver::new(), &task(&puzzle("3x3", "snail", cost), &start, method), 999)
        };
        assert_eq!((run("tile").length(), run("tile").is_optimal()), (Some(11), false));
        assert_eq!(
            (run("2,2,2,2,2,2,2,2").cost, run("2,2,2,2,2,2,2,2").is_optimal()),
            (Some(22), true)
        );
    }
}

#[test]
fn a_run_at_its_memory_budget_stays_within_it_and_has_proven_a_bound() {
    let start = "6 13 7 10/8 9 11 0/15 2 12 5/14 3 1 4".parse().unwrap();
    for (method, mib) in [("astar:misplaced", 4), ("astar:pdb", 5)] {
        let mut task = task(&puzzle("4x4", "last", "unit"), &start, method);
        task.limits.memory_mib = Some(mib);
        let outcome = finish(&Solver::new(), &task, 999);
        assert_eq!(outcome.status, Status::MemoryLimit);
        assert!(((mib - 1) << 20..=mib << 20).contains(&outcome.memory), "{}", outcome.memory);
        assert!((25..=58).contains(&outcome.lower_bound.unwrap()));
    }
}

#[test]
fn a_15_puzzle_node_is_charged_24_bytes_and_5_to_11_more_for_the_hash_table() {
    let start = "6 13 7 10/8 9 11 0/15 2 12 5/14 3 1 4".parse().unwrap();
    let mut task = task(&puzzle("4x4", "last", "unit"), &start, "bfs");
    task.limits.nodes = Some(100_000);
    let Outcome { memory, counters, .. } = finish(&Solver::new(), &task, 999);
    assert!((29..=35).contains(&(memory / (counters.popped + counters.final_frontier))));
}

#[test]
fn a_run_that_has_no_room_to_begin_proves_nothing() {
    let puzzle = puzzle("9x9", "last", "unit");
    for method in ["bfs", "ucs", "astar:manhattan"] {
        let mut task = task(&puzzle, puzzle.goal(), method);
        (task.conventions.goal_test, task.limits.memory_mib) = (GoalTest::Generated, Some(1));
        let outcome = finish(&Solver::new(), &task, 999);
        assert_eq!((outcome.status, outcome.lower_bound), (Status::MemoryLimit, None));
    }
}

#[test]
fn a_beam_is_charged_for_the_room_that_its_candidates_keep() {
    let start = "6 13 7 10/8 9 11 0/15 2 12 5/14 3 1 4".parse().unwrap();
    let mut task = task(&puzzle("4x4", "last", "unit"), &start, "beam:misplaced:20000");
    task.limits.memory_mib = Some(4);
    let (mut run, mut charged) = (Solver::new().start(&task), 0);
    while run.advance(999) == Status::Running {
        // Only the ranking's few buckets are given back between depths.
        assert!(run.outcome().memory + 4096 > charged);
        charged = run.outcome().memory;
    }
    assert_eq!(run.outcome().status, Status::MemoryLimit);
    assert!((3 << 20..=4 << 20).contains(&run.outcome().memory));
}

#[test]
fn a_beam_as_wide_as_the_puzzle_finds_the_fewest_moves_and_a_narrow_one_ends() {
    let puzzle = puzzle("3x2", "last", "unit");
    let mut dead_ends = 0;
    for (start, &fewest) in &true_costs(&puzzle) {
        let wide = finish(&Solver::new(), &task(&puzzle, start, "beam:manhattan:360"), 999);
        assert_eq!(replay(&puzzle, start, &wide.moves.unwrap()), fewest);
        let narrow = finish(&Solver::new(), &task(&puzzle, start, "beam:misplaced:1"), 999);
        assert_eq!(narrow.counters.max_frontier, 1);
        dead_ends += usize::from(narrow.status == Status::Stuck);
    }
    assert!(dead_ends > 0);
}

#[test]
fn a_formula_that_sends_ida_star_round_in_circles_ends_at_the_memory_budget() {
    let start = "6 13 7 10/8 9 11 0/15 2 12 5/14 3 1 4".parse().unwrap();
    let mut task = task(&puzzle("4x4", "last", "unit"), &start, "idastar:10000000*manhattan");
    task.limits.memory_mib = Some(1);
    let outcome = finish(&Solver::new(), &task, 999);
    assert_eq!(outcome.status, Status::MemoryLimit);
    assert_eq!(finish(&Solver::new(), &task, 7), outcome);
}
