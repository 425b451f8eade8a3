//! A problem, and the moves open to each of its nodes.

use super::{Conventions, Parent};
use crate::puzzle::{Board, Move, Puzzle, Size, Slide};

/// A start that can reach its puzzle's goal, and the conventions to search by.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub puzzle: Puzzle,
    pub start: Board,
    pub conventions: Conventions,
}

/// A move that the blank's cell allows, whichever tile it is that slides.
#[derive(Clone, Copy, Debug)]
pub(super) struct Exit {
    pub from: u8,
    pub to: u8,
    pub direction: Move,
}

impl Exit {
    /// This move on a particular board.
    #[inline(always)]
    pub fn on(self, tiles: &[u8]) -> Slide {
        self.by(tiles[usize::from(self.from)])
    }

    /// This move, made by a particular tile.
    #[inline(always)]
    pub fn by(self, tile: u8) -> Slide {
        let Self { from, to, direction } = self;
        Slide { tile, from, to, direction }
    }
}

/// The exits of every node, in the conventional order, worked out once.
#[derive(Debug)]
pub(super) struct Exits {
    /// One list for each blank cell and each way of arriving there. `None` ends a list.
    entries: Box<[Option<Exit>]>,
}

impl Exits {
    /// A list has room for four exits and its end.
    const LIST: usize = 5;
    /// A node is reached by one of four moves, or is the start.
    const ARRIVALS: usize = 5;
    /// The position of a list with no exits: the end of the first.
    pub const NONE: usize = Self::LIST - 1;

    pub fn new(size: Size, conventions: &Conventions) -> Self {
        let mut entries = vec![None; size.cells() * Self::ARRIVALS * Self::LIST];
        for blank in 0..size.cells() {
            for arrival in Move::ALL.map(Some).into_iter().chain([None]) {
                // The blank undoes a move by going the way that the tile went.
                let wanted =
                    |&way: &Move| conventions.parent == Parent::Keep || Some(way) != arrival;
                let exits = conventions.order.into_iter().filter(wanted).filter_map(|way| {
                    let from = size.neighbour(blank, way)? as u8;
                    Some(Exit { from, to: blank as u8, direction: way.opposite() })
                });
                for (index, exit) in (Self::first(blank as u8, arrival)..).zip(exits) {
                    entries[index] = Some(exit);
                }
            }
        }
        Self { entries: entries.into() }
    }

    /// Where the list begins for a node with this blank, reached by this move.
    #[inline(always)]
    pub fn first(blank: u8, arrival: Option<Move>) -> usize {
        let arrival = arrival.map_or(Move::ALL.len(), |direction| direction as usize);
        (usize::from(blank) * Self::ARRIVALS + arrival) * Self::LIST
    }

    /// The exit at a position, or `None` at the end of its list.
    #[inline(always)]
    pub fn get(&self, position: usize) -> Option<Exit> {
        self.entries[position]
    }

    /// A node's exits.
    #[inline(always)]
    pub fn of(&self, blank: u8, arrival: Option<Move>) -> impl Iterator<Item = Exit> {
        self.entries[Self::first(blank, arrival)..].iter().map_while(|&exit| exit)
    }
}
