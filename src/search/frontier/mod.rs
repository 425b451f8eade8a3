//! The one loop behind BFS, DFS, uniform cost, greedy and A*: see [`FrontierSearch::step`].

mod queue;
mod strategy;

use super::nodes::{CAN_PREFETCH, Node, NodeId, Nodes, Standing, StateIndex};
use super::observer::{Event, Fate, Observer};
use super::problem::Exits;
use super::state::State;
use super::{Activity, Duplicates, Findings, GoalTest, OutOfMemory, Problem, Progress, Search};
use crate::heuristic::{Estimate, Estimator};
pub(super) use queue::Frontier;
pub(super) use strategy::Strategy;

/// The most successors that a node has.
const BRANCHES: usize = 4;

/// A search that keeps every node it makes, and expands the first on its frontier.
pub(super) struct FrontierSearch<S, O> {
    problem: Problem,
    strategy: Strategy,
    duplicates: Duplicates,
    estimator: Box<dyn Estimator>,
    exits: Exits,
    goal: S,
    budget: u64,
    observer: O,

    nodes: Nodes<S>,
    frontier: Frontier,
    /// The states that a successor is checked against.
    known: StateIndex,
    /// The greatest g and the greatest rank that have been popped.
    furthest: (u32, Estimate),
    findings: Findings,

    /// Scratch space: the board being expanded, and its successors with their h.
    tiles: Vec<u8>,
    successors: Vec<(Node<S>, Estimate)>,
}

impl<S: State, O: Observer> FrontierSearch<S, O> {
    /// A search that holds at most `budget` bytes.
    pub fn new(
        problem: Problem,
        strategy: Strategy,
        estimator: Box<dyn Estimator>,
        budget: u64,
        observer: O,
    ) -> Self {
        let conventions = problem.conventions;
        Self {
            strategy,
            duplicates: conventions.duplicates.unwrap_or(Duplicates::All),
            estimator,
            exits: Exits::new(problem.start.size(), &conventions),
            goal: S::pack(problem.puzzle.goal().tiles()),
            budget,
            observer,
            nodes: Nodes::new(),
            frontier: Frontier::new(strategy.newest_first(conventions.ties)),
            known: StateIndex::default(),
            furthest: (0, Estimate::ZERO),
            findings: Findings { activity: Activity::Searching, ..Findings::default() },
            tiles: problem.start.tiles().to_vec(),
            successors: Vec::with_capacity(BRANCHES),
            problem,
        }
    }

    /// Pops one node, and either recognises the goal or puts its successors on the frontier.
    fn step(&mut self) -> Progress {
        let Some((id, (rank, _))) = self.frontier.pop(&self.nodes) else {
            return Progress::Finished;
        };
        let node = self.nodes[id];
        self.observer.see(|| self.popping(id, rank));
        self.findings.counters.popped += 1;
        self.furthest = (self.furthest.0.max(node.g), self.furthest.1.max(rank));
        if node.state == self.goal {
            return self.finish(&node);
        }
        if !self.close(id) {
            return Progress::Running;
        }

        self.findings.counters.expanded += 1;
        let goal = self.make_successors(id);
        if self.strategy == Strategy::DepthFirst {
            // A stack gives them back reversed, and the first successor is to be tried first.
            self.successors.reverse();
        }
        for index in 0..self.successors.len() {
            let (successor, h) = self.successors[index];
            let fate = self.admit(successor, h);
            self.observer.see(|| successor.made(h, fate));
        }
        goal.map_or(Progress::Running, |goal| self.finish(&goal))
    }

    /// Fills `self.successors`. Under `goal-test=generated`, stops at the goal and returns it.
    #[inline(always)]
    fn make_successors(&mut self, id: NodeId) -> Option<Node<S>> {
        let node = &self.nodes[id];
        node.state.unpack(&mut self.tiles);
        let h = self.estimator.assess(&self.tiles);
        self.successors.clear();
        for exit in self.exits.of(node.blank, node.arrival) {
            let slide = exit.on(&self.tiles);
            let successor = node.child(id, slide, self.problem.puzzle.cost(slide.tile));
            self.findings.counters.generated += 1;
            let goal_test = self.problem.conventions.goal_test;
            if goal_test == GoalTest::Generated && successor.state == self.goal {
                self.observer.see(|| successor.made(Estimate::ZERO, Fate::Goal));
                return Some(successor);
            }
            self.successors.push((successor, self.estimator.after(h, &self.tiles, slide)));
        }
        // Hashing a larger state twice would cost more than the wait.
        if self.uses_index() && S::CELLS <= u128::CELLS {
            self.look_ahead(h);
        }
        None
    }

    /// Tells the index which states it may be asked about in the next few steps: the successors of
    /// the node that is first on the frontier, and of any new node that is likely to pass it. Where
    /// asking early means waiting early, it tells only of the present successors.
    #[inline(always)]
    fn look_ahead(&self, h: Estimate) {
        if !CAN_PREFETCH {
            return self.successors.iter().for_each(|(node, _)| self.known.expect(&node.state));
        }
        let expect_successors = |node: &Node<S>| {
            for exit in self.exits.of(node.blank, node.arrival) {
                let slide = exit.by(node.state.tile(exit.from.into()));
                self.known.expect(&node.state.after(slide));
            }
        };
        for (successor, its_h) in &self.successors {
            if *its_h < h {
                expect_successors(successor);
            }
        }
        if let Some(id) = self.frontier.first() {
            expect_successors(&self.nodes[id]);
        }
    }

