//! Solutions by stages: their order, their names and their length.

use super::stages_of;
use crate::job::Solver;
use crate::puzzle::oracle::{puzzle, replay};
use crate::puzzle::{Board, Move, Puzzle, Shuffler};
use crate::search::tests::task;

/// A board's solution by a method.
fn solution(solver: &Solver, puzzle: &Puzzle, start: &Board, method: &str) -> Vec<Move> {
    solver.solve(&task(puzzle, start, method)).moves.unwrap()
}

#[test]
fn no_stage_disturbs_a_finished_one_on_any_size_or_goal() {
    let mut dice = Shuffler::new(1);
    for size in ["2x2", "3x2", "2x5", "3x3", "4x4", "6x3", "7x8", "2x16", "16x4", "16x16"] {
        let last = puzzle(size, "last", "unit");
        let anywhere = dice.solvable(&last).to_string();
        for goal in ["last", "first", "snail", &anywhere] {
            let puzzle = puzzle(size, goal, "unit");
            let mut board = dice.solvable(&puzzle);
            let moves = solution(&Solver::new(), &puzzle, &board, "stages");
            assert_eq!(replay(&puzzle, &board, &moves), moves.len() as u64);
            let mut finished = Vec::new();
            for stage in stages_of(&puzzle, &board.clone(), &moves) {
                let is_home = |board: &Board, &tile: &u8| board.tiles()[puzzle.home(tile)] == tile;
                for &direction in &moves[stage.moves] {
                    assert!(!stage.tiles.iter().all(|tile| is_home(&board, tile)), "{size} {goal}");
                    assert!(!finished.contains(&board.slide(direction).unwrap()));
                }
                assert!(stage.tiles.iter().all(|tile| is_home(&board, tile)));
                finished.extend(stage.tiles);
            }
            assert_eq!(board, *puzzle.goal());
        }
    }
}

#[test]
fn stages_are_named_by_their_tiles_and_their_line() {
    let (puzzle, start) = (puzzle("4x4", "last", "unit"), "6 13 7 10/8 9 11 0/15 2 12 5/14 3 1 4");
    let start = start.parse().unwrap();
    let moves = solution(&Solver::new(), &puzzle, &start, "stages");
    let names: Vec<_> = stages_of(&puzzle, &start, &moves).into_iter().map(|it| it.name).collect();
    let order = [
        "Bring 1 and 2 to the top row",
        "Bring 3 and 4 to the top row",
        "Bring 5 to the left column",
        "Bring 9 and 13 to the left column",
        "Bring 6 to row 2",
        "Bring 7 and 8 to row 2",
        "Bring 10 and 14 to column 2",
        "Turn 11, 12 and 15 into place",
    ];
    // A stage that chance has done already is left out.
    let named: Vec<_> =
        order.into_iter().filter(|&it| names.iter().any(|name| name == it)).collect();
    assert!(names == named && names.len() >= 6, "{names:?}");
}

#[test]
fn on_random_15_puzzles_it_takes_under_1_6_times_the_optimum() {
    let (puzzle, solver, mut dice) =
        (puzzle("4x4", "last", "unit"), Solver::new(), Shuffler::new(5));
    let boards: Vec<Board> = (0..20).map(|_| dice.solvable(&puzzle)).collect();
    let [staged, least] = ["stages", "auto"].map(|method| {
        boards.iter().map(|start| solution(&solver, &puzzle, start, method).len()).sum::<usize>()
    });
    assert!(10 * staged < 16 * least, "{staged} against {least}");
}
