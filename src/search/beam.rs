//! Beam search: breadth-first, but only the best few nodes of each depth live on.
//!
//! Nodes are ranked by f = g + h, then by h, then by age. A state that was ever kept is not kept
//! again, so the search ends, though a narrow beam may end in a dead end. Of the conventions, only
//! `order` and `parent` apply.

use std::ops::Range;

use super::frontier::Frontier;
use super::nodes::{Node, NodeId, Nodes, StateIndex};
use super::observer::{Event, Fate, Observer};
use super::problem::Exits;
use super::state::State;
use super::{Activity, Findings, OutOfMemory, Problem, Progress, Search};
use crate::heuristic::{Estimate, Estimator};
use crate::puzzle::Move;

/// A beam search. It alternates between expanding one depth and choosing the next.
pub(super) struct Beam<S, O> {
    problem: Problem,
    width: usize,
    estimator: Box<dyn Estimator>,
    exits: Exits,
    goal: S,
    budget: u64,
    observer: O,

    nodes: Nodes<S>,
    kept: StateIndex,
    /// The nodes of the present depth that are still to be expanded.
    depth: Range<NodeId>,
    /// Their successors, and the order of those by f, h and age.
    candidates: Nodes<S>,
    ranking: Frontier,
    tiles: Vec<u8>,
    findings: Findings,
}

impl<S: State, O: Observer> Beam<S, O> {
    /// What the budget is charged for a candidate, with its share of the ranking.
    const CANDIDATE_BYTES: u64 = 2 * (size_of::<S>() as u64 + 16);

    /// A search that keeps `width` nodes at each depth, and holds at most `budget` bytes.
    pub fn new(
        problem: Problem,
        width: usize,
        mut estimator: Box<dyn Estimator>,
        budget: u64,
        observer: O,
    ) -> Self {
        observer.see(|| Event::Began { h: estimator.assess(problem.start.tiles()), bound: None });
        let start = Node::start(&problem.start);
        let mut beam = Self {
            width,
            estimator,
            exits: Exits::new(problem.start.size(), &problem.conventions),
            goal: S::pack(problem.puzzle.goal().tiles()),
            budget,
            observer,
            nodes: Nodes::new(),
            kept: StateIndex::default(),
            depth: 0..0,
            candidates: Nodes::new(),
            ranking: Frontier::new(false),
            tiles: problem.start.tiles().to_vec(),
            findings: Findings { activity: Activity::Searching, ..Findings::default() },
            problem,
        };
        // If the system refuses even this, the beam is empty and ends at once.
        if beam.candidates.reserve(1, u64::MAX).is_ok() {
            let id = beam.candidates.push(start);
            beam.ranking.push(&mut beam.candidates, id, Default::default());
        }
        beam
    }

    /// Pops a node of the present depth, and makes candidates of its successors.
    fn expand(&mut self, id: NodeId) -> Result<Progress, OutOfMemory> {
        self.candidates.reserve(Move::ALL.len(), u64::MAX)?;
        let node = &self.nodes[id];
        self.observer.see(|| {
            node.state.unpack(&mut self.tiles);
            let f = Estimate::whole(node.g.into()) + self.estimator.assess(&self.tiles);
            let waiting = self.depth.len() + 1 + self.candidates.len();
            Event::Popped { node: id, f, waiting, before: self.findings.counters }
        });
        self.findings.counters.popped += 1;
        if node.state == self.goal {
            self.findings.solution = Some(self.nodes.path_to(node));
            return Ok(Progress::Finished);
        }
        self.findings.counters.expanded += 1;
        node.state.unpack(&mut self.tiles);
        let h = self.estimator.assess(&self.tiles);
        for exit in self.exits.of(node.blank, node.arrival) {
            let slide = exit.on(&self.tiles);
            let successor = node.child(id, slide, self.problem.puzzle.cost(slide.tile));
            let h = self.estimator.after(h, &self.tiles, slide);
            let f = Estimate::whole(successor.g.into()) + h;
            self.findings.counters.generated += 1;
            self.observer.see(|| successor.made(h, Fate::Candidate));
            let candidate = self.candidates.push(successor);
            self.ranking.push(&mut self.candidates, candidate, (f, h));
        }
        Ok(Progress::Running)
    }

    /// Considers the best candidate for the next depth, or begins that depth once it is chosen.
    fn choose(&mut self) -> Result<Progress, OutOfMemory> {
        let chosen = self.nodes.len() - self.depth.end as usize;
        if chosen == self.width || self.ranking.len() == 0 {
            self.observer.see(|| Event::Narrowed);
            self.candidates.clear();
            self.ranking = Frontier::new(false);
            self.depth.end = self.nodes.len() as NodeId;
            self.findings.counters.note_frontier(chosen);
            return Ok(if chosen == 0 { Progress::Finished } else { Progress::Running });
        }
        let budget =
            self.budget.saturating_sub(self.candidates.len() as u64 * Self::CANDIDATE_BYTES);
        self.nodes.reserve(1, budget.saturating_sub(self.kept.bytes()))?;
        if !self.kept.is_ready(&self.nodes, 1) {
            self.kept.grow(&self.nodes, budget.saturating_sub(self.nodes.bytes()), |_| true)?;
        } else if let Some((best, _)) = self.ranking.pop(&self.candidates) {
            let node = self.candidates[best];
            let probe = self.kept.probe(&self.nodes, &node.state);
            if probe.found.is_none() {
                self.observer.see(|| Event::Kept { parent: node.parent, arrival: node.arrival });
                self.kept.set(probe, self.nodes.push(node));
            }
        }
        Ok(Progress::Running)
    }

    fn bytes(&self) -> u64 {
        self.nodes.bytes()
            + self.kept.bytes()
            + self.candidates.len() as u64 * Self::CANDIDATE_BYTES
    }
}

impl<S: State, O: Observer> Search for Beam<S, O> {
    fn advance(&mut self, fuel: u64) -> Progress {
        let mut steps = (0..fuel).map(|_| {
            if self.bytes() > self.budget {
                return Progress::OutOfMemory;
            }
            let step = match self.depth.next() {
                Some(id) => self.expand(id),
                None => self.choose(),
            };
            step.unwrap_or(Progress::OutOfMemory)
        });
        let progress = steps.find(|&progress| progress != Progress::Running);
        self.findings.fault = self.estimator.fault();
        self.findings.stored = self.nodes.len() as u64;
        self.findings.memory = self.bytes();
        progress.unwrap_or(Progress::Running)
    }

    fn findings(&self) -> &Findings {
        &self.findings
    }
}
