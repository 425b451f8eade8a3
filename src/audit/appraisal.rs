//! The true costs of some given boards.
//!
//! A walk from the goal finds them all on a small puzzle, and the nearest on a large one. Of the
//! rest, A* solves those that it can within a little work.

use rustc_hash::FxHashMap;

use super::study::{FUEL, Tools};
use crate::heuristic::{Heuristic, TrueCosts};
use crate::job::{Run, Status};
use crate::notation::grouped;
use crate::puzzle::{Board, Puzzle};
use crate::search::Method;

/// Each of these is divided by the number of cells: the states to walk on a large puzzle, the nodes
/// for one board, and the nodes for all the boards that prove too hard.
const WALKED: usize = 1_600_000;
const NODES_FOR_A_BOARD: u64 = 320_000;
const NODES_IN_VAIN: u64 = 160_000_000;

/// The finding of true costs, a step at a time.
pub(super) struct Appraisal {
    puzzle: Puzzle,
    /// Each with its true cost, once that is known.
    pub boards: Vec<(Board, Option<u64>)>,
    /// The walk, until it ends, and the index of each board that it has yet to meet.
    walk: Option<TrueCosts>,
    unmet: FxHashMap<Box<[u8]>, usize>,
    /// After it: the index of the board to solve, its search, and the nodes spent to no end.
    next: usize,
    run: Option<Run>,
    wasted: u64,
}

impl Appraisal {
    /// Sets out to price some different, solvable boards.
    pub fn new(puzzle: &Puzzle, boards: impl Iterator<Item = Board>) -> Self {
        let boards: Vec<_> = boards.map(|board| (board, None)).collect();
        let unmet = boards.iter().map(|(board, _)| board.tiles().into()).zip(0..).collect();
        let walk = Some(TrueCosts::new(puzzle));
        Self { puzzle: puzzle.clone(), boards, walk, unmet, next: 0, run: None, wasted: 0 }
    }

    /// Does a little, and returns whether all is done.
    pub fn step(&mut self, tools: &Tools) -> bool {
        let cells = self.puzzle.size().cells();
        let (Some(walk), unmet) = (&mut self.walk, &mut self.unmet) else {
            return self.solve(tools);
        };
        for _ in 0..FUEL {
            let may_go_on = cells <= TrueCosts::MOST_CELLS || walk.visited() < WALKED / cells;
            let Some(visit) = walk.visit().filter(|_| may_go_on && !unmet.is_empty()) else {
                self.walk = None;
                break;
            };
            if let Some(index) = unmet.remove(visit.tiles) {
                self.boards[index].1 = Some(visit.cost);
            }
        }
        false
    }

    /// Searches a little from the next board with no cost. Returns whether none is left to try.
    fn solve(&mut self, tools: &Tools) -> bool {
        let cells = self.puzzle.size().cells() as u64;
        self.next += self.boards[self.next..].iter().take_while(|(_, it)| it.is_some()).count();
        let Some((board, cost)) = self.boards.get_mut(self.next) else { return true };
        let method = Method::AStar(Heuristic::WeightedLinearConflict);
        let start = || tools.start(&self.puzzle, board, method, NODES_FOR_A_BOARD / cells);
        let run = self.run.get_or_insert_with(start);
        if run.advance(FUEL) != Status::Running {
            *cost = run.outcome().cost;
            self.wasted += if cost.is_none() { run.outcome().counters.popped } else { 0 };
            (self.next, self.run) = (self.next + 1, None);
        }
        self.wasted >= NODES_IN_VAIN / cells
    }

    /// How far it has got.
    pub fn activity(&self) -> String {
        let known = self.boards.iter().filter(|(_, cost)| cost.is_some()).count();
        let [known, all] = [known, self.boards.len()].map(grouped);
        format!("Finding true costs: {known} of {all}")
    }
}
