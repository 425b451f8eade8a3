//! Whole answers, marked.

use proptest::prelude::*;

use super::bugs::Probe;
use super::submission::number;
use super::verdict::Fault::{self, *};
use super::*;
use crate::job::{Solver, Task};
use crate::puzzle::{Board, CostModel, Goal, Puzzle, Shuffler, Size, letters};

/// The assignment of some words: a goal, a cost model or a method each.
fn assignment(words: &str) -> Assignment {
    let words = || words.split(' ');
    Assignment {
        goal: words().find_map(|it| it.parse().ok()),
        cost_model: words().find_map(|it| it.parse().ok()),
        method: words().find_map(|it| it.parse().ok()),
        ..Assignment::default()
    }
}

pub(super) fn marks(words: &str, text: &str) -> Vec<Mark> {
    let marker =
        Marker { assignment: &assignment(words), reference: &Reference::default(), clock: &|| 0.0 };
    Submission::all_in("ada.txt", text.as_bytes()).iter().flat_map(|it| marker.mark(it)).collect()
}

/// Checks the faults of a text's one answer. `None` means that it is unclear.
#[track_caller]
pub(super) fn judged(words: &str, text: &str, faults: Option<&[Fault]>) -> Mark {
    let [mark] = &marks(words, text)[..] else { panic!("{:#?}", marks(words, text)) };
    let found = (mark.verdict() != Verdict::Unclear).then(|| mark.faults());
    assert_eq!(found.as_deref(), faults, "{}", mark.message());
    mark.clone()
}

pub(super) const RIGHT: Option<&[Fault]> = Some(&[]);
pub(super) const A_STAR: &str = "snail tile astar:manhattan";

#[test]
fn moves_that_solve_a_board_by_the_tile_and_by_the_blank_may_have_either_cost() {
    let moves = "DRUULDLDRRULLDRUULDDRRUULDDLURRDLULDRRULDLURRDLULDRURULDDRULURDL";
    let cost = |printed: u64, faults| {
        let text = format!("567408321\n{moves}\nTotal cost: {printed}");
        judged("snail tile greedy:misplaced", &text, faults).cost
    };
    assert_eq!([cost(316, RIGHT), cost(300, RIGHT)], [Some(316), Some(300)]);
    assert_eq!(cost(310, Some(&[WrongTotal])), Some(300));
}

#[test]
fn a_count_is_not_held_to_an_order_that_its_method_does_not_follow() {
    let text = "134862705\nDLDRU\nexpanded: 8";
    judged("snail bfs", text, Some(&[ImpossibleCount]));
    judged("snail stages", text, RIGHT);
}

#[test]
fn a_failure_is_right_only_on_an_unsolvable_board() {
    judged(A_STAR, "314862705\nFAILURE: open list empty", RIGHT);
    judged(A_STAR, "134862705\nFAILURE: open list empty", None);
}

#[test]
fn a_count_that_suits_only_the_weighted_heuristic_is_doubted() {
    let text = "120863754\nUURD\nNodes expanded: 5";
    assert!(judged(A_STAR, text, None).message().contains("weighted_manhattan"));
}

#[test]
fn directions_may_name_the_tile_or_the_blank_and_a_path_may_run_backwards() {
    for text in [
        "134862705\nDLDRU",
        "134862705\nURULD",
        "134862705\n6 2 4 3 2",
        "123804765\n103824765\n130824765\n134820765\n134802765\n134862705",
    ] {
        assert_eq!(judged(A_STAR, text, RIGHT).cost, Some(17), "{text}");
    }
    judged(A_STAR, "134862705\nURDLD", None);
}

#[test]
fn a_list_that_solves_by_the_tile_and_by_the_blank_is_read_as_its_totals_say() {
    let steps = "Right g=2\nUp g=6\nLeft g=9\nDown g=11\nLeft g=17\nDown g=25\nRight g=32\nUp g=38";
    judged(A_STAR, &format!("134602875\n{steps}"), RIGHT);
}

