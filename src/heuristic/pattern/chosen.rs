//! The pattern database of chosen tiles, such as `pdb(1,2,3,4)`.
//!
//! Its value is the least cost of bringing those tiles and the blank home, if all other tiles look
//! alike and move for free. So only a move of one of its own tiles changes it, and by no more than
//! that move costs. That is why patterns with no tile in common may be added up.

use std::sync::Arc;

use super::cohorts::Place;
use super::encoding::{Description, Encoding};
use super::partition::{pattern_sizes, scale_of};
use super::table::Table;
use super::tiles::ChosenTiles;
use crate::heuristic::{Estimate, Estimator};
use crate::puzzle::{BLANK, Move, Puzzle, Size, Slide};

/// The most tiles in a chosen pattern on boards of this size. One more would take too much memory.
pub(crate) fn most_chosen(size: Size) -> usize {
    match size.cells() {
        ..=16 => ChosenTiles::MOST,
        _ => pattern_sizes(size).iter().copied().fold(0, u8::max).into(),
    }
}

/// The table that some tiles need, and the cost that one unit of its waste stands for.
pub(super) fn describe(tiles: &ChosenTiles, puzzle: &Puzzle) -> (Description, u8) {
    let costs: Vec<u8> = tiles.members().iter().map(|&tile| puzzle.cost(tile)).collect();
    let scale = scale_of(&costs);
    let description = Description {
        size: puzzle.size(),
        homes: tiles.members().iter().map(|&tile| puzzle.home(tile) as u8).collect(),
        weights: costs.iter().map(|cost| cost / scale).collect(),
        blank: puzzle.home(BLANK) as u8,
        encoding: Encoding::Waste,
    };
    (description, scale)
}

/// Chosen tiles with their table, as a heuristic.
#[derive(Debug)]
pub(crate) struct ChosenPattern {
    tiles: ChosenTiles,
    puzzle: Puzzle,
    table: Arc<Table>,
    scale: u8,
    /// On the current board.
    place: Place,
}

impl ChosenPattern {
    /// `table` and `scale` are those that [`describe`] asks for.
    pub(super) fn new(tiles: &ChosenTiles, puzzle: &Puzzle, table: Arc<Table>, scale: u8) -> Self {
        Self { tiles: tiles.clone(), puzzle: puzzle.clone(), table, scale, place: Place::default() }
    }

    /// The number of entries in its table.
    pub fn entries(&self) -> u64 {
        self.table.entries.len() as u64
    }

    /// The moves of its tiles that make up its value on a board, in order. `None` if the entry was
    /// rounded down to fit in its byte, so that no list of moves costs just that.
    pub fn way_home(&self, tiles: &[u8]) -> Option<Vec<(u8, Move)>> {
        let members = self.tiles.members();
        let (mut place, mut cells) = self.locate(tiles);
        let is_exact = |&tile: &u8| self.puzzle.cost(tile).is_multiple_of(self.scale);
        if self.table.entry(place) == u8::MAX || !members.iter().all(is_exact) {
            return None;
        }
        let mut moves = Vec::new();
        // Until all are home, some move lowers the value by just what it costs.
        loop {
            let value = self.value(place, &cells);
            let mut ways = self.table.cohorts.moves(place.cohort());
            let downhill = ways.find_map(|(slot, direction, transition)| {
                let from = self.table.cohorts.cell(place.cohort(), slot);
                let member = cells.iter().position(|&cell| usize::from(cell) == from)?;
                let mut moved = cells.clone();
                moved[member] = self.puzzle.size().neighbour(from, direction)? as u8;
                let next = self.table.cohorts.after(place, slot, transition);
                let price = u64::from(self.puzzle.cost(members[member]));
                let step = (members[member], direction);
                (self.value(next, &moved) + price == value).then_some((step, next, moved))
            });
            let Some((step, next, moved)) = downhill else { return Some(moves) };
            moves.push(step);
            (place, cells) = (next, moved);
        }
    }

    /// The pattern's place on a board, and each member's cell.
    fn locate(&self, tiles: &[u8]) -> (Place, Cells) {
        let cell = |&tile: &u8| tiles.iter().take_while(|&&other| other != tile).count() as u8;
        let cells: Cells = self.tiles.members().iter().map(cell).collect();
        (self.table.cohorts.locate(&cells, cell(&BLANK).into()), cells)
    }

    /// What a tile's straight way home from a cell costs.
    fn route(&self, tile: u8, cell: u8) -> u64 {
        let steps = self.puzzle.size().distance(cell.into(), self.puzzle.home(tile));
        steps as u64 * u64::from(self.puzzle.cost(tile))
    }

    /// What the table adds to those ways at a place.
    fn detours(&self, place: Place) -> u64 {
        2 * u64::from(self.scale) * u64::from(self.table.entry(place))
    }

    /// The value at a place, whose members stand in these cells.
    fn value(&self, place: Place, cells: &[u8]) -> u64 {
        let members = self.tiles.members().iter().zip(cells);
        self.detours(place) + members.map(|(&tile, &cell)| self.route(tile, cell)).sum::<u64>()
    }

    /// The place after a slide, if the tile is a member. Any other leaves the place as it is.
    fn place_after(&self, slide: Slide) -> Option<Place> {
        let member = self.tiles.members().iter().position(|&tile| tile == slide.tile)?;
        let (stance, next) =
            self.table.cohorts.transition(self.place, member as u8, slide.direction);
        Some(next.place(stance))
    }
}

/// A cell for each member.
type Cells = arrayvec::ArrayVec<u8, { ChosenTiles::MOST }>;

impl Estimator for ChosenPattern {
    fn assess(&mut self, tiles: &[u8]) -> Estimate {
        let (place, cells) = self.locate(tiles);
        self.place = place;
        Estimate::whole(self.value(place, &cells))
    }

    fn after(&self, h: Estimate, _tiles: &[u8], slide: Slide) -> Estimate {
        let Some(next) = self.place_after(slide) else { return h };
        let share =
            |place, cell| Estimate::whole(self.detours(place) + self.route(slide.tile, cell));
        h + share(next, slide.to) - share(self.place, slide.from)
    }

    fn follow(&mut self, slide: Slide) {
        self.place = self.place_after(slide).unwrap_or(self.place);
    }
}
