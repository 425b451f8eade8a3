//! Each of `auto`'s fast paths against the oracle or a textbook method.

use std::collections::HashMap;
use std::sync::Arc;

use super::automaton::Automaton;
use super::batch::BatchExpander;
use super::placement::place_lines;
use super::prover::Prover;
use super::shortener::Shortener;
use crate::heuristic::Database;
use crate::heuristic::Partition;
use crate::heuristic::tests::built;
use crate::job::{Solver, Status};
use crate::puzzle::oracle::{puzzle, replay, true_costs};
use crate::puzzle::{Board, CostModel, Goal, Metric, Puzzle, Shuffler, Size};
use crate::search::tests::{finish, task};
use crate::search::{Allowance, Conventions, Part, Problem, Progress, Search, Snapshot};

fn complete(search: &mut dyn Search) -> Snapshot {
    while search.advance(100) == Progress::Running {}
    search.snapshot().clone()
}

fn expander(puzzle: &Puzzle, database: &Arc<Database>, effort: usize) -> BatchExpander {
    let automaton = Automaton::new(puzzle.size(), puzzle.uniform_cost().is_some(), effort);
    BatchExpander::new(Arc::clone(database), Arc::new(automaton))
}

/// By board: the least cost of the paths of at most `depth` moves that the automaton allows, and
/// the number of those paths.
fn explore(
    puzzle: &Puzzle,
    start: &Board,
    automaton: &Automaton,
    depth: usize,
) -> (HashMap<Board, u64>, usize) {
    let mut level = vec![(start.clone(), start.blank() as u16, 0)];
    let (mut least, mut paths) = (HashMap::new(), 0);
    for _ in 0..=depth {
        paths += level.len();
        for (board, state, cost) in std::mem::take(&mut level) {
            let edges = automaton.edges(state);
            for edge in &edges.list[..edges.count.into()] {
                let mut next = board.clone();
                let tile = next.slide(edge.direction).unwrap();
                assert_eq!(next.blank(), usize::from(edge.from));
                level.push((next, edge.next, cost + u64::from(puzzle.cost(tile))));
            }
            least
                .entry(board)
                .and_modify(|known: &mut u64| *known = cost.min(*known))
                .or_insert(cost);
        }
    }
    (least, paths)
}

#[test]
fn the_automaton_prunes_paths_but_no_board_and_no_cheapest_way_to_one() {
    for cost in ["unit", "9,1,200,3,1,50,7,2,90,1,30"] {
        let puzzle = puzzle("4x3", "snail", cost);
        let automaton = |effort| Automaton::new(puzzle.size(), cost == "unit", effort);
        let start = Shuffler::new(1).solvable(&puzzle);
        let (all, all_paths) = explore(&puzzle, &start, &automaton(200), 15);
        let (pruned, pruned_paths) = explore(&puzzle, &start, &automaton(50_000), 15);
        assert!(pruned == all && pruned_paths < all_paths);
    }
}

#[test]
fn the_prover_finds_the_true_cost_whole_or_in_parts() {
    // On the narrow boards many solutions are longer than a node remembers.
    for (size, goal, cost) in [
        ("3x3", "last", "unit"),
        ("3x3", "snail", "tile"),
        ("3x3", "1 0 2/3 4 5/6 7 8", "255,1,1,90,1,3,200,1"),
        ("4x2", "first", "5,5,5,5,5,5,5"),
        ("2x4", "snail", "1,1,1,1,1,1,99"),
    ] {
        let puzzle = puzzle(size, goal, cost);
        let (costs, database) = (true_costs(&puzzle), built(Partition::compact(&puzzle, 4)));
        let mut shuffler = Shuffler::new(9);
        let hardest =
            costs.iter().max_by_key(|&(board, cost)| (cost, board.tiles())).unwrap().0.clone();
        for start in (0..40).map(|_| shuffler.solvable(&puzzle)).chain([hardest]) {
            let prove = |part: Part, known: u64| {
                let mut prover =
                    Prover::<u64, 3>::new(expander(&puzzle, &database, 3000), &start, part);
                prover.hear_of(known);
                let snapshot = complete(&mut prover);
                let cost = snapshot.solution.map_or(known, |moves| replay(&puzzle, &start, &moves));
                assert_eq!(snapshot.lower_bound, Some(cost));
                cost
            };
            let known = costs[&start] + 20;
            assert_eq!(prove(Part::WHOLE, known), costs[&start], "{start}");
            let parts = (0..3).map(|index| prove(Part { index, of: 3, floor: 0 }, known));
            assert_eq!(parts.min(), Some(costs[&start]), "{start}");
        }
    }
}

