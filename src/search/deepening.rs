//! The one loop behind IDS and IDA*: a depth-first search, repeated with a rising bound.
//!
//! It keeps a single board, on which moves are made and undone, and the path to it. IDS is IDA*
//! with h = 0 and every move counted as 1, except that it doesn't expand a node at the bound.

use super::observer::{Event, Fate, Observer};
use super::problem::Exits;
use super::{Activity, Duplicates, Findings, GoalTest, Problem, Progress, Search};
use crate::heuristic::{Estimate, Estimator};
use crate::puzzle::{MAX_CELLS, Move, Slide};

/// What the bound limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    /// The number of moves: IDS.
    Depth,
    /// f = g + h: IDA*.
    Cost { admissible: bool },
}

/// A node on the path.
#[derive(Clone, Copy, Debug)]
struct Frame {
    g: Estimate,
    h: Estimate,
    /// The position in [`Exits`] of the next successor to make.
    cursor: usize,
}

/// An iterative-deepening search.
pub(super) struct Deepening<H, O> {
    problem: Problem,
    measure: Measure,
    estimator: H,
    observer: O,
    exits: Exits,
    /// By tile: what its move adds to g.
    prices: [Estimate; MAX_CELLS],
    /// The goal's own h and blank. Few other boards have both, so they make a quick first test.
    goal_marks: (Estimate, u8),

    tiles: [u8; MAX_CELLS],
    /// The node that `tiles` shows, or `None` between iterations.
    node: Option<Frame>,
    /// Its ancestors, each with the slide that leads on from it.
    path: Vec<(Frame, Slide)>,
    /// The most of them that fit in the budget. Only a wild formula leads to so many.
    longest_path: u64,
    bound: Estimate,
    /// The least f that this iteration has cut off.
    next_bound: Estimate,
    findings: Findings,
}

impl<H: Estimator> Deepening<H, ()> {
    /// A search that nobody watches.
    pub fn new(problem: Problem, measure: Measure, estimator: H, budget: u64) -> Self {
        Self::observed(problem, measure, estimator, budget, ())
    }
}

impl<H: Estimator, O: Observer> Deepening<H, O> {
    /// What the budget is charged for a node on the path, in a list that may be half empty.
    const FRAME_BYTES: u64 = 64;

    /// A search that holds at most `budget` bytes, and tells `observer` what it does.
    pub fn observed(
        problem: Problem,
        measure: Measure,
        mut estimator: H,
        budget: u64,
        observer: O,
    ) -> Self {
        let Problem { puzzle, start, conventions } = &problem;
        let prices = std::array::from_fn(|tile| match measure {
            Measure::Depth => Estimate::whole(1),
            Measure::Cost { .. } => Estimate::whole(puzzle.cost(tile as u8).into()),
        });
        let goal_marks = (estimator.assess(puzzle.goal().tiles()), puzzle.goal().blank() as u8);
        let first_bound = estimator.assess(start.tiles());
        let mut tiles = [0; MAX_CELLS];
        tiles[..start.tiles().len()].copy_from_slice(start.tiles());
        Self {
            measure,
            estimator,
            observer,
            exits: Exits::new(start.size(), conventions),
            prices,
            goal_marks,
            tiles,
            node: None,
            path: Vec::new(),
            longest_path: budget / Self::FRAME_BYTES,
            bound: first_bound,
            next_bound: first_bound,
            findings: Findings::default(),
            problem,
        }
    }

    /// Walks the tree until `fuel` nodes have been popped or the goal is found.
    ///
    /// `PLAIN` promises the default goal test and no duplicate checks, so that the usual case
    /// compiles to a loop without them.
    fn run<const PLAIN: bool>(&mut self, mut fuel: u64) -> Progress {
        let conventions = self.problem.conventions;
        let tests_early = !PLAIN && conventions.goal_test == GoalTest::Generated;
        let checks_path = !PLAIN && conventions.duplicates.is_some_and(|d| d != Duplicates::None);

        while fuel > 0 {
            let Some(mut node) = self.node else {
                fuel -= 1;
                if self.begin_iteration() == Progress::Finished {
                    return Progress::Finished;
                }
                continue;
            };
            self.node = loop {
                let Some(exit) = self.exits.get(node.cursor) else {
                    // No successors are left: back up to the parent.
                    let Some((parent, slide)) = self.path.pop() else { break None };
                    self.make(slide.reversed());
                    node = parent;
                    continue;
                };
                node.cursor += 1;
                self.findings.counters.generated += 1;
                let slide = exit.on(&self.tiles);
                let g = node.g + self.prices[usize::from(slide.tile)];
                let h = self.estimator.after(node.h, &self.tiles, slide);
                if tests_early && self.leads_to_goal(h, slide) {
                    self.tell(slide, h, Fate::Goal);
                    return self.finish(Some(slide.direction));
                }
                if checks_path && self.leads_back(slide) {
                    self.tell(slide, h, Fate::OnPath);
                    continue;
                }
                if g + h > self.bound {
                    self.next_bound = self.next_bound.min(g + h);
                    self.tell(slide, h, Fate::Beyond);
                    continue;
                }

                self.tell(slide, h, Fate::Added);
                self.path.push((node, slide));
                self.make(slide);
                node = Frame { g, h, cursor: Exits::first(slide.from, Some(slide.direction)) };
                if self.pop(&mut node, slide.from) == Progress::Finished {
                    return Progress::Finished;
                }
                fuel -= 1;
                if fuel == 0 {
                    break Some(node);
                }
            };
        }
        Progress::Running
    }

