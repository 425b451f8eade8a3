//! Judging someone else's order of pops: could the method have taken it, under any ties and order?
//!
//! The engines settle every tie themselves, so they can't follow another program's choices. This
//! keeps a plain frontier instead, pops whatever the trace says, and asks whether it was a best.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::discipline::{deepens, duplicates, figures, prefers_cheaper_paths, rank};
use crate::heuristic::{Estimate, Estimator};
use crate::input::{self, Options};
use crate::job::Task;
use crate::notation::{counted, grouped, join};
use crate::puzzle::{Board, Move};
use crate::search::{Duplicates, GoalTest, Method, Parent, estimator_for};

/// The judgement of a trace.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Verdict {
    pub legal: bool,
    /// The first wrong step, from 1.
    pub step: Option<usize>,
    /// The board popped in that step, and the better one that was waiting.
    pub taken: Option<Board>,
    pub better: Option<Board>,
    pub message: String,
}

/// Judges the boards in a text, as the pops of a task. It fails if they can't be read.
pub(crate) fn check(task: &Task, text: &[u8], memory: u64) -> Result<Verdict, String> {
    let size = task.start.size();
    let reading = input::read(text, &Options { goal_in_file: None, size: Some(size) });
    if let Some(error) = reading.errors.first() {
        return Err(error.to_string());
    }
    if let Some(entry) = reading.starts.iter().find(|entry| entry.board.size() != size) {
        return Err(format!("line {}: this board is not {size}, as the start is", entry.line));
    }
    // After a count, the reader takes the first board for a goal.
    let first = reading.goal.filter(|board| *board == task.start && board != task.puzzle.goal());
    let boards: Vec<Board> =
        first.into_iter().chain(reading.starts.into_iter().map(|entry| entry.board)).collect();
    let mut estimator = estimator_for(&task.method, &task.puzzle, memory)
        .map_err(|_| "the heuristic's tables don't fit in memory: raise the memory limit")?;

    let mut verdict = judge(task, &boards, &mut *estimator);
    if !verdict.legal {
        let mut other = task.clone();
        let others =
            ["all", "closed", "path", "none"].into_iter().flat_map(|d| [(d, "skip"), (d, "keep")]);
        for (duplicates, parent) in others {
            let conventions = &mut other.conventions;
            conventions.set("duplicates", duplicates).and(conventions.set("parent", parent)).ok();
            if judge(&other, &boards, &mut *estimator).legal {
                verdict.message += &format!(
                    " The order is legal with duplicates={duplicates} and parent={parent}."
                );
                break;
            }
        }
    }
    estimator.fault().map_or(Ok(verdict), Err)
}

/// Judges boards under a task's own goal test and handling of parents and duplicates.
///
/// A board can wait several times with one rank, and a trace doesn't say which entry was taken. So
/// it is followed twice, taking the oldest and then the newest, and the kinder verdict stands.
pub(super) fn judge(task: &Task, boards: &[Board], estimator: &mut dyn Estimator) -> Verdict {
    let oldest = Referee::new(task, estimator, false).follow(boards);
    if oldest.legal {
        return oldest;
    }
    let newest = Referee::new(task, estimator, true).follow(boards);
    if newest.legal || newest.step > oldest.step { newest } else { oldest }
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
}

/// A search that is told what to pop.
struct Referee<'a> {
    task: &'a Task,
    estimator: &'a mut dyn Estimator,
    takes_newest: bool,
    nodes: Vec<Node>,
    open: BTreeSet<(Key, usize)>,
    /// By board: its open nodes, oldest first, and the g with which it was closed.
    boards: FxHashMap<Board, (Vec<usize>, Option<u64>)>,
    /// For a deepening method: the bound, and the next.
    bounds: (Estimate, Estimate),
    /// For a beam: the depth being popped, and the pops at that depth.
    level: (u64, u32),
    goal_is_made: bool,
}

impl<'a> Referee<'a> {
    fn new(task: &'a Task, estimator: &'a mut dyn Estimator, takes_newest: bool) -> Self {
        let bounds = (Estimate::ZERO, estimator.assess(task.start.tiles()));
        let (nodes, open, boards, level, goal_is_made) = Default::default();
        Self { task, estimator, takes_newest, nodes, open, boards, bounds, level, goal_is_made }
    }

    /// Pops each board in turn, until one is wrong.
    fn follow(mut self, boards: &[Board]) -> Verdict {
        let (method, goal) = (&self.task.method, self.task.puzzle.goal());
        let early = self.task.conventions.goal_test == GoalTest::Generated
            && !matches!(method, Method::Beam(..));
        let mut goal_is_popped = false;
        for (board, step) in boards.iter().zip(1..) {
            // A deepening search makes successors one at a time, so it may come to the goal later.
            let is_over = goal_is_popped || early && self.goal_is_made && !deepens(method);
            let fault = if early && self.goal_is_made && board == goal && !goal_is_popped {
                None
            } else if is_over {
                Some(("the search had found the goal, and should have ended".to_owned(), None))
            } else {
                self.pop(board, step).err()
            };
            if let Some((why, better)) = fault {
                let message =
                    format!("Step {} is wrong: it pops {board}, but {why}.", grouped(step as u64));
                return Verdict {
                    legal: false,
                    step: Some(step),
                    taken: Some(board.clone()),
                    better,
                    message,
                };
            }
            goal_is_popped = board == goal;
        }
        let ending = if goal_is_popped || early && self.goal_is_made {
            "reaches the goal"
        } else {
            "stops short of the goal"
        };
        let (pops, name) = (counted(boards.len() as u64, "pop"), method.title());
        let message = format!(
            "This order of {pops} is legal for {name} under some tie-breaking, and {ending}."
        );
        Verdict { legal: true, step: None, taken: None, better: None, message }
    }

