//! A lesson's link to the app, run through the command line, whose flags are the link's keys.

use std::fmt;
use std::process::Command;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use slidelab::Board;
use thousands::Separable;

/// The keys that change only what is drawn, or that name what the command line takes by position.
const NOT_FLAGS: [&str; 8] = ["board", "label", "mode", "step", "fit", "part", "show", "heuristic"];

/// A count, which prints as the lessons write it: `181,440`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub struct Count(pub u64);

impl fmt::Display for Count {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0.separate_with_commas())
    }
}

/// A line of `compare`.
#[derive(Debug, Deserialize)]
pub struct Run {
    pub start: String,
    pub status: String,
    pub moves: Option<String>,
    length: Option<Count>,
    cost: Option<Count>,
    pub optimal: bool,
    pub popped: Count,
    pub max_frontier: Count,
    pub stuck_at: Option<String>,
}

impl Run {
    /// The moves of its solution.
    pub fn length(&self) -> Count {
        self.length.expect("a solution")
    }

    /// The cost of its solution.
    pub fn cost(&self) -> Count {
        self.cost.expect("a solution")
    }
}

/// A line of `trace`.
#[derive(Debug, Deserialize)]
pub struct Pop {
    pub board: String,
    pub g: u64,
    pub h: f64,
    pub f: f64,
    pub depth: u64,
}

/// The line of `audit`.
#[derive(Debug, Deserialize)]
pub struct Audit {
    pub states: Count,
    pub admissible: bool,
    pub consistent: bool,
    pub overestimates: Count,
    pub counterexample: Option<Value>,
    pub mean_estimate: f64,
}

/// What a heuristic makes of a board.
#[derive(Debug, Deserialize)]
pub struct Value {
    pub board: String,
    pub estimate: f64,
    pub true_cost: f64,
}

/// A line of `audit --list-boards`.
#[derive(Debug, Deserialize)]
pub struct Solvable {
    pub board: String,
    pub true_cost: u64,
}

/// Runs the program, and reads the lines of JSON that it prints.
fn slidelab<T: DeserializeOwned>(arguments: &[&str], flags: &[String]) -> Vec<T> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_slidelab"));
    let output = command.args(arguments).args(flags).arg("--format=json").output().unwrap();
    assert!(matches!(output.status.code(), Some(0 | 1)), "{output:?}");
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

/// Every 8-puzzle that can be solved, nearest the goal first.
pub fn solvable_boards() -> Vec<Solvable> {
    slidelab(&["audit", "--list-boards"], &[])
}

/// The Manhattan distance of an 8-puzzle, worked out apart from the program's own.
pub fn manhattan(board: &Board) -> u64 {
    let tiles = (0..).zip(board.tiles()).filter(|&(_, &tile)| tile != 0);
    let distance =
        |cell: u64, home: u64| (cell / 3).abs_diff(home / 3) + (cell % 3).abs_diff(home % 3);
    tiles.map(|(cell, &tile)| distance(cell, u64::from(tile) - 1)).sum()
}

/// The keys of a link, with their values.
#[derive(Clone, Debug)]
pub struct View(Vec<(String, String)>);

impl View {
    /// Reads a link.
    pub fn of(link: &str) -> Self {
        let pairs = link.split(['?', '&']).filter_map(|pair| pair.split_once('='));
        Self(pairs.map(|(key, value)| (key.to_owned(), value.replace("%20", " "))).collect())
    }

    /// Each value of a key.
    pub fn all(&self, key: &str) -> Vec<&str> {
        self.0.iter().filter(|pair| pair.0 == key).map(|pair| &*pair.1).collect()
    }

    /// The same view with other values for a key.
    pub fn with<'a>(&self, key: &str, values: impl IntoIterator<Item = &'a str>) -> Self {
        let others = self.0.iter().filter(|pair| pair.0 != key).cloned();
        let new = values.into_iter().map(|value| (key.to_owned(), value.to_owned()));
        Self(others.chain(new).collect())
    }

    /// Runs a command with the view's keys as its flags.
    fn ask<T: DeserializeOwned>(&self, arguments: &[&str]) -> Vec<T> {
        let pairs = self.0.iter().filter(|(key, _)| !NOT_FLAGS.contains(&&**key));
        let flags: Vec<_> = pairs.map(|(key, value)| format!("--{key}={value}")).collect();
        slidelab(arguments, &flags)
    }

    /// The result of each board by each method.
    pub fn table(&self) -> Vec<Run> {
        self.ask(&[vec!["compare"], self.all("board")].concat())
    }

    /// The same, for a view that has `N` results.
    pub fn runs<const N: usize>(&self) -> [Run; N] {
        self.table().try_into().unwrap()
    }

    /// Each step of its search.
    pub fn pops(&self) -> Vec<Pop> {
        self.ask(&["trace", self.all("board")[0]])
    }

    /// The audit of its heuristic.
    pub fn audit(&self) -> Audit {
        self.ask(&["audit", self.all("heuristic")[0]]).remove(0)
    }

    /// The value on its board of the heuristic whose working it shows.
    pub fn working(&self) -> Value {
        let shown = [self.all("show"), self.all("heuristic")].concat()[0];
        let with_method = self.with("method", [&*format!("astar:{shown}")]);
        let (start, [run]) = (with_method.pops().remove(0), with_method.runs());
        assert!(run.optimal, "{shown} proves no true cost");
        Value { board: start.board, estimate: start.h, true_cost: run.cost().0 as f64 }
    }
}