    /// Raises the bound, and pops the start.
    fn begin_iteration(&mut self) -> Progress {
        self.bound = std::mem::replace(&mut self.next_bound, Estimate::INFINITE);
        let bound = self.bound.ceil();
        (self.findings.activity, self.findings.lower_bound) = match self.measure {
            Measure::Depth => {
                self.next_bound = self.bound + Estimate::whole(1);
                let cost = self.problem.puzzle.uniform_cost();
                (Activity::Depth(bound), cost.map(|cost| bound * u64::from(cost)))
            }
            Measure::Cost { admissible } => (Activity::Bound(bound), admissible.then_some(bound)),
        };
        let blank = self.problem.start.blank() as u8;
        let h = self.estimator.assess(self.problem.start.tiles());
        self.observer.see(|| Event::Began { h, bound: Some(self.bound) });
        let mut start = Frame { g: Estimate::ZERO, h, cursor: Exits::first(blank, None) };
        let progress = self.pop(&mut start, blank);
        self.node = Some(start);
        progress
    }

    /// Counts the node that the path has just reached, and tests it for the goal.
    #[inline(always)]
    fn pop(&mut self, node: &mut Frame, blank: u8) -> Progress {
        self.observer.see(|| {
            let (depth, before) = (self.path.len(), self.findings.counters);
            Event::Popped { node: depth as u32, f: node.g + node.h, waiting: depth + 1, before }
        });
        self.findings.counters.popped += 1;
        self.findings.counters.note_frontier(self.path.len() + 1);
        if (node.h, blank) == self.goal_marks && self.is_goal(&self.tiles) {
            return self.finish(None);
        }
        if self.measure == Measure::Depth && node.g == self.bound {
            node.cursor = Exits::NONE;
        } else {
            self.findings.counters.expanded += 1;
        }
        Progress::Running
    }

    /// Tells the observer what became of a successor of the node at the end of the path.
    #[inline(always)]
    fn tell(&self, slide: Slide, h: Estimate, fate: Fate) {
        let arrival = Some(slide.direction);
        self.observer.see(|| Event::Made { parent: self.path.len() as u32, arrival, h, fate });
    }

    #[inline(always)]
    fn make(&mut self, slide: Slide) {
        self.estimator.follow(slide);
        slide.apply(&mut self.tiles);
    }

    fn is_goal(&self, tiles: &[u8; MAX_CELLS]) -> bool {
        tiles.starts_with(self.problem.puzzle.goal().tiles())
    }

    /// Whether a slide, which leads to an estimate of `h`, would reach the goal.
    fn leads_to_goal(&self, h: Estimate, slide: Slide) -> bool {
        (h, slide.from) == self.goal_marks && {
            let mut tiles = self.tiles;
            slide.apply(&mut tiles);
            self.is_goal(&tiles)
        }
    }

    /// Whether a slide would reach a board that is already on the path.
    fn leads_back(&self, slide: Slide) -> bool {
        let cells = self.problem.start.tiles().len();
        let (mut successor, mut ancestor) = (self.tiles, self.tiles);
        slide.apply(&mut successor);
        self.path.iter().rev().any(|&(_, step)| {
            step.reversed().apply(&mut ancestor);
            step.to == slide.from && ancestor[..cells] == successor[..cells]
        })
    }

    /// Records the path, and a `last` move that is not on it, as the solution.
    #[cold]
    fn finish(&mut self, last: Option<Move>) -> Progress {
        let moves = self.path.iter().map(|(_, slide)| slide.direction);
        self.findings.solution = Some(moves.chain(last).collect());
        Progress::Finished
    }
}

impl<H: Estimator, O: Observer> Search for Deepening<H, O> {
    fn advance(&mut self, fuel: u64) -> Progress {
        // Each pop lengthens the path by one at most.
        let room = self.longest_path - self.path.len() as u64;
        if room == 0 {
            return Progress::OutOfMemory;
        }
        let (conventions, fuel) = (&self.problem.conventions, fuel.min(room));
        let plain = conventions.goal_test == GoalTest::Popped
            && matches!(conventions.duplicates, None | Some(Duplicates::None));
        let progress = if plain { self.run::<true>(fuel) } else { self.run::<false>(fuel) };
        self.findings.fault = self.estimator.fault();
        self.findings.stored = self.findings.counters.max_frontier;
        self.findings.memory = self.findings.stored * Self::FRAME_BYTES;
        progress
    }

    fn findings(&self) -> &Findings {
        &self.findings
    }
}
