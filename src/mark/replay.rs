//! A search that is told what to pop. It keeps a plain frontier, and asks of each pop whether it was
//! one of the best.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::answer::adjacent;
use crate::heuristic::{Estimate, Estimator};
use crate::job::Task;
use crate::puzzle::Board;
use crate::search::{Bound, Duplicates, Fate, GoalTest, Parent, Policy, PopOrder};

/// Which entry to take where the board that is popped has several of the least rank.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Picks {
    /// Whether they are counted from the newest, and not from the oldest.
    pub newest: bool,
    /// In order: each pop, from 0, that takes another than the first, and which it takes.
    pub changes: Vec<(usize, usize)>,
}

impl Picks {
    /// The same, except at one pop.
    pub fn with(&self, pop: usize, pick: usize) -> Self {
        let mut changes = self.changes.clone();
        changes.retain(|&(other, _)| other != pop);
        if pick > 0 {
            changes.insert(changes.partition_point(|&(other, _)| other < pop), (pop, pick));
        }
        Self { newest: self.newest, changes }
    }

    /// The pick at a pop.
    fn at(&self, pop: usize) -> usize {
        self.changes.iter().find(|&&(other, _)| other == pop).map_or(0, |&(_, pick)| pick)
    }
}

/// How far a trace could be followed.
#[derive(Clone, Debug, Default)]
pub(super) struct Replayed {
    pub legal_pops: usize,
    /// What is wrong with the next, unless there is none.
    pub wrong_pop: Option<WrongPop>,
    pub reaches_goal: bool,
    /// Each other pick that one of those pops had.
    pub alternatives: Vec<Alternative>,
}

/// A twin that was passed over.
#[derive(Clone, Copy, Debug)]
pub(super) struct Alternative {
    pub pop: usize,
    pub pick: usize,
    /// How many moves its board lies above the wrong pop, on a path that leads there, if it lies on one.
    pub remoteness: usize,
}

/// Why a board may not be popped, and a board that may.
#[derive(Clone, Debug)]
pub(super) struct WrongPop {
    pub cause: String,
    pub better: Option<Board>,
}

impl WrongPop {
    /// The cause of any pop that comes too late.
    pub const AFTER_GOAL: &str = "the search had found the goal, and should have ended";
}

/// A node is a legal choice if none has a lower key.
type Key = (u64, Estimate);

/// A node that the trace's program must have made.
struct Node {
    board: Board,
    parent: Option<usize>,
    depth: u64,
    g: u64,
    h: Estimate,
    key: Key,
    is_open: bool,
}

/// Follows one trace.
pub(super) struct Replay<'a> {
    task: &'a Task,
    policy: Policy,
    estimator: &'a mut dyn Estimator,
    picks: &'a Picks,
    replayed: Replayed,
    nodes: Vec<Node>,
    /// The open nodes, among some that no longer are.
    frontier: BinaryHeap<Reverse<(Key, usize)>>,
    /// By board: its open nodes, oldest first, and the one that closed it.
    boards: FxHashMap<Board, (Vec<usize>, Option<usize>)>,
    /// For a deepening method: the bound, and the next.
    bounds: (Estimate, Estimate),
    /// For a beam: the depth being popped, and the pops at that depth.
    level: (u64, u32),
    goal_is_made: bool,
}

impl<'a> Replay<'a> {
    /// Sets up a search that has popped nothing yet.
    pub fn new(task: &'a Task, estimator: &'a mut dyn Estimator, picks: &'a Picks) -> Self {
        let first = match (task.policy().order, task.method.number()) {
            (PopOrder::Deepening(Bound::Limit), Some(limit)) => Estimate::whole(limit.into()),
            _ => estimator.assess(task.start.tiles()),
        };
        let bounds = (Estimate::ZERO, first);
        let (replayed, nodes, frontier, boards, level, goal_is_made) = Default::default();
        Self {
            task,
            policy: task.policy(),
            estimator,
            picks,
            replayed,
            nodes,
            frontier,
            boards,
            bounds,
            level,
            goal_is_made,
        }
    }

    /// Pops each board in turn, until one is wrong.
    pub fn follow(mut self, boards: &[Board]) -> Replayed {
        let (goal, early) = (self.task.puzzle.goal(), self.policy.goal_test == GoalTest::Generated);
        let mut goal_is_popped = false;
        for (board, step) in boards.iter().zip(1..) {
            // A deepening search makes successors one at a time, so it may come to the goal later.
            let is_over = goal_is_popped || early && self.goal_is_made && !self.policy.deepens();
            self.replayed.wrong_pop =
                if early && self.goal_is_made && board == goal && !goal_is_popped {
                    None
                } else if is_over {
                    Some(WrongPop { cause: WrongPop::AFTER_GOAL.to_owned(), better: None })
                } else {
                    self.pop(board, step).err()
                };
            if self.replayed.wrong_pop.is_some() {
                self.blame(boards);
                break;
            }
            (self.replayed.legal_pops, goal_is_popped) = (step, board == goal);
        }
        Replayed { reaches_goal: goal_is_popped || early && self.goal_is_made, ..self.replayed }
    }

