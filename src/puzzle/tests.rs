//! The rules against exhaustive search, and the notations against themselves.

use proptest::prelude::*;

use super::oracle::{puzzle, true_costs};
use super::*;

fn any_board() -> impl Strategy<Value = Board> {
    (2..=16usize, 2..=16usize).prop_flat_map(|(width, height)| {
        let size = Size::new(width, height).unwrap();
        let tiles: Vec<u32> = (0..size.cells() as u32).collect();
        Just(tiles).prop_shuffle().prop_map(move |tiles| Board::new(size, &tiles).unwrap())
    })
}

proptest! {
    #[test]
    fn a_board_reads_back_from_its_notation(board in any_board()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }

    #[test]
    fn no_text_panics_a_parser(text in "[0-9 ,/x\\-a-z:*×é\n]{0,40}") {
        let _ = (text.parse::<Board>(), text.parse::<Goal>(), text.parse::<CostModel>());
        let _ = (text.parse::<Size>(), text.parse::<crate::Method>());
    }

    #[test]
    fn moves_keep_a_board_solvable_and_a_swap_does_not(goal in any_board(), seed: u64) {
        let puzzle = Puzzle::new(goal.size(), &Goal::Board(goal), &CostModel::Unit).unwrap();
        let mut shuffler = Shuffler::new(seed);
        prop_assert!(Solvability::of(&shuffler.walk(&puzzle, 101), &puzzle).is_solvable());
        prop_assert!(!Solvability::of(&shuffler.unsolvable(&puzzle), &puzzle).is_solvable());
    }
}

#[test]
fn parity_agrees_with_exhaustive_search_for_any_shape_and_goal() {
    for (size, goal) in [
        ("2x2", "first"),
        ("3x2", "snail"),
        ("2x3", "3 0/5 1/2 4"),
        ("4x2", "last"),
        ("2x4", "snail"),
    ] {
        let puzzle = puzzle(size, goal, "unit");
        let reachable = true_costs(&puzzle);
        assert_eq!(2 * reachable.len(), (1..=puzzle.size().cells()).product::<usize>());
        for board in reachable.keys() {
            assert!(Solvability::of(board, &puzzle).is_solvable(), "{board}");
            let mut other = board.clone();
            other.swap(cell_of(board, 1), cell_of(board, 2));
            assert!(!Solvability::of(&other, &puzzle).is_solvable(), "{other}");
        }
    }
}

fn cell_of(board: &Board, tile: u8) -> usize {
    board.tiles().iter().position(|&other| other == tile).unwrap()
}

#[test]
fn the_working_counts_the_smaller_tiles_after_each() {
    let board = "6 13 7 10/8 9 11 0/15 2 12 5/14 3 1 4".parse().unwrap();
    let check = Solvability::of(&board, &puzzle("4x4", "last", "unit"));
    assert_eq!(check.tile_inversions(), [5, 11, 5, 7, 5, 5, 5, 7, 1, 4, 3, 3, 1, 0, 0]);
    assert_eq!((check.inversions(), check.blank_row_from_bottom()), (62, 3));
    assert!(check.conclusion().contains("62 inversions + row 3 = 65, which is odd"));
}

#[test]
fn the_snail_winds_clockwise_on_any_rectangle() {
    let snail = |size: &str| Goal::Snail.board(size.parse().unwrap()).unwrap().to_string();
    assert_eq!(snail("3x3"), "1 2 3/8 0 4/7 6 5");
    assert_eq!(snail("4x3"), "1 2 3 4/10 11 0 5/9 8 7 6");
    assert_eq!(snail("2x3"), "1 2/0 3/5 4");
}

#[test]
fn a_bad_board_is_told_its_cause() {
    for (text, cause) in [
        ("1 2 3/4 5 7/7 8 0", "tile 7 appears twice and 6 is missing"),
        ("0 1 2/3 4 4/4 4 4", "5, 6, 7 and 8 are missing"),
        ("0 1 2/3 3 3/3 3 3", "4, 5, 6, 7 and 1 more are missing"),
        ("1 2/3 9", "tile 9 is too large (the highest is 3) and the blank (0) is missing"),
        ("1 2 3/4 5/6 7 0", "row 2 has 2 cells but row 1 has 3"),
        ("1 2 3 4 5 0", "not 6"),
        ("1 2/3 -1", "\"-1\" is not a tile"),
        ("", "the board is empty"),
    ] {
        let message = text.parse::<Board>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn shuffling_reaches_every_solvable_board_about_equally_often() {
    let puzzle = puzzle("2x2", "first", "unit");
    let mut counts = std::collections::HashMap::new();
    let mut shuffler = Shuffler::new(1);
    for _ in 0..12_000 {
        *counts.entry(shuffler.solvable(&puzzle)).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 12);
    assert!(counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
}

#[test]
fn a_board_in_the_printed_form_is_refused_for_what_any_other_form_would_be() {
    for text in ["1 2 3/4 0/5", "1 2/3 4 5/0", "0/1", "0/1/2/3", "1 2/3 3", "1 2/3 256"] {
        let spaced = text.replace('/', " / ");
        assert_eq!(text.parse::<Board>().ok(), spaced.parse().ok(), "{text}");
        assert!(text.parse::<Board>().is_err(), "{text}");
    }
    let board: Board = "1 2 3/4 0 5".parse().unwrap();
    assert_eq!(board.rows().collect::<Vec<_>>(), [[1, 2, 3], [4, 0, 5]]);
}

#[test]
fn each_cost_model_prices_a_solution_and_refuses_a_list_of_another_length() {
    let start: Board = "0 2/1 3".parse().unwrap();
    let puzzle = |costs: &str| Puzzle::new(start.size(), &Goal::Last, &costs.parse().unwrap());
    for (costs, price, uniform) in
        [("unit", 2, Some(1)), ("tile", 4, None), ("5, 7 9", 14, None), ("2,2,2", 4, Some(2))]
    {
        let puzzle = puzzle(costs).unwrap();
        assert_eq!(puzzle.price(&start, &[Move::Up, Move::Left]), Ok(price), "{costs}");
        assert_eq!((puzzle.uniform_cost(), puzzle.counts_moves()), (uniform, costs == "unit"));
        assert_eq!((puzzle.by_moves().cost(3), puzzle.cost(0), puzzle.cost(4)), (1, 0, 0));
    }
    assert!(puzzle("1,2").is_err() && puzzle("1,2,3,4").is_err());
    assert!(matches!("-1,2,3".parse::<CostModel>(), Err(CostError::Range { tile: 1, .. })));
    assert!(matches!("heavy".parse::<CostModel>(), Err(CostError::Unknown { .. })));
}

#[test]
fn a_goal_is_known_by_its_board_and_fits_only_its_own_size() {
    let name = |text: &str| Goal::name_of(&text.parse().unwrap());
    assert_eq!(
        [name("123804765"), name("012345678"), name("213456780")],
        [Some(Goal::Snail), Some(Goal::First), None]
    );
    assert!(Goal::Board("1 2/3 0".parse().unwrap()).board(Size::new(3, 3).unwrap()).is_err());
}
