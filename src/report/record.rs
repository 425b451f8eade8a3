//! A result as the fields of one JSON line or CSV row. Programs rely on these names.

use super::Provenance;
use crate::heuristic::Heuristic;
use crate::job::{Outcome, Task};
use crate::puzzle::{Board, CostModel, Metric, Puzzle, Seed, Solvability, letters};
use crate::search::{Counter, Counters, Method};

/// One board by one method.
#[derive(Debug, serde::Serialize)]
pub(crate) struct RunRecord<'a> {
    pub label: Option<&'a str>,
    pub start: &'a Board,
    pub goal: &'a Board,
    pub cost_model: &'a CostModel,
    pub method: &'a Method,
    pub status: String,
    /// Always named by the tile.
    pub moves: Option<String>,
    pub length: Option<usize>,
    pub cost: Option<u64>,
    pub optimal: bool,
    pub lower_bound: Option<u64>,
    pub popped: u64,
    pub expanded: u64,
    pub generated: u64,
    pub max_frontier: u64,
    pub seconds: f64,
    /// Only for random boards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<serde_json::Value>,
    /// Only for the boards of a class.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub student: Option<&'a str>,
    /// Null under `auto`.
    pub max_depth: Option<u64>,
    pub final_frontier: Option<u64>,
    /// Where a local search gave up.
    pub stuck_at: Option<Board>,
    /// Null unless the method is random. It is text, as JavaScript would round a number so large.
    pub method_seed: Option<String>,
    /// The solution's straight runs.
    pub slides: Option<usize>,
    pub metric: Metric,
    /// The goal as it looks, unless the tiles show their numbers.
    pub faces: Option<String>,
}

impl<'a> RunRecord<'a> {
    /// The fields of a run, as far as it has got.
    pub fn new(
        label: Option<&'a str>,
        provenance: &Provenance,
        task: &'a Task,
        outcome: &Outcome,
    ) -> Self {
        let Counters { popped, expanded, generated, max_frontier, .. } = outcome.counters;
        let count = |counter: Counter| {
            task.method.counters().contains(&counter).then(|| counter.of(&outcome.counters))
        };
        Self {
            label,
            start: task.start(),
            goal: task.puzzle().goal(),
            cost_model: task.puzzle().cost_model(),
            method: &task.method,
            status: match outcome.has_ended() {
                true => outcome.status.to_string(),
                false => "unfinished".to_owned(),
            },
            moves: outcome.moves.as_deref().map(letters),
            length: outcome.length(),
            cost: outcome.cost,
            optimal: outcome.is_optimal(),
            lower_bound: outcome.lower_bound,
            popped,
            expanded,
            generated,
            max_frontier,
            seconds: (outcome.seconds * 1e6).round() / 1e6,
            seed: provenance.seed.as_ref().map(Seed::field),
            student: provenance.is_class.then(|| label.unwrap_or_default()),
            max_depth: count(Counter::MaxDepth),
            final_frontier: count(Counter::FinalFrontier),
            stuck_at: outcome.impasse.as_ref().map(|impasse| impasse.board.clone()),
            method_seed: task.seed().map(|seed| seed.to_string()),
            slides: outcome.slides(),
            metric: task.puzzle().metric(),
            faces: task.puzzle().faces().map(ToString::to_string),
        }
    }
}

/// The solvability of one board.
#[derive(Debug, serde::Serialize)]
pub(crate) struct CheckRecord<'a> {
    pub label: Option<&'a str>,
    pub start: &'a Board,
    pub goal: &'a Board,
    pub solvable: bool,
    pub inversions: u32,
    pub tile_inversions: Vec<u32>,
    pub blank_row_from_bottom: u32,
    /// By the name of each heuristic that needs no tables or weights; null where it is not defined.
    estimates: serde_json::Map<String, serde_json::Value>,
}

impl<'a> CheckRecord<'a> {
    /// Tests a board, and estimates it.
    pub fn new(label: Option<&'a str>, start: &'a Board, puzzle: &'a Puzzle) -> Self {
        let check = Solvability::of(start, puzzle);
        let value = |name: &Heuristic| Some(name.value(puzzle, start)?.ceil());
        let names = Heuristic::NAMED
            .into_iter()
            .filter(|name| !name.needs_tables() && *name != Heuristic::Learned);
        Self {
            label,
            start,
            goal: puzzle.goal(),
            solvable: check.is_solvable(),
            inversions: check.inversions(),
            tile_inversions: check.tile_inversions().to_vec(),
            blank_row_from_bottom: check.blank_row_from_bottom(),
            estimates: names.map(|name| (name.to_string(), value(&name).into())).collect(),
        }
    }

    /// The estimates that are defined, each with its heuristic's name.
    pub fn known_estimates(&self) -> impl Iterator<Item = (&String, u64)> {
        self.estimates.iter().filter_map(|(name, value)| Some((name, value.as_u64()?)))
    }
}
