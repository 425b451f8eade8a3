//! A search's steps one after another, in hardly more memory than the search itself takes.
//!
//! A [`Recording`](super::Recording) keeps every node, so that any step can be seen again. A stream
//! keeps one board, and slides it through the tree to each node that the search names.

use super::account::{Account, Successor};
use super::frontier_count::FrontierCount;
use crate::heuristic::Estimate;
use crate::job::{Clock, Outcome, Run, Solver, Task};
use crate::puzzle::{Board, Move, Puzzle};
use crate::search::{Allowance, Counters, Event, EventQueue, Fate, Side, Stored};

/// Runs a task as any other run would, and gives an account of each of its first steps.
pub(crate) struct CursorStream {
    run: Run,
    events: EventQueue,
    deepens: bool,
    /// The most steps to give, and whether they have been given.
    limit: u32,
    is_complete: bool,
    /// The step under way, and the expansions before it.
    step: Option<(Account, u64)>,
    cursor: Cursor,
    /// The search's name for the cursor's node, if it stores its nodes.
    at: u32,
    /// A bit for each stored node: whether it has been popped.
    popped: Vec<u64>,
    /// If it deepens: each node of its path, as the move that led there and the step that popped it.
    path: Vec<(Option<Move>, u32)>,
    /// The h of the node that a deepening search is about to pop.
    next_h: Estimate,
    /// The index and the bound of the latest iteration.
    iteration: Option<(usize, Estimate)>,
    frontier: FrontierCount,
    /// A beam's candidates that it has not kept so far.
    candidates: u32,
}

/// A place in the search tree.
#[derive(Clone)]
struct Cursor {
    puzzle: Puzzle,
    board: Board,
    depth: u32,
    g: u64,
}

impl Cursor {
    /// Goes to a child, and gives the tile that slid.
    fn descend(&mut self, arrival: Move) -> u8 {
        let tile = self.board.slide(arrival).expect("a search makes only legal moves");
        (self.depth, self.g) = (self.depth + 1, self.g + u64::from(self.puzzle.cost(tile)));
        tile
    }

    /// Goes to the parent, from which `arrival` led here.
    fn ascend(&mut self, arrival: Move) {
        let tile = self.board.slide(arrival.opposite()).expect("any move can be undone");
        (self.depth, self.g) = (self.depth - 1, self.g - u64::from(self.puzzle.cost(tile)));
    }
}

impl CursorStream {
    /// Sets up a task that has no [obstacle](super::obstacle), to give up to `steps` steps. The
    /// search may hold `memory` bytes.
    pub fn new(solver: &Solver, task: &Task, steps: u32, memory: u64) -> Self {
        let events = EventQueue::default();
        Self {
            run: solver.start_by(task, Allowance::alone(memory), events.clone()),
            events,
            deepens: task.policy().deepens(),
            limit: steps,
            is_complete: false,
            step: None,
            cursor: Cursor {
                puzzle: task.puzzle.clone(),
                board: task.start.clone(),
                depth: 0,
                g: 0,
            },
            at: 0,
            popped: Vec::new(),
            path: Vec::new(),
            next_h: Estimate::ZERO,
            iteration: None,
            frontier: FrontierCount::new(task.policy()),
            candidates: 0,
        }
    }

    /// How the run stands.
    pub fn outcome(&self) -> &Outcome {
        self.run.outcome()
    }

    /// Whether it will give no more steps. The run may still go on.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Advances the run by a few pops, and gives the steps that this completes.
    pub fn work(&mut self, clock: Clock) -> Vec<Account> {
        self.run.work(0.0, clock);
        let mut accounts = Vec::new();
        // The values of a heuristic that has failed mean nothing.
        self.is_complete |= self.outcome().fault.is_some();
        for event in self.events.drain() {
            if !self.is_complete {
                accounts.extend(self.hear(event));
            }
        }
        if self.outcome().has_ended() && !std::mem::replace(&mut self.is_complete, true) {
            accounts.extend(self.close_step(self.outcome().counters));
        }
        accounts
    }

    /// Takes in an event. A pop completes the step before it.
    fn hear(&mut self, event: Event) -> Option<Account> {
        match event {
            Event::Began { h, bound } => {
                let index = self.iteration.map_or(0, |(index, _)| index + 1);
                self.iteration = bound.map(|bound| (index, bound));
                self.cut_path(0);
                (self.path, self.next_h) = (vec![(None, 0)], h);
                self.frontier.add(0, h, 1);
            }
            Event::Popped { node, f, before, .. } => {
                let closed = self.close_step(before);
                self.is_complete = before.popped == u64::from(self.limit);
                self.pop(node, f, before);
                return closed;
            }
            Event::Made { parent, arrival, h, fate } => self.make(parent, arrival?, h, fate),
            // The methods that tell of these are listed from a recording.
            Event::Turned(_) | Event::Valued { .. } | Event::Aside(_) => {}
            Event::Kept { arrival, .. } => self.candidates -= u32::from(arrival.is_some()),
            Event::Narrowed => {
                self.frontier.open -= self.candidates;
                self.step.as_mut()?.0.narrowed = std::mem::take(&mut self.candidates);
            }
        }
        None
    }