    /// Puts the start on the frontier before any pop, as one of two trees needs.
    pub fn plant(&mut self) {
        self.admit(self.task.start.clone(), None, 0, 1);
    }

    /// The rank of a board, if it may be popped now.
    pub fn offer(&mut self, board: &Board) -> Option<Estimate> {
        let best = self.best().map(|id| self.nodes[id].key);
        best.filter(|&key| self.waits_with(board, key)).map(|(_, rank)| rank)
    }

    /// The boards that it has made.
    pub fn known(&self) -> impl Iterator<Item = &Board> {
        self.boards.keys()
    }

    /// Whether a board is one of those.
    pub fn knows(&self, board: &Board) -> bool {
        self.boards.contains_key(board)
    }

    /// Finds the alternatives that may have caused a wrong pop: those on the way to the better node, and
    /// to each node that could have made the board that was popped.
    fn blame(&mut self, boards: &[Board]) {
        let (best, popped) = (self.best(), &boards[self.replayed.legal_pops]);
        let mut heights = vec![usize::MAX; self.nodes.len()];
        // Going backwards meets each node before its parent.
        for (id, node) in self.nodes.iter().enumerate().rev() {
            if Some(id) == best || !node.is_open && adjacent(&node.board, popped) {
                heights[id] = 0;
            }
            let Some(above) = heights[id].checked_add(1) else { continue };
            node.parent.inspect(|&parent| heights[parent] = heights[parent].min(above));
            let alternatives = self.replayed.alternatives.iter_mut();
            for alternative in alternatives.filter(|it| boards[it.pop] == node.board) {
                alternative.remoteness = alternative.remoteness.min(heights[id]);
            }
        }
    }

    /// The oldest of the open nodes that have the least key.
    fn best(&mut self) -> Option<usize> {
        while let Some(&Reverse((_, id))) = self.frontier.peek() {
            if self.nodes[id].is_open {
                return Some(id);
            }
            self.frontier.pop();
        }
        None
    }

    /// Whether a node would go unexpanded if it were popped now.
    fn is_repeat(&self, id: usize) -> bool {
        let Node { board, g, .. } = &self.nodes[id];
        self.boards[board].1.is_some_and(|closed| self.policy.skips(*g, self.nodes[closed].g))
    }

    /// Whether a board has an open node with this key.
    fn waits_with(&self, board: &Board, key: Key) -> bool {
        let entries = self.boards.get(board).map_or(&[][..], |(entries, _)| entries);
        entries.iter().any(|&id| self.nodes[id].key == key)
    }

    /// Drops the repeats that stand before a board. Many programs print only the pops that they expand.
    fn pass_over_repeats(&mut self, board: &Board) {
        while let Some(best) = self.best()
            && self.is_repeat(best)
            && !self.waits_with(board, self.nodes[best].key)
        {
            self.remove(best);
        }
    }

    /// The entry of a board that this pop takes, if the board has the least key.
    fn take(&mut self, board: &Board) -> Result<usize, WrongPop> {
        let Some(best) = self.best() else {
            return Err(WrongPop { cause: "the frontier was empty".to_owned(), better: None });
        };
        let entries = self.boards.get(board).map_or(&[][..], |(entries, _)| entries);
        let mut twins: Vec<usize> = Vec::new();
        for index in 0..entries.len() {
            let id = entries[if self.picks.newest { entries.len() - 1 - index } else { index }];
            if self.nodes[id].key == self.nodes[best].key
                && twins.iter().all(|&twin| self.tells_apart(twin, id))
            {
                twins.push(id);
            }
        }
        let Some(last) = twins.len().checked_sub(1) else {
            let taken = entries.iter().copied().min_by_key(|&id| self.nodes[id].key);
            let better = Some(self.nodes[best].board.clone());
            return Err(WrongPop { cause: self.objection(board, taken, best), better });
        };
        let pop = self.replayed.legal_pops;
        let pick = self.picks.at(pop).min(last);
        let others = (0..=last).filter(|&other| other != pick);
        let passed_over = |pick| Alternative { pop, pick, remoteness: usize::MAX };
        self.replayed.alternatives.extend(others.map(passed_over));
        Ok(twins[pick])
    }

    /// Whether it can matter which of two entries, of one board and one key, is popped first.
    fn tells_apart(&self, one: usize, other: usize) -> bool {
        let parent = |id: usize| self.nodes[id].parent.map(|parent| &self.nodes[parent].board);
        // Without a heuristic, both are popped before a successor of either.
        self.task.method.heuristic().is_some()
            && match (self.policy.duplicates, self.task.conventions.parent) {
                (Duplicates::Path, _) => true,
                (Duplicates::None, Parent::Skip) => parent(one) != parent(other),
                _ => false,
            }
    }

