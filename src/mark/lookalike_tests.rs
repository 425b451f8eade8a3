//! What a program prints beside its answer, and could be taken for a part of it.

use super::marker_tests::{A_STAR, RIGHT, judged, marks};
use super::verdict::Fault::*;
use super::{Mark, Verdict};

#[test]
fn a_setting_or_an_average_is_not_held_against_a_program() {
    judged(A_STAR, "Depth: 20\n134862705\nDLDRU", None);
    judged(A_STAR, "134862705\nDLDRU\nSolution depth: 20", Some(&[WrongTotal]));
    for summary in ["Averages over 100 boards:\nCost: 90\nNodes expanded: 1", "Avg cost: 90"] {
        judged(A_STAR, &format!("134862705\nDLDRU\n{summary}"), RIGHT);
    }
    for aside in [
        "Average branching: 2",
        "Average branching 2.1",
        "Using the average of two",
        "Average time 0.2 s",
        "Average branching factor is 2.1.",
    ] {
        judged(A_STAR, &format!("134862705\nDLDRU\n{aside}\nCost: 90"), Some(&[WrongTotal]));
    }
}

#[test]
fn a_cost_that_stands_for_none_suits_only_an_unsolvable_board() {
    for cost in ["-1", "-17", "inf", "Infinity"] {
        judged(A_STAR, &format!("134862705\nDLDRU\nCost: {cost}"), None);
        judged(A_STAR, &format!("134862705\nCost: {cost}\nDLDRU\nCost: 17"), RIGHT);
        judged(A_STAR, &format!("134862705\nCost: {cost}"), None);
        judged(A_STAR, &format!("314862705\nUnsolvable\nCost = {cost}"), RIGHT);
    }
    judged(A_STAR, "134862705\nDLDRU\nCost :- 17\nCost:-17\nf = -17", RIGHT);
    judged(A_STAR, "134862705\nDLDRU\nCost :- 18", Some(&[WrongTotal]));
}

#[test]
fn a_right_solution_that_is_printed_with_something_false_is_unclear() {
    for (text, words) in [
        ("134862705\nDLDRU\nFinal state: 123456780", "the moves end at 1 2 3/8 0 4/7 6 5"),
        ("134862705\n9D 9L 1D 7R 5U", "Move 1 slides tile 6, and not 9"),
        ("134862705\nDLDRU\n1 2 3\n8 2 4\n7 6 5\n\n123804765", "tile 2 twice"),
        ("134862705\n[1, 3, 4, 8, 0, 2, 7, 0, 5]\nDLDRU", "two blanks"),
    ] {
        let message = judged(A_STAR, text, None).message();
        assert!(message.contains(words), "{message}");
    }
    for text in [
        "DLDRU\nFinal state: 123804765",
        "5D 6L 3D 2R 5U",
        "6D 8L 12D 15R 17U",
        "step g h f move\n1 6 4 10 Down\n2 8 3 11 Left\n3 12 2 14 Down\n4 15 1 16 Right\n5 17 0 17 Up",
    ] {
        judged(A_STAR, &format!("134862705\n{text}"), RIGHT);
    }
}

#[test]
fn a_row_of_figures_belongs_to_the_boards_that_stand_side_by_side() {
    let boards = "3 1 2    3 1 2    . 1 2\n4 . 5 => . 4 5 => 3 4 5\n6 7 8    6 7 8    6 7 8";
    for (row, faults) in
        [("h=2 h=1 h=0", RIGHT), ("h=1 h=0", RIGHT), ("h=2 h=3 h=0", Some(&[WrongEstimate]))]
    {
        judged("first greedy:misplaced", &format!("{boards}\n{row}"), faults);
        judged("first greedy:misplaced", &format!("{row}\n{boards}"), faults);
    }
}

