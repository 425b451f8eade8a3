//! One step, with all that is needed to tell it. A recording can give any step's, and a stream
//! gives each in turn.

use super::Recording;
use super::recording::Id;
use crate::heuristic::Estimate;
use crate::puzzle::{Board, Move};
use crate::search::{Aside, Fate, Side};

/// What happened in one step.
#[derive(Debug)]
pub(crate) struct Account {
    /// From 1.
    pub(super) number: u32,
    /// The node that was popped.
    pub board: Board,
    pub depth: u32,
    pub g: u64,
    pub h: Estimate,
    /// Its tree, and the f with which it had waited, if that was not its own.
    pub(super) side: Side,
    pub(super) backed_up: Option<Estimate>,
    /// The index and the bound of an iteration that begins with this step.
    pub(super) iteration: Option<(usize, Estimate)>,
    /// How many other open nodes had the same rank, and how many of those the same h too.
    pub(super) tied: [u32; 2],
    pub(super) was_alone: bool,
    pub(super) is_expanded: bool,
    /// In the order in which they were made.
    pub(super) successors: Vec<Successor>,
    /// What else happened, each with the board of any node that it names.
    pub(super) asides: Vec<(Aside, Option<Board>)>,
    /// The candidates that a beam dropped.
    pub(super) narrowed: u32,
    /// The frontier's size afterwards, or for a method that forgets the nodes held.
    pub frontier: u32,
}

/// A node that a step made.
#[derive(Debug)]
pub(super) struct Successor {
    pub board: Board,
    pub g: u64,
    pub h: Estimate,
    /// The f that it was given, if that was not its own.
    pub given: Option<Estimate>,
    /// The move that made it, and the tile that slid.
    pub arrival: (Move, u8),
    pub fate: Fate,
    /// Of the node that its fate names: the g, and whether it was closed.
    pub twin: Option<(u64, bool)>,
    /// The step that popped its parent.
    pub parent_step: u32,
}

impl Account {
    /// The temperature and the number drawn, if it is a step of annealing.
    pub(super) fn draw(&self) -> Option<(f64, f64)> {
        let &(Aside::Drew { temperature, draw, .. }, _) = self.asides.first()? else { return None };
        Some((temperature, draw))
    }
}

impl Recording {
    /// A step from 1 to [`Self::len`].
    pub fn account(&self, number: u32) -> Option<Account> {
        let step = self.step(number)?;
        let (node, index) = (&self.nodes[step.node], self.iteration(number));
        let iteration = Some(self.iterations[index]).filter(|it| it.first_step == number);
        Some(Account {
            number,
            board: node.board.clone(),
            depth: node.depth,
            g: node.g,
            h: node.h,
            side: node.side,
            backed_up: node.backed_up(number - 1),
            asides: self.asides(number).map(|aside| (aside, self.board_named_by(aside))).collect(),
            iteration: iteration.and_then(|iteration| Some((index, iteration.bound?))),
            tied: step.tied,
            was_alone: self.step(number - 1).is_some_and(|before| before.frontier == 1),
            is_expanded: self.expands(number),
            successors: step.made.clone().filter_map(|id| self.successor(id)).collect(),
            narrowed: step.narrowed,
            frontier: step.frontier,
        })
    }

    /// The board of the node that an aside is about, if it is about one.
    fn board_named_by(&self, aside: Aside) -> Option<Board> {
        let (Aside::Met { node, .. } | Aside::Unwound { node, .. } | Aside::Forgot { node, .. }) =
            aside
        else {
            return None;
        };
        Some(self.nodes[node as Id].board.clone())
    }

    /// A node as it was made, unless it is a root.
    fn successor(&self, id: Id) -> Option<Successor> {
        let node = &self.nodes[id];
        let (parent, arrival, tile) = node.origin?;
        let twin = node.fate.twin().map(|twin| &self.nodes[twin as Id]);
        Some(Successor {
            board: node.board.clone(),
            g: node.g,
            h: node.h,
            given: node
                .values
                .first()
                .filter(|it| it.0 == node.born && it.1 != node.f())
                .map(|it| it.1),
            arrival: (arrival, tile),
            fate: node.fate,
            twin: twin.map(|twin| (twin.g, twin.popped <= node.born)),
            parent_step: if self.policy.deepens() {
                self.nodes[parent as Id].popped
            } else {
                node.born
            },
        })
    }
}
