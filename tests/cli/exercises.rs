//! The two exercises, from the first command to the last figure.

use serde_json::json;

use crate::{piped, slidelab};

#[test]
fn the_weighted_preset_gives_the_known_figures() {
    let ran = slidelab(&["compare", "--preset", "weighted-8", "--format", "json"]);
    let figures = |r: &serde_json::Value| {
        ["length", "cost", "popped", "max_frontier"].map(|f| r[f].as_u64().unwrap())
    };
    let records = ran.records();
    assert_eq!((ran.status, records.len()), (0, 24));
    assert_eq!(
        records[16..].iter().map(figures).collect::<Vec<_>>(),
        [
            [30, 132, 181_364, 24_983],
            [4_578, 20_502, 4_702, 3_651],
            [30, 132, 93_973_245, 31],
            [30, 128, 180_965, 22_414],
            [64, 316, 1_397, 841],
            [30, 128, 178_529, 22_693],
            [30, 128, 170_097, 24_017],
            [30, 128, 586, 318],
        ]
    );
    let optimal: Vec<bool> = records[16..].iter().map(|record| record["optimal"] == true).collect();
    assert_eq!(optimal, [false, false, false, true, false, true, true, true]);
}

#[test]
fn a_solution_is_its_boards_with_a_priced_move_between_each_pair() {
    let arguments = ["solve", "134862705", "--preset", "weighted-8", "--method", "ucs"];
    let ran = slidelab(&arguments);
    let expected = "  1 3 4\n  8 6 2\n  7 . 5\n\nDOWN, cost = 6, total cost = 6\n\n  1 3 4\n  8 . 2\n  7 6 5\n";
    assert!(ran.out.contains(expected), "{}", ran.out);
    assert!(ran.out.contains("UP, cost = 2, total cost = 17") && ran.out.contains("Moves: DLDRU"));
    assert!(
        slidelab(&[&arguments[..], &["--moves", "blank"]].concat()).out.contains("Moves: URULD")
    );
}

#[test]
fn a_run_that_hits_its_limit_fails_alone_with_a_bound_and_an_offer() {
    let file = "4\n1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0\n6 13 7 10 8 9 11 0 15 2 12 5 14 3 1 4\n\
                2 5 3 4 1 7 11 8 9 6 0 12 13 14 15 10\n3 9 1 15 14 11 4 6 13 0 10 12 2 7 8 5\n";
    let arguments = ["compare", "-", "--preset", "astar-15", "--memory-limit", "8"];
    let ran = piped(&arguments, file);
    assert_eq!(ran.status, 0, "{}", ran.err);
    let words = ran.out.split_whitespace().collect::<Vec<_>>().join(" ");
    for expected in [
        "Inversions 5 11 5 7 5 5 5 7 1 4 3 3 1 0 0",
        "62 inversions + row 3 = 65, which is odd",
        "budget of 8 MiB. It proved that no solution is shorter than",
        "Try --method auto.",
        "Length 18 18 Cost 18 18 Time (popped) 2,123 208 Space (frontier) 2,330 220 Expanded 2,122 207",
        "so the board is unsolvable",
    ] {
        assert!(words.contains(expected), "{expected} is not in\n{}", ran.out);
    }
    let records = piped(&[&arguments[..], &["--format", "json"]].concat(), file).records();
    let statuses: Vec<_> =
        records.iter().map(|record| record["status"].as_str().unwrap()).collect();
    assert_eq!(
        statuses,
        ["memory-limit", "memory-limit", "solved", "solved", "unsolvable", "unsolvable"]
    );
}

#[test]
fn check_gives_the_working_and_the_estimates() {
    let record = slidelab(&["check", "3 1 2/4 5 6/7 8 0", "--cost", "tile", "--format", "json"])
        .records()
        .remove(0);
    let estimates = json!({"misplaced": 3, "manhattan": 4, "linear_conflict": 6,
        "weighted_misplaced": 6, "weighted_manhattan": 9, "weighted_linear_conflict": 15});
    for (name, value) in estimates.as_object().unwrap() {
        assert_eq!(&record["estimates"][name], value, "{name}");
    }
    assert_eq!(record["tile_inversions"], json!([2, 0, 0, 0, 0, 0, 0, 0]));
    assert_eq!((&record["solvable"], &record["blank_row_from_bottom"]), (&json!(true), &json!(1)));
}

#[test]
fn a_flag_beats_a_file_and_a_file_beats_the_preset() {
    let goal = |flags: &[&str], file: &str| {
        let arguments =
            [&["check", "-", "--preset", "weighted-8", "--format", "json"], flags].concat();
        piped(&arguments, file).records()[0]["goal"].clone()
    };
    let with_goal = "2\n1 2 3 4 5 6 7 8 0\n1 2 3 4 5 6 7 0 8\n";
    assert_eq!(goal(&[], "1 2 3 4 5 6 7 0 8"), "1 2 3/8 0 4/7 6 5");
    assert_eq!(goal(&[], with_goal), "1 2 3/4 5 6/7 8 0");
    assert_eq!(goal(&["--goal", "first"], with_goal), "0 1 2/3 4 5/6 7 8");
}
