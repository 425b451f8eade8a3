//! Judging a heuristic on one state after another.

use super::plot::Point;
use super::result::{Inconsistency, Overestimate, Rival, SteepMove};
use super::study::StudyError;
use super::{AuditResult, Plot, Subject};
use crate::heuristic::{Estimate, Estimator, Heuristic, Tables};
use crate::puzzle::{Board, Puzzle, Slide};

/// The counts and the counterexamples so far.
pub(super) struct StateChecker {
    puzzle: Puzzle,
    estimator: Box<dyn Estimator>,
    rivals: Vec<Box<dyn Estimator>>,
    /// Its means are still totals.
    pub result: AuditResult,
    points: Vec<Point>,
}

impl StateChecker {
    /// `None` if some heuristic needs a pattern table that is not given.
    pub fn new(subject: &Subject, tables: &Tables) -> Option<Self> {
        let Subject { puzzle, heuristic, rivals, .. } = subject;
        Self::with(heuristic.prepare(puzzle, tables)?, puzzle, rivals, tables)
    }

    /// The same, for an estimator that is ready.
    pub fn with(
        estimator: Box<dyn Estimator>,
        puzzle: &Puzzle,
        rivals: &[Heuristic],
        tables: &Tables,
    ) -> Option<Self> {
        let rival = |heuristic| Rival { heuristic, higher: 0, lower: 0, mean_estimate: 0.0 };
        let counts = rivals.iter().cloned().map(rival).collect();
        Some(Self {
            puzzle: puzzle.clone(),
            estimator,
            rivals: rivals.iter().map(|h| h.prepare(puzzle, tables)).collect::<Option<_>>()?,
            result: AuditResult { rivals: counts, ..AuditResult::default() },
            points: Vec::new(),
        })
    }

    /// Whether some state overestimates.
    pub fn is_refuted(&self) -> bool {
        self.result.overestimates > 0
    }

    /// Fails if a heuristic had no usable value on some state.
    pub fn check_values(&self) -> Result<(), StudyError> {
        let fault =
            self.estimator.fault().or_else(|| self.rivals.iter().find_map(|rival| rival.fault()));
        fault.map_or(Ok(()), |fault| Err(StudyError::NoValue(fault.into())))
    }

    /// Judges a state and its moves, and its true cost if that is known. Returns its estimate.
    pub fn judge(&mut self, tiles: &[u8], slides: &[Slide], cost: Option<u64>) -> Estimate {
        let h = self.estimator.assess(tiles);
        self.result.states += 1;
        self.judge_moves(tiles, slides, h, cost == Some(0));
        for (estimator, rival) in self.rivals.iter_mut().zip(&mut self.result.rivals) {
            let other = estimator.assess(tiles);
            rival.higher += u64::from(h.exceeds(other));
            rival.lower += u64::from(other.exceeds(h));
            rival.mean_estimate += cost.map_or(0.0, |_| other.to_f64());
        }
        if let Some(cost) = cost {
            let overestimates = self.judge_cost(tiles, h, cost, true);
            self.result.mean_estimate += h.to_f64();
            self.result.mean_true_cost += cost as f64;
            self.points.push(Point { cost: cost as u32, h: h.to_f64() as f32, overestimates });
        }
        h
    }

    /// Holds an estimate against the cost of a solution, and returns whether it is higher.
    pub fn judge_cost(&mut self, tiles: &[u8], h: Estimate, cost: u64, is_least: bool) -> bool {
        if !h.exceeds(Estimate::whole(cost)) {
            return false;
        }
        self.result.overestimates += 1;
        if self.result.overestimate.as_ref().is_none_or(|nearest| cost < nearest.cost) {
            let board = self.board(tiles);
            self.result.overestimate =
                Some(Overestimate { board, estimate: h, cost, is_least, cause: None });
        }
        true
    }

    /// Checks that the estimate is consistent at a state. States come nearest the goal first,
    /// so the first failure is the one to keep.
    fn judge_moves(&mut self, tiles: &[u8], slides: &[Slide], h: Estimate, is_goal: bool) {
        let steep = slides.iter().find_map(|&slide| {
            let (cost, next) =
                (self.puzzle.cost(slide.tile), self.estimator.after(h, tiles, slide));
            h.exceeds(Estimate::whole(cost.into()) + next).then_some((slide, cost, next))
        });
        let raised_goal = is_goal && h.exceeds(Estimate::ZERO);
        self.result.inconsistencies += u64::from(raised_goal || steep.is_some());
        if self.result.inconsistencies > 0 && self.result.inconsistency.is_none() {
            let fall = steep.filter(|_| !raised_goal).map(|(slide, cost, estimate)| {
                let mut next = tiles.to_vec();
                slide.apply(&mut next);
                SteepMove { tile: slide.tile, cost, board: self.board(&next), estimate }
            });
            let board = self.board(tiles);
            self.result.inconsistency = Some(Inconsistency { board, estimate: h, fall });
        }
    }

    /// A state's tiles as a board.
    fn board(&self, tiles: &[u8]) -> Board {
        Board::from_permutation(self.puzzle.size(), tiles)
    }

    /// The result with its means and its plot, less the scope and the costlier start.
    pub fn summed_up(&self) -> AuditResult {
        let mut result = self.result.clone();
        result.priced = self.points.len() as u64;
        result.plot = Plot::of(&self.points);
        let means = result.rivals.iter_mut().map(|rival| &mut rival.mean_estimate);
        for mean in means.chain([&mut result.mean_estimate, &mut result.mean_true_cost]) {
            *mean /= self.points.len().max(1) as f64;
        }
        result
    }
}
