//! IDA* on pattern databases, in batches: the half of `auto` that proves lower bounds.
//!
//! Its bound is on *waste* (see [`crate::heuristic::pattern`]), which is f less the start's
//! Manhattan distance, halved. Under unequal costs f takes so many values that raising the bound to
//! the next would repeat too much work. So the bound rises in strides, and an iteration that finds
//! a solution goes on, as branch and bound, in case there is a cheaper one within the stride.

use super::batch::{BATCH, BatchExpander};
use super::node::Node;
use crate::heuristic::manhattan_distance;
use crate::puzzle::{Board, Move, Puzzle};
use crate::search::graph::State;
use crate::search::{Activity, Counters, Part, Progress, Search, Snapshot};

/// The depth at which the branches are dealt out among the parts. There are thousands by then.
const SPLIT_DEPTH: u16 = 14;

/// The least amount by which the wastes of two solutions can differ. Their costs differ by twice that.
pub(super) fn grain(puzzle: &Puzzle) -> u32 {
    puzzle.uniform_cost().map_or(1, u32::from)
}

/// A depth-first walk below one root, within a limit on waste.
struct Walk<S, const P: usize> {
    /// Only the first `height` count. The rest is room, in which a node is made where it will stay.
    stack: Vec<Node<S, P>>,
    height: usize,
    /// Room for the nodes that are being expanded.
    batch: Vec<Node<S, P>>,
    goal: S,
    limit: u32,
    part: Part,
}

impl<S: State, const P: usize> Walk<S, P> {
    /// A walk that has only its root to expand.
    fn new(root: Node<S, P>, puzzle: &Puzzle, limit: u32, part: Part) -> Self {
        let goal = S::pack(puzzle.goal().tiles());
        Self { stack: vec![root], height: 1, batch: vec![root; BATCH], goal, limit, part }
    }

    /// Expands the `count` newest nodes. Returns the best goal among their successors.
    fn step(
        &mut self,
        expander: &mut BatchExpander,
        count: usize,
        counters: &mut Counters,
    ) -> Option<Node<S, P>> {
        let mut height = self.height.saturating_sub(count);
        let batch = &mut self.batch[..self.height - height];
        batch.copy_from_slice(&self.stack[height..self.height]);
        expander.expand(batch, self.limit, counters);
        if self.stack.len() < height + expander.survivor_count() {
            self.stack.resize(height + expander.survivor_count(), batch[0]);
        }

        let mut goal: Option<Node<S, P>> = None;
        // A lone part never reaches its splitting depth.
        let split_depth = if self.part.of > 1 { SPLIT_DEPTH } else { 0 };
        let stack = self.stack.as_mut_slice();
        for successor in expander.survivors() {
            let node = &mut stack[height];
            *node = batch[usize::from(successor.parent)];
            expander.apply(successor, node);
            if node.board == self.goal {
                // Here the two sides agree.
                goal = goal.filter(|goal| goal.wastes[0] <= node.wastes[0]).or(Some(*node));
            } else if node.depth != split_depth || self.part.owns(node.board.digest()) {
                height += 1;
            }
        }
        self.height = height;
        counters.note_frontier(height);
        goal
    }
}

/// The recovery of a solution that is longer than a node remembers: from the end of the remembered
/// moves, the rest is found again. That search is a tiny fraction of the first.
struct Retrace<S, const P: usize> {
    moves: Vec<Move>,
    /// The whole solution's.
    cost: u64,
    walk: Walk<S, P>,
}

/// The search of one part of a problem.
pub(super) struct Prover<S, const P: usize> {
    expander: BatchExpander,
    start: Board,
    /// Its weighted Manhattan distance: what a solution without waste would cost.
    distance: u64,
    root: Node<S, P>,
    part: Part,
    /// Every solution in this part wastes at least this much.
    floor: u32,
    /// The waste of the best solution known, here or elsewhere.
    ceiling: u32,
    /// How far above the floor an iteration looks, at least.
    stride: u32,
    /// The nodes popped before this iteration, and those of them that the last iteration popped.
    popped_before: u64,
    last_iteration: u64,
    walk: Option<Walk<S, P>>,
    retrace: Option<Retrace<S, P>>,
    snapshot: Snapshot,
}

impl<S: State, const P: usize> Prover<S, P> {
    /// A search from a board that is not the goal.
    pub fn new(expander: BatchExpander, start: &Board, part: Part) -> Self {
        let root: Node<S, P> = expander.root(start);
        let puzzle = &expander.database.puzzle;
        let costs: u32 = puzzle.tiles().map(|tile| u32::from(puzzle.cost(tile))).sum();
        let half_a_move = (costs / puzzle.size().cells() as u32).div_ceil(2);
        let distance = manhattan_distance(puzzle, start);
        let proven = part.floor.saturating_sub(distance).div_ceil(2) as u32;
        Self {
            start: start.clone(),
            distance,
            part,
            floor: proven.max(root.wastes[0]).max(root.wastes[1]),
            ceiling: u32::MAX,
            stride: puzzle.uniform_cost().map_or(half_a_move, u32::from),
            popped_before: 0,
            last_iteration: 0,
            walk: None,
            retrace: None,
            snapshot: Snapshot::default(),
            root,
            expander,
        }
    }

