//! Puzzles with alike tiles, against breadth-first search over how boards look.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::job::{Outcome, Solver};
use crate::puzzle::oracle::{puzzle, true_costs};
use crate::puzzle::{Board, Metric, Move, Puzzle, Solvability};
use crate::search::numbering::{Numberings, nearest_numbering};
use crate::search::tests::task;
use crate::search::{Optima, OptimaError, stages_of};

/// A board of each look that can be reached, with its least cost.
fn least_costs(puzzle: &Puzzle) -> Vec<(Board, u64)> {
    let (faces, longest) = (puzzle.faces().unwrap(), [1, 99][usize::from(puzzle.counts_slides())]);
    let (mut seen, mut order) = (FxHashMap::default(), Vec::new());
    let mut frontier = VecDeque::from([(puzzle.goal().clone(), 0)]);
    while let Some((board, cost)) = frontier.pop_front() {
        if seen.insert(faces.spell(&board), ()).is_none() {
            for way in Move::ALL {
                let run = std::iter::successors(board.after(way), |it| it.after(way));
                frontier.extend(run.take(longest).map(|next| (next, cost + 1)));
            }
            order.push((faces.board(&faces.spell(&board)).unwrap(), cost));
        }
    }
    order
}

/// A method's result, once it is seen to end at the first board that looks right.
fn solve(solver: &Solver, puzzle: &Puzzle, start: &Board, method: &str) -> Outcome {
    let (outcome, mut board) = (solver.solve(&task(puzzle, start, method)), start.clone());
    let looks = |board: &Board| puzzle.faces().unwrap().spell(board);
    for &direction in outcome.moves.as_ref().unwrap() {
        assert_ne!(looks(&board), looks(puzzle.goal()));
        board.slide(direction).unwrap();
    }
    assert_eq!(looks(&board), looks(puzzle.goal()));
    outcome
}

#[test]
fn every_look_is_solvable_and_auto_proves_its_least_cost() {
    for (size, goal, looks, sample) in
        [("3x2", "ABA/CD_", 360, 1), ("2x2", "AA/B_", 12, 1), ("3x3", "SSS/S_A/BAC", 7560, 37)]
    {
        for metric in [Metric::Moves, Metric::Slides] {
            let (puzzle, solver) =
                (puzzle(size, goal, "unit").measured_in(metric).unwrap(), Solver::new());
            let costs = least_costs(&puzzle);
            assert_eq!(costs.len(), looks);
            for (start, least) in costs.iter().step_by(sample) {
                assert!(Solvability::of(start, &puzzle).is_solvable());
                let outcome = solve(&solver, &puzzle, start, "auto");
                assert_eq!((outcome.cost, outcome.is_optimal()), (Some(*least), true), "{start}");
            }
        }
    }
}

#[test]
fn a_puzzle_of_nearly_all_sky_is_proven_within_few_nodes() {
    let puzzle = puzzle("4x4", "BAAA/AAAA/AAAA/AAA_", "unit");
    for puzzle in [Metric::Moves, Metric::Slides].map(|it| puzzle.clone().measured_in(it).unwrap())
    {
        let (start, least) = least_costs(&puzzle).pop().unwrap();
        let mut task = task(&puzzle, &start, "auto");
        task.limits.nodes = Some(50_000);
        let outcome = Solver::new().solve(&task);
        assert_eq!((outcome.cost, outcome.is_optimal()), (Some(least), true));
    }
}

#[test]
fn the_numberings_alone_prove_the_least_cost_where_moves_differ_in_cost() {
    let puzzle = puzzle("3x2", "ABA/CA_", "2,1,2,5,2");
    let costs = true_costs(&puzzle.plain());
    let looks = |board: &Board| puzzle.faces().unwrap().spell(board);
    for start in costs.keys().step_by(3) {
        let least = costs.iter().filter(|(it, _)| looks(it) == looks(start)).map(|it| *it.1).min();
        let outcome = solve(&Solver::new(), &puzzle, start, "auto");
        assert_eq!((outcome.cost, outcome.is_optimal()), (least, true), "{start}");
    }
}

#[test]
fn stages_solve_every_look_and_cover_their_solution() {
    let puzzle = puzzle("3x3", "SSA/BCS/SS_", "unit");
    for (start, _) in least_costs(&puzzle).iter().step_by(7) {
        let moves = solve(&Solver::new(), &puzzle, start, "stages").moves.unwrap();
        let covered = stages_of(&puzzle, start, &moves).into_iter().flat_map(|stage| stage.moves);
        assert!(covered.eq(0..moves.len()));
    }
}

#[test]
fn rate_your_mind_is_solved_by_exchanging_two_alike_tiles() {
    let puzzle = puzzle("4x4", "RATE/YOUR/MIND/PAL_", "unit");
    let (start, solver) =
        (puzzle.faces().unwrap().board("RATE/YOUR/MIND/PLA_").unwrap(), Solver::new());
    let least = [(0, 7), (1, 14)].map(|(a, b)| {
        let mut numbered = start.clone();
        numbered.swap(a, b);
        solver.solve(&task(&puzzle.plain(), &numbered, "auto")).cost.unwrap()
    });
    let outcome = solve(&solver, &puzzle, &start, "auto");
    assert_eq!((outcome.cost, outcome.is_optimal()), (least.into_iter().min(), true));

    let mut hasty = task(&puzzle, &start, "auto");
    hasty.limits.nodes = Some(50);
    assert!(!solver.solve(&hasty).is_optimal());
    let refused = solver.solve(&task(&puzzle, &start, "astar:manhattan"));
    assert!(refused.fault().unwrap().contains("use auto or stages"));
}

#[test]
fn numberings_are_passed_over_by_their_distance_and_the_nearest_is_found() {
    let puzzle = puzzle("3x3", "SSA/BCS/SS_", "unit");
    let manhattan = |board: &Board| -> u64 {
        let tiles = board.tiles().iter().enumerate().filter(|&(cell, _)| cell != board.blank());
        tiles.map(|(cell, &tile)| puzzle.size().distance(cell, puzzle.home(tile)) as u64).sum()
    };
    for (start, _) in least_costs(&puzzle).iter().step_by(50) {
        let distances = |ceiling| {
            let (mut walk, mut found) = (Numberings::new(&puzzle, start), Vec::new());
            while !walk.is_done() {
                found.extend(walk.step(ceiling).as_ref().map(manhattan));
            }
            found.sort_unstable();
            found
        };
        let (all, (nearest, least)) = (distances(999), nearest_numbering(&puzzle, start));
        // Half of the 120 orders of five tiles.
        assert_eq!(all.len(), 60);
        assert_eq!(distances(all[30]), all[..all.partition_point(|&it| it < all[30])]);
        assert!(least <= all[0] && manhattan(&nearest) <= all[0] + 2, "{start}");
    }
}

#[test]
fn optimal_solutions_are_not_listed() {
    assert_eq!(Optima::check(&puzzle("3x2", "ABA/CD_", "unit")), Err(OptimaError::Alike));
}
