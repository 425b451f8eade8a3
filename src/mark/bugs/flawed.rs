//! The loop of `search/best_first.rs`, written plainly, with a place for each flaw. It ranks nodes by
//! the method's own policy. The real loop is left without these branches, which every run would pay for.
//!
//! A student's ties are unknown. So to ask whether a flaw *could* give their path, the search is guided:
//! every tie goes to that path. If even then another is found, their ties hardly would give theirs.
//! The flaws in the duplicate check are the exception, so for them the path may be only watched.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::flaw::{Flaw, Guess};
use crate::heuristic::Estimate;
use crate::job::Task;
use crate::mark::illegal_move::wrapping_neighbour;
use crate::puzzle::{BLANK, Board, Move, Puzzle};
use crate::search::{Method, Policy, PopOrder, Promise, Rank};

/// The most cells that fit in a [`State`].
const MOST_CELLS: usize = 25;
/// A search is given up after this many pops, which is more than the 8-puzzle has states.
const MOST_POPS: u64 = 400_000;

/// A board with five bits for each cell.
type State = u128;

/// A node of the search.
#[derive(Clone, Copy)]
struct Node {
    state: State,
    g: u64,
    h: Estimate,
    depth: usize,
    /// Whether its path is the beginning of the guide.
    is_guided: bool,
    is_open: bool,
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ending {
    /// The true cost of the path that it found, if it found one.
    pub cost: Option<u64>,
    pub length: u64,
    pub pops: u64,
}

/// A node's rank, whether it is off the guide, two breakers of ties, and its id.
type Entry = Reverse<(Estimate, bool, Estimate, usize, usize)>;

/// A best-first search with one flaw.
pub(super) struct FlawedSearch<'a> {
    flaw: &'a Flaw,
    puzzle: &'a Puzzle,
    policy: Policy,
    order: [Move; 4],
    /// Whether it ranks by the number of moves.
    counts_moves: bool,
    guess: Guess,
    /// Whether a cheaper path opens a closed board again. Programs differ, if h is inconsistent.
    pub reopens: bool,
    /// Whether ties go to the guide. If not, it is only watched.
    pub favours_guide: bool,
    guide: Vec<State>,
    nodes: Vec<Node>,
    /// By board: its latest node.
    known: FxHashMap<State, usize>,
    frontier: BinaryHeap<Entry>,
}

/// Packs a board's tiles.
fn pack(tiles: &[u8]) -> State {
    tiles.iter().rev().fold(0, |state, &tile| state << 5 | State::from(tile))
}

impl<'a> FlawedSearch<'a> {
    /// `None` if the task's method can't have the flaw, or its board is too large. A deepening method
    /// is stood in for by the best-first one that finds the same solutions.
    pub fn new(task: &'a Task, flaw: &'a Flaw) -> Option<Self> {
        let (family, puzzle) = (task.method.family(), task.puzzle());
        let counts_moves = family.promise == Promise::FewestMoves;
        let is_ranked = matches!(family.order, PopOrder::Least(Rank::G | Rank::F));
        let method = match (task.method.heuristic(), flaw) {
            _ if puzzle.size().cells() > MOST_CELLS => return None,
            (_, Flaw::OtherGoal) => return None,
            (_, Flaw::NoCheaperPath | Flaw::StalePriority | Flaw::GoalTestAtGeneration)
                if !is_ranked =>
            {
                return None;
            }
            (_, Flaw::IgnoresTileCosts) if counts_moves => return None,
            (None, _) if flaw.is_in_heuristic() || *flaw == Flaw::IgnoresG => return None,
            (None, _) if family.promise == Promise::Nothing => return None,
            (None, _) => Method::Ucs,
            (Some(h), _) if *flaw == Flaw::IgnoresG || family.promise == Promise::Nothing => {
                Method::Greedy(h.clone())
            }
            (Some(h), _) => Method::AStar(h.clone()),
        };
        let guess = match method.heuristic() {
            Some(heuristic) => flaw.spoil(heuristic, puzzle)?,
            None => Box::new(|_: &[u8]| Estimate::ZERO),
        };
        let (policy, counts_moves) =
            (method.policy(&task.conventions), counts_moves || *flaw == Flaw::IgnoresTileCosts);
        let (guide, nodes, known, frontier) = Default::default();
        let mut search = Self {
            flaw,
            puzzle,
            policy,
            order: task.conventions.order,
            counts_moves,
            guess,
            reopens: false,
            favours_guide: true,
            guide,
            nodes,
            known,
            frontier,
        };
        let (state, h) = (pack(task.start().tiles()), (search.guess)(task.start().tiles()));
        search.open(Node { state, g: 0, h, depth: 0, is_guided: true, is_open: true });
        Some(search)
    }

