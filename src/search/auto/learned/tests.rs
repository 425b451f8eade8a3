//! Beams and passes against the oracle.

use super::remainder::Remainder;
use super::*;
use crate::heuristic::{Ranking, Weights};
use crate::puzzle::oracle::{puzzle, replay, true_costs};
use crate::puzzle::{Board, Move, Puzzle, Shuffler};
use crate::search::Counters;
use crate::search::auto::placement::place_lines;

fn descend(ranking: Ranking, start: &Board, width: usize, slice: usize) -> Descent {
    let mut beam = LearnedBeam::new(ranking, [0; _], start, width);
    let mut descents = std::iter::repeat_with(|| beam.advance(slice, &mut Counters::default()));
    descents.find(|descent| *descent != Descent::Going).unwrap()
}

fn pass(puzzle: &Puzzle, start: &Board, width: usize, seed: u64) -> Vec<Move> {
    let (mut pass, mut pace) = (LearnedPass::new(puzzle, start, width, 0, seed), Pace::UNKNOWN);
    (0..).find_map(|_| pass.advance(999, &mut pace, &mut Counters::default())).unwrap()
}

#[test]
fn with_room_for_every_board_a_pass_finds_the_fewest_moves_in_either_direction() {
    let puzzle = puzzle("4x2", "snail", "unit");
    let (costs, mut dice) = (true_costs(&puzzle), Shuffler::new(6));
    for seed in 0..10 {
        let start = dice.solvable(&puzzle);
        assert_eq!(replay(&puzzle, &start, &pass(&puzzle, &start, 30_000, seed)), costs[&start]);
    }
}

#[test]
fn how_a_beam_is_sliced_changes_nothing() {
    let puzzle = puzzle("6x6", "last", "unit");
    let start = Shuffler::new(1).solvable(&puzzle);
    let [whole, sliced] = [9999, 7]
        .map(|slice| descend(Ranking::new(&puzzle, Weights::trained()), &start, 200, slice));
    assert!(matches!(whole, Descent::Arrived(_)) && whole == sliced);
}

#[test]
fn a_beam_that_gets_nowhere_says_so() {
    let puzzle = puzzle("8x8", "last", "unit");
    let manhattan = Ranking::new(&puzzle, &Weights::new(vec![0; Weights::count()]));
    let start = Shuffler::new(2).solvable(&puzzle);
    let Descent::Stalled(moves) = descend(manhattan, &start, 1, 99) else { panic!("it arrived") };
    assert!(!moves.is_empty() && puzzle.price(&start, &moves).is_ok());
}

#[test]
fn even_the_narrowest_pass_solves_any_shape_for_any_goal_and_costs() {
    let mut dice = Shuffler::new(3);
    for size in ["2x2", "2x3", "16x2", "3x16", "5x5", "9x4", "12x12"] {
        for (goal, cost, seed) in [("last", "unit", 0), ("snail", "tile", 1), ("first", "tile", 2)]
        {
            let puzzle = puzzle(size, goal, cost);
            let start = std::iter::repeat_with(|| dice.solvable(&puzzle))
                .find(|it| it != puzzle.goal())
                .unwrap();
            replay(&puzzle, &start, &pass(&puzzle, &start, 1, seed));
        }
    }
}

#[test]
fn a_narrow_pass_needs_under_two_thirds_of_placement_s_moves() {
    let mut dice = Shuffler::new(4);
    for (size, goal) in [("7x7", "last"), ("6x6", "snail"), ("8x5", "first"), ("10x10", "last")] {
        let puzzle = puzzle(size, goal, "unit");
        let start = dice.solvable(&puzzle);
        let (short, long) = (pass(&puzzle, &start, 300, 0), place_lines(&puzzle, &start, 0));
        assert!(3 * short.len() < 2 * long.len(), "{size}: {} {}", short.len(), long.len());
    }
}

#[test]
fn a_remainder_keeps_its_tiles_costs_and_is_at_least_two_lines_each_way() {
    let puzzle = puzzle("4x4", "last", "tile");
    let board: Board = "1 2 3 4/5 6 7 8/9 0 10 12/13 14 11 15".parse().unwrap();
    let (small, start) = Remainder::of(&puzzle, &board).cut(&puzzle, &board);
    assert_eq!([start.to_string(), small.goal().to_string()], ["0 1 3/4 2 5", "1 2 3/4 5 0"]);
    assert_eq!(replay(&small, &start, &[Move::Left, Move::Up, Move::Left]), 10 + 11 + 15);
    assert_eq!(Remainder::of(&puzzle, puzzle.goal()).size().to_string(), "2x2");
}

#[test]
fn the_pace_counts_only_the_time_in_which_beams_ran() {
    let mut pace = Pace::UNKNOWN;
    pace.note_time(10.0);
    pace.note_time(9.0);
    assert_eq!(pace.affordable_width(100), usize::MAX);
    pace.note_nodes(1000);
    pace.note_time(8.0);
    pace.note_time(5.0);
    assert_eq!(pace.affordable_width(100), 50);
}

#[test]
fn under_unequal_costs_a_pass_spares_the_dear_tiles() {
    let costs = ["1,1,99"; 8].join(",");
    let (by_tile, mut dice) = (puzzle("5x5", "last", &costs), Shuffler::new(7));
    let mut totals = [0; 2];
    for start in (0..6).map(|_| dice.solvable(&by_tile)) {
        for (steered, total) in [&by_tile, &by_tile.by_moves()].into_iter().zip(&mut totals) {
            *total += replay(&by_tile, &start, &pass(steered, &start, 300, 0));
        }
    }
    assert!(totals[0] * 100 < totals[1] * 95, "{totals:?}");
}
