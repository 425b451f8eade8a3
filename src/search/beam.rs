//! Beam search: breadth-first, but only the best few nodes of each depth live on.
//!
//! Nodes are ranked by f = g + h, then by h, then by age. A state that was ever kept is not kept
//! again, so the search ends, though a narrow beam may end in a dead end. Of the conventions, only
//! `order` and `parent` apply.

use std::collections::BTreeMap;
use std::ops::Range;

use super::nodes::{Node, NodeId, Nodes, StateIndex};
use super::observer::{Event, Fate, Observer};
use super::problem::Exits;
use super::state::State;
use super::{Activity, Findings, OutOfMemory, Problem, Progress, Search};
use crate::heuristic::{Estimate, Estimator};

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
    /// Their successors by f and h, each list from oldest to newest.
    candidates: BTreeMap<(Estimate, Estimate), std::collections::VecDeque<Node<S>>>,
    candidate_count: usize,
    tiles: Vec<u8>,
    findings: Findings,
}

impl<S: State, O: Observer> Beam<S, O> {
    /// What the budget is charged for a candidate, in a list that may be half empty.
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
        let start = [Node::start(&problem.start)].into();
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
            candidates: [((Estimate::ZERO, Estimate::ZERO), start)].into(),
            candidate_count: 1,
            tiles: problem.start.tiles().to_vec(),
            findings: Findings { activity: Activity::Searching, ..Findings::default() },
            problem,
        }
    }

    /// Pops a node of the present depth, and makes candidates of its successors.
    fn expand(&mut self, id: NodeId) -> Progress {
        let node = &self.nodes[id];
        self.observer.see(|| {
            node.state.unpack(&mut self.tiles);
            let f = Estimate::whole(node.g.into()) + self.estimator.assess(&self.tiles);
            let waiting = self.depth.len() + 1 + self.candidate_count;
            Event::Popped { node: id, f, waiting, before: self.findings.counters }
        });
        self.findings.counters.popped += 1;
        if node.state == self.goal {
            self.findings.solution = Some(self.nodes.path_to(node));
            return Progress::Finished;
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
            self.candidates.entry((f, h)).or_default().push_back(successor);
            self.candidate_count += 1;
        }
        Progress::Running
    }

    /// Considers the best candidate for the next depth, or begins that depth once it is chosen.
    fn choose(&mut self) -> Result<Progress, OutOfMemory> {
        let chosen = self.nodes.len() - self.depth.end as usize;
        let Some(mut best) = self.candidates.first_entry().filter(|_| chosen < self.width) else {
            self.observer.see(|| Event::Narrowed);
            self.candidates.clear();
            self.candidate_count = 0;
            self.depth.end = self.nodes.len() as NodeId;
            self.findings.counters.note_frontier(chosen);
            return Ok(if chosen == 0 { Progress::Finished } else { Progress::Running });
        };
        let budget =
            self.budget.saturating_sub(self.candidate_count as u64 * Self::CANDIDATE_BYTES);
        self.nodes.reserve(1, budget.saturating_sub(self.kept.bytes()))?;
        if !self.kept.is_ready(&self.nodes, 1) {
            self.kept.grow(&self.nodes, budget.saturating_sub(self.nodes.bytes()), |_| true)?;
        } else if let Some(node) = best.get_mut().pop_front() {
            let probe = self.kept.probe(&self.nodes, &node.state);
            if probe.found.is_none() {
                self.observer.see(|| Event::Kept { parent: node.parent, arrival: node.arrival });
                self.kept.set(probe, self.nodes.push(node));
            }
        } else {
            best.remove();
        }
        Ok(Progress::Running)
    }

    fn bytes(&self) -> u64 {
        self.nodes.bytes() + self.kept.bytes() + self.candidate_count as u64 * Self::CANDIDATE_BYTES
    }
}

impl<S: State, O: Observer> Search for Beam<S, O> {
    fn advance(&mut self, fuel: u64) -> Progress {
        let mut steps = (0..fuel).map(|_| {
            if self.bytes() > self.budget {
                return Progress::OutOfMemory;
            }
            match self.depth.next() {
                Some(id) => self.expand(id),
                None => self.choose().unwrap_or(Progress::OutOfMemory),
            }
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
