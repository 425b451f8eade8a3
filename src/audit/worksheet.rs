//! The boards on which to evaluate a heuristic that lives in someone's own code.
//!
//! On a small puzzle they are all that can reach the goal. On a larger one they are those nearest
//! the goal, and then seeded walks, each with its neighbours so that consistency can be tested.

use rustc_hash::FxHashSet;
use serde_json::json;

use super::appraisal::Appraisal;
use super::study::{Study, StudyError, Tools};
use crate::heuristic::TrueCosts;
use crate::puzzle::{Board, Puzzle, Shuffler};

/// Up to this many cells, every state is listed.
const MOST_CELLS: usize = 9;
/// Beyond that: the states nearest the goal, the walks, and the moves of the shortest walk. Each
/// eighth walk is one longer.
const NEAREST: usize = 5_000;
const WALKS: usize = 120;
const SHORTEST_WALK: usize = 16;

/// Lists the boards, and finds their true costs.
fn appraisal(puzzle: &Puzzle, seed: u64) -> Appraisal {
    let (size, mut near) = (puzzle.size(), TrueCosts::new(puzzle));
    let (nearest, walks) =
        if size.cells() <= MOST_CELLS { (usize::MAX, 0) } else { (NEAREST, WALKS) };
    let near = std::iter::from_fn(|| Some(Board::from_permutation(size, near.visit()?.tiles)));
    let (mut shuffler, mut seen) = (Shuffler::new(seed), FxHashSet::default());
    let far = (0..walks).flat_map(|walk| {
        let board = shuffler.walk(puzzle, SHORTEST_WALK + walk / 8);
        let around: Vec<_> = board.neighbours().map(|(_, next)| next).collect();
        [board].into_iter().chain(around)
    });
    Appraisal::new(puzzle, near.take(nearest).chain(far).filter(|it| seen.insert(it.clone())))
}

/// What to list.
#[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct WorksheetRequest {
    pub puzzle: Puzzle,
    pub seed: u64,
    /// Whether to write JSON lines, and not CSV.
    pub as_json: bool,
}

/// The making of a table whose column `h` is left to be filled in.
pub(crate) struct Worksheet {
    appraisal: Appraisal,
    as_json: bool,
    is_done: bool,
}

impl Worksheet {
    /// The boards whose true costs were found, the cheapest first.
    fn text(&self) -> String {
        let priced = self.appraisal.boards.iter().filter_map(|(it, cost)| Some((it, (*cost)?)));
        let mut priced: Vec<_> = priced.collect();
        priced.sort_by_key(|&(_, cost)| cost);
        let line = |(board, cost): (&Board, u64)| match self.as_json {
            true => format!("{}\n", json!({"board": board, "true_cost": cost, "h": null})),
            false => format!("{board},{cost},\n"),
        };
        let header = (!self.as_json).then(|| "board,true_cost,h\n".to_owned());
        header.into_iter().chain(priced.into_iter().map(line)).collect()
    }
}

impl Study for Worksheet {
    const NAME: &'static str = "worksheet";
    type Question = WorksheetRequest;
    /// The file's text.
    type Found = String;

    fn new(WorksheetRequest { puzzle, seed, as_json }: WorksheetRequest) -> Self {
        Self { appraisal: appraisal(&puzzle, seed), as_json, is_done: false }
    }

    fn step(&mut self, tools: &mut Tools) -> Result<bool, StudyError> {
        self.is_done = self.appraisal.step(tools);
        Ok(self.is_done)
    }

    fn activity(&self) -> String {
        self.appraisal.activity()
    }

    fn found(&self) -> Option<String> {
        self.is_done.then(|| self.text())
    }
}
