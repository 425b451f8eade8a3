//! The fewest slides, against plain breadth-first search and the published counts.

use rustc_hash::FxHashSet;

use super::beam::SlideBeam;
use super::crossings::crossings;
use crate::job::{Outcome, Solver, Status};
use crate::puzzle::oracle::{puzzle, replay};
use crate::puzzle::{Board, Metric, Move, Puzzle, Shuffler, slides};
use crate::search::Counters;
use crate::search::auto::meeting::Meeting;
use crate::search::tests::{finish, task};

/// A puzzle with the blank last, measured in slides.
fn in_slides(size: &str) -> Puzzle {
    puzzle(size, "last", "unit").measured_in(Metric::Slides).unwrap()
}

/// The boards at each number of slides from the goal, up to `most`.
fn layers(puzzle: &Puzzle, most: usize) -> Vec<Vec<Board>> {
    let mut seen = FxHashSet::from_iter([puzzle.goal().clone()]);
    let onward = |layer: &Vec<Board>| {
        let runs = layer.iter().flat_map(|board| {
            Move::ALL.map(|way| std::iter::successors(board.after(way), move |it| it.after(way)))
        });
        let next: Vec<Board> = runs.flatten().filter(|board| seen.insert(board.clone())).collect();
        (!next.is_empty()).then_some(next)
    };
    std::iter::successors(Some(vec![puzzle.goal().clone()]), onward).take(most + 1).collect()
}

/// `auto`'s result within a number of pops, once its moves are checked.
fn solve(puzzle: &Puzzle, start: &Board, pops: Option<u64>) -> Outcome {
    let mut task = task(puzzle, start, "auto");
    task.limits.nodes = pops;
    let outcome = finish(&Solver::new(), &task, 5000);
    let moves = outcome.moves.as_ref().unwrap();
    replay(puzzle, start, moves);
    assert_eq!(outcome.cost, Some(slides(moves).count() as u64));
    outcome
}

#[test]
fn the_8_puzzle_needs_at_most_24_slides_and_16_554_on_average() {
    let puzzle = in_slides("3x3");
    let layers = layers(&puzzle, 99);
    let total: usize = layers.iter().enumerate().map(|(slides, layer)| slides * layer.len()).sum();
    assert_eq!(format!("{:.3}", total as f64 / 181_440.0), "16.554");
    assert_eq!(layers[24..], [["1 4 7/2 0 8/3 6 5".parse::<Board>().unwrap()]]);
    for (least, layer) in (0..).zip(&layers) {
        assert!(layer.iter().all(|board| crossings(&puzzle, board) <= least));
        for start in layer.iter().step_by(200) {
            let outcome = solve(&puzzle, start, None);
            assert_eq!((outcome.cost, outcome.is_optimal()), (Some(least), true), "{start}");
        }
    }
}

#[test]
fn the_15_puzzle_has_the_known_boards_at_each_number_of_slides() {
    let puzzle = in_slides("4x4");
    let layers = layers(&puzzle, 8);
    let counts: Vec<usize> = layers.iter().map(Vec::len).collect();
    assert_eq!(counts, [1, 6, 18, 54, 162, 486, 1457, 4334, 12_568]);
    for (least, layer) in (0..).zip(&layers) {
        for start in layer.iter().step_by(100) {
            assert_eq!(solve(&puzzle, start, None).lower_bound, Some(least), "{start}");
        }
    }
}

#[test]
fn boards_of_12_cells_are_proven() {
    for puzzle in ["4x3", "2x6"].map(in_slides) {
        assert!(solve(&puzzle, &Shuffler::new(3).solvable(&puzzle), None).is_optimal());
    }
}

#[test]
fn a_larger_board_gets_a_solution_and_a_bound_that_both_improve() {
    for puzzle in ["4x4", "6x6", "10x10"].map(in_slides) {
        let start = Shuffler::new(4).solvable(&puzzle);
        let [early, late] = [1, 150_000].map(|pops| solve(&puzzle, &start, Some(pops)));
        assert!(late.cost < early.cost && late.lower_bound >= early.lower_bound);
        assert!(late.lower_bound < late.cost && late.status == Status::Solved);
    }
}

#[test]
fn with_little_memory_the_bound_is_still_true() {
    let mut task = task(&in_slides("3x3"), &"147208365".parse().unwrap(), "auto");
    (task.limits.memory_mib, task.limits.nodes) = (Some(1), Some(100_000));
    let outcome = finish(&Solver::new(), &task, 5000);
    assert!(outcome.lower_bound <= Some(24) && outcome.cost >= Some(24));
}

#[test]
fn the_other_methods_refuse_the_metric() {
    let outcome =
        finish(&Solver::new(), &task(&in_slides("3x3"), &"147208365".parse().unwrap(), "bfs"), 9);
    assert!(outcome.fault().unwrap().contains("only auto counts slides"));
}

#[test]
fn the_busiest_lines_give_a_bound_with_no_search() {
    let puzzle = in_slides("3x3");
    for (start, bound) in [("123456078", 1), ("023156478", 2), ("456123780", 11)] {
        assert_eq!(crossings(&puzzle, &start.parse().unwrap()), bound, "{start}");
    }
}

#[test]
fn the_beam_alone_needs_fewer_slides_than_the_fewest_moves_take() {
    let (puzzle, solver, mut dice) = (in_slides("4x4"), Solver::new(), Shuffler::new(5));
    let (mut by_beam, mut by_moves, mut arrivals) = (0, 0, 0);
    for start in (0..3).map(|_| dice.walk(&puzzle, 60)) {
        let roots = Meeting::<u64>::new(&puzzle, &start, 1 << 20).unwrap();
        let (mut beam, mut best) = (SlideBeam::new(&puzzle, &start, 1 << 26), 200);
        for _ in 0..150_000 {
            let found = beam.step(roots.around_goal(), best, &mut Counters::default()).unwrap();
            if let Some(moves) = found {
                replay(&puzzle, &start, &moves);
                assert!((slides(&moves).count() as u64) < best);
                (best, arrivals) = (slides(&moves).count() as u64, arrivals + 1);
            }
        }
        by_beam += best as usize;
        by_moves += solver.solve(&task(&puzzle.plain(), &start, "auto")).slides().unwrap();
    }
    assert!(by_beam < by_moves, "{by_beam} {by_moves}");
    assert!(arrivals > 3, "a wider pass improves on the first");
}
