//! The seeded sample that stands for the states far from the goal.
//!
//! First come random walks, which are short enough to solve. Then come boards drawn from all that
//! are solvable, which test consistency and dominance. If nothing has overestimated yet, `auto`
//! tries the few of those whose estimates look highest: any solution below an estimate refutes it.

use rustc_hash::FxHashSet;

use super::Subject;
use super::checker::StateChecker;
use super::study::{FUEL, Tools};
use crate::heuristic::{Estimate, Estimator, Heuristic, Pricing, TileSum, TrueCosts, manhattan};
use crate::job::{Run, Status};
use crate::puzzle::{Board, Shuffler};
use crate::search::Method;

const WALKS: usize = 240;
/// The moves of the first walk. Each eighth walk is one longer.
const SHORTEST_WALK: usize = 16;
/// These two are divided by the number of cells, as a larger board takes longer to judge.
const DRAWS: usize = 160_000;
const NODES_FOR_A_WALK: usize = 320_000;
const SUSPECTS: usize = 3;
/// The work allowed for one suspect, in steps.
const PATIENCE: u64 = 12_000;

/// The drawing and judging of a sample.
pub(super) struct Sample {
    subject: Subject,
    shuffler: Shuffler,
    drawn: usize,
    seen: FxHashSet<Board>,
    /// The board being solved.
    run: Option<(Board, Run)>,
    /// The walks that were solved, with their true costs.
    pub solved: Vec<(Board, u64)>,
    /// By falling ratio of the estimate to `floor`, which is never above the true cost.
    suspects: Vec<(f64, Board, Estimate)>,
    floor: TileSum,
    steps: u64,
}

impl Sample {
    /// A sample of which nothing is drawn yet.
    pub fn new(subject: &Subject) -> Self {
        Self {
            subject: subject.clone(),
            shuffler: Shuffler::new(subject.seed),
            drawn: 0,
            seen: FxHashSet::default(),
            run: None,
            solved: Vec::new(),
            suspects: Vec::new(),
            floor: manhattan(&subject.puzzle, Pricing::Costs),
            steps: 0,
        }
    }

    /// Does a little, and returns whether all is done. The `known` states are left out.
    pub fn step(&mut self, known: &TrueCosts, checker: &mut StateChecker, tools: &Tools) -> bool {
        let (puzzle, cells) = (&self.subject.puzzle, self.subject.puzzle.size().cells());
        if self.drawn == WALKS + DRAWS / cells {
            return self.solve_suspect(checker, tools);
        }
        if let Some((_, run)) = &mut self.run {
            if run.advance(FUEL) != Status::Running
                && let Some((board, run)) = self.run.take()
            {
                self.judge(board, run.outcome().cost, checker);
            }
            return false;
        }
        self.drawn += 1;
        let is_walk = self.drawn <= WALKS;
        let board = match is_walk {
            true => self.shuffler.walk(puzzle, SHORTEST_WALK + self.drawn / 8),
            false => self.shuffler.solvable(puzzle),
        };
        if known.knows(board.tiles()) || !self.seen.insert(board.clone()) {
            return false;
        }
        if is_walk {
            let method = Method::AStar(Heuristic::WeightedLinearConflict);
            let run = tools.start(puzzle, &board, method, (NODES_FOR_A_WALK / cells) as u64);
            self.run = Some((board, run));
        } else {
            self.judge(board, None, checker);
        }
        false
    }

    /// Judges a board, and keeps it if it is solved or a suspect.
    fn judge(&mut self, board: Board, cost: Option<u64>, checker: &mut StateChecker) {
        let slides: Vec<_> = board.slides().collect();
        let (h, floor) =
            (checker.judge(board.tiles(), &slides, cost), self.floor.assess(board.tiles()));
        if let Some(cost) = cost {
            self.solved.push((board, cost));
        } else if h.exceeds(floor) {
            self.suspects.push((h.to_f64() / floor.to_f64(), board, h));
            self.suspects.sort_by(|a, b| b.0.total_cmp(&a.0));
            self.suspects.truncate(SUSPECTS);
        }
    }

    /// Solves the chief suspect a little further. Returns whether none is left worth solving.
    fn solve_suspect(&mut self, checker: &mut StateChecker, tools: &Tools) -> bool {
        let Subject { puzzle, heuristic, .. } = &self.subject;
        let Some((_, board, h)) = self.suspects.first() else { return true };
        if self.run.is_none() && (checker.is_refuted() || heuristic.is_admissible(puzzle)) {
            return true;
        }
        let start = || (board.clone(), tools.start(puzzle, board, Method::Auto, u64::MAX));
        let (_, run) = self.run.get_or_insert_with(start);
        self.steps += 1;
        let ended = run.advance(FUEL) != Status::Running || self.steps == PATIENCE;
        let outcome = run.outcome();
        if ended || outcome.lower_bound.is_some_and(|bound| bound >= h.ceil()) {
            if let Some(cost) = outcome.cost {
                checker.judge_cost(board.tiles(), *h, cost, outcome.is_optimal());
            }
            self.suspects.remove(0);
            (self.run, self.steps) = (None, 0);
        }
        false
    }
}