    /// The cost of a solution with this waste.
    fn cost(&self, waste: u32) -> u64 {
        self.distance + 2 * u64::from(waste)
    }

    /// The puzzle's [`grain`].
    fn grain(&self) -> u32 {
        grain(&self.expander.database.puzzle)
    }

    /// Begins a walk from the start, one stride above the floor.
    fn begin_iteration(&mut self) {
        /// The stride is adjusted to keep each iteration this many times as large as the last.
        const GROWTH: std::ops::Range<u64> = 2..6;
        const MOST_LENGTHENING: u32 = 16;
        let popped = self.snapshot.counters.popped;
        let (latest, previous) = (popped - self.popped_before, self.last_iteration);
        (self.popped_before, self.last_iteration) = (popped, latest);
        let puzzle = &self.expander.database.puzzle;
        if puzzle.uniform_cost().is_none() && previous > 0 {
            if latest / previous >= GROWTH.end {
                self.stride -= self.stride / 3;
            } else if latest > 0 && latest / previous < GROWTH.start {
                self.stride += self.stride.div_ceil(2).min(MOST_LENGTHENING);
            }
        }
        let limit = (self.floor + self.stride).min(self.ceiling) - self.grain();
        self.walk = Some(Walk::new(self.root, puzzle, limit, self.part));
    }

    /// Notes a solution's waste. Only cheaper ones are of interest from now on.
    fn lower_ceiling(&mut self, waste: u32) {
        self.ceiling = self.ceiling.min(waste);
        let limit = self.ceiling.saturating_sub(self.grain());
        if let Some(walk) = &mut self.walk {
            walk.limit = walk.limit.min(limit);
        }
    }

    /// Follows the moves that a goal remembers, after those already known. If they fall short,
    /// sets out to find the rest.
    fn recover(&mut self, mut moves: Vec<Move>, goal: &Node<S, P>, cost: u64) {
        moves.extend(goal.opening());
        if goal.depth <= Node::<S, P>::REMEMBERED {
            self.snapshot.solution = Some(moves);
            return;
        }
        let puzzle = &self.expander.database.puzzle;
        let (mut board, mut left) = (self.start.clone(), cost);
        for &direction in &moves {
            left -=
                u64::from(puzzle.cost(board.slide(direction).expect("the search made this move")));
        }
        let root: Node<S, P> = self.expander.root(&board);
        let limit = ((left - manhattan_distance(puzzle, &board)) / 2) as u32;
        self.retrace =
            Some(Retrace { moves, cost, walk: Walk::new(root, puzzle, limit, Part::WHOLE) });
    }

    /// Expands one batch of at most `count` nodes.
    fn step(&mut self, count: usize) -> Progress {
        let counters = &mut self.snapshot.counters;
        if let Some(mut retrace) = self.retrace.take() {
            match retrace.walk.step(&mut self.expander, count, counters) {
                Some(goal) => self.recover(retrace.moves, &goal, retrace.cost),
                None => self.retrace = Some(retrace),
            }
        } else if self.floor >= self.ceiling {
            return Progress::Finished;
        } else if let Some(walk) = &mut self.walk {
            if let Some(goal) = walk.step(&mut self.expander, count, counters) {
                self.lower_ceiling(goal.wastes[0]);
                self.recover(Vec::new(), &goal, self.cost(goal.wastes[0]));
            } else if walk.height == 0 {
                self.floor = walk.limit + self.grain();
                self.walk = None;
            }
        } else {
            self.begin_iteration();
        }
        Progress::Running
    }
}

impl<S: State, const P: usize> Search for Prover<S, P> {
    fn advance(&mut self, fuel: u64) -> Progress {
        let end = self.snapshot.counters.popped.saturating_add(fuel);
        let mut progress = Progress::Running;
        while progress == Progress::Running && self.snapshot.counters.popped < end {
            progress = self.step((end - self.snapshot.counters.popped).min(BATCH as u64) as usize);
        }
        let limit = self.walk.as_ref().map_or(self.floor, |walk| walk.limit);
        self.snapshot.activity = Activity::Bound(self.cost(limit));
        self.snapshot.lower_bound = Some(self.cost(self.floor.min(self.ceiling)));
        self.snapshot.stored = self.walk.as_ref().map_or(0, |walk| walk.height as u64);
        progress
    }

    fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    fn hear_of(&mut self, cost: u64) {
        self.lower_ceiling(((cost - self.distance) / 2) as u32);
    }
}
