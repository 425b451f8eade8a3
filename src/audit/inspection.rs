//! One board: how each heuristic reaches its value, and the true cost to hold them against.

use super::Study;
use super::study::{FUEL, StudyError, Tools};
use crate::heuristic::{Heuristic, Tables, Working};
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
pub(crate) struct BoardEstimates {
    pub board: Board,
    pub puzzle: Puzzle,
    /// Those that need pattern tables are missing until the tables are built.
    pub workings: Vec<Working>,
    /// The true cost is at least the first, and at most the second. An unsolvable board has neither.
    pub bounds: [Option<u64>; 2],
}

/// An inspection under way.
pub(crate) struct Inspection {
    /// Those that have no working yet.
    heuristics: Vec<Heuristic>,
    estimates: BoardEstimates,
    run: Option<Run>,
    steps: u64,
}

impl Inspection {
    /// Writes the working of each heuristic that has what it needs.
    fn work_out(&mut self, tables: &Tables) {
        let BoardEstimates { board, puzzle, workings, .. } = &mut self.estimates;
        self.heuristics.retain(|heuristic| {
            let working = Working::new(heuristic, puzzle, board, tables);
            working.map(|working| workings.push(working)).is_none()
        });
    }
}

impl Study for Inspection {
    const NAME: &'static str = "inspection";
    type Question = (Puzzle, Board, Vec<Heuristic>);
    type Found = BoardEstimates;

    fn new((puzzle, board, heuristics): Self::Question) -> Self {
        let estimates = BoardEstimates { board, puzzle, workings: Vec::new(), bounds: [None; 2] };
        Self { heuristics, estimates, run: None, steps: 0 }
    }

    fn step(&mut self, tools: &mut Tools) -> Result<bool, StudyError> {
        if let Some(run) = &mut self.run {
            let ended = run.advance(FUEL) != Status::Running;
            self.estimates.bounds = [run.outcome().lower_bound, run.outcome().cost];
            self.steps += 1;
            return Ok(ended || self.steps >= patience(&self.estimates.puzzle));
        }
        if self.estimates.workings.is_empty() {
            self.work_out(&Tables::default());
        }
        let BoardEstimates { board, puzzle, workings, .. } = &mut self.estimates;
        let Some(next) = self.heuristics.first() else {
            self.run = Some(tools.start(puzzle, board, Method::Auto, u64::MAX));
            return Ok(false);
        };
        match tools.tables(puzzle, [next]) {
            Ok(None) => {}
            Ok(Some(tables)) => self.work_out(&tables),
            // The other heuristics are still worth showing.
            Err(error) => {
                workings.push(Working::bare(&self.heuristics.remove(0), Err(error.to_string())));
            }
        }
        Ok(false)
    }

    fn activity(&self) -> String {
        if self.run.is_some() { "Solving" } else { "Building pattern databases" }.to_owned()
    }

    fn found(&self) -> Option<BoardEstimates> {
        Some(self.estimates.clone())
    }
}
