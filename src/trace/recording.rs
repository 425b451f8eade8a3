//! The first steps of a search, in full: every node that was made, and when each thing befell it.
//!
//! A *step* is one pop, with all that the search does before the next. Steps count from 1, and step
//! 0 is the moment before the first. A node holds the steps of its own life, so the state of the
//! search after any step can be read off with no replay.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::discipline::{deepens, rank};
use crate::heuristic::Estimate;
use crate::job::Task;
use crate::puzzle::{Board, Move, letters};
use crate::search::{Counters, Event, Fate, Method, Ties};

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
    children: [u32; 4],
    pub depth: u32,
    pub g: u64,
    pub h: Estimate,
    /// Any node that this names is named by its [`Id`].
    pub fate: Fate,
    /// The steps in which it was made, popped, and replaced or left out of the beam.
    pub born: u32,
    pub popped: u32,
    pub retired: u32,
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
            && step < self.popped.min(self.retired)
    }
}

/// One pop.
#[derive(Clone, Debug)]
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

/// One tree. A deepening method grows a new one for each bound.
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
    pub(super) nodes: Vec<Node>,
    pub(super) iterations: Vec<Iteration>,
    /// The goal's node, and the step that recognised it.
    pub(super) solution: Option<(Id, u32)>,
    steps: Vec<Step>,
    limit: u32,
    /// Whether its last step is whole, and no more will come.
    complete: bool,

    /// By the engine's name for a node.
    ids: Vec<u32>,
    open: u32,
    /// How many open nodes have each rank, and each rank and h.
    peers: FxHashMap<(Estimate, Option<Estimate>), u32>,
    /// A beam's candidates that it has not kept so far.
    candidates: Vec<Id>,
    kept_from: usize,
}

