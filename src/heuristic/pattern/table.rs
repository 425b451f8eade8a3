//! One pattern's table: how far each of its places is from home.

use std::sync::Arc;

use super::builder::Builder;
use super::cohorts::{Cohorts, Place};
use super::encoding::{Description, Encoding};
use super::flood::Flood;
use super::relaxation::Relaxation;

/// What a table says of one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LookUp {
    pub place: Place,
    /// See [`Encoding`].
    pub value: u8,
    pub waste: u8,
}

/// A finished table.
#[derive(Debug)]
pub(super) struct Table {
    pub cohorts: Arc<Cohorts>,
    /// By cohort, then by order.
    pub entries: Box<[u8]>,
    pub description: Description,
    /// Those of its [`Encoding`].
    stride: usize,
    packing: u32,
}

impl Table {
    /// Where a place's entry is kept: in this byte, so many bits up.
    pub fn find(&self, place: Place) -> (&u8, u8) {
        let position = place.cohort() * self.stride + place.order();
        let byte = position >> self.packing;
        (&self.entries[byte], (position - (byte << self.packing)) as u8)
    }

    /// A place's entry. If that is one bit, it is the lowest, and the others mean nothing.
    pub fn entry(&self, place: Place) -> u8 {
        let (byte, bit) = self.find(place);
        byte >> bit
    }

    /// Looks up, from scratch, the board on which member 0 stands in `cells[0]`, and so on.
    pub fn read(&self, cells: &[u8], blank: usize) -> LookUp {
        let Description { size, homes, encoding, .. } = &self.description;
        let place = self.cohorts.locate(cells, blank);
        if *encoding == Encoding::Waste {
            return LookUp { place, value: self.entry(place), waste: self.entry(place) };
        }
        let distance = |(&cell, &home): (&u8, &u8)| size.distance(cell.into(), home.into());
        let manhattan: usize = cells.iter().zip(homes).map(distance).sum();
        let moves = self.moves_home(place, manhattan as u8);
        LookUp { place, value: moves as u8, waste: ((moves - manhattan) / 2) as u8 }
    }

    /// The moves that a place needs, counted by walking downhill until no move does.
    fn moves_home(&self, mut place: Place, manhattan: u8) -> usize {
        // The two lowest bits of the answer, which are all that a slope depends on.
        let mut value = (self.entry(place) & 1) << 1 | manhattan & 1;
        let mut moves = 0;
        loop {
            let lower = value.wrapping_sub(1);
            let is_downhill =
                |&next: &Place| Encoding::Slope.follow(value, self.entry(next)) == lower;
            match self.cohorts.neighbours(place).find(is_downhill) {
                Some(next) => (place, value, moves) = (next, lower, moves + 1),
                None => return moves,
            }
        }
    }
}

/// A table being built.
#[derive(Debug)]
pub(super) struct TableBuilder {
    /// It lacks only its entries.
    table: Table,
    entries: Box<dyn Builder<Product = Vec<u8>>>,
}

impl TableBuilder {
    /// Reserves the table's memory. Returns `None` if the system refuses it.
    pub fn new(description: &Description, cohorts: Arc<Cohorts>) -> Option<Self> {
        let encoding = description.encoding;
        let entries: Box<dyn Builder<Product = _>> = match encoding {
            Encoding::Waste => Box::new(Relaxation::new(description, Arc::clone(&cohorts))?),
            Encoding::Slope => Box::new(Flood::new(description, Arc::clone(&cohorts))?),
        };
        let table = Table {
            entries: Box::default(),
            description: description.clone(),
            stride: encoding.stride(cohorts.orders.count()),
            packing: encoding.packing(),
            cohorts,
        };
        Some(Self { table, entries })
    }

    /// The table, given the entries that building it would have led to.
    pub fn finish_with(self, entries: Vec<u8>) -> Table {
        Table { entries: entries.into(), ..self.table }
    }
}

impl Builder for TableBuilder {
    type Product = Table;

    fn advance(&mut self, fuel: u64) -> bool {
        self.entries.advance(fuel)
    }

    fn finish(self: Box<Self>) -> Table {
        Table { entries: self.entries.finish().into(), ..self.table }
    }
}