#[test]
fn the_goal_and_the_costs_are_worked_out_but_never_held_against_a_program() {
    let mark = judged("", "134862705\nDLDRU\nCost = 17", RIGHT);
    assert_eq!(mark.puzzle.unwrap().cost_model(), &CostModel::Tile);
    judged("", "134862705\nDLD", None);
    judged("snail", "134862705\nDLD", Some(&[NotSolved]));
    judged("", "Goal: 130824765\nStart: 134862705\nDLD", RIGHT);
}

#[test]
fn only_a_method_that_promises_the_best_is_held_to_it() {
    let detour = "134862705\nDDULDRU";
    for method in ["bfs", "ids", "ucs", "astar:misplaced"] {
        judged(&format!("snail tile {method}"), detour, Some(&[NotOptimal]));
    }
    for method in ["", "dfs", "greedy:manhattan", "astar:3*manhattan"] {
        let mark = judged(&format!("snail tile {method}"), detour, RIGHT);
        assert!(mark.message().contains("6 above the least"));
    }
}

#[test]
fn each_kind_of_false_claim_has_its_fault() {
    judged(A_STAR, "134862705\nDLDRU\nCost = 18", Some(&[WrongTotal]));
    judged(
        A_STAR,
        "134862705\nMove 6 Down\nMove 2 Left\nMove 5 Down\nMove 3 Right\nMove 2 Up",
        Some(&[IllegalMove]),
    );
    judged(A_STAR, "134862705\nLength: 5, cost: 15", Some(&[WrongTotal]));
    judged(A_STAR, "134862705\nThis puzzle is unsolvable.", Some(&[WrongSolvability]));
    for words in
        ["This puzzle is unsolvable.", "IMPOSSIBLE", "Goal cannot be reached", "solvable: false"]
    {
        judged(A_STAR, &format!("123456780\n{words}"), RIGHT);
    }
    judged(A_STAR, "123456780\nSolved in 9 moves", Some(&[WrongSolvability]));
    judged(A_STAR, "123840765 g=0 h=99\n123804765 g=4 h=0", Some(&[WrongEstimate]));
    judged(A_STAR, "134862705\nDLDRU\nexpanded: 2", Some(&[ImpossibleCount]));
    judged(A_STAR, "134862705\nDLDRU\nexpanded: 900,000", Some(&[ImpossibleCount]));
    judged(A_STAR, "134862705\nDLDRU\nTime: 1", RIGHT);
}

#[test]
fn what_the_text_does_not_decide_is_unclear_and_says_what_would() {
    for (text, advice) in [
        ("Segmentation fault", "No start board"),
        ("134862705", "No solution was found"),
        ("134862705\nNo solution found", "Raise any limit"),
        ("134862705\n134802765\n...\n103824765\n123804765", "every step"),
        ("134802765\n134820765\n130824765\n103824765\n123804765\nCost = 17", "134862705"),
    ] {
        let message = judged(A_STAR, text, None).message().replace([' ', '/'], "");
        assert!(message.contains(&advice.replace(' ', "")), "{message}");
    }
}

#[test]
fn no_run_of_ours_is_called_wrong_under_any_conventions() {
    let mut shuffler = Shuffler::new(7);
    for (cost, round) in
        ["unit", "tile"].into_iter().flat_map(|cost| (0..6).map(move |it| (cost, it)))
    {
        let puzzle =
            Puzzle::new(Size::new(3, 3).unwrap(), &Goal::Snail, &cost.parse().unwrap()).unwrap();
        let start = shuffler.walk(&puzzle, 4 + round);
        for method in [
            "bfs",
            "ids",
            "ucs",
            "greedy:misplaced",
            "astar:misplaced",
            "astar:manhattan",
            "idastar:manhattan",
        ] {
            for (key, value) in [
                ("ties", "newest"),
                ("parent", "keep"),
                ("duplicates", "late"),
                ("duplicates", "path"),
                ("goal-test", "generated"),
            ] {
                let mut task = Task::on(&puzzle, start.clone(), method.parse().unwrap());
                task.conventions.set(key, value).unwrap();
                task.limits.nodes = Some(100_000);
                let outcome = Solver::new().solve(&task);
                let is_sound =
                    key != "goal-test" || cost == "unit" || ["bfs", "ids"].contains(&method);
                let Some(moves) = outcome.moves.filter(|_| is_sound) else { continue };
                let (counters, price) = (outcome.counters, outcome.cost.unwrap());
                let text = format!(
                    "{method}\n{start}\n{}\ncost {price}\nexpanded {}\ngenerated {}\nmax frontier {}",
                    letters(&moves),
                    counters.expanded,
                    counters.generated,
                    counters.max_frontier
                );
                judged(&format!("snail {cost}"), &text, RIGHT);
            }
        }
    }
}