#[test]
fn the_estimate_of_the_start_is_checked_wherever_it_is_printed() {
    for (h, faults) in [(5, RIGHT), (6, Some(&[WrongEstimate][..]))] {
        for label in ["Initial estimate", "Initial heuristic"] {
            judged(A_STAR, &format!("134862705\n{label} = {h}\nDLDRU"), faults);
            judged(A_STAR, &format!("134862705\nDLDRU\n{label} = {h}"), faults);
        }
    }
}

#[test]
fn numbers_of_other_things_are_not_taken_into_boards() {
    judged("snail", "#25 [6, 1, 0, 8, 4, 3, 7, 2, 5]\nis solvable", RIGHT);
    let counts = "f 19: 182 nodes\nf 20: 357 nodes\nf 21: 694 nodes";
    let text = format!("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15\n{counts}\nMoves: L");
    assert_eq!(judged("last", &text, RIGHT).length, Some(1));
}

#[test]
fn numbered_cases_are_apart_though_one_follows_from_the_other() {
    let text = "Test case #1: 123806754\nsolution: RDLU\nTest case #2: 123860754\nsolution: DLU";
    let verdicts: Vec<Verdict> = marks("snail ids", text).iter().map(Mark::verdict).collect();
    assert_eq!(verdicts, [Verdict::Right; 2]);
}

#[test]
fn a_path_may_run_backwards_under_a_heading_or_an_estimate() {
    let path = "123804765\n103824765\n130824765\n134820765\n134802765\n134862705";
    for heading in ["Test case 1:", "Initial estimate: 5"] {
        judged(A_STAR, &format!("{heading}\n{path}\nCost: 17"), RIGHT);
    }
}

#[test]
fn figures_of_two_kinds_are_not_spread_over_a_pair_of_boards() {
    let first = "Total cost: 5, move cost: 5\n1 2 3    1 2 3\n4 . 6 => 4 5 6\n7 5 8    7 . 8";
    let second = "Total cost: 13, move cost: 8\n1 2 3    1 2 3\n4 5 6 => 4 5 6\n7 . 8    7 8 .";
    let text = format!("{first}\n\n{second}");
    judged("last tile ucs", &text, RIGHT);
    judged("last tile ucs", &text.replace("Total cost: 5", "Total cost: 9"), Some(&[WrongTotal]));
}

#[test]
fn words_that_only_resemble_a_heading_or_a_claim_change_nothing() {
    for text in [
        "Solution for test case 1:\n134802765\n134820765\n130824765\n103824765\n123804765",
        "DLDRU\nFinal state of problem 1:\n123804765",
        "DLDRU\nFinal frontier:\n134862750",
        "Successors in problem 1:\n134802765\n134862075\nDLDRU",
        "Initial time estimate: 3\nSelect initial heuristic: 2\nFailure rate: 0\nDLDRU",
    ] {
        judged(A_STAR, &format!("Start: 134862705\n{text}\nCost: 17"), RIGHT);
    }
    judged(A_STAR, "134 862 705: 5 moves, 12 nodes", RIGHT);
}

#[test]
fn nothing_else_that_a_correct_program_prints_makes_it_wrong() {
    for line in [
        "U = up, D = down, L = left, R = right",
        "Scramble: Up Up Left",
        "me@lab:~/dfs$ ./solver",
        "f(n) = g(n) + 1*h(n)",
    ] {
        judged(A_STAR, &format!("{line}\n134862705\nDLDRU"), RIGHT);
    }
    for line in
        ["Invalid moves: 0", "Total moves tried: 14", "Search cost: 14", "Already expanded: 0"]
    {
        judged(A_STAR, &format!("134862705\nDLDRU\n{line}"), None);
    }
    for heading in ["A* (w=10) Manhattan", "A* with my own heuristic (not admissible)"] {
        judged(A_STAR, &format!("{heading}\n134862705\nDDULDRU"), RIGHT);
    }
    for short in [
        "Moves: Down Left ...",
        "First 2 moves: Down Left",
        "134802765\n134820765\n130824765\n103824765",
    ] {
        judged(A_STAR, &format!("134862705\n{short}"), None);
    }
}
