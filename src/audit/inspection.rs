//! One board: how each heuristic reaches its value, and the true cost to hold them against.

use std::sync::Arc;

use super::Study;
use super::study::{FUEL, Tools};
use crate::heuristic::{Database, Heuristic, Working};
use crate::job::{Run, Status};
use crate::puzzle::{Board, Puzzle};
use crate::search::Method;

/// The steps after which the true cost is left between its bounds: some seconds' worth, and more
/// where a proof is within reach.
fn patience(puzzle: &Puzzle) -> u64 {
    if puzzle.size().cells() <= 16 { 400_000 } else { 20_000 }
}

/// What is known of a board.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Insight {
    pub board: Board,
    pub puzzle: Puzzle,
    /// Those that need pattern tables are missing until the tables are built.
    pub workings: Vec<Working>,
    /// The true cost is at least the first, and at most the second. An unsolvable board has neither.
    pub bounds: [Option<u64>; 2],
}

/// An inspection under way.
pub(crate) struct Inspection {
    heuristics: Vec<Heuristic>,
    insight: Insight,
    run: Option<Run>,
    steps: u64,
}

impl Inspection {
    /// Writes the working of each heuristic that has what it needs.
    fn work_out(&mut self, database: Option<&Arc<Database>>) {
        let Insight { board, puzzle, workings, .. } = &mut self.insight;
        let working = |heuristic| Working::new(heuristic, puzzle, board, database);
        *workings = self.heuristics.iter().filter_map(working).collect();
    }
}

impl Study for Inspection {
    const NAME: &'static str = "inspection";
    type Question = (Puzzle, Board, Vec<Heuristic>);
    type Found = Insight;

    fn new((puzzle, board, heuristics): Self::Question) -> Self {
        let insight = Insight { board, puzzle, workings: Vec::new(), bounds: [None; 2] };
        Self { heuristics, insight, run: None, steps: 0 }
    }

    fn step(&mut self, tools: &mut Tools) -> Result<bool, String> {
        if let Some(run) = &mut self.run {
            let ended = run.advance(FUEL) != Status::Running;
            self.insight.bounds = [run.outcome().lower_bound, run.outcome().cost];
            self.steps += 1;
            return Ok(ended || self.steps >= patience(&self.insight.puzzle));
        }
        // If there is no room for the tables, the other heuristics are still worth showing.
        match tools.tables(&self.insight.puzzle) {
            Ok(None) if self.insight.workings.is_empty() => self.work_out(None),
            Ok(None) => {}
            built => {
                self.work_out(built.ok().flatten().as_ref());
                let Insight { board, puzzle, .. } = &self.insight;
                self.run = Some(tools.start(puzzle, board, Method::Auto, u64::MAX));
            }
        }
        Ok(false)
    }

    fn activity(&self) -> String {
        if self.run.is_some() { "Solving" } else { "Building pattern databases" }.to_owned()
    }

    fn found(&self) -> Option<Insight> {
        Some(self.insight.clone())
    }
}
