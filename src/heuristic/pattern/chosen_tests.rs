//! Chosen patterns against a plain twin, and what is proven of them against every state.

use super::tests::twin;
use crate::heuristic::tests::{estimator, tables};
use crate::heuristic::{Estimate, Heuristic, Working};
use crate::notation::join;
use crate::puzzle::oracle::{puzzle, true_costs};
use crate::puzzle::{BLANK, Board, Move, Shuffler};

/// A heuristic from its text.
fn heuristic(text: &str) -> Heuristic {
    text.parse().unwrap()
}

#[test]
fn an_entry_is_the_least_cost_of_its_tiles_and_its_working_lists_moves_of_that_cost() {
    for (puzzle, members) in [
        (puzzle("2x2", "last", "tile"), &[1, 2, 3][..]),
        (puzzle("3x3", "first", "unit"), &[1, 2, 3, 4]),
        (puzzle("3x3", "snail", "tile"), &[2, 5, 6, 7, 8]),
        (puzzle("3x3", "last", "200,1,200,1,1,1,1,200"), &[1, 3, 8]),
        (puzzle("2x4", "last", "tile"), &[1, 2, 3, 4, 5, 6, 7]),
        (puzzle("4x4", "last", "tile"), &[2, 12, 15]),
        (puzzle("10x10", "last", "tile"), &[90]),
    ] {
        let pattern = heuristic(&format!("pdb({})", join(members.iter().rev(), ",")));
        let (tables, twin) = (tables(&pattern, &puzzle), twin(&puzzle, members));
        let mut shuffler = Shuffler::new(7);
        for board in (0..300).map(|_| shuffler.solvable(&puzzle)).chain([puzzle.goal().clone()]) {
            let cell = |tile: &u8| board.tiles().iter().position(|other| other == tile).unwrap();
            let cells: Vec<usize> = members.iter().chain(&[BLANK]).map(cell).collect();
            let least = Estimate::whole(twin[&cells]);
            let working = Working::new(&pattern, &puzzle, &board, &tables).unwrap();
            assert_eq!(working.value, Ok(least), "{pattern} on {board}");
            assert_eq!(working.parts.iter().map(|&(_, amount)| amount).sum::<Estimate>(), least);
            assert!(!working.note.unwrap().contains("rounded"), "{pattern} on {board}");
        }
    }
}

#[test]
fn an_entry_that_is_rounded_down_says_so() {
    let (puzzle, pattern) = (puzzle("3x3", "last", "255,7,1,1,1,1,1,1"), heuristic("pdb(1,2)"));
    let board: Board = "2 1 3/4 5 6/8 7 0".parse().unwrap();
    let working = Working::new(&pattern, &puzzle, &board, &tables(&pattern, &puzzle)).unwrap();
    assert!(working.value.unwrap().ceil() < twin(&puzzle, &[1, 2])[&vec![1, 0, 8]]);
    assert!(working.note.unwrap().contains("rounded down"));
}

#[test]
fn just_the_formulas_that_count_no_move_twice_are_proven_and_hold_on_every_state() {
    let sound = [
        "pdb(1,2,3,4)+pdb(5,6,7,8)",
        "pdb(1,2,3,4,5,6,7)+pdb(8)",
        "max(pdb(1,2,3,4),pdb(3,4,5,6))",
        "max(pdb(1,2,3)+pdb(4,5,6)+pdb(7,8),pdb(1,4,7)+pdb(2,5,8),pdb)",
        "pdb(1,2,3,4)+sum((tile>4)*cost*(dx+dy))",
        "(pdb(1,2,3,4)+pdb(3,4,5,6))/2",
    ];
    let unsound = [
        "pdb(1,2,3,4)+pdb(4,5,6,7,8)",
        "pdb(1,2)+pdb(5)+pdb(2,1)",
        "max(pdb(1,2),pdb(3,4))+pdb(4,5)",
        "pdb(1,2,3,4)+manhattan",
        "pdb(8)+pdb",
    ];
    for (goal, cost) in [("first", "unit"), ("snail", "tile"), ("last", "255,1,40,1,5,200,2,99")] {
        let puzzle = puzzle("3x3", goal, cost);
        let costs = true_costs(&puzzle);
        for text in sound.into_iter().chain(unsound) {
            let (formula, is_sound) = (heuristic(text), sound.contains(&text));
            let proven = [formula.is_admissible(&puzzle), formula.is_consistent(&puzzle)];
            assert_eq!(proven, [is_sound; 2], "{text} under {cost}");
            let mut estimator = estimator(&formula, &puzzle);
            let holds = costs.iter().all(|(board, &cost)| {
                let h = estimator.assess(board.tiles());
                let mut slides = Move::ALL.into_iter().filter_map(|way| board.slide_for(way));
                h <= Estimate::whole(cost)
                    && slides.all(|slide| {
                        let price = Estimate::whole(puzzle.cost(slide.tile).into());
                        h <= price + estimator.after(h, board.tiles(), slide)
                    })
            });
            assert_eq!(holds, is_sound, "{text} under {cost}");
        }
    }
}

#[test]
fn only_a_sum_is_said_to_count_a_tile_twice() {
    let overlap = |text| heuristic(text).overlap();
    assert_eq!(overlap("max(pdb(1,2),pdb(2,3))+pdb(4)"), None);
    let said = overlap("max(1,pdb(1,2,3)+pdb(7)+pdb(4,3,2))").unwrap();
    assert!(said.starts_with("Tiles 2 and 3 are in both pdb(1,2,3) and pdb(2,3,4)"), "{said}");
}

#[test]
fn a_bad_pattern_is_refused_with_its_limit() {
    for (text, character, mend) in [
        ("pdb()", 5, "a tile from 1 to 255"),
        ("pdb(1,0)", 7, "with no blank"),
        ("pdb(1234)", 5, "as pdb(1,2,3,4)"),
        ("pdb(1,2.5)", 7, "a tile from 1 to 255"),
        ("pdb(1 2)", 7, "put commas"),
        ("pdb(1-4)", 6, "put commas"),
        ("pdb(1,2", 8, "add )"),
        ("pdb(3,1,3)", 9, "tile 3 is in this pattern already"),
        ("pdb(1,2,3,4,5,6,7,8)", 19, "the limit of 7 tiles"),
        ("sum(pdb(1))", 5, "move it out"),
    ] {
        let message = text.parse::<Heuristic>().unwrap_err().to_string();
        assert!(message.starts_with(&format!("at character {character} ")), "{text}: {message}");
        assert!(message.contains(mend), "{text}: {message}");
    }
    for (text, size, mend) in [
        ("pdb+pdb(9,1)", "3x3", "pdb(1,9) names tile 9, but the tiles of a 3x3 board end at 8"),
        ("pdb(1,2,3,4,5,6,7)", "5x5", "may have 6 tiles"),
        ("2*pdb(1,2,3)", "10x10", "may have 2 tiles"),
    ] {
        let (formula, puzzle) = (heuristic(text), puzzle(size, "last", "unit"));
        let fault = estimator(&formula, &puzzle).fault().unwrap().to_string();
        assert!(fault.contains(mend) && !formula.is_admissible(&puzzle), "{fault}");
    }
}
