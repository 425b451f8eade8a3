//! The tables of one partition, and how to look a board up in them.

use std::sync::Arc;

use super::cohorts::{Place, Transition};
use super::encoding::{Description, Encoding};
use super::orders::{MAX_MEMBERS, Stance};
use super::partition::{Orientation, Partition, Pattern};
use super::table::{LookUp, Table};
use crate::heuristic::manhattan::manhattan;
use crate::heuristic::{Estimate, Estimator, Pricing, TileSum};
use crate::puzzle::{BLANK, MAX_CELLS, Move, Puzzle, Slide};

/// A partition with its tables.
#[derive(Debug)]
pub(crate) struct Database {
    pub puzzle: Puzzle,
    pub sides: [Side; 2],
    /// The cost that one unit of a table's waste stands for.
    pub scale: u32,
    pub encoding: Encoding,
    /// The memory that its tables hold, or took to build if that is more.
    pub bytes: u64,
}

/// One split of the tiles into patterns.
#[derive(Debug)]
pub(crate) struct Side {
    frame: Orientation,
    patterns: Vec<(Vec<u8>, Arc<Table>)>,
    /// By tile. The blank's is never used.
    seats: Box<[Seat]>,
}

/// A tile's role on one side.
#[derive(Clone, Debug)]
pub(crate) struct Seat {
    /// The position of its pattern among the side's.
    pub pattern: u8,
    member: u8,
    directions: [Move; 4],
    table: Arc<Table>,
}

/// A look-up that waits for its transition.
///
/// A look-up reads memory twice, and either read may miss the cache. So its two halves only say
/// where to read, and a search can make many such reads together.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Halfway<'a> {
    table: &'a Table,
    stance: &'a Stance,
}

impl Seat {
    /// Begins to look up this tile's slide from its pattern's place, and says where the transition is.
    pub fn first_half(&self, place: Place, direction: Move) -> (Halfway<'_>, &Transition) {
        let direction = self.directions[direction as usize];
        let (stance, transition) = self.table.cohorts.transition(place, self.member, direction);
        (Halfway { table: &self.table, stance }, transition)
    }

    /// The place of this tile's pattern after the tile slides, and its entry in the table.
    pub fn after(&self, place: Place, direction: Move) -> (Place, u8) {
        let (halfway, &transition) = self.first_half(place, direction);
        let (place, byte, bit) = halfway.second_half(transition);
        (place, byte >> bit)
    }
}

impl<'a> Halfway<'a> {
    /// The pattern's next place, and the byte and the bit at which its entry is kept.
    pub fn second_half(self, transition: Transition) -> (Place, &'a u8, u8) {
        let place = transition.place(self.stance);
        let (byte, bit) = self.table.find(place);
        (place, byte, bit)
    }
}

impl Side {
    /// Pairs each pattern with its table.
    fn new(
        frame: &Orientation,
        patterns: &[Pattern],
        table: &impl Fn(&Description) -> Arc<Table>,
    ) -> Self {
        let patterns: Vec<_> =
            patterns.iter().map(|p| (p.tiles.clone(), table(&p.description))).collect();
        let seat = |pattern: usize, member: usize| Seat {
            pattern: pattern as u8,
            member: member as u8,
            directions: frame.directions,
            table: Arc::clone(&patterns[pattern].1),
        };
        let mut seats = vec![seat(0, 0); frame.size.cells()];
        for (pattern, (tiles, _)) in patterns.iter().enumerate() {
            for (member, &tile) in tiles.iter().enumerate() {
                seats[usize::from(tile)] = seat(pattern, member);
            }
        }
        Self { frame: frame.clone(), patterns, seats: seats.into() }
    }

    /// A tile's role.
    pub fn seat(&self, tile: u8) -> &Seat {
        &self.seats[usize::from(tile)]
    }

    /// What each pattern's table says of a board, from scratch.
    pub fn read(&self, tiles: &[u8]) -> impl Iterator<Item = LookUp> {
        let mut cell_of = [0; MAX_CELLS];
        for (&tile, &cell) in tiles.iter().zip(&self.frame.cells) {
            cell_of[usize::from(tile)] = cell;
        }
        self.patterns.iter().map(move |(members, table)| {
            let mut cells = [0; MAX_MEMBERS];
            for (cell, &tile) in cells.iter_mut().zip(members) {
                *cell = cell_of[usize::from(tile)];
            }
            table.read(&cells[..members.len()], cell_of[usize::from(BLANK)].into())
        })
    }
}