#[test]
fn placement_solves_every_size_for_any_goal() {
    let mut shuffler = Shuffler::new(8);
    for (width, height) in (2..=16).flat_map(|width| (2..=16).map(move |height| (width, height))) {
        let size = Size::new(width, height).unwrap();
        let last = Puzzle::new(size, &Goal::Last, &CostModel::Unit).unwrap();
        for round in 0..if size.cells() <= 30 { 40 } else { 1 } {
            let goal = Goal::Board(shuffler.solvable(&last));
            let puzzle = Puzzle::new(size, &goal, &CostModel::Tile).unwrap();
            let start = shuffler.solvable(&puzzle);
            replay(&puzzle, &start, &place_lines(&puzzle, &start, round));
        }
    }
}

#[test]
fn auto_agrees_with_a_star_on_larger_boards() {
    for (size, goal, cost) in [
        ("4x3", "snail", "tile"),
        ("3x5", "first", "unit"),
        ("4x4", "1 5 9 13/2 0 10 14/3 7 11 15/4 8 12 6", "tile"),
        ("5x5", "snail", "unit"),
        ("6x6", "last", "tile"),
    ] {
        let (puzzle, solver) = (puzzle(size, goal, cost), Solver::new());
        let mut shuffler = Shuffler::new(11);
        for start in (0..8).map(|_| shuffler.walk(&puzzle, 38)) {
            let slow =
                finish(&solver, &task(&puzzle, &start, "astar:weighted_linear_conflict"), 9999);
            let auto = finish(&solver, &task(&puzzle, &start, "auto"), 9999);
            assert!(auto.is_optimal());
            assert_eq!(Some(replay(&puzzle, &start, &auto.moves.unwrap())), slow.cost, "{start}");
        }
    }
}

#[test]
fn auto_has_a_solution_at_once_and_its_bounds_only_tighten() {
    for (size, cost) in [("5x5", "unit"), ("7x6", "tile"), ("16x16", "unit")] {
        let puzzle = puzzle(size, "snail", cost);
        let start = Shuffler::new(12).solvable(&puzzle);
        let mut run = Solver::new().start(&task(&puzzle, &start, "auto"));
        run.advance(1);
        let first = run.outcome().clone();
        let mut latest = first.clone();
        for _ in 0..300 {
            assert_eq!(run.advance(10_000), Status::Running);
            let now = run.outcome().clone();
            assert_eq!(Some(replay(&puzzle, &start, now.moves.as_ref().unwrap())), now.cost);
            assert!(
                latest.lower_bound <= now.lower_bound
                    && now.lower_bound < now.cost
                    && now.cost <= latest.cost
            );
            latest = now;
        }
        assert!(latest.cost < first.cost, "{size}");
        // With no tables, the largest board is still in its first iteration.
        assert!(latest.lower_bound > first.lower_bound || size == "16x16", "{size}");
    }
}

/// The clock is made of the nodes popped, so that the test doesn't depend on the machine.
#[test]
fn the_last_pass_takes_the_time_that_is_left_and_arrives() {
    let puzzle = puzzle("12x12", "last", "unit");
    let start = Shuffler::new(5).solvable(&puzzle);
    let problem = Problem { puzzle, start, conventions: Conventions::default() };
    let (mut shortener, limit) = (Shortener::new(&Allowance::alone(1 << 30)), 900_000);
    let (mut length, mut arrivals) = (2500, vec![0]);
    while shortener.counters.popped < limit {
        shortener.pace.note_time((limit - shortener.counters.popped) as f64);
        if let Some(moves) = shortener.advance(4096, &problem, length) {
            length = length.min(moves.len());
            arrivals.push(shortener.counters.popped);
        }
    }
    let longest = arrivals.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap();
    assert!(longest > limit / 2, "{arrivals:?}");
}