#[test]
fn a_goal_that_is_tested_when_made_is_named_with_a_board_that_confirms_it() {
    let mut task = Task::new("613802754".parse().unwrap(), &Goal::Snail, &CostModel::Tile).unwrap();
    task.method = "astar:manhattan".parse().unwrap();
    task.conventions.set("goal-test", "generated").unwrap();
    let moves = letters(&Solver::new().solve(&task).moves.unwrap());
    let mark = judged(A_STAR, &format!("613802754\n{moves}"), Some(&[NotOptimal]));
    assert_eq!((mark.cost, mark.optimal_cost), (Some(62), Some(60)));
    assert!(mark.causes[..2].contains(&Mistake::GoalTestAtGeneration), "{:?}", mark.causes);

    let Probe { board, words } = mark.probe.unwrap();
    let early = Solver::new().solve(&Task { start: board, ..task }).cost.unwrap();
    let says = |result: &str| words.contains(&format!("goal-test-at-generation {result}"));
    assert!(
        says(&format!("finds a cost of {early}"))
            || says("gets it right") && words.contains(&format!("least cost is {early}")),
        "{words}"
    );
}

#[test]
fn mistakes_in_the_goal_and_in_the_heuristic_are_named() {
    let cause = |words, text, fault| judged(words, text, Some(&[fault])).causes[0];
    assert_eq!(cause("snail", "123456078\nLL", NotSolved), Mistake::WrongGoal);
    assert_eq!(cause("last", "123450678\nRRR", IllegalMove), Mistake::RowWraps);
    let path =
        |h: [u8; 3]| format!("123405786 h={}\n123450786 h={}\n123456780 h={}", h[0], h[1], h[2]);
    judged("last astar:manhattan", &path([2, 1, 0]), RIGHT);
    assert_eq!(
        cause("last astar:manhattan", &path([4, 2, 0]), WrongEstimate),
        Mistake::BlankInHeuristic
    );
    let by_indices = judged("last astar:manhattan", &path([4, 3, 0]), Some(&[WrongEstimate]));
    assert_eq!(by_indices.causes, [Mistake::IndexDistance]);
}

#[test]
fn a_queue_out_of_order_is_named_though_it_needs_ties_to_go_against_the_path() {
    let text = "371860452\nMoves: 2 5 6 7 1 2 7 8 4 6 8 7 5 8 7 4 3";
    let mark = judged("first astar:manhattan", text, Some(&[NotOptimal]));
    assert!(mark.causes.contains(&Mistake::StalePriority), "{:?}", mark.causes);
}

#[test]
fn the_boards_that_find_bugs_show_every_mistake_and_have_the_right_answers() {
    let puzzle = Puzzle::new(Size::new(3, 3).unwrap(), &Goal::Snail, &CostModel::Tile).unwrap();
    let TestSet { cases, note } = TestSet::of(&puzzle);
    let found: std::collections::BTreeSet<Mistake> =
        cases.iter().flat_map(|it| it.finds.clone()).collect();
    assert_eq!((found.len(), cases.len() <= 16), (11, true), "{note} {}", cases.len());
    let solve = |board: &Board, key, value| {
        let mut task = Task::on(&puzzle, board.clone(), "astar:manhattan".parse().unwrap());
        task.conventions.set(key, value).unwrap();
        Solver::new().solve(&task).cost.unwrap()
    };
    assert!(cases.iter().all(|it| solve(&it.board, "ties", "oldest") == it.cost));
    assert!(cases.iter().any(|it| solve(&it.board, "goal-test", "generated") > it.cost));
}

