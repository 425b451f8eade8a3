//! The audit: a heuristic against the true cost of every state, or of as many as there is time for.

use super::checker::StateChecker;
use super::costlier_start::CostlierStartSearch;
use super::sample::Sample;
use super::study::{FUEL, StudyError, Tools};
use super::{AuditResult, Study, Subject};
use crate::heuristic::TrueCosts;
use crate::notation::{counted, grouped};

/// Beyond ten cells, the walk ends with the cost at which its states times cells pass this.
const NEAR: usize = 1_600_000;

/// An audit under way. Its stages fill these fields in turn.
pub(crate) struct AuditRun {
    subject: Subject,
    checker: Option<StateChecker>,
    true_costs: TrueCosts,
    /// The true cost that the walk has reached.
    radius: u64,
    sample: Option<Box<Sample>>,
    result: Option<AuditResult>,
    costlier: CostlierStartSearch,
}

impl AuditRun {
    /// Makes the estimators, or takes a step towards the tables that they need.
    fn prepare(&mut self, tools: &mut Tools) -> Result<(), StudyError> {
        self.subject.check()?;
        if let Some(tables) = tools.tables(&self.subject.puzzle, self.subject.all())? {
            self.checker = StateChecker::new(&self.subject, &tables);
        }
        Ok(())
    }

    /// Judges some more states. Returns whether that was the last of them.
    fn check_states(&mut self, checker: &mut StateChecker, tools: &Tools) -> bool {
        if let Some(sample) = &mut self.sample {
            return sample.step(&self.true_costs, checker, tools);
        }
        let (puzzle, cells) = (&self.subject.puzzle, self.subject.puzzle.size().cells());
        for _ in 0..8 * FUEL as usize / cells {
            let is_enough =
                cells > TrueCosts::MOST_CELLS && self.true_costs.visited() * cells >= NEAR;
            if is_enough && self.true_costs.is_between_costs() {
                self.sample = Some(Sample::new(&self.subject).into());
                break;
            }
            let Some(visit) = self.true_costs.visit() else { return true };
            let h = checker.judge(visit.tiles, visit.slides, Some(visit.cost));
            self.costlier.consider(puzzle, &visit, h);
            self.radius = visit.cost;
        }
        false
    }
}

impl Study for AuditRun {
    const NAME: &'static str = "audit";
    type Question = Subject;
    type Found = AuditResult;

    fn new(subject: Subject) -> Self {
        let (true_costs, costlier) = (TrueCosts::new(&subject.puzzle), Default::default());
        Self { subject, checker: None, true_costs, radius: 0, sample: None, result: None, costlier }
    }

    fn step(&mut self, tools: &mut Tools) -> Result<bool, StudyError> {
        if let Some(result) = &mut self.result {
            let Some(trap) = self.costlier.step(&self.subject, tools) else { return Ok(false) };
            result.costlier_start = trap;
            return Ok(true);
        }
        let Some(mut checker) = self.checker.take() else {
            return self.prepare(tools).map(|()| false);
        };
        let is_done = self.check_states(&mut checker, tools);
        checker.check_values()?;
        if !is_done {
            self.checker = Some(checker);
            return Ok(false);
        }
        let (exhaustive, near) = (self.sample.is_none(), self.true_costs.visited() as u64);
        let Subject { heuristic, puzzle, .. } = &self.subject;
        let is_argued = [heuristic.is_admissible(puzzle), heuristic.is_consistent(puzzle)];
        let (radius, mut result) = (self.radius, checker.summed_up());
        if let Some(overestimate) = &mut result.overestimate {
            overestimate.cause = heuristic.overlap();
        }
        self.result = Some(AuditResult { exhaustive, near, radius, is_argued, ..result });
        if let Some(sample) = self.sample.take() {
            self.costlier.prefer(sample.solved);
        }
        Ok(!checker.is_refuted())
    }

    fn activity(&self) -> String {
        let states = grouped(self.checker.as_ref().map_or(0, |checker| checker.result.states));
        if self.result.is_some() {
            let tried = counted(self.costlier.tried, "start");
            format!("Seeking a start that misleads A*: {tried} tried")
        } else if self.sample.is_some() {
            format!("Solving a sample: {states} states checked")
        } else if self.checker.is_some() {
            format!("At true cost {}: {states} states checked", grouped(self.radius))
        } else {
            "Building pattern databases".to_owned()
        }
    }

    fn found(&self) -> Option<AuditResult> {
        self.result.clone()
    }
}
