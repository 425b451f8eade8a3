//! The audit: a heuristic against the true cost of every state, or of as many as there is time for.

use super::sample::Sample;
use super::study::{FUEL, Tools};
use super::tally::Tally;
use super::trap::Hunt;
use super::{Findings, Study};
use crate::heuristic::{Census, Heuristic};
use crate::notation::{counted, grouped};
use crate::puzzle::Puzzle;

/// Beyond ten cells, the census ends with the cost at which its states times cells pass this.
const NEAR: usize = 1_600_000;

/// What to study.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Subject {
    pub puzzle: Puzzle,
    pub heuristic: Heuristic,
    /// The heuristics to compare it with.
    pub rivals: Vec<Heuristic>,
    /// For whatever is drawn at random.
    pub seed: u64,
}

impl Subject {
    /// With no rivals given, they are the three usual heuristics, weighted if the moves are.
    pub fn new(puzzle: Puzzle, heuristic: Heuristic, given: Vec<Heuristic>, seed: u64) -> Self {
        use Heuristic::*;
        let all = match puzzle.uniform_cost() {
            _ if !given.is_empty() => given,
            Some(1) => vec![Misplaced, Manhattan, LinearConflict],
            _ => vec![WeightedMisplaced, WeightedManhattan, WeightedLinearConflict],
        };
        let mut rivals = Vec::new();
        for rival in all {
            if rival != heuristic && !rivals.contains(&rival) {
                rivals.push(rival);
            }
        }
        Self { puzzle, heuristic, rivals, seed }
    }

    /// The heuristic, and then its rivals.
    pub fn all(&self) -> impl Iterator<Item = &Heuristic> {
        [&self.heuristic].into_iter().chain(&self.rivals)
    }

    /// Says which heuristic is not defined for the puzzle, if one is not.
    pub fn check(&self) -> Result<(), String> {
        let refusal = self.all().try_for_each(|heuristic| heuristic.check(&self.puzzle));
        refusal.map_err(|refusal| format!("The heuristic {refusal}."))
    }
}

/// An audit under way. Its stages fill these fields in turn.
pub(crate) struct Examination {
    subject: Subject,
    tally: Option<Tally>,
    census: Census,
    /// The true cost that the census has reached.
    radius: u64,
    sample: Option<Box<Sample>>,
    findings: Option<Findings>,
    hunt: Hunt,
}

impl Examination {
    /// Makes the estimators, or takes a step towards the tables that they need.
    fn prepare(&mut self, tools: &mut Tools) -> Result<(), String> {
        self.subject.check()?;
        let Subject { puzzle, .. } = &self.subject;
        self.tally = match self.subject.all().any(Heuristic::needs_tables) {
            true => {
                tools.tables(puzzle)?.and_then(|tables| Tally::new(&self.subject, Some(&tables)))
            }
            false => Tally::new(&self.subject, None),
        };
        Ok(())
    }

    /// Judges some more states. Returns whether that was the last of them.
    fn survey(&mut self, tally: &mut Tally, tools: &Tools) -> bool {
        if let Some(sample) = &mut self.sample {
            return sample.step(&self.subject, &self.census, tally, tools);
        }
        let (puzzle, cells) = (&self.subject.puzzle, self.subject.puzzle.size().cells());
        for _ in 0..8 * FUEL as usize / cells {
            let is_enough = cells > Census::MOST_CELLS && self.census.visited() * cells >= NEAR;
            if is_enough && self.census.is_between_costs() {
                self.sample = Some(Sample::new(&self.subject).into());
                break;
            }
            let Some(visit) = self.census.visit() else { return true };
            let h = tally.judge(visit.tiles, visit.slides, Some(visit.cost));
            self.hunt.consider(puzzle, &visit, h);
            self.radius = visit.cost;
        }
        false
    }
}

impl Study for Examination {
    const NAME: &'static str = "audit";
    type Question = Subject;
    type Found = Findings;

    fn new(subject: Subject) -> Self {
        let (census, hunt) = (Census::new(&subject.puzzle), Hunt::default());
        Self { subject, tally: None, census, radius: 0, sample: None, findings: None, hunt }
    }

    fn step(&mut self, tools: &mut Tools) -> Result<bool, String> {
        if let Some(findings) = &mut self.findings {
            let Some(trap) = self.hunt.step(&self.subject, tools) else { return Ok(false) };
            findings.trap = trap;
            return Ok(true);
        }
        let Some(mut tally) = self.tally.take() else { return self.prepare(tools).map(|()| false) };
        let is_surveyed = self.survey(&mut tally, tools);
        tally.fault().map_or(Ok(()), Err)?;
        if !is_surveyed {
            self.tally = Some(tally);
            return Ok(false);
        }
        let (exhaustive, near) = (self.sample.is_none(), self.census.visited() as u64);
        let Subject { heuristic, puzzle, .. } = &self.subject;
        let is_argued = [heuristic.is_admissible(puzzle), heuristic.is_consistent(puzzle)];
        self.findings =
            Some(Findings { exhaustive, near, radius: self.radius, is_argued, ..tally.findings() });
        if let Some(sample) = self.sample.take() {
            self.hunt.prefer(sample.solved);
        }
        Ok(!tally.is_refuted())
    }

    fn activity(&self) -> String {
        let states = grouped(self.tally.as_ref().map_or(0, Tally::states));
        if self.findings.is_some() {
            format!(
                "Seeking a start that misleads A*: {} tried",
                counted(self.hunt.tried(), "start")
            )
        } else if self.sample.is_some() {
            format!("Solving a sample: {states} states checked")
        } else if self.tally.is_some() {
            format!("At true cost {}: {states} states checked", grouped(self.radius))
        } else {
            "Building pattern databases".to_owned()
        }
    }

    fn found(&self) -> Option<Findings> {
        self.findings.clone()
    }
}