impl Database {
    /// `tables` has the finished table for each of the partition's descriptions.
    pub(super) fn new(partition: &Partition, bytes: u64, tables: &[Arc<Table>]) -> Self {
        let table = |wanted: &Description| {
            let found = tables.iter().find(|table| table.description == *wanted);
            Arc::clone(found.expect("each pattern's table is given"))
        };
        Self {
            puzzle: partition.puzzle.clone(),
            sides: partition
                .sides
                .each_ref()
                .map(|(frame, patterns)| Side::new(frame, patterns, &table)),
            scale: partition.scale,
            encoding: partition.encoding,
            bytes,
        }
    }

    /// The patterns of the side that gives the larger estimate for a board, each with what its
    /// table adds to the weighted Manhattan distance of its tiles.
    pub fn surpluses(&self, tiles: &[u8]) -> Vec<(&[u8], u64)> {
        let total =
            |side: &Side| side.read(tiles).map(|reading| u32::from(reading.waste)).sum::<u32>();
        let side = &self.sides[usize::from(total(&self.sides[1]) > total(&self.sides[0]))];
        let surpluses = side.read(tiles).map(|reading| 2 * self.scale * u32::from(reading.waste));
        side.patterns
            .iter()
            .map(|(members, _)| &members[..])
            .zip(surpluses.map(u64::from))
            .collect()
    }
}

/// A database of [wastes](Encoding::Waste) as the heuristic `pdb`.
#[derive(Debug)]
pub(crate) struct PatternEstimator {
    database: Arc<Database>,
    manhattan: TileSum,
    /// By side, then by pattern: its place and waste on the current board.
    current: [Vec<(Place, u8)>; 2],
    /// By side: the total of those wastes.
    totals: [u32; 2],
}

impl PatternEstimator {
    /// An estimator that has no current board yet.
    pub fn new(database: Arc<Database>) -> Self {
        debug_assert_eq!(database.encoding, Encoding::Waste);
        let manhattan = manhattan(&database.puzzle, Pricing::Costs);
        Self { database, manhattan, current: Default::default(), totals: [0; 2] }
    }

    /// What the tables add to Manhattan distance.
    fn surplus(&self, totals: [u32; 2]) -> Estimate {
        Estimate::whole(u64::from(2 * self.database.scale * totals[0].max(totals[1])))
    }

    /// On one side: the pattern that a slide changes, its new place and waste, and the new total.
    fn change(&self, side: usize, slide: Slide) -> (usize, (Place, u8), u32) {
        let seat = self.database.sides[side].seat(slide.tile);
        let pattern = usize::from(seat.pattern);
        let (place, old_waste) = self.current[side][pattern];
        let (place, waste) = seat.after(place, slide.direction);
        (pattern, (place, waste), self.totals[side] + u32::from(waste) - u32::from(old_waste))
    }
}

impl Estimator for PatternEstimator {
    fn assess(&mut self, tiles: &[u8]) -> Estimate {
        for (side, current) in self.database.sides.iter().zip(&mut self.current) {
            current.clear();
            current.extend(side.read(tiles).map(|reading| (reading.place, reading.waste)));
        }
        let total = |side: &Vec<(Place, u8)>| side.iter().map(|&(_, waste)| u32::from(waste)).sum();
        self.totals = self.current.each_ref().map(total);
        self.manhattan.assess(tiles) + self.surplus(self.totals)
    }

    fn after(&self, h: Estimate, tiles: &[u8], slide: Slide) -> Estimate {
        let distance = self.manhattan.after(h - self.surplus(self.totals), tiles, slide);
        distance + self.surplus([0, 1].map(|side| self.change(side, slide).2))
    }

    fn follow(&mut self, slide: Slide) {
        for side in 0..2 {
            let (pattern, now, total) = self.change(side, slide);
            (self.current[side][pattern], self.totals[side]) = (now, total);
        }
    }
}
