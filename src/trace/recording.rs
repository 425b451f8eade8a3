//! The first steps of a search, in full: every node that was made, and when each thing befell it.
//!
//! A *step* is one pop, with all that the search does before the next. Steps count from 1, and step
//! 0 is the moment before the first. A node holds the steps of its own life, so the state of the
//! search after any step can be read off with no replay.

use std::ops::Range;

use crate::heuristic::Estimate;
use crate::job::Task;
use crate::puzzle::{Board, Move, letters};
use crate::search::{Aside, Counters, Fate, Policy, Side};

/// A node's place in the recording. A parent's is lower than its children's.
pub(super) type Id = usize;

/// The step of something that does not happen.
pub(super) const NEVER: u32 = u32::MAX;

/// A node, whether or not the search kept it.
#[derive(Clone, Debug)]
pub(super) struct Node {
    pub board: Board,
    /// The parent, the move from it, and the tile that slid.
    pub origin: Option<(u32, Move, u8)>,
    /// In the conventional order. 0, which is a root, stands for none.
    pub children: [u32; 4],
    /// The node that the same move from the same parent had made before, or 0.
    pub earlier: u32,
    pub side: Side,
    pub depth: u32,
    pub g: u64,
    pub h: Estimate,
    /// Any node that this names is named by its [`Id`].
    pub fate: Fate,
    /// The steps in which it was made, first popped, and replaced, forgotten or left out of the beam.
    pub born: u32,
    pub popped: u32,
    pub retired: u32,
    /// If its method backs f up: each step that changed the f with which it waits, and that f. It is
    /// infinite while the node does not wait.
    pub values: Vec<(u32, Estimate)>,
}

impl Node {
    /// g + h.
    pub fn f(&self) -> Estimate {
        Estimate::whole(self.g) + self.h
    }

    /// The node that made it, unless it is a root.
    pub fn parent(&self) -> Option<Id> {
        self.origin.map(|(parent, ..)| parent as Id)
    }

    /// Whether it is on the frontier after a step.
    pub fn is_open(&self, step: u32) -> bool {
        matches!(self.fate, Fate::Added | Fate::Replaces(_) | Fate::Candidate)
            && self.born <= step
            && step < self.retired
            && self
                .values_until(step)
                .last()
                .map_or(step < self.popped, |it| it.1 < Estimate::INFINITE)
    }

    /// The f by which it was last ranked, as of a step, if that is not its own.
    pub fn backed_up(&self, step: u32) -> Option<Estimate> {
        let mut values = self.values_until(step).iter().map(|&(_, f)| f);
        values.rfind(|&f| f < Estimate::INFINITE).filter(|&f| f != self.f())
    }

    /// Its [values](Self::values) up to a step.
    fn values_until(&self, step: u32) -> &[(u32, Estimate)] {
        &self.values[..self.values.partition_point(|&(changed, _)| changed <= step)]
    }
}

/// One pop.
#[derive(Clone, Debug, Default)]
pub(super) struct Step {
    pub node: Id,
    /// The nodes made before the next pop.
    pub made: Range<Id>,
    /// How many other open nodes had the same rank, and how many of those the same h too.
    pub tied: [u32; 2],
    /// The frontier's size afterwards, or for a deepening method the path's.
    pub frontier: u32,
    /// The candidates that a beam dropped.
    pub narrowed: u32,
    /// As they stood afterwards.
    pub counters: Counters,
}

/// One tree, or the two of a bidirectional method. A deepening method grows a new one for each bound.
#[derive(Clone, Copy, Debug)]
pub(super) struct Iteration {
    pub root: Id,
    pub first_step: u32,
    pub bound: Option<Estimate>,
}

/// What a search did, up to a limit.
#[derive(Debug)]
pub(crate) struct Recording {
    pub(super) task: Task,
    pub(super) policy: Policy,
    pub(super) nodes: Vec<Node>,
    pub(super) iterations: Vec<Iteration>,
    /// The goal's node, or one at which two trees meet, and the step that settled on it.
    pub(super) solution: Option<(Id, u32)>,
    pub(super) steps: Vec<Step>,
    /// In order, each with its step. They name nodes by their ids.
    pub(super) asides: Vec<(u32, Aside)>,
    /// Whether its last step is whole, and no more will come.
    pub(super) complete: bool,
}

impl Recording {
    /// An empty recording.
    pub(super) fn new(task: Task) -> Self {
        let (nodes, iterations, solution, steps, asides) = Default::default();
        Self {
            policy: task.policy(),
            task,
            nodes,
            iterations,
            solution,
            steps,
            asides,
            complete: false,
        }
    }

    /// The number of whole steps.
    pub fn len(&self) -> u32 {
        (self.steps.len() as u32).saturating_sub((!self.complete).into())
    }

    /// Whether it will grow no more.
    pub fn is_complete(&self) -> bool {
        self.complete
    }

    /// About the memory that it takes, with a layout of its tree.
    pub fn bytes(&self) -> u64 {
        /// For a node's board, and its place in the layout.
        const NODE_EXTRA: usize = 96;
        let nodes = self.nodes.len() * (size_of::<Node>() + NODE_EXTRA)
            + self.asides.len() * size_of::<(u32, Aside)>();
        (nodes + self.steps.len() * size_of::<Step>()) as u64
    }

