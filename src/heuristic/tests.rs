//! Every heuristic against the true cost of every state.

use std::sync::Arc;

use super::*;
use crate::puzzle::Puzzle;
use crate::puzzle::oracle::{puzzle, true_costs};
use crate::puzzle::{Board, Move, Shuffler};

/// Builds the tables for patterns of `members` tiles.
pub(crate) fn database(puzzle: &Puzzle, members: u8) -> Arc<Database> {
    built(Partition::new(puzzle, members))
}

/// A partition's tables, built here and now.
pub(crate) fn built(partition: Partition) -> Arc<Database> {
    let mut construction = Construction::new(&Arc::default(), partition, u64::MAX);
    std::iter::repeat_with(|| construction.advance(1000).unwrap()).flatten().next().unwrap()
}

/// The tables of a heuristic, built here and now.
pub(super) fn tables(heuristic: &Heuristic, puzzle: &Puzzle) -> Tables {
    let mut wanted = WantedTables::default();
    heuristic.list_tables(puzzle, &mut wanted);
    let mut work = wanted.build(&Arc::default(), u64::MAX);
    std::iter::repeat_with(|| work.advance(1000).unwrap()).flatten().next().unwrap()
}

/// A heuristic, ready with any tables that it needs.
pub(super) fn estimator(heuristic: &Heuristic, puzzle: &Puzzle) -> Box<dyn Estimator> {
    heuristic.prepare(puzzle, &tables(heuristic, puzzle)).unwrap()
}

/// Checks admissibility, consistency, and that each update equals the value from scratch.
fn check_on_every_state(puzzle: &Puzzle) {
    let costs = true_costs(puzzle);
    for heuristic in Heuristic::NAMED.into_iter().filter(|h| h.is_admissible(puzzle)) {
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
        puzzle("3x3", "snail", "unit"),
        puzzle("7x3", "first", "unit"),
        puzzle("9x8", "last", "tile"),
    ] {
        let formulas = [
            "max(pdb,1.1*linear_conflict)+largest(dx)/3",
            "sum(sqrt(dx+dy))*inversions",
            "pdb(8,2)",
            "inversions*pdb(1,2)+manhattan+pdb(3)+pdb(2,1)",
        ];
        let all = Heuristic::NAMED.into_iter().chain(formulas.map(|text| text.parse().unwrap()));
        for heuristic in all.filter(|heuristic| heuristic.check(&puzzle).is_ok()) {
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

#[test]
fn the_taught_heuristics_have_the_values_worked_by_hand() {
    for (name, goal, board, expected) in [
        // Four misplaced tiles, in two cycles without the blank.
        ("gaschnig", "last", "2 1 3/5 4 6/7 8 0", 4 + 2),
        ("gaschnig", "last", "1 2 3/4 0 5/7 8 6", 2),
        // Every tile is in its row. To swap the columns of 1 and 2, the blank walks there and back.
        ("walking_distance", "last", "2 1 3/4 5 6/7 8 0", 4),
        // The wrong thing follows 2, 8, 5 and 7, and 6 is in the centre.
        ("nilsson", "snail", "2 8 3/1 6 4/7 0 5", 5 + 3 * (2 * 4 + 1)),
        ("manhattan_with_blank", "last", "1 2 3/4 5 6/7 0 8", 2),
        ("pair_conflict", "last", "3 2 1/4 5 6/7 8 0", 4 + 2 * 3),
    ] {
        let mut estimator = estimator(&name.parse().unwrap(), &puzzle("3x3", goal, "unit"));
        let value = estimator.assess(board.parse::<Board>().unwrap().tiles());
        assert_eq!(value, Estimate::whole(expected), "{name} on {board}");
    }
}

#[test]
fn a_heuristic_refuses_the_puzzles_that_it_is_not_defined_for() {
    for (name, size, goal) in [
        ("nilsson", "3x3", "last"),
        ("1+nilsson", "5x5", "snail"),
        ("walking_distance", "5x3", "last"),
    ] {
        let (heuristic, puzzle) = (name.parse::<Heuristic>().unwrap(), puzzle(size, goal, "unit"));
        let refusal = heuristic.check(&puzzle).unwrap_err().to_string();
        assert!(refusal.contains("is defined only for"), "{refusal}");
        assert_eq!(estimator(&heuristic, &puzzle).fault().unwrap().to_string(), refusal);
    }
}

#[test]
fn the_walk_from_the_goal_visits_every_state_at_its_true_cost_nearest_first() {
    let puzzle = puzzle("4x2", "snail", "tile");
    let (mut costs, mut true_costs, mut last) = (true_costs(&puzzle), TrueCosts::new(&puzzle), 0);
    while let Some(visit) = true_costs.visit() {
        let board = Board::from_permutation(puzzle.size(), visit.tiles);
        assert_eq!(costs.remove(&board), Some(visit.cost));
        assert!(std::mem::replace(&mut last, visit.cost) <= visit.cost);
    }
    assert!(costs.is_empty());
}

#[test]
fn the_parts_of_each_working_add_up_to_its_value() {
    for puzzle in [puzzle("3x3", "snail", "tile"), puzzle("4x3", "last", "unit")] {
        let (tables, mut shuffler) = (tables(&Heuristic::Pdb, &puzzle), Shuffler::new(4));
        for board in (0..200).map(|_| shuffler.solvable(&puzzle)) {
            for heuristic in Heuristic::NAMED.iter().filter(|h| h.check(&puzzle).is_ok()) {
                let working = Working::new(heuristic, &puzzle, &board, &tables).unwrap();
                let total = working.parts.iter().map(|&(_, amount)| amount).sum();
                assert_eq!(working.value, Ok(total), "{heuristic} on {board}");
            }
        }
    }
}

#[test]
fn the_usual_names_find_their_heuristics_alone_and_in_formulas() {
    for (usual, name) in [
        ("h1", "misplaced"),
        ("Hamming", "misplaced"),
        ("H2", "manhattan"),
        ("Manhattan distance", "manhattan"),
        ("linear-conflict", "linear_conflict"),
    ] {
        assert_eq!(usual.parse::<Heuristic>().unwrap().to_string(), name);
    }
    let (puzzle, board) = (puzzle("3x3", "first", "unit"), "7 2 4/5 0 6/8 3 1".parse().unwrap());
    let value = |text: &str| text.parse::<Heuristic>().unwrap().value(&puzzle, &board);
    assert_eq!(value("1000*hamming+100*h1+h2"), Some(Estimate::whole(8818)));
    assert_eq!(value("manhattan-misplaced"), Some(Estimate::whole(10)));
    let refusal = |text: &str| text.parse::<Heuristic>().unwrap_err().to_string();
    assert!(refusal("2*linear-conflict").ends_with("did you mean linear_conflict?"));
    assert!(refusal("haming").ends_with("did you mean hamming?"));
    assert!(!refusal("h3").contains("did you mean"));
}