    /// Pops a board and expands it, unless it may not be popped.
    pub fn pop(&mut self, board: &Board, step: usize) -> Result<(), WrongPop> {
        let bounds_depth = self.policy.bounds_depth();
        let repeats = matches!(self.policy.order, PopOrder::Deepening(Bound::Depth | Bound::F));
        if self.best().is_none() && (step == 1 || repeats) {
            let next =
                if bounds_depth { self.bounds.1 + Estimate::whole(1) } else { Estimate::INFINITE };
            self.bounds = (self.bounds.1, next);
            self.admit(self.task.start.clone(), None, 0, step);
        }
        self.pass_over_repeats(board);
        let id = self.take(board)?;
        self.remove(id);
        if self.is_repeat(id) {
            return Ok(());
        }
        let Node { g, depth, parent, key, .. } = self.nodes[id];
        self.boards.entry(board.clone()).or_default().1 = Some(id);
        if let (PopOrder::Beam, Some(width)) = (self.policy.order, self.task.method.number()) {
            self.narrow(board, depth, width);
        }
        if bounds_depth && Estimate::whole(depth) == self.bounds.0 {
            return Ok(());
        }
        // Had a twin been taken, its parent would be the one skipped. Either is only a repeat.
        let may_go_back = self.task.conventions.parent == Parent::Keep
            || self.policy.duplicates == Duplicates::Late && self.waits_with(board, key);
        for (tile, next) in board.neighbours() {
            let goes_back = parent.is_some_and(|parent| self.nodes[parent].board == next);
            if may_go_back || !goes_back {
                self.goal_is_made |= next == *self.task.puzzle.goal();
                self.admit(next, Some(id), g + u64::from(self.task.puzzle.cost(tile)), step);
            }
        }
        Ok(())
    }

    /// Puts a node on the frontier, unless the method would drop it.
    fn admit(&mut self, board: Board, parent: Option<usize>, g: u64, step: usize) {
        let policy = self.policy;
        let (entries, closed) =
            self.boards.get(&board).map_or((&[][..], None), |(e, c)| (&e[..], *c));
        let waiting = entries.first().copied().filter(|_| policy.checks_frontier());
        let twin = || waiting.or(closed).map(|id| (id as u32, self.nodes[id].g));
        let mut ancestors = std::iter::successors(parent, |&id| self.nodes[id].parent);
        match policy.fate(g, twin, || ancestors.any(|id| self.nodes[id].board == board)) {
            Fate::Added => {}
            Fate::Replaces(twin) => self.remove(twin as usize),
            _ => return,
        }
        let h = self.estimator.assess(board.tiles());
        if policy.bounds_f() && Estimate::whole(g) + h > self.bounds.0 {
            self.bounds.1 = self.bounds.1.min(Estimate::whole(g) + h);
            return;
        }
        let depth = parent.map_or(0, |parent| self.nodes[parent].depth + 1);
        let level = match policy.rank() {
            _ if policy.goes_by_depth() => depth,
            Some(_) => 0,
            // Depth first: the successors of the latest expansion, in any order.
            None => !(step as u64),
        };
        let key = (level, policy.priority(g, h).0);
        self.frontier.push(Reverse((key, self.nodes.len())));
        self.boards.entry(board.clone()).or_default().0.push(self.nodes.len());
        self.nodes.push(Node { board, parent, depth, g, h, key, is_open: true });
    }

    /// Takes a node off the frontier.
    fn remove(&mut self, id: usize) {
        self.nodes[id].is_open = false;
        if let Some((entries, _)) = self.boards.get_mut(&self.nodes[id].board) {
            entries.retain(|&other| other != id);
        }
    }

    /// After a beam's pop, drops the board's other entries, and the rest of a depth that is full.
    fn narrow(&mut self, board: &Board, depth: u64, width: u32) {
        self.boards[board].0.clone().into_iter().for_each(|id| self.remove(id));
        self.level = (depth, if self.level.0 == depth { self.level.1 + 1 } else { 1 });
        while let Some(id) = self.best()
            && self.level.1 == width
            && self.nodes[id].depth == depth
        {
            self.remove(id);
        }
    }

    /// Why `board`, which is open as `taken` if at all, may not be popped while `best` waits.
    fn objection(&self, board: &Board, taken: Option<usize>, best: usize) -> String {
        let (policy, best) = (self.policy, &self.nodes[best]);
        let names_depth = policy.goes_by_depth()
            || policy.rank().is_none() && self.task.method.heuristic().is_none();
        let numbers = |node: &Node| {
            let depth = if names_depth { format!("depth {}, ", node.depth) } else { String::new() };
            depth + &policy.shown().figures(node.g, node.h)
        };
        let cause = match (taken, self.boards.get(board)) {
            _ if best.parent.is_none() => {
                return format!("the search must begin from the start, {}", best.board);
            }
            (Some(id), _) => format!("that has {}", numbers(&self.nodes[id])),
            (None, _) if self.policy.deepens() => {
                "that is no untried successor within the bound".to_owned()
            }
            (None, Some((_, Some(_)))) => {
                "that was popped before and is not on the frontier".to_owned()
            }
            (None, _) => "that is not on the frontier".to_owned(),
        };
        format!("{cause}, while {} was waiting with {}", best.board, numbers(best))
    }
}
