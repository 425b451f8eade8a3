//! `slidelab audit`, and formulas in the other commands, run as their users run them.

use serde_json::{Value, json};

use super::{Ran, piped, typed};

/// The JSON lines of a command that must succeed.
fn records(words: &str) -> Vec<Value> {
    let ran = typed(&format!("{words} --format json"));
    assert_eq!(ran.status, 0, "{}", ran.err);
    ran.records()
}

/// Some fields of a record.
fn fields(record: &Value, names: &str) -> Value {
    names.split(' ').map(|name| record[name].clone()).collect()
}

#[test]
fn a_refutation_gives_boards_that_solve_bears_out() {
    let audit = &records("audit manhattan+misplaced --goal snail")[0];
    let verdict = fields(audit, "states exhaustive admissible consistent overestimates");
    assert_eq!(verdict, json!([181_440, true, false, false, 86_503]));
    assert_eq!(fields(&audit["counterexample"], "estimate true_cost"), json!([2, 1]));

    let trap = &audit["costlier_start"];
    let start = trap["board"].as_str().unwrap().replace(' ', ",");
    let runs = records(&format!(
        "solve {start} --goal snail --method astar:manhattan+misplaced --method ucs"
    ));
    assert_eq!(fields(&runs[0], "cost optimal lower_bound"), json!([trap["cost"], false, null]));
    assert_eq!(runs[1]["cost"], trap["true_cost"]);
    assert!(trap["cost"].as_u64() > trap["true_cost"].as_u64());
}

#[test]
fn euclidean_distance_is_consistent() {
    let audit = &records("audit sum(sqrt(dx*dx+dy*dy))")[0];
    assert_eq!(fields(audit, "admissible consistent counterexample"), json!([true, true, null]));
}

#[test]
fn a_large_board_is_never_called_admissible() {
    let Ran { status, out, .. } = typed("audit manhattan --size 4x3");
    assert!(status == 0 && out.contains("no counterexample found"), "{out}");
    assert!(!out.to_lowercase().contains("admissible"), "{out}");
}

#[test]
fn a_formula_for_weighted_manhattan_has_exactly_its_counters() {
    for family in ["astar", "idastar"] {
        let methods =
            format!("--method {family}:sum(cost*(dx+dy)) --method {family}:weighted_manhattan");
        let runs = records(&format!("compare 567408321 --goal snail --cost tile {methods}"));
        let names = "moves cost optimal lower_bound popped expanded generated max_frontier";
        assert_eq!(fields(&runs[0], names), fields(&runs[1], names));
        assert_eq!(fields(&runs[0], "cost optimal"), json!([128, true]));
    }
}

#[test]
fn the_table_of_depths_has_a_row_for_each_depth_and_heuristic() {
    let Ran { out, .. } = typed("audit manhattan --against pdb --depths 3 --format csv");
    let lines: Vec<&str> = out.lines().collect();
    assert_eq!(
        lines[..2],
        [
            "depth,boards,heuristic,mean_expanded,branching_factor,method,mean_generated,solved",
            "1,2,manhattan,1.0,3.0,astar:manhattan,3.0,2"
        ]
    );
    assert_eq!(lines.len(), 1 + 3 * 2);
}

#[test]
fn the_textbooks_table_has_the_nodes_generated_by_any_methods_in_every_form() {
    let command = "audit --depths 8 --boards 5 --by bfs --by ids --by astar:h1 --by astar:h2";
    let deepest = &records(command)[28..];
    assert_eq!(fields(&deepest[0], "depth method heuristic solved"), json!([8, "bfs", null, 5]));
    let generated: Vec<f64> =
        deepest.iter().map(|it| it["mean_generated"].as_f64().unwrap()).collect();
    assert!([1, 0, 2, 3].map(|method| generated[method]).is_sorted_by(|more, less| more > less));
    let markdown = typed(&format!("{command} --format markdown")).out;
    assert!(markdown.contains(r"| IDS (generated) | A\* misplaced (generated) |"), "{markdown}");
    for text in [markdown, typed(command).out, typed(&format!("{command} --format latex")).out] {
        assert!(generated.iter().all(|mean| text.contains(&format!(" {mean:.1} "))), "{text}");
    }
    for words in ["audit h1 --format latex", "audit --by bfs", "audit h1 --depths 2 --by bfs"] {
        assert_eq!(typed(words).status, 2, "{words}");
    }
}

#[test]
fn a_method_that_needs_too_many_pops_is_given_up_and_the_others_go_on() {
    let Ran { out, .. } = typed("audit --size 4x4 --depths 2 --boards 1 --by dfs --by bfs");
    let last: Vec<&str> = out.lines().last().unwrap().split_whitespace().collect();
    assert_eq!(last[..5], ["2", "1", "given", "up", "–"], "{out}");
    assert!(last[5].parse::<f64>().is_ok() && out.contains("over 2,000,000 pops"), "{out}");
}

