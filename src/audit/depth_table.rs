//! The table of work against depth: what is asked for, and what is found.

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Subject;
use crate::puzzle::Puzzle;
use crate::search::Method;

/// What to compare.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DepthRequest {
    pub puzzle: Puzzle,
    pub methods: Vec<Method>,
    /// Whether the methods are A* with a heuristic and its rivals, and not the user's own list.
    pub is_of_heuristics: bool,
    /// For the boards, and for any random method.
    pub seed: u64,
    pub deepest: u32,
    /// For each depth, if it has so many.
    pub boards: u32,
}

impl DepthRequest {
    pub const USUAL_BOARDS: u32 = 50;
    pub const MOST_BOARDS: u32 = 1000;
    /// No puzzle whose states can all be listed has a deeper board.
    pub const DEEPEST: u32 = 55;
    /// The longest list of methods.
    pub const MOST_METHODS: usize = 12;
    /// A method that needs more pops for some board is given up, from that depth on.
    pub const MOST_POPS: u64 = 2_000_000;

    /// Compares the `listed` methods, each once. If there are none, it compares the heuristics.
    pub fn new(subject: &Subject, listed: &[Method], deepest: u32, boards: u32) -> Self {
        let is_of_heuristics = listed.is_empty();
        let methods = match is_of_heuristics {
            true => subject.all().cloned().map(Method::AStar).collect(),
            false => IndexSet::<_>::from_iter(listed).into_iter().cloned().collect(),
        };
        let (puzzle, seed) = (subject.puzzle.clone(), subject.seed);
        Self { puzzle, methods, is_of_heuristics, seed, deepest, boards }
    }
}

/// The results.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DepthTable {
    pub request: DepthRequest,
    /// From depth 1.
    pub rows: Vec<DepthRow>,
}

/// One depth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DepthRow {
    pub depth: u32,
    pub boards: u32,
    /// For each method, unless it was given up.
    pub totals: Vec<Option<Totals>>,
}

/// One method's sums at one depth, over the boards that it solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Totals {
    pub solved: u32,
    pub expanded: u64,
    pub generated: u64,
    pub branching: f64,
}

/// What a column says of a method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quantity {
    /// The mean of the nodes expanded.
    Expanded,
    /// The mean of the nodes generated, which the textbook calls the search cost.
    Generated,
    /// The mean of the effective branching factors.
    Branching,
    /// The number of boards solved.
    Solved,
}

impl DepthRow {
    /// A quantity of the method with some index. `None` if that was given up, or has no mean
    /// because it solved no board.
    pub fn value(&self, method: usize, quantity: Quantity) -> Option<f64> {
        let totals = self.totals[method]?;
        let sum = match quantity {
            Quantity::Expanded => totals.expanded as f64,
            Quantity::Generated => totals.generated as f64,
            Quantity::Branching => totals.branching,
            Quantity::Solved => return Some(totals.solved.into()),
        };
        (totals.solved > 0).then(|| sum / f64::from(totals.solved))
    }
}

impl DepthTable {
    /// Every method at every depth, as a JSON line or CSV row. Programs rely on these names.
    pub fn records(&self) -> impl Iterator<Item = Value> {
        self.rows.iter().flat_map(|row| {
            self.request.methods.iter().enumerate().map(move |(index, method)| {
                let mean = |quantity| row.value(index, quantity).map(|it| (it * 1e4).round() / 1e4);
                json!({"depth": row.depth, "boards": row.boards, "heuristic": method.heuristic(),
                    "mean_expanded": mean(Quantity::Expanded),
                    "branching_factor": mean(Quantity::Branching),
                    "method": method, "mean_generated": mean(Quantity::Generated),
                    "solved": row.totals[index].map(|totals| totals.solved)})
            })
        })
    }
}