    /// A step from 1 to [`Self::len`].
    pub(super) fn step(&self, step: u32) -> Option<&Step> {
        self.steps[..self.len() as usize].get((step as usize).checked_sub(1)?)
    }

    /// The counters after a step.
    pub(super) fn counters(&self, step: u32) -> Counters {
        self.step(step).map(|step| step.counters).unwrap_or_default()
    }

    /// Whether a step made the successors of the node that it popped.
    pub(super) fn expands(&self, step: u32) -> bool {
        self.counters(step).expanded > self.counters(step.saturating_sub(1)).expanded
    }

    /// The index of the iteration that a step belongs to.
    pub(super) fn iteration(&self, step: u32) -> usize {
        self.iterations.partition_point(|iteration| iteration.first_step <= step).saturating_sub(1)
    }

    /// What a step did beside popping a node and making its successors.
    pub(super) fn asides(&self, step: u32) -> impl Iterator<Item = Aside> {
        let later = &self.asides[self.asides.partition_point(|&(at, _)| at < step)..];
        later.iter().take_while(move |&&(at, _)| at == step).map(|&(_, aside)| aside)
    }

    /// The two nodes of the best meeting of two trees, as of a step.
    pub(super) fn meeting(&self, step: u32) -> Option<[Id; 2]> {
        self.asides.iter().rev().find_map(|&(at, aside)| match aside {
            Aside::Met { node, twin, .. } if at <= step => Some([node as Id, twin as Id]),
            _ => None,
        })
    }

    /// The root of each tree that stands after a step.
    pub(super) fn roots(&self, step: u32) -> Range<Id> {
        let Some(iteration) = self.iterations.get(self.iteration(step)) else { return 0..0 };
        iteration.root..iteration.root + 1 + usize::from(self.policy.is_bidirectional())
    }

    /// The nodes that have been made from those roots by then, the roots first. A few methods make a
    /// node again, which then takes the earlier one's place among its parent's children.
    pub(super) fn tree(&self, step: u32) -> Range<Id> {
        let roots = self.roots(step);
        roots.start..self.step(step).map_or(roots.end, |step| step.made.end)
    }

    /// A node's children after a step, in the conventional order.
    pub(super) fn children(&self, id: Id, step: u32) -> impl Iterator<Item = Id> {
        self.nodes[id].children.into_iter().filter_map(move |latest| {
            let made =
                std::iter::successors(Some(latest as Id), |&it| Some(self.nodes[it].earlier as Id));
            made.take_while(|&child| child != 0).find(|&child| self.nodes[child].born <= step)
        })
    }

    /// A node, its parent, and so on up to its root.
    pub(super) fn ancestry(&self, id: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(Some(id), |&id| self.nodes[id].parent())
    }

    /// The letters of the moves from its root to a node, after a `G` if that root is the goal.
    /// Unlike an id, this names the node under any method.
    pub(super) fn path(&self, id: Id) -> String {
        let mut moves: Vec<Move> = self.ancestry(id).filter_map(|id| self.arrival(id)).collect();
        moves.reverse();
        if self.nodes[id].side == Side::Backward { "G" } else { "" }.to_owned() + &letters(&moves)
    }

    /// The nodes at the ends of those paths that the tree has after a step.
    pub(super) fn find(&self, paths: &[String], step: u32) -> Vec<Id> {
        let follow = |id: Id, letter: char| {
            let direction = Move::try_from(letter).ok();
            self.children(id, step).find(|&child| self.arrival(child) == direction)
        };
        let end = |path: &String| {
            let (side, moves) = path.strip_prefix('G').map_or((0, &path[..]), |moves| (1, moves));
            moves.chars().try_fold(self.roots(step).nth(side)?, follow)
        };
        paths.iter().filter_map(end).collect()
    }

    /// The move that made a node, unless it is a root.
    fn arrival(&self, id: Id) -> Option<Move> {
        self.nodes[id].origin.map(|(_, direction, _)| direction)
    }

    /// The size of the frontier after a step, and its first `most` nodes in the order of popping.
    pub(super) fn frontier(&self, step: u32, most: usize) -> (usize, Vec<Id>) {
        let key = |id: Id| {
            let (node, policy) = (&self.nodes[id], self.policy);
            let depth = if policy.goes_by_depth() { node.depth } else { 0 };
            let (rank, tie_break) = policy.priority(node.g, node.h);
            let place = if policy.backs_up() { !node.depth } else { node.side as u32 };
            (
                depth,
                node.backed_up(step).unwrap_or(rank),
                place,
                tie_break,
                if policy.newest_first() { !id } else { id },
            )
        };
        let mut open: Vec<Id> =
            self.tree(step).filter(|&id| self.nodes[id].is_open(step)).collect();
        let size = open.len();
        if most < size {
            open.select_nth_unstable_by_key(most, |&id| key(id));
            open.truncate(most);
        }
        open.sort_unstable_by_key(|&id| key(id));
        (size, open)
    }
}