#[test]
fn a_sum_of_patterns_is_optimal_if_they_are_disjoint_and_refuted_if_they_overlap() {
    let (disjoint, overlapping) = ("pdb(1,2,3,4)+pdb(5,6,7,8)", "pdb(1,2,3,4)+pdb(4,5,6,7,8)");
    let methods = format!("--method astar:{disjoint} --method idastar:{disjoint}");
    let runs = records(&format!(
        "compare 567408321 --goal snail --cost tile {methods} --method astar:{overlapping}"
    ));
    assert!(runs[..2].iter().all(|run| fields(run, "cost optimal") == json!([128, true])));
    assert_eq!(runs[2]["optimal"], false);
    let text = typed(&format!("audit {overlapping}")).out;
    assert!(text.contains("Not admissible") && text.contains("Tile 4 is in both"), "{text}");
}

#[test]
fn the_tables_of_patterns_count_against_the_memory_limit() {
    let run = |mib| {
        let board = "1,2,3,4/5,6,7,8/9,10,11,12/13,14,0,15";
        let flags = format!("--method idastar:pdb(1,2,3,4,15) --memory-limit {mib} --format json");
        typed(&format!("solve {board} {flags}")).records()[0]["status"].clone()
    };
    assert_eq!([run(1), run(8)], ["memory-limit", "solved"]);
}

#[test]
fn an_entry_is_explained_on_its_board() {
    let Ran { out, .. } = typed("audit pdb(1,2)+pdb(3) --explain 213456870");
    assert!(out.contains("pdb(1,2) = 4\n") && out.contains("  2 [A]    1 [A]    3 [B]\n"), "{out}");
    assert!(out.contains("  *        *        .\n") && out.contains("2 more than its distance"));
    let lines = records("audit h2 --explain 724506831 --goal first");
    assert_eq!(fields(&lines[0], "heuristic estimate true_cost"), json!(["manhattan", 18, 26]));
}

#[test]
fn a_bad_heuristic_is_bad_input() {
    for (words, message) in [
        ("audit 2*manhatan", "did you mean manhattan?\n  2*manhatan\n    ^\n"),
        ("audit nilsson", "defined only for 3x3 boards whose goal"),
        ("audit walking_distance --size 5x5", "defined only for boards up to 4x4"),
        ("audit pdb(1,9)", "the tiles of a 3x3 board end at 8"),
        ("audit pdb(1,9) --explain 123456780", "the tiles of a 3x3 board end at 8"),
        ("audit pdb(1,2,3,4,5,6,7)+pdb(1,2,3,4,5,6,8) --size 4x4", "more than the 256 MiB"),
        ("audit misplaced-1 --explain 123456780", "negative (-1)"),
        ("audit misplaced-1", "negative (-1) on the board 1 2 3/4 5 6/7 8 0"),
    ] {
        let Ran { status, out, err } = typed(words);
        assert!(status == 2 && out.is_empty() && err.contains(message), "{words}: {err}");
    }
}

#[test]
fn the_listed_boards_come_back_filled_in_and_are_judged() {
    let listed = typed("audit --list-boards --size 3x2").out;
    assert!(listed.starts_with("board,true_cost,h\n1 2 3/4 5 0,0,\n"), "{listed}");
    // The student's own code, which counts the blank.
    let distance = |row: &str| -> usize {
        let tiles = row[..11].split([' ', '/']).map(|tile| tile.parse::<usize>().unwrap());
        let homes = tiles.map(|tile| (tile + 5) % 6).enumerate();
        homes.map(|(at, home)| (at / 3).abs_diff(home / 3) + (at % 3).abs_diff(home % 3)).sum()
    };
    let rows = listed.lines().skip(1).map(|row| format!("{row}{}\n", distance(row)));
    let table = format!("board,true_cost,h\n{}", rows.collect::<String>());
    let audit = |format| piped(&["audit", "--values", "-", "--format", format], &table);
    let names = "size states exhaustive admissible pairs goal_estimate equals";
    let expected = json!(["3x2", 360, true, false, 420, 0, ["manhattan_with_blank"]]);
    assert_eq!(fields(&audit("json").records()[0], names), expected);
    assert!(audit("csv").out.ends_with(",360,420,0,manhattan_with_blank,0,0\n"));
    let text = audit("text").out;
    assert!(text.contains("A classic mistake") && text.contains("h is 2, but the true cost is 1."));
}

#[test]
fn a_table_with_bad_rows_gets_their_lines_and_no_verdict() {
    let Ran { status, out, err } = piped(&["audit", "--values", "-"], "1230 0\n1220 1\n1203 one");
    assert!(status == 2 && out.is_empty(), "{out}");
    assert!(
        err.contains("line 2: tile 2 appears twice") && err.contains("line 3: \"one\""),
        "{err}"
    );
}