    /// Begins a step.
    fn pop(&mut self, node: u32, f: Estimate, before: Counters) {
        let number = before.popped as u32 + 1;
        let h = if self.deepens {
            self.path[node as usize].1 = number;
            self.next_h
        } else {
            self.walk_to(node);
            self.popped.resize(self.popped.len().max(node as usize / 64 + 1), 0);
            self.popped[node as usize / 64] |= 1 << (node % 64);
            f - Estimate::whole(self.cursor.g)
        };
        let Cursor { ref board, depth, g, .. } = self.cursor;
        let account = Account {
            number,
            board: board.clone(),
            depth,
            g,
            h,
            side: Side::Forward,
            backed_up: None,
            asides: Vec::new(),
            iteration: self.iteration.filter(|_| depth == 0),
            was_alone: self.frontier.open == 1,
            tied: self.frontier.add(g, h, -1),
            is_expanded: false,
            successors: Vec::new(),
            narrowed: 0,
            frontier: 0,
        };
        self.step = Some((account, before.expanded));
    }

    /// Ends the step under way, given the counters after it.
    fn close_step(&mut self, counters: Counters) -> Option<Account> {
        let (account, expanded) = self.step.take()?;
        let frontier = if self.deepens { account.depth + 1 } else { self.frontier.open };
        Some(Account { frontier, is_expanded: counters.expanded > expanded, ..account })
    }

    /// Adds to the step a successor of the node that the search calls `parent`.
    fn make(&mut self, parent: u32, arrival: Move, h: Estimate, fate: Fate) {
        let Some((mut account, expanded)) = self.step.take() else { return };
        let parent_step = if self.deepens { self.cut_path(parent) } else { account.number };
        let mut child = self.cursor.clone();
        let tile = child.descend(arrival);
        let twin = fate.twin().map(|twin| (self.stored(twin).g, self.was_popped(twin)));
        if let (Fate::Replaces(_), Some((g, false))) = (fate, twin) {
            self.frontier.add(g, h, -1);
        }
        if matches!(fate, Fate::Added | Fate::Replaces(_) | Fate::Candidate) {
            self.frontier.add(child.g, h, 1);
        }
        self.candidates += u32::from(fate == Fate::Candidate);
        if self.deepens && fate == Fate::Added {
            self.path.push((Some(arrival), 0));
            (self.cursor, self.next_h) = (child.clone(), h);
        }
        let (Cursor { board, g, .. }, arrival) = (child, (arrival, tile));
        account.successors.push(Successor {
            board,
            g,
            h,
            given: None,
            arrival,
            fate,
            twin,
            parent_step,
        });
        self.step = Some((account, expanded));
    }

    /// Backs up a deepening search's path to a depth, and gives the step that popped the node there.
    fn cut_path(&mut self, depth: u32) -> u32 {
        while self.cursor.depth > depth
            && let Some((Some(arrival), _)) = self.path.pop()
        {
            self.cursor.ascend(arrival);
        }
        self.path.last().map_or(0, |&(_, step)| step)
    }

    /// Moves the cursor to a stored node, by way of the nearest ancestor of both.
    fn walk_to(&mut self, node: u32) {
        let (mut here, mut there, mut way_down) = (self.at, node, Vec::new());
        // A parent's id is lower than its children's, so the higher of two is not that ancestor.
        while here != there
            && let Some((parent, arrival)) = self.stored(here.max(there)).origin
        {
            if here > there {
                self.cursor.ascend(arrival);
                here = parent;
            } else {
                way_down.push(arrival);
                there = parent;
            }
        }
        way_down.into_iter().rev().for_each(|arrival| _ = self.cursor.descend(arrival));
        self.at = node;
    }

    /// What the search keeps of a node that it has named.
    fn stored(&self, id: u32) -> Stored {
        self.run.stored(id).expect("a search that does not deepen stores its nodes")
    }

    /// Whether a stored node has been popped.
    fn was_popped(&self, id: u32) -> bool {
        self.popped.get(id as usize / 64).is_some_and(|bits| bits >> (id % 64) & 1 == 1)
    }
}
