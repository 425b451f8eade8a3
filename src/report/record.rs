//! A result as the fields of one JSON line or CSV row. Programs rely on these names.

use crate::job::{Outcome, Task};
use crate::puzzle::{Board, CostModel, letters};
use crate::search::Method;

/// One board by one method.
#[derive(Debug, serde::Serialize)]
pub(crate) struct Record<'a> {
    pub label: Option<String>,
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
}

impl<'a> Record<'a> {
    pub fn new(label: Option<&str>, task: &'a Task, outcome: &Outcome) -> Self {
        Self {
            label: label.map(str::to_owned),
            start: task.start(),
            goal: task.puzzle().goal(),
            cost_model: task.puzzle().cost_model(),
            method: &task.method,
            status: outcome.status.to_string(),
            moves: outcome.moves.as_deref().map(letters),
            length: outcome.length(),
            cost: outcome.cost,
            optimal: outcome.is_optimal(),
            lower_bound: outcome.lower_bound,
            popped: outcome.counters.popped,
            expanded: outcome.counters.expanded,
            generated: outcome.counters.generated,
            max_frontier: outcome.counters.max_frontier,
            seconds: (outcome.seconds * 1e6).round() / 1e6,
        }
    }
}
