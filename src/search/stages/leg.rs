//! A leg of a stage, and its table: the fewest moves from every arrangement of its own few tiles and
//! the blank. It is a pattern database that is exact, as the other tiles don't matter yet.

use std::collections::VecDeque;

use arrayvec::ArrayVec;

use crate::puzzle::{Board, MAX_CELLS, Move, Puzzle};

/// Up to three tiles to be moved somewhere, by moves within some cells.
pub(super) struct Leg {
    /// The tiles, by their homes.
    homes: Vec<u8>,
    room: Vec<u8>,
    /// Where the leg may end short of home: with its one tile and the blank both among these cells.
    window: Vec<u8>,
}

/// The blank's place in a leg's room, and then each tile's.
type Places = ArrayVec<usize, 4>;

impl Leg {
    /// Takes the tiles of some cells home.
    pub fn home(homes: &[u8], room: &[u8]) -> Self {
        Self { homes: homes.to_vec(), room: room.to_vec(), window: Vec::new() }
    }

    /// Takes a cell's tile home, or else into a window along with the blank.
    pub fn near(home: u8, window: &[u8], room: impl Iterator<Item = u8>) -> Self {
        Self { homes: vec![home], room: room.collect(), window: window.to_vec() }
    }

    /// Makes its table, by breadth-first search from all of its ends at once.
    pub fn table(&self, puzzle: &Puzzle) -> Table {
        let mut table = Table::new(self, puzzle);
        let place = |cell: &u8| table.places[usize::from(*cell)];
        let (homes, window): (Places, Vec<usize>) = (
            self.homes.iter().filter_map(place).collect(),
            self.window.iter().filter_map(place).collect(),
        );
        let exits = self.room.iter().map(|&cell| {
            let beside = Move::ALL.map(|way| puzzle.size().neighbour(cell.into(), way));
            beside.into_iter().filter_map(|cell| table.places[cell?]).collect()
        });
        let exits: Vec<Places> = exits.collect();

        let at_home =
            (0..self.room.len()).map(|blank| [blank].into_iter().chain(homes.clone()).collect());
        let near = window.iter().flat_map(|&blank| window.iter().map(move |&tile| [blank, tile]));
        let ends = at_home.chain(near.map(Places::from_iter));
        let mut frontier: VecDeque<(Places, u16)> =
            ends.filter(|end| !end[1..].contains(&end[0])).map(|end| (end, 0)).collect();
        frontier.retain(|(end, _)| table.claim(end, 0));
        while let Some((places, moves)) = frontier.pop_front() {
            for &from in &exits[places[0]] {
                let slid = |&place: &usize| if place == from { places[0] } else { place };
                let next: Places = [from].into_iter().chain(places[1..].iter().map(slid)).collect();
                if table.claim(&next, moves + 1) {
                    frontier.push_back((next, moves + 1));
                }
            }
        }
        table
    }
}

/// The fewest moves that finish a leg.
pub(super) struct Table {
    /// The leg's tiles, and the home of each.
    tiles: Vec<u8>,
    homes: Vec<u8>,
    /// By cell: its place in the room.
    places: [Option<usize>; MAX_CELLS],
    room: usize,
    /// By [`Self::index`].
    moves: Vec<Option<u16>>,
}

impl Table {
    /// One with no entries yet.
    fn new(leg: &Leg, puzzle: &Puzzle) -> Self {
        let tiles = leg.homes.iter().map(|&home| puzzle.goal().tiles()[usize::from(home)]);
        let (mut places, room) = ([None; MAX_CELLS], leg.room.len());
        for (place, &cell) in leg.room.iter().enumerate() {
            places[usize::from(cell)] = Some(place);
        }
        let moves = vec![None; room.pow(leg.homes.len() as u32 + 1)];
        Self { tiles: tiles.collect(), homes: leg.homes.clone(), places, room, moves }
    }

    /// Where an arrangement's entry is.
    fn index(&self, places: &[usize]) -> usize {
        places.iter().fold(0, |index, place| index * self.room + place)
    }

    /// Gives an arrangement its entry, unless it has one. Returns whether it did so.
    fn claim(&mut self, places: &[usize], moves: u16) -> bool {
        let index = self.index(places);
        let is_new = self.moves[index].is_none();
        self.moves[index].get_or_insert(moves);
        is_new
    }

    /// The number of its entries.
    pub fn len(&self) -> usize {
        self.moves.len()
    }

    /// The moves that a board still needs, unless the blank or one of the tiles is out of the room.
    pub fn moves_left(&self, board: &Board) -> Option<u16> {
        let cell_of = |tile: &u8| board.tiles().iter().position(|other| other == tile);
        let cells: Places = self.tiles.iter().filter_map(cell_of).collect();
        if cells.iter().copied().eq(self.homes.iter().map(|&home| usize::from(home))) {
            return Some(0);
        }
        let places = [board.blank()].into_iter().chain(cells).map(|cell| self.places[cell]);
        self.moves[self.index(&places.collect::<Option<Places>>()?)]
    }
}