    /// Puts a node on the frontier, unless it is a duplicate that brings nothing new.
    #[inline]
    fn admit(&mut self, node: Node<S>, h: Estimate) -> Fate {
        let mut fate = Fate::Added;
        match self.duplicates {
            Duplicates::All | Duplicates::Closed => {
                let probe = self.known.probe(&self.nodes, &node.state);
                if let Some(twin) = probe.found.filter(|&twin| !self.improves(&node, twin)) {
                    return Fate::Duplicate(twin);
                }
                if self.duplicates == Duplicates::All {
                    if let Some(twin) = probe.found {
                        self.frontier.replace(&mut self.nodes, twin);
                        fate = Fate::Replaces(twin);
                    }
                    self.known.set(probe, self.nodes.len() as NodeId);
                }
            }
            Duplicates::Path => {
                if self.nodes.ancestry(&node).skip(1).any(|other| other.state == node.state) {
                    return Fate::OnPath;
                }
            }
            Duplicates::None => {}
        }
        let g = Estimate::whole(node.g.into());
        let priority = self.strategy.priority(g, h, self.problem.conventions.ties);
        let id = self.nodes.push(node);
        self.frontier.push(&mut self.nodes, id, priority);
        fate
    }

    /// Moves a popped node to the closed list. Returns false if its state is there already, at no
    /// higher cost, which only `duplicates=closed` lets happen.
    #[inline(always)]
    fn close(&mut self, id: NodeId) -> bool {
        if self.duplicates == Duplicates::Closed {
            let probe = self.known.probe(&self.nodes, &self.nodes[id].state);
            if let Some(twin) = probe.found {
                let improves = self.improves(&self.nodes[id], twin);
                self.nodes[if improves { twin } else { id }].standing = Standing::Replaced;
                if !improves {
                    return false;
                }
            }
            self.known.set(probe, id);
        }
        self.nodes[id].standing = Standing::Closed;
        true
    }

    /// Whether a node should take the place of a known one with the same state.
    #[inline(always)]
    fn improves(&self, node: &Node<S>, twin: NodeId) -> bool {
        self.strategy.prefers_cheaper_paths() && node.g < self.nodes[twin].g
    }

    /// The event of a node that has just left the frontier.
    fn popping(&self, id: NodeId, rank: Estimate) -> Event {
        let (f, waiting) = (self.strategy.f(self.nodes[id].g, rank), self.frontier.len() + 1);
        Event::Popped { node: id, f, waiting, before: self.findings.counters }
    }

    fn finish(&mut self, goal: &Node<S>) -> Progress {
        self.findings.solution = Some(self.nodes.path_to(goal));
        Progress::Finished
    }

    fn uses_index(&self) -> bool {
        matches!(self.duplicates, Duplicates::All | Duplicates::Closed)
    }

    /// Makes room for one more step. Returns false if that takes more than this unit of fuel.
    #[inline(always)]
    fn make_room(&mut self) -> Result<bool, OutOfMemory> {
        let budget = self.budget.saturating_sub(self.frontier.bytes());
        self.nodes.reserve(BRANCHES + 1, budget.saturating_sub(self.known.bytes()))?;
        if !self.uses_index() || self.known.is_ready(&self.nodes, BRANCHES + 1) {
            return Ok(true);
        }
        let open_too = self.duplicates == Duplicates::All;
        let belongs = |node: &Node<S>| match node.standing {
            Standing::Open => open_too,
            Standing::Closed => true,
            Standing::Replaced => false,
        };
        self.known.grow(&self.nodes, budget.saturating_sub(self.nodes.bytes()), belongs)?;
        Ok(false)
    }

    /// Spends fuel on steps, and on making room for them.
    fn run(&mut self, fuel: u64) -> Result<Progress, OutOfMemory> {
        for _ in 0..fuel {
            if !self.make_room()? {
                continue;
            }
            if self.nodes.len() == 0 {
                let h = self.estimator.assess(&self.tiles);
                self.admit(Node::start(&self.problem.start), h);
                self.observer.see(|| Event::Began { h, bound: None });
                self.findings.counters.note_frontier(self.frontier.len());
            }
            let progress = self.step();
            self.findings.counters.note_frontier(self.frontier.len());
            if progress != Progress::Running {
                return Ok(progress);
            }
        }
        Ok(Progress::Running)
    }
}

impl<S: State, O: Observer> Search for FrontierSearch<S, O> {
    fn advance(&mut self, fuel: u64) -> Progress {
        let progress = self.run(fuel).unwrap_or(Progress::OutOfMemory);
        let (g, rank) = self.furthest;
        let has_popped = self.findings.counters.popped > 0;
        self.findings.lower_bound =
            self.strategy.proves(&self.problem, g, rank).filter(|_| has_popped);
        self.findings.fault = self.estimator.fault();
        self.findings.stored = self.nodes.len() as u64;
        self.findings.memory = self.nodes.bytes() + self.known.bytes() + self.frontier.bytes();
        progress
    }

    fn findings(&self) -> &Findings {
        &self.findings
    }
}
