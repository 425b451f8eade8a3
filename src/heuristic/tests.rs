//! Every heuristic against the true cost of every state.

use std::sync::Arc;

use super::*;
use crate::puzzle::oracle::{puzzle, true_costs};
use crate::puzzle::{Board, Move, Shuffler};

/// Builds the tables for patterns of `members` tiles.
pub(crate) fn database(puzzle: &Puzzle, members: u8) -> Arc<Database> {
    let mut construction =
        Construction::new(&Arc::default(), Partition::new(puzzle, members), u64::MAX);
    std::iter::repeat_with(|| construction.advance(1000).unwrap()).flatten().next().unwrap()
}

fn estimator(heuristic: &Heuristic, puzzle: &Puzzle) -> Box<dyn Estimator> {
    let tables = || database(puzzle, pattern_sizes(puzzle.size())[0]);
    heuristic.estimator(puzzle).unwrap_or_else(|| Box::new(PatternEstimator::new(tables())))
}

/// Checks admissibility, consistency, and that each update equals the value from scratch.
fn check_on_every_state(puzzle: &Puzzle) {
    let costs = true_costs(puzzle);
    for heuristic in Heuristic::NAMED {
        let (mut estimator, mut fresh) =
            (estimator(&heuristic, puzzle), estimator(&heuristic, puzzle));
        for (board, &cost) in &costs {
            let h = estimator.assess(board.tiles());
            assert!(h <= Estimate::whole(cost), "{heuristic} overestimates on {board}");
            for slide in Move::ALL.into_iter().filter_map(|way| board.slide_for(way)) {
                let mut next = board.tiles().to_vec();
                slide.apply(&mut next);
                let updated = estimator.after(h, board.tiles(), slide);
                assert_eq!(updated, fresh.assess(&next), "{heuristic} on {board}, {slide:?}");
                let step = Estimate::whole(puzzle.cost(slide.tile).into());
                assert!(h <= step + updated, "{heuristic} is inconsistent on {board}");
            }
        }
    }
}

#[test]
fn all_are_admissible_and_consistent_under_unit_costs() {
    check_on_every_state(&puzzle("3x3", "last", "unit"));
}

#[test]
fn all_are_admissible_and_consistent_under_tile_costs() {
    check_on_every_state(&puzzle("3x3", "snail", "tile"));
}

#[test]
fn all_are_admissible_and_consistent_under_a_list_of_costs() {
    check_on_every_state(&puzzle("3x3", "4 7 2/5 1 0/8 3 6", "255,1,40,1,5,200,2,99"));
}

#[test]
fn all_are_admissible_and_consistent_on_rectangles() {
    check_on_every_state(&puzzle("4x2", "snail", "tile"));
    check_on_every_state(&puzzle("2x4", "first", "7,7,7,7,7,7,7"));
    check_on_every_state(&puzzle("2x2", "snail", "unit"));
}

#[test]
fn updates_stay_exact_along_a_walk_on_large_boards() {
    for puzzle in [
        puzzle("4x4", "snail", "tile"),
        puzzle("7x3", "first", "unit"),
        puzzle("9x8", "last", "tile"),
    ] {
        for heuristic in Heuristic::NAMED {
            let (mut walker, mut fresh) =
                (estimator(&heuristic, &puzzle), estimator(&heuristic, &puzzle));
            let (mut board, mut dice) = (puzzle.goal().clone(), Shuffler::new(3));
            let mut h = walker.assess(board.tiles());
            assert_eq!(h, Estimate::ZERO);
            for _ in 0..2000 {
                let Some(slide) = board.slide_for(Move::ALL[dice.below(4)]) else { continue };
                h = walker.after(h, board.tiles(), slide);
                walker.follow(slide);
                board.slide(slide.direction).unwrap();
                assert_eq!(h, fresh.assess(board.tiles()), "{heuristic} on {board}");
            }
        }
    }
}

#[test]
fn linear_conflict_counts_the_tiles_that_must_leave_and_not_the_pairs() {
    let value = |heuristic: Heuristic, board: &str| {
        let board: Board = board.parse().unwrap();
        estimator(&heuristic, &puzzle("3x3", "last", "tile")).assess(board.tiles()).ceil()
    };
    assert_eq!(value(Heuristic::LinearConflict, "3 1 2/4 5 6/7 8 0"), 4 + 2);
    assert_eq!(value(Heuristic::LinearConflict, "1 2 3/6 5 4/8 7 0"), 6 + 4 + 2);
    // Tile 3 alone or tiles 1 and 2 together may leave; here they cost the same.
    assert_eq!(value(Heuristic::WeightedLinearConflict, "3 1 2/4 5 6/7 8 0"), 9 + 2 * 3);
    // Of 6, 5 and 4, the cheapest two leave; of 8 and 7, the 7.
    assert_eq!(value(Heuristic::WeightedLinearConflict, "1 2 3/6 5 4/8 7 0"), 35 + 2 * (9 + 7));
}