#[test]
fn an_easy_board_builds_no_tables_and_a_small_budget_only_slows_auto() {
    let puzzle = puzzle("4x4", "last", "unit");
    let easy = "2 5 3 4/1 7 11 8/9 6 0 12/13 14 15 10".parse().unwrap();
    let outcome = finish(&Solver::new(), &task(&puzzle, &easy, "auto"), 999);
    assert_eq!((outcome.cost, outcome.is_optimal(), outcome.memory), (Some(18), true, 0));

    let mut cramped =
        task(&puzzle, &"13 2 10 3/1 12 8 4/5 0 9 6/15 14 11 7".parse().unwrap(), "auto");
    cramped.limits.memory_mib = Some(1);
    let outcome = finish(&Solver::new(), &cramped, 999);
    assert_eq!((outcome.cost, outcome.is_optimal(), outcome.memory), (Some(41), true, 0));
}

#[test]
fn tables_too_large_for_a_later_budget_give_way_to_weaker_ones() {
    let (puzzle, solver) = (puzzle("6x2", "last", "tile"), Solver::new());
    let mut shuffler = Shuffler::new(3);
    let mut solve = |mib| {
        let mut task = task(&puzzle, &shuffler.solvable(&puzzle), "auto");
        task.limits.memory_mib = Some(mib);
        finish(&solver, &task, 9999).memory
    };
    assert!((0..200).any(|_| solve(64) > 2 << 20), "the 6-tile tables are reached");
    assert!((1..1 << 20).contains(&solve(2)));
}

#[test]
fn an_automaton_is_no_larger_than_the_room_to_make_it_in() {
    let effort = |room| Automaton::effort("4x4".parse().unwrap(), 100 << 20, room);
    assert_eq!([0, 4 << 20, 512 << 20].map(effort), [Automaton::LEAST_EFFORT, 8192, 62_500]);
}

#[test]
fn an_automaton_for_equal_costs_would_lose_cheapest_ways_that_the_other_keeps() {
    let puzzle = puzzle("3x3", "last", "9,1,200,3,1,50,7,90");
    let start = Shuffler::new(1).solvable(&puzzle);
    let [all, careful, careless] = [(false, 100), (false, 100_000), (true, 100_000)]
        .map(|(uniform, effort)| Automaton::new(puzzle.size(), uniform, effort))
        .map(|automaton| explore(&puzzle, &start, &automaton, 18).0);
    assert!(careful == all && careless != all);
}

#[test]
fn the_parts_of_a_proof_share_its_work() {
    let puzzle = puzzle("4x4", "last", "unit");
    let database = built(Partition::compact(&puzzle, 3));
    let start = "6 13 7 10/8 9 11 0/15 2 12 5/14 3 1 4".parse().unwrap();
    let pops = |index, of| {
        let part = Part { index, of, floor: 0 };
        let mut prover = Prover::<u64, 5>::new(expander(&puzzle, &database, 3000), &start, part);
        prover.hear_of(58);
        let counters = complete(&mut prover).counters;
        assert!(counters.popped == counters.expanded && counters.expanded < counters.generated);
        counters.popped
    };
    let (whole, parts) = (pops(0, 1), [0, 1, 2].map(|index| pops(index, 3)));
    assert!(parts.iter().sum::<u64>() >= whole, "{parts:?} of {whole}");
    assert!(parts.iter().all(|&part| part < whole / 2), "{parts:?} of {whole}");
}

#[test]
fn every_kind_of_work_is_counted_and_stops_at_the_node_limit() {
    for (size, metric) in [("5x5", Metric::Moves), ("9x9", Metric::Moves), ("4x4", Metric::Slides)]
    {
        let puzzle = puzzle(size, "last", "unit").measured_in(metric).unwrap();
        let mut task = task(&puzzle, &Shuffler::new(6).solvable(&puzzle), "auto");
        task.limits.nodes = Some(60_000);
        let counters = finish(&Solver::new(), &task, 999).counters;
        assert!((60_000..60_100).contains(&counters.popped), "{size}: {counters:?}");
        assert!((50_000..=counters.popped).contains(&counters.expanded), "{size}: {counters:?}");
        assert!((1..7).contains(&(counters.generated / counters.expanded)), "{size}: {counters:?}");
    }
}
