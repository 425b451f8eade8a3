//! The reference tables and benchmark sets, which are kept outside the project.

use std::collections::HashMap;

use serde_json::Value;
use slidelab::{Board, Move};

use crate::slidelab;

fn path(name: &str) -> String {
    let folder = std::env::var("SLIDELAB_SHARED").unwrap_or_else(|_| "../shared".to_owned());
    format!("{folder}/data/{name}")
}

fn rows(name: &str) -> Vec<HashMap<String, String>> {
    let mut reader = csv::ReaderBuilder::new().delimiter(b'\t').from_path(path(name)).unwrap();
    let rows: Vec<_> = reader.deserialize().map(Result::unwrap).collect();
    assert!(!rows.is_empty());
    rows
}

/// A field as the tables write it.
fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

fn assert_replays(record: &Value) {
    let mut board: Board = text(&record["start"]).parse().unwrap();
    for letter in text(&record["moves"]).chars() {
        board.slide(Move::try_from(letter).unwrap()).unwrap();
    }
    assert_eq!(board.to_string(), record["goal"]);
}

#[test]
#[ignore = "reads ../shared"]
fn every_count_is_exact() {
    for row in rows("counts.tsv") {
        let [board, goal, cost, method] =
            ["board", "goal", "cost_model", "method"].map(|c| row[c].as_str());
        let arguments = [
            "solve", board, "--goal", goal, "--cost", cost, "--method", method, "--format", "json",
        ];
        let record = slidelab(&arguments).records().remove(0);
        for field in ["length", "cost", "popped", "expanded", "generated", "max_frontier", "moves"]
        {
            assert!(
                row[field].is_empty() || row[field] == text(&record[field]),
                "{field} of {row:?}: {record}"
            );
        }
        assert_replays(&record);
    }
}

#[test]
#[ignore = "reads ../shared"]
fn no_trap_catches_us() {
    let (rows, file) = (rows("traps.tsv"), path("traps.tsv"));
    let run =
        |command, cost| slidelab(&[command, &file, "--cost", cost, "--format", "json"]).records();
    let (checks, shortest, cheapest) =
        (run("check", "unit"), run("solve", "unit"), run("solve", "tile"));
    for (index, row) in rows.iter().enumerate() {
        for heuristic in ["misplaced", "manhattan", "linear_conflict"] {
            assert_eq!(text(&checks[index]["estimates"][heuristic]), row[heuristic], "{row:?}");
        }
        assert_eq!(checks[index]["solvable"], row["solvable"] == "yes", "{row:?}");
        assert_eq!(text(&shortest[index]["length"]), row["fewest_moves"], "{row:?}");
        assert_eq!(text(&cheapest[index]["cost"]), row["least_tile_cost"], "{row:?}");
    }
}

#[test]
#[ignore = "reads ../shared"]
fn auto_proves_each_of_korfs_boards_under_both_cost_models() {
    for (name, cost, column) in
        [("korf100.tsv", "unit", "moves"), ("korf100-tile-costs.tsv", "tile", "cost")]
    {
        let records = slidelab(&[
            "compare",
            &path(name),
            "--goal",
            "first",
            "--cost",
            cost,
            "--format",
            "json",
        ])
        .records();
        assert_eq!(records.len(), 100);
        for (row, record) in rows(name).iter().zip(&records) {
            assert_eq!(
                (text(&record["cost"]), &record["optimal"]),
                (row[column].clone(), &Value::Bool(true))
            );
            assert_replays(record);
        }
    }
}

#[test]
#[ignore = "reads ../shared"]
fn on_the_24_puzzle_the_optimum_lies_between_the_bounds() {
    let name = "korf-felner50.tsv";
    let arguments =
        ["compare", &path(name), "--goal", "first", "--node-limit", "500000", "--format", "json"];
    let records = slidelab(&arguments).records();
    assert_eq!(records.len(), 50);
    for (row, record) in rows(name).iter().zip(&records) {
        let bounds = record["lower_bound"].as_u64().unwrap()..=record["length"].as_u64().unwrap();
        assert!(bounds.contains(&row["moves"].parse().unwrap()), "{record}");
        assert_replays(record);
    }
}
