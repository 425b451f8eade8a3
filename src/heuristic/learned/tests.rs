//! The ranking's short cuts against its values from scratch, and those against true distances.

use super::terms::NUMBERING;
use super::{MOVE, Ranking, Tally, Weights};
use crate::heuristic::Heuristic;
use crate::puzzle::oracle::{puzzle, true_costs};
use crate::puzzle::{Board, CostModel, Goal, Move, Puzzle, Shuffler};

/// Weights with no pattern to them, so that no term can go wrong unnoticed.
fn random_weights(dice: &mut Shuffler) -> Weights {
    Weights::new((0..Weights::count()).map(|_| dice.below(201) as i16 - 100))
}

#[test]
fn the_file_has_one_weight_for_each_term() {
    assert_eq!(Weights::trained().to_bytes().len(), 2 * Weights::count());
}

#[test]
fn the_terms_are_in_the_order_for_which_the_file_was_trained() {
    let mix = |sum: u32, &weight: &u16| sum.wrapping_mul(31).wrapping_add(weight.into());
    let checksum = NUMBERING.slots.as_flattened().iter().fold(0, mix);
    assert_eq!(
        checksum, 1_284_528_494,
        "the order has changed: run `make weights`, and note its checksum here"
    );
}

#[test]
fn a_move_changes_the_value_and_the_hash_as_working_them_out_afresh_would() {
    let mut dice = Shuffler::new(1);
    for (size, goal) in [("2x2", "last"), ("5x5", "snail"), ("16x2", "first"), ("16x16", "snail")] {
        let puzzle = puzzle(size, goal, "unit");
        let ranking = Ranking::new(&puzzle, &random_weights(&mut dice));
        assert_eq!(ranking.value(puzzle.goal().tiles()), 0);
        let mut board = dice.solvable(&puzzle);
        let mut grid = ranking.grid(board.tiles());
        for _ in 0..400 {
            let direction = Move::ALL[dice.below(4)];
            let (change, next) = (ranking.try_move(&mut grid, direction), board.after(direction));
            assert_eq!(change.is_some(), next.is_some());
            let Some((change, next)) = change.zip(next) else { continue };
            assert_eq!(ranking.value(board.tiles()) + change.value, ranking.value(next.tiles()));
            assert_eq!(ranking.hash(board.tiles()) ^ change.hash, ranking.hash(next.tiles()));
            ranking.make_move(&mut grid, direction);
            assert_eq!(ranking.read(&grid), next.tiles());
            board = next;
        }
    }
}

#[test]
fn a_board_turned_or_flipped_with_its_goal_keeps_its_value() {
    let mut dice = Shuffler::new(2);
    let (puzzle, weights) = (puzzle("6x4", "last", "unit"), random_weights(&mut dice));
    let board = dice.solvable(&puzzle);
    let value = |view: &dyn Fn(&Board) -> Board| {
        let goal = view(puzzle.goal());
        let puzzle = Puzzle::new(goal.size(), &Goal::Board(goal), &CostModel::Unit).unwrap();
        Ranking::new(&puzzle, &weights).value(view(&board).tiles())
    };
    let flipped = |board: &Board| {
        let tiles: Vec<u8> = board.rows().flat_map(|row| row.iter().rev().copied()).collect();
        Board::new(board.size(), &tiles).unwrap()
    };
    let transposed = |board: &Board| {
        let tiles: Vec<u8> = (0..24).map(|cell| board.tiles()[cell % 4 * 6 + cell / 4]).collect();
        Board::new(board.size().transposed(), &tiles).unwrap()
    };
    assert_eq!([value(&flipped), value(&transposed)], [value(&Board::clone); 2]);
}

#[test]
fn a_tally_is_the_slope_of_the_value_against_each_weight() {
    let mut dice = Shuffler::new(3);
    let (puzzle, weights) = (puzzle("7x5", "snail", "unit"), random_weights(&mut dice));
    let (ranking, board) = (Ranking::new(&puzzle, &weights), dice.solvable(&puzzle));
    let mut tally = Tally::new();
    ranking.count(board.tiles(), 1.0, &mut tally);
    ranking.count(puzzle.goal().tiles(), -1.0, &mut tally);
    let terms = tally.by_weight().into_iter().zip(weights.by_term.iter());
    let sum: i32 = terms.map(|(count, &weight)| count as i32 * i32::from(weight)).sum();
    let distance = Heuristic::Manhattan.value(&puzzle, &board).unwrap().ceil() as i32;
    assert_eq!(ranking.value(board.tiles()), MOVE * distance + sum);
}

#[test]
fn the_heuristic_is_nearer_the_truth_than_manhattan_distance_and_sometimes_above_it() {
    let puzzle = puzzle("3x3", "last", "unit");
    let costs = true_costs(&puzzle);
    let errors = |heuristic: Heuristic| -> Vec<i64> {
        let mut estimator = heuristic.estimator(&puzzle).unwrap();
        costs
            .iter()
            .map(|(board, &cost)| estimator.assess(board.tiles()).ceil() as i64 - cost as i64)
            .collect()
    };
    let [learned, manhattan] = [Heuristic::Learned, Heuristic::Manhattan].map(errors);
    let total = |errors: &[i64]| errors.iter().map(|error| error.abs()).sum::<i64>();
    assert!(total(&learned) < total(&manhattan), "{} {}", total(&learned), total(&manhattan));
    assert!(learned.iter().any(|&error| error > 0) && !Heuristic::Learned.is_admissible(&puzzle));
}
