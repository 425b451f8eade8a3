//! JSON and CSV, which programs rely on.

use serde_json::json;

use crate::{piped, slidelab};

#[test]
fn a_json_line_has_the_promised_fields() {
    let arguments =
        ["solve", "134862705", "--goal", "snail", "--cost", "tile", "--method", "astar:manhattan"];
    let mut record =
        slidelab(&[&arguments[..], &["--format", "json", "--moves", "blank"]].concat())
            .records()
            .remove(0);
    assert!(record.as_object_mut().unwrap().remove("seconds").unwrap().is_number());
    let expected = json!({"label": null, "start": "1 3 4/8 6 2/7 0 5", "goal": "1 2 3/8 0 4/7 6 5",
        "cost_model": "tile", "method": "astar:manhattan", "status": "solved", "moves": "DLDRU",
        "length": 5, "cost": 17, "optimal": true, "lower_bound": 17, "popped": 11, "expanded": 10,
        "generated": 18, "max_frontier": 9, "max_depth": 5, "final_frontier": 8, "stuck_at": null,
        "method_seed": null, "slides": 5, "metric": "moves", "faces": null});
    assert_eq!(record, expected);
}

#[test]
fn each_limit_has_its_status_and_no_solution() {
    let hard = "6 13 7 10/8 9 11 0/15 2 12 5/14 3 1 4";
    for (flag, value, status) in [
        ("--node-limit", "1000", "node-limit"),
        ("--time-limit", "0.05", "time-limit"),
        ("--memory-limit", "1", "memory-limit"),
    ] {
        let ran = slidelab(&["solve", hard, "--method", "ucs", flag, value, "--format", "json"]);
        let record = ran.records().remove(0);
        assert_eq!(
            (ran.status, &record["status"], &record["optimal"]),
            (1, &json!(status), &json!(false))
        );
        assert!(["moves", "length", "cost"].iter().all(|field| record[field].is_null()));
        assert!(flag != "--node-limit" || record["popped"] == 1000);
    }
}

#[test]
fn auto_at_a_limit_is_solved_but_not_optimal() {
    let ran = slidelab(&[
        "solve",
        "6 13 7 10/8 9 11 0/15 2 12 5/14 3 1 4",
        "--node-limit",
        "50",
        "--format",
        "json",
    ]);
    let record = ran.records().remove(0);
    assert_eq!(
        (ran.status, &record["status"], &record["optimal"]),
        (0, &json!("solved"), &json!(false))
    );
    assert!((40..=58).contains(&record["lower_bound"].as_u64().unwrap()));
}

#[test]
fn csv_has_a_header_and_no_cell_that_a_spreadsheet_would_run() {
    let file = "name,board\n\"=1+1, \"\"x\"\"\",1 2/0 3\n";
    let ran = piped(&["compare", "--method", "bfs", "--format", "csv"], file);
    let lines: Vec<&str> = ran.out.lines().collect();
    assert!(lines[0].starts_with("label,start,goal,cost_model,method,status,moves,length,cost,"));
    assert!(
        lines[1].starts_with("\"'=1+1, \"\"x\"\"\",1 2/0 3,1 2/3 0,unit,bfs,solved,L,1,1,true,"),
        "{}",
        lines[1]
    );
}

#[test]
fn our_own_output_reads_back() {
    let flags = ["--method", "ucs", "--method", "bfs", "--node-limit", "500"];
    let compare = |source: &[&str], format, input: &str| {
        piped(&[&["compare", "--format", format], source, &flags].concat(), input)
    };
    let essence = |ran: crate::Ran| {
        let fields = |r: &serde_json::Value| {
            ["label", "start", "goal", "cost_model", "popped"].map(|f| r[f].clone())
        };
        ran.records().iter().map(fields).collect::<Vec<_>>()
    };
    let original = essence(compare(&["--preset", "weighted-8"], "json", ""));
    for format in ["json", "csv"] {
        let saved = compare(&["--preset", "weighted-8"], format, "").out;
        assert_eq!(essence(compare(&["-"], "json", &saved)), original, "{format}");
    }
}

#[test]
fn no_format_passes_a_label_s_control_characters_to_the_terminal() {
    let label = "a\u{1b}[2J\0\r\u{7f}\u{9b}b";
    let input = json!([{"label": label, "start": "1 2/0 3"}]).to_string();
    for command in ["solve", "compare", "check"] {
        for format in ["text", "json", "csv", "markdown", "latex", "html"] {
            let ran = piped(&[command, "-", "--format", format], &input);
            let control = ran.out.chars().find(|&c| c.is_control() && c != '\n');
            assert_eq!((ran.status, control), (0, None), "{command} as {format}");
            assert!(format != "json" || ran.records()[0]["label"] == label);
        }
    }
}