    /// Runs to the end, unless that takes too long. With a `guide`, it has an ending only if it can find
    /// that very path.
    pub fn run(mut self, guide: &[Board]) -> Option<Ending> {
        self.guide = guide.iter().map(|board| pack(board.tiles())).collect();
        let goal = pack(self.puzzle.goal().tiles());
        for pops in 1..=MOST_POPS {
            let Some((id, _)) = self.best() else {
                return guide.is_empty().then_some(Ending { cost: None, length: 0, pops });
            };
            let node = self.nodes[id];
            if node.state != goal {
                self.expand(id);
            }
            let made = self.known.get(&goal).filter(|_| *self.flaw == Flaw::GoalTestAtGeneration);
            if let Some(end) =
                made.map(|&id| self.nodes[id]).or((node.state == goal).then_some(node))
            {
                let ending = Ending { cost: Some(end.g), length: end.depth as u64, pops };
                return (guide.is_empty() || end.is_guided).then_some(ending);
            }
            let next = self.guide.get(node.depth + 1).filter(|_| node.is_guided);
            if next.is_some_and(|next| {
                self.known.get(next).is_none_or(|&id| !self.nodes[id].is_guided)
            }) {
                return None;
            }
        }
        None
    }

    /// Whether it could pop some boards in this order. One that is closed may be popped again.
    pub fn follows(mut self, pops: &[Board]) -> bool {
        pops.iter().all(|board| {
            let Some(&id) = self.known.get(&pack(board.tiles())) else { return false };
            let node = self.nodes[id];
            let is_best = self.best().is_some_and(|(_, least)| self.priority(&node).0 <= least);
            if node.is_open {
                self.expand(id);
            }
            is_best || !node.is_open
        })
    }

    /// The open node that is to be popped next, and the rank with which it waits.
    fn best(&mut self) -> Option<(usize, Estimate)> {
        while let Some(&Reverse((rank, .., id))) = self.frontier.peek() {
            if self.nodes[id].is_open {
                return Some((id, rank));
            }
            self.frontier.pop();
        }
        None
    }

    /// The cost so far, as the program reckons it.
    fn reckoned(&self, node: &Node) -> u64 {
        if self.counts_moves { node.depth as u64 } else { node.g }
    }

    /// Whether a node wins its ties.
    fn favours(&self, node: &Node) -> bool {
        self.favours_guide && node.is_guided
    }

    /// A node's place on the frontier.
    fn priority(&self, node: &Node) -> (Estimate, Estimate) {
        self.policy.priority(self.reckoned(node), node.h)
    }

    /// Puts a node on the frontier, in place of any other of its board.
    fn open(&mut self, node: Node) {
        let (id, (rank, tie)) = (self.nodes.len(), self.priority(&node));
        if let Some(twin) = self.known.insert(node.state, id) {
            self.nodes[twin].is_open = false;
        }
        let age = if self.policy.newest_first() { !id } else { id };
        self.frontier.push(Reverse((rank, !self.favours(&node), tie, age, id)));
        self.nodes.push(node);
    }

    /// The cell that the blank goes to, as the program sees it.
    fn neighbour(&self, blank: usize, way: Move) -> Option<usize> {
        let size = self.puzzle.size();
        match self.flaw {
            Flaw::RowWraps => wrapping_neighbour(size, blank, way),
            flaw if *flaw == Flaw::MissingMove(blank, way) => None,
            _ => size.neighbour(blank, way),
        }
    }

    /// Closes a node, and makes its successors.
    fn expand(&mut self, id: usize) {
        self.nodes[id].is_open = false;
        let (node, cells) = (self.nodes[id], self.puzzle.size().cells());
        let tiles: [u8; MOST_CELLS] =
            std::array::from_fn(|cell| (node.state >> (5 * cell)) as u8 & 31);
        let blank = tiles.iter().position(|&tile| tile == BLANK).unwrap_or_default();
        for way in self.order {
            let Some(from) = self.neighbour(blank, way) else { continue };
            let mut next = tiles;
            next.swap(blank, from);
            let (state, depth) = (pack(&next[..cells]), node.depth + 1);
            let g = node.g + u64::from(self.puzzle.cost(tiles[from]));
            let is_guided = node.is_guided && self.guide.get(depth) == Some(&state);
            let twin = self.known.get(&state).copied();
            let h = twin.map_or_else(|| (self.guess)(&next[..cells]), |twin| self.nodes[twin].h);
            self.admit(Node { state, g, h, depth, is_guided, is_open: true }, twin);
        }
    }

    /// The duplicate check.
    fn admit(&mut self, child: Node, twin: Option<usize>) {
        let Some(id) = twin else { return self.open(child) };
        let (twin, prefers_cheaper) = (self.nodes[id], self.policy.prefers_cheaper_paths());
        let (new, known) = (self.reckoned(&child), self.reckoned(&twin));
        let is_cheaper = prefers_cheaper && new < known && (twin.is_open || self.reopens);
        let wins_tie = self.favours(&child) && twin.is_open && (new == known || !prefers_cheaper);
        match self.flaw {
            Flaw::NoCheaperPath => {}
            // A queue that is out of order may give the node up early too, so the guide's does.
            Flaw::StalePriority if is_cheaper && twin.is_open && !self.favours(&child) => {
                self.nodes[id] = child
            }
            _ if is_cheaper || wins_tie => self.open(child),
            _ => {}
        }
    }
}