    /// Pops a board and expands it, or says why it may not, with a board that may.
    fn pop(&mut self, board: &Board, step: usize) -> Result<(), (String, Option<Board>)> {
        let method = &self.task.method;
        if self.open.is_empty() && (step == 1 || deepens(method)) {
            let next = if *method == Method::Ids {
                self.bounds.1 + Estimate::whole(1)
            } else {
                Estimate::INFINITE
            };
            self.bounds = (self.bounds.1, next);
            self.admit(self.task.start.clone(), None, 0, step);
        }
        let Some(&(least, best)) = self.open.first() else {
            return Err(("the frontier was empty".to_owned(), None));
        };
        let entries = self.boards.get(board).map_or(&[][..], |(entries, _)| entries);
        let order = |&id: &usize| (self.nodes[id].key, if self.takes_newest { !id } else { id });
        let taken = entries.iter().copied().min_by_key(order);
        let Some(id) = taken.filter(|&id| self.nodes[id].key == least) else {
            return Err((self.objection(board, taken, best), Some(self.nodes[best].board.clone())));
        };
        self.remove(id);
        let Node { g, depth, parent, .. } = self.nodes[id];
        let closed = &mut self.boards.entry(board.clone()).or_default().1;
        let is_repeat = closed.is_some_and(|old| !prefers_cheaper_paths(method) || old <= g);
        if !is_repeat {
            *closed = Some(g);
        }
        if let Method::Beam(_, width) = method {
            self.narrow(board, depth, width.get());
        }
        let at_bound = *method == Method::Ids && Estimate::whole(depth) == self.bounds.0;
        if at_bound || is_repeat && duplicates(self.task) == Duplicates::Closed {
            return Ok(());
        }
        for direction in Move::ALL {
            let mut next = board.clone();
            let Ok(tile) = next.slide(direction) else { continue };
            let goes_back = parent.is_some_and(|parent| self.nodes[parent].board == next);
            if !goes_back || self.task.conventions.parent == Parent::Keep {
                self.goal_is_made |= next == *self.task.puzzle.goal();
                self.admit(next, Some(id), g + u64::from(self.task.puzzle.cost(tile)), step);
            }
        }
        Ok(())
    }

    /// Puts a node on the frontier, unless the method would drop it.
    fn admit(&mut self, board: Board, parent: Option<usize>, g: u64, step: usize) {
        let method = &self.task.method;
        let (entries, closed) =
            self.boards.get(&board).map_or((&[][..], None), |(e, c)| (&e[..], *c));
        let waiting = entries.first().copied();
        let beats = |old: u64| prefers_cheaper_paths(method) && g < old;
        let mut ancestors = std::iter::successors(parent, |&id| self.nodes[id].parent);
        let is_new = match duplicates(self.task) {
            Duplicates::All => waiting.map(|id| self.nodes[id].g).or(closed).is_none_or(beats),
            Duplicates::Closed => closed.is_none_or(beats),
            Duplicates::Path => ancestors.all(|id| self.nodes[id].board != board),
            Duplicates::None => true,
        };
        if !is_new {
            return;
        }
        if let Some(twin) = waiting.filter(|_| duplicates(self.task) == Duplicates::All) {
            self.remove(twin);
        }
        let h = self.estimator.assess(board.tiles());
        if matches!(method, Method::IdaStar(_)) && Estimate::whole(g) + h > self.bounds.0 {
            self.bounds.1 = self.bounds.1.min(Estimate::whole(g) + h);
            return;
        }
        let depth = parent.map_or(0, |parent| self.nodes[parent].depth + 1);
        let key = match (method, rank(method, g, h)) {
            (Method::Beam(..), Some((_, f))) => (depth, f),
            (_, Some((_, rank))) => (0, rank),
            (Method::Bfs, _) => (depth, Estimate::ZERO),
            // Depth first: the successors of the latest expansion, in any order.
            _ => (!(step as u64), Estimate::ZERO),
        };
        self.open.insert((key, self.nodes.len()));
        self.boards.entry(board.clone()).or_default().0.push(self.nodes.len());
        self.nodes.push(Node { board, parent, depth, g, h, key });
    }

    /// Takes a node off the frontier.
    fn remove(&mut self, id: usize) {
        self.open.remove(&(self.nodes[id].key, id));
        if let Some((entries, _)) = self.boards.get_mut(&self.nodes[id].board) {
            entries.retain(|&other| other != id);
        }
    }

    /// After a beam's pop, drops the board's other entries, and the rest of a depth that is full.
    fn narrow(&mut self, board: &Board, depth: u64, width: u32) {
        self.boards[board].0.clone().into_iter().for_each(|id| self.remove(id));
        self.level = (depth, if self.level.0 == depth { self.level.1 + 1 } else { 1 });
        while let Some(&(key, id)) = self.open.first()
            && self.level.1 == width
            && key.0 == depth
        {
            self.remove(id);
        }
    }

    /// Why `board`, which is open as `taken` if at all, may not be popped while `best` waits.
    fn objection(&self, board: &Board, taken: Option<usize>, best: usize) -> String {
        let (method, best) = (&self.task.method, &self.nodes[best]);
        let numbers = |node: &Node| {
            let depth = (method.heuristic().is_none() && *method != Method::Ucs
                || matches!(method, Method::Beam(..)))
            .then(|| format!("depth {}", node.depth));
            join(depth.into_iter().chain([figures(method, node.g, node.h)]), ", ")
        };
        let cause = match (taken, self.boards.get(board)) {
            _ if best.parent.is_none() => {
                return format!("the search must begin from the start, {}", best.board);
            }
            (Some(id), _) => format!("that has {}", numbers(&self.nodes[id])),
            (None, _) if deepens(method) => {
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