#[test]
fn a_sheet_has_a_mark_for_each_row_and_a_bad_row_spoils_only_itself() {
    let sheet = "Lab 1\n\nStudent;Board;Method;Moves;Cost\n=Ada;134862705;ucs;DLDRU;17\n=Ada;134862705;bfs;5;\nBo;134862705;ucs;DLDRU;16\n\
        Cy;134862705;ucs;banana;17\nDi;134862755;ucs;DLDRU;17\nEd;134862705;magic;DLDRU;17\n\
        Fay;134862705;ucs;DLDRU;1.6E+01\nGus;134862705;ucs;DLDRU;#REF!\n";
    let grades = grade_book(&marks("snail tile", sheet));
    let rows: Vec<String> =
        grades.iter().map(|it| format!("{} {} {}", it.student, it.verdict, it.answers)).collect();
    assert_eq!(
        rows,
        [
            "=Ada right 2",
            "Bo wrong 1",
            "Cy unclear 1",
            "Di unclear 1",
            "Ed unclear 1",
            "Fay wrong 1",
            "Gus unclear 1"
        ],
        "{grades:#?}"
    );
    assert!(grades[2].feedback.contains("\"banana\" is not a list of moves"));
}

#[test]
fn a_row_is_named_by_its_line_in_the_file() {
    let sheet = "Lab 1\r\nboard,moves\r\n134862705,DLDRU\r\n\r\n\r\n134862705,\"DLD\nRU\"\r\n134862705,D,L\r\n";
    let marks = marks("snail", sheet);
    let sources: Vec<&str> = marks.iter().map(|mark| mark.source.as_str()).collect();
    assert_eq!(sources, ["ada.txt:3", "ada.txt:6", "ada.txt:8"]);
    assert!(marks[2].message().contains("Row 8 has more cells"), "{}", marks[2].message());
}

#[test]
fn a_comma_in_a_cell_is_a_decimal_one_unless_it_groups_thousands() {
    let sheet = |cost| format!("board;method;moves;cost\n134862705;ucs;DLDRU;{cost}\n");
    for cost in ["17,0", "17,00", "1,70E+01"] {
        judged("snail tile", &sheet(cost), RIGHT);
    }
    let message = |cost| marks("snail tile", &sheet(cost))[0].message();
    for cost in ["170,000", "170,000.0", "1,70,000", "170\u{a0}000,0"] {
        assert_eq!(message(cost), message("170000"));
    }
    for (cost, plain) in [("0,125", "0.125"), ("1234,567", "1234.567"), ("1, 700", "1700")] {
        assert_eq!(number(cost), plain.parse().ok());
    }
    for cost in ["1.700,5", "1,7,0"] {
        assert!(judged("snail tile", &sheet(cost), None).message().contains("is not a number"));
    }
}

#[test]
fn a_run_that_broke_is_not_right() {
    judged(A_STAR, "134862705\nNodes expanded: 20\nSegmentation fault", None);
    judged(A_STAR, &format!("134862705\n{}Solved in 5 moves", "123804765\n".repeat(5)), None);
}

proptest! {
    #[test]
    fn any_text_gets_a_mark(words in prop::collection::vec(prop::sample::select(vec![
        "123456708", "123456780", "123456078", "1 2 3", "4 5 6", "7 _ 8", "7 8", "\n", "\n", "\n", "goal:", "start:", "left", "R2", "7", "h=1", "g =",
        "cost 3", "2 moves", "BFS", "A*", "popped", "child:", "unsolvable", "é", "→", "...", ",", "student,board", "f = 1 + ", "-", "'",
    ]), 0..30)) {
        prop_assert!(!marks("last", &words.join(" ")).is_empty());
    }
}
