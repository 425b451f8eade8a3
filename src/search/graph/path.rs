//! The one path of a depth-first search. It keeps a single board, on which moves are made and undone.

use super::Exits;
use crate::heuristic::{Estimate, EstimateError, Estimator};
use crate::puzzle::{BLANK, Board, MAX_CELLS, Move, Puzzle, Slide};
use crate::search::Conventions;

/// The nodes from the start to the one being visited, each with the successors that it has left.
pub(in crate::search) struct Path<H: ?Sized> {
    /// The nodes before the last, from the start on, each with the slide that was made from it.
    ancestors: Vec<(Frame, Slide)>,
    /// The last node, and its board.
    end: Frame,
    tiles: [u8; MAX_CELLS],

    /// The position in [`Exits`] of the start's first successor.
    first_cursor: usize,
    exits: Exits,
    estimator: Box<H>,
    /// By tile: what its move adds to g.
    prices: [Estimate; MAX_CELLS],
    goal: Board,
    /// The goal's own h and blank. Few other boards have both, so they make a quick first test.
    goal_h_and_blank: (Estimate, u8),
}

/// A node on the path.
#[derive(Clone, Copy, Debug)]
struct Frame {
    g: Estimate,
    h: Estimate,
    /// The position in [`Exits`] of the next successor to make.
    cursor: usize,
}

/// A successor of the path's last node.
#[derive(Clone, Copy, Debug)]
pub(in crate::search) struct Child {
    pub slide: Slide,
    g: Estimate,
    pub h: Estimate,
}

impl Child {
    /// g + h.
    pub fn f(&self) -> Estimate {
        self.g + self.h
    }
}

impl<H: Estimator + ?Sized> Path<H> {
    /// What the budget is charged for a node, in a list that may be half empty.
    pub const NODE_BYTES: u64 = 64;

    /// A path that holds only the start, and has no successors to give until it is restarted.
    pub fn new(
        puzzle: &Puzzle,
        start: &Board,
        conventions: &Conventions,
        mut estimator: Box<H>,
    ) -> Self {
        let goal = puzzle.goal().clone();
        let goal_h_and_blank = (estimator.assess(goal.tiles()), goal.blank() as u8);
        let (g, h) = (Estimate::ZERO, estimator.assess(start.tiles()));
        Self {
            ancestors: Vec::new(),
            end: Frame { g, h, cursor: Exits::EMPTY_LIST },
            tiles: std::array::from_fn(|cell| start.tiles().get(cell).copied().unwrap_or(BLANK)),
            first_cursor: Exits::first(start.blank() as u8, None),
            exits: Exits::new(start.size(), conventions),
            estimator,
            prices: std::array::from_fn(|tile| Estimate::whole(puzzle.cost(tile as u8).into())),
            goal,
            goal_h_and_blank,
        }
    }

    /// Gives the start its successors: at first, and again once no node has any left.
    pub fn restart(&mut self) {
        self.end.cursor = self.first_cursor;
    }

    /// Makes the last node's next successor. If it has none left, first backs up to a node that has.
    #[inline]
    pub fn next_successor(&mut self) -> Option<Child> {
        loop {
            if let Some(exit) = self.exits.get(self.end.cursor) {
                self.end.cursor += 1;
                let slide = exit.slide_on(&self.tiles);
                let g = self.end.g + self.prices[usize::from(slide.tile)];
                let h = self.estimator.after(self.end.h, &self.tiles, slide);
                return Some(Child { slide, g, h });
            }
            let (parent, slide) = self.ancestors.pop()?;
            self.end = parent;
            self.slide(slide.reversed());
        }
    }

    /// Makes the latest successor the last node.
    #[inline]
    pub fn extend(&mut self, Child { slide, g, h }: Child) {
        self.slide(slide);
        let cursor = Exits::first(slide.from, Some(slide.direction));
        self.ancestors.push((self.end, slide));
        self.end = Frame { g, h, cursor };
    }

    /// Leaves the last node with no successors.
    pub fn skip_successors(&mut self) {
        self.end.cursor = Exits::EMPTY_LIST;
    }

    /// The number of moves on it.
    pub fn depth(&self) -> u32 {
        self.ancestors.len() as u32
    }

    /// The last node's g + h.
    pub fn f(&self) -> Estimate {
        self.end.g + self.end.h
    }

    /// The moves from the start to the last node.
    pub fn moves(&self) -> Vec<Move> {
        self.ancestors.iter().map(|(_, slide)| slide.direction).collect()
    }

    /// The moves from the start to a successor.
    pub fn moves_to(&self, child: &Child) -> Vec<Move> {
        [self.moves(), vec![child.slide.direction]].concat()
    }

    /// Whether the last node is the goal.
    pub fn ends_at_goal(&self) -> bool {
        let (h, blank) = self.goal_h_and_blank;
        self.end.h == h
            && self.tiles[usize::from(blank)] == BLANK
            && self.tiles.starts_with(self.goal.tiles())
    }

    /// Whether a successor is the goal.
    pub fn is_goal(&self, child: &Child) -> bool {
        (child.h, child.slide.from) == self.goal_h_and_blank
            && self.board_of(child).starts_with(self.goal.tiles())
    }

    /// Whether a successor's board is on the path already.
    pub fn contains(&self, child: &Child) -> bool {
        let (board, mut ancestor) = (self.board_of(child), self.tiles);
        let cells = self.goal.tiles().len();
        self.ancestors.iter().rev().any(|(_, step)| {
            step.reversed().apply(&mut ancestor);
            step.to == child.slide.from && ancestor[..cells] == board[..cells]
        })
    }

    /// The heuristic's [fault](Estimator::fault).
    pub fn fault(&self) -> Option<EstimateError> {
        self.estimator.fault()
    }

    /// A successor's tiles.
    fn board_of(&self, child: &Child) -> [u8; MAX_CELLS] {
        let mut tiles = self.tiles;
        child.slide.apply(&mut tiles);
        tiles
    }

    /// Slides a tile on the board, which the heuristic follows.
    fn slide(&mut self, slide: Slide) {
        self.estimator.follow(slide);
        slide.apply(&mut self.tiles);
    }
}
