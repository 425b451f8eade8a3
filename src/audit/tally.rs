//! Judging a heuristic on one state after another.

use std::sync::Arc;

use super::findings::{Fall, Inconsistency, Overestimate, Rival};
use super::plot::Point;
use super::{Findings, Plot, Subject};
use crate::heuristic::{Database, Estimate, Estimator};
use crate::puzzle::{Board, Puzzle, Slide};

/// The counts and the counterexamples so far.
pub(super) struct Tally {
    puzzle: Puzzle,
    estimator: Box<dyn Estimator>,
    rivals: Vec<Box<dyn Estimator>>,
    /// Its means are still totals.
    findings: Findings,
    points: Vec<Point>,
}

impl Tally {
    /// `None` if some heuristic needs pattern tables and there are none.
    pub fn new(subject: &Subject, database: Option<&Arc<Database>>) -> Option<Self> {
        let Subject { puzzle, heuristic, rivals, .. } = subject;
        let rival = |heuristic| Rival { heuristic, higher: 0, lower: 0, mean_estimate: 0.0 };
        Some(Self {
            puzzle: puzzle.clone(),
            estimator: heuristic.prepare(puzzle, database)?,
            rivals: rivals.iter().map(|h| h.prepare(puzzle, database)).collect::<Option<_>>()?,
            findings: Findings {
                rivals: rivals.iter().cloned().map(rival).collect(),
                ..Findings::default()
            },
            points: Vec::new(),
        })
    }

    /// The states judged.
    pub fn states(&self) -> u64 {
        self.findings.states
    }

    /// Whether some state overestimates.
    pub fn is_refuted(&self) -> bool {
        self.findings.overestimates > 0
    }

    /// Why a heuristic had no usable value on some state.
    pub fn fault(&self) -> Option<String> {
        self.estimator.fault().or_else(|| self.rivals.iter().find_map(|rival| rival.fault()))
    }

    /// Judges a state and its moves, and its true cost if that is known. Returns its estimate.
    pub fn judge(&mut self, tiles: &[u8], slides: &[Slide], cost: Option<u64>) -> Estimate {
        let h = self.estimator.assess(tiles);
        self.findings.states += 1;
        self.judge_moves(tiles, slides, h, cost == Some(0));
        for (estimator, rival) in self.rivals.iter_mut().zip(&mut self.findings.rivals) {
            let other = estimator.assess(tiles);
            rival.higher += u64::from(h.exceeds(other));
            rival.lower += u64::from(other.exceeds(h));
            rival.mean_estimate += cost.map_or(0.0, |_| other.to_f64());
        }
        if let Some(cost) = cost {
            let overestimates = self.judge_cost(tiles, h, cost, true);
            self.findings.mean_estimate += h.to_f64();
            self.findings.mean_true_cost += cost as f64;
            self.points.push(Point { cost: cost as u32, h: h.to_f64() as f32, overestimates });
        }
        h
    }

    /// Holds an estimate against the cost of a solution, and returns whether it is higher.
    pub fn judge_cost(
        &mut self,
        tiles: &[u8],
        estimate: Estimate,
        cost: u64,
        is_least: bool,
    ) -> bool {
        if !estimate.exceeds(Estimate::whole(cost)) {
            return false;
        }
        self.findings.overestimates += 1;
        if self.findings.overestimate.as_ref().is_none_or(|nearest| cost < nearest.cost) {
            let board = self.board(tiles);
            self.findings.overestimate = Some(Overestimate { board, estimate, cost, is_least });
        }
        true
    }

    /// States come nearest the goal first, so the first failure is the one to keep.
    fn judge_moves(&mut self, tiles: &[u8], slides: &[Slide], h: Estimate, is_goal: bool) {
        let steep = slides.iter().find_map(|&slide| {
            let (cost, next) =
                (self.puzzle.cost(slide.tile), self.estimator.after(h, tiles, slide));
            h.exceeds(Estimate::whole(cost.into()) + next).then_some((slide, cost, next))
        });
        let raised_goal = is_goal && h.exceeds(Estimate::ZERO);
        self.findings.inconsistencies += u64::from(raised_goal || steep.is_some());
        if self.findings.inconsistencies > 0 && self.findings.inconsistency.is_none() {
            let fall = steep.filter(|_| !raised_goal).map(|(slide, cost, estimate)| {
                let mut next = tiles.to_vec();
                slide.apply(&mut next);
                Fall { tile: slide.tile, cost, board: self.board(&next), estimate }
            });
            let board = self.board(tiles);
            self.findings.inconsistency = Some(Inconsistency { board, estimate: h, fall });
        }
    }

    /// A state's tiles as a board.
    fn board(&self, tiles: &[u8]) -> Board {
        Board::from_permutation(self.puzzle.size(), tiles)
    }

    /// The findings, less the scope and the trap.
    pub fn findings(&self) -> Findings {
        let mut findings = self.findings.clone();
        findings.priced = self.points.len() as u64;
        findings.plot = Plot::of(&self.points);
        let means = findings.rivals.iter_mut().map(|rival| &mut rival.mean_estimate);
        for mean in means.chain([&mut findings.mean_estimate, &mut findings.mean_true_cost]) {
            *mean /= self.points.len() as f64;
        }
        findings
    }
}