impl Recording {
    /// An empty recording, with room for `limit` steps.
    pub(super) fn new(task: Task, limit: u32) -> Self {
        Self {
            task,
            nodes: Vec::new(),
            iterations: Vec::new(),
            solution: None,
            steps: Vec::new(),
            limit,
            complete: false,
            ids: Vec::new(),
            open: 0,
            peers: FxHashMap::default(),
            candidates: Vec::new(),
            kept_from: 1,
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

    /// The nodes of the tree as it stands after a step. The first is its root.
    pub(super) fn tree(&self, step: u32) -> Range<Id> {
        let Some(iteration) = self.iterations.get(self.iteration(step)) else { return 0..0 };
        iteration.root..self.step(step).map_or(1, |step| step.made.end)
    }

    /// A node's children after a step, in the conventional order.
    pub(super) fn children(&self, id: Id, step: u32) -> impl Iterator<Item = Id> {
        let children = self.nodes[id].children.into_iter().map(|child| child as Id);
        children.filter(move |&child| child != 0 && self.nodes[child].born <= step)
    }

    /// A node, its parent, and so on up to its root.
    pub(super) fn ancestry(&self, id: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(Some(id), |&id| self.nodes[id].parent())
    }

    /// The letters of the moves from its root to a node. Unlike an id, this names the node under
    /// any method.
    pub(super) fn path(&self, id: Id) -> String {
        let mut moves: Vec<Move> = self.ancestry(id).filter_map(|id| self.arrival(id)).collect();
        moves.reverse();
        letters(&moves)
    }

    /// The nodes at the ends of those paths that the tree has after a step.
    pub(super) fn find(&self, paths: &[String], step: u32) -> Vec<Id> {
        let follow = |id: Id, letter: char| {
            let direction = Move::try_from(letter).ok();
            self.children(id, step).find(|&child| self.arrival(child) == direction)
        };
        let end = |path: &String| path.chars().try_fold(self.tree(step).next()?, follow);
        paths.iter().filter_map(end).collect()
    }

    /// The move that made a node, unless it is a root.
    fn arrival(&self, id: Id) -> Option<Move> {
        self.nodes[id].origin.map(|(_, direction, _)| direction)
    }

    /// The size of the frontier after a step, and its first `most` nodes in the order of popping.
    pub(super) fn frontier(&self, step: u32, most: usize) -> (usize, Vec<Id>) {
        let (method, ties) = (&self.task.method, self.task.conventions.ties);
        let is_beam = matches!(method, Method::Beam(..));
        let key = |id: Id| {
            let node = &self.nodes[id];
            let (rank, newest_first) = match rank(method, node.g, node.h) {
                Some((_, rank)) => (rank, ties == Ties::Newest && !is_beam),
                None => (Estimate::ZERO, *method == Method::Dfs),
            };
            let h = if ties == Ties::LowH || is_beam { node.h } else { Estimate::ZERO };
            (if is_beam { node.depth } else { 0 }, rank, h, if newest_first { !id } else { id })
        };
        let (mut count, mut first) = (0, Vec::new());
        for id in self.tree(step).filter(|&id| self.nodes[id].is_open(step)) {
            count += 1;
            let entry = (key(id), id);
            let place = first.partition_point(|other| *other < entry);
            if place < most {
                first.insert(place, entry);
                first.truncate(most);
            }
        }
        (count, first.into_iter().map(|(_, id)| id).collect())
    }

    /// Takes in an event of the search.
    pub(super) fn hear(&mut self, event: Event) {
        let step = self.steps.len() as u32;
        match event {
            _ if self.complete => {}
            Event::Began { h, bound } => self.begin(h, bound),
            Event::Popped { before, .. } if step == self.limit => self.finish(before),
            Event::Popped { node, before, .. } => {
                self.close_step(before);
                self.pop(self.ids[node as usize] as Id);
            }
            Event::Made { parent, arrival: Some(arrival), h, fate } => {
                self.make(parent as usize, arrival, h, fate);
            }
            Event::Kept { parent, arrival: Some(arrival) } => {
                let parent = &self.nodes[self.ids[parent as usize] as Id];
                self.ids.push(parent.children[self.slot(arrival)]);
            }
            Event::Narrowed => self.narrow(),
            Event::Made { .. } | Event::Kept { .. } => {}
        }
    }

    /// Ends the recording, given the counters after its last step.
    pub(super) fn finish(&mut self, counters: Counters) {
        if !self.complete {
            self.close_step(counters);
            (self.complete, self.ids, self.peers) = (true, Vec::new(), FxHashMap::default());
        }
    }

    /// Plants a new tree.
    fn begin(&mut self, h: Estimate, bound: Option<Estimate>) {
        let (root, first_step) = (self.nodes.len(), self.steps.len() as u32 + 1);
        self.iterations.push(Iteration { root, first_step, bound });
        self.ids = vec![root as u32];
        self.nodes.push(Node {
            board: self.task.start.clone(),
            origin: None,
            children: [0; 4],
            depth: 0,
            g: 0,
            h,
            fate: Fate::Added,
            born: if root == 0 { 0 } else { first_step },
            popped: NEVER,
            retired: NEVER,
        });
        self.count_open(root, 1);
    }

    /// Begins a step.
    fn pop(&mut self, id: Id) {
        let (step, next) = (self.steps.len() as u32 + 1, self.nodes.len());
        self.nodes[id].popped = step;
        if self.nodes[id].board == *self.task.puzzle.goal() {
            self.solution = Some((id, step));
        }
        let (tied, counters) = (self.count_open(id, -1), Counters::default());
        self.steps.push(Step {
            node: id,
            made: next..next,
            tied,
            frontier: 0,
            narrowed: 0,
            counters,
        });
    }

    /// Notes how the latest step left things.
    fn close_step(&mut self, counters: Counters) {
        if let Some(step) = self.steps.last_mut() {
            let path = self.nodes[step.node].depth + 1;
            step.frontier = if deepens(&self.task.method) { path } else { self.open };
            step.counters = counters;
        }
    }

    /// Adds a successor of the node that the engine calls `parent`.
    fn make(&mut self, parent: usize, arrival: Move, h: Estimate, fate: Fate) {
        let (id, step, from) = (self.nodes.len(), self.steps.len() as u32, self.ids[parent]);
        let fate = match fate {
            Fate::Replaces(twin) => Fate::Replaces(self.ids[twin as usize]),
            Fate::Duplicate(twin) => Fate::Duplicate(self.ids[twin as usize]),
            fate => fate,
        };
        let slot = self.slot(arrival);
        let above = &mut self.nodes[from as Id];
        above.children[slot] = id as u32;
        let mut board = above.board.clone();
        let tile = board.slide(arrival).expect("a search makes only legal moves");
        let (depth, g) = (above.depth + 1, above.g + u64::from(self.task.puzzle.cost(tile)));
        let (origin, children) = (Some((from, arrival, tile)), [0; 4]);
        let (born, popped, retired) = (step, NEVER, NEVER);
        self.nodes.push(Node { board, origin, children, depth, g, h, fate, born, popped, retired });
        if let Some(step) = self.steps.last_mut() {
            step.made.end = id + 1;
        }
        match fate {
            Fate::Added if deepens(&self.task.method) => self.ids.truncate(parent + 1),
            Fate::Replaces(twin) => self.retire(twin as Id),
            Fate::Candidate => self.candidates.push(id),
            Fate::Goal => self.solution = Some((id, step)),
            _ => {}
        }
        if matches!(fate, Fate::Added | Fate::Replaces(_)) {
            self.ids.push(id as u32);
        }
        if self.nodes[id].is_open(step) {
            self.count_open(id, 1);
        }
    }

    /// Retires the candidates that a beam has not kept.
    fn narrow(&mut self) {
        let mut dropped = std::mem::take(&mut self.candidates);
        let first = dropped.first().copied().unwrap_or_default();
        // Candidates are made one after another, so their ids have no gaps.
        for &kept in &self.ids[self.kept_from..] {
            dropped[kept as Id - first] = 0;
        }
        self.kept_from = self.ids.len();
        dropped.retain(|&id| id != 0);
        dropped.iter().for_each(|&id| self.retire(id));
        if let Some(step) = self.steps.last_mut() {
            step.narrowed = dropped.len() as u32;
        }
    }

    /// Notes that a node, open or closed, no longer stands for its state.
    fn retire(&mut self, id: Id) {
        let step = self.steps.len() as u32;
        if self.nodes[id].is_open(step) {
            self.count_open(id, -1);
        }
        self.nodes[id].retired = step;
    }

    /// Counts a node onto the frontier or off it. Returns how many open nodes now share its rank,
    /// and how many its rank and its h.
    fn count_open(&mut self, id: Id, change: i32) -> [u32; 2] {
        self.open = self.open.saturating_add_signed(change);
        let node = &self.nodes[id];
        let Some((_, rank)) = rank(&self.task.method, node.g, node.h) else { return [0; 2] };
        [None, Some(node.h)].map(|h| {
            let count = self.peers.entry((rank, h)).or_default();
            *count = count.saturating_add_signed(change);
            *count
        })
    }

    /// A move's place among its siblings.
    fn slot(&self, arrival: Move) -> usize {
        let order = self.task.conventions.order;
        order.iter().position(|way| way.opposite() == arrival).unwrap_or_default()
    }
}
