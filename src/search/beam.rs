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
    /// A search that keeps `width` nodes at each depth, and holds at most `budget` bytes.
    pub fn new(
        problem: Problem,
        width: usize,
        estimator: Box<dyn Estimator>,
        budget: u64,
        observer: O,
    ) -> Self {
        Self {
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
        }
    }

    /// Does the next thing: begins, expands a node, or considers a candidate.
    fn step(&mut self) -> Result<Progress, OutOfMemory> {
        // The ranking alone grows unasked, by a few buckets a step.
        if self.bytes() > self.budget {
            return Err(OutOfMemory);
        }
        if self.nodes.len() + self.candidates.len() == 0 {
            return self.begin();
        }
        match self.depth.next() {
            Some(id) => self.expand(id),
            None => self.choose(),
        }
    }

    /// Makes the start the only candidate for the first depth.
    fn begin(&mut self) -> Result<Progress, OutOfMemory> {
        self.candidates.reserve(1, self.budget_for(self.candidates.bytes()))?;
        let h = self.estimator.assess(&self.tiles);
        self.observer.see(|| Event::Began { h, bound: None });
        Self::rank(&mut self.candidates, &mut self.ranking, Node::start(&self.problem.start), h);
        Ok(Progress::Running)
    }

    /// Adds a candidate, for which there is room.
    #[inline(always)]
    fn rank(candidates: &mut Nodes<S>, ranking: &mut Frontier, node: Node<S>, h: Estimate) {
        let id = candidates.push(node);
        ranking.push(candidates, id, (Estimate::whole(node.g.into()) + h, h));
    }

    /// Pops a node of the present depth, and makes candidates of its successors.
    fn expand(&mut self, id: NodeId) -> Result<Progress, OutOfMemory> {
        self.candidates.reserve(Move::ALL.len(), self.budget_for(self.candidates.bytes()))?;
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
            self.findings.counters.generated += 1;
            self.observer.see(|| successor.made(h, Fate::Candidate));
            Self::rank(&mut self.candidates, &mut self.ranking, successor, h);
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
        self.nodes.reserve(1, self.budget_for(self.nodes.bytes()))?;
        if !self.kept.is_ready(&self.nodes, 1) {
            self.kept.grow(&self.nodes, self.budget_for(self.kept.bytes()), |_| true)?;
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

    /// The memory that it holds. The candidates keep theirs from depth to depth.
    fn bytes(&self) -> u64 {
        self.nodes.bytes() + self.kept.bytes() + self.candidates.bytes() + self.ranking.bytes()
    }

    /// The most that one of its stores may hold, given that it holds `own` bytes now.
    fn budget_for(&self, own: u64) -> u64 {
        self.budget.saturating_sub(self.bytes() - own)
    }
}

impl<S: State, O: Observer> Search for Beam<S, O> {
    fn advance(&mut self, fuel: u64) -> Progress {
        let mut steps = (0..fuel).map(|_| self.step().unwrap_or(Progress::OutOfMemory));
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
