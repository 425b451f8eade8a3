//! A board inside a border of walls, with each cell described by its tile's way home.
//!
//! Every size uses the same pitch, so that "the cell two rows up" is the same offset on any board,
//! and no reading needs a test for the edge.

use crate::puzzle::{BLANK, MAX_CELLS, Move, Size};

/// The spots in a row. It is more than twice a side, so two spots' difference tells their [`Way`].
const PITCH: usize = 32;
/// The rows and columns of wall on each side.
const BORDER: usize = 2;
/// The number of spots, walls included.
pub(super) const SPOTS: usize = PITCH * (Size::MAX_SIDE + 2 * BORDER);
/// The furthest that a pattern reaches from a spot, in spots.
const REACH: usize = BORDER * PITCH;

/// So many columns to the right, and so many rows down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Way(pub i32, pub i32);

impl Way {
    /// From one cell of a board to another.
    pub fn between(size: Size, from: usize, to: usize) -> Self {
        let (column, row) = (|cell| size.column(cell) as i32, |cell| size.row(cell) as i32);
        Self(column(to) - column(from), row(to) - row(from))
    }

    /// The way whose [`Self::offset`] this is.
    pub fn of_offset(offset: i32) -> Self {
        let rows = (offset + PITCH as i32 / 2).div_euclid(PITCH as i32);
        Self(offset - rows * PITCH as i32, rows)
    }

    /// What it adds to a spot.
    pub const fn offset(self) -> isize {
        self.0 as isize + self.1 as isize * PITCH as isize
    }

    /// Its length in moves.
    pub fn steps(self) -> i32 {
        self.0.abs() + self.1.abs()
    }

    /// Its image under one of the square's eight symmetries, numbered from 0.
    pub fn mirrored(self, symmetry: u8) -> Self {
        let sign = |bit| if symmetry & bit == 0 { 1 } else { -1 };
        let (across, down) = (self.0 * sign(1), self.1 * sign(2));
        if symmetry & 4 == 0 { Self(across, down) } else { Self(down, across) }
    }
}

/// How finely ways home are told apart. Each has its own numbering of the *kinds* of cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Detail {
    /// On each axis, only the direction.
    Coarse,
    /// On each axis, the direction and whether it is 1 step, 2 or 3, or more.
    Fine,
}

impl Detail {
    /// The kinds of the blank and of a wall. Those of tiles follow.
    pub const BLANK: u8 = 0;
    const WALL: u8 = 1;
    const FIRST_TILE: u8 = 2;

    /// The grades of distance in one direction.
    const fn grades(self) -> i32 {
        match self {
            Self::Coarse => 1,
            Self::Fine => 3,
        }
    }

    /// The number of kinds.
    pub const fn kinds(self) -> usize {
        Self::FIRST_TILE as usize + (2 * self.grades() as usize + 1).pow(2)
    }

    /// The kind of a tile with this way home.
    fn kind(self, way: Way) -> u8 {
        let grade = |steps: i32| {
            steps.signum() * [0, 1, 2, 2, 3][steps.abs().min(4) as usize].min(self.grades())
        };
        self.number(Way(grade(way.0), grade(way.1)))
    }

    /// The kind with these grades.
    fn number(self, Way(across, down): Way) -> u8 {
        let most = self.grades();
        Self::FIRST_TILE + ((down + most) * (2 * most + 1) + across + most) as u8
    }

    /// What a kind becomes when the board is [mirrored](Way::mirrored).
    pub fn mirrored(self, kind: u8, symmetry: u8) -> u8 {
        let Some(tile) = kind.checked_sub(Self::FIRST_TILE).map(i32::from) else { return kind };
        let (most, span) = (self.grades(), 2 * self.grades() + 1);
        self.number(Way(tile % span - most, tile / span - most).mirrored(symmetry))
    }
}

/// What a spot holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))]
pub(super) struct Cell {
    pub tile: u8,
    /// By [`Detail`].
    pub kinds: [u8; 2],
}

impl Cell {
    pub const EMPTY: Self = Self { tile: BLANK, kinds: [Detail::BLANK; 2] };
    pub const WALL: Self = Self { tile: BLANK, kinds: [Detail::WALL; 2] };

    /// A tile with this way home.
    pub fn new(tile: u8, way: Way) -> Self {
        Self { tile, kinds: [Detail::Coarse, Detail::Fine].map(|detail| detail.kind(way)) }
    }
}

/// The spot of a board's cell.
pub(super) fn spot(size: Size, cell: usize) -> usize {
    (size.row(cell) + BORDER) * PITCH + size.column(cell) + BORDER
}

/// A board that is changed in place. Its [`Ranking`](super::Ranking) makes the moves.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    /// By spot.
    pub(super) cells: [Cell; SPOTS],
    /// By tile: its spot, or [`Self::NOWHERE`], which is always the blank's entry.
    pub(super) spots: [u16; MAX_CELLS],
    /// The blank's spot.
    pub(super) blank: usize,
}

impl Grid {
    /// Further from every spot than any other spot is.
    pub(super) const NOWHERE: u16 = 2 * SPOTS as u16;

    /// A board with no tile on it yet.
    pub(super) fn empty(size: Size) -> Self {
        let mut cells = [Cell::WALL; SPOTS];
        (0..size.cells()).for_each(|cell| cells[spot(size, cell)] = Cell::EMPTY);
        Self { cells, spots: [Self::NOWHERE; MAX_CELLS], blank: 0 }
    }

    /// Puts a tile down.
    #[inline]
    pub(super) fn put(&mut self, cell: Cell, spot: usize) {
        self.cells[spot] = cell;
        self.spots[usize::from(cell.tile)] = spot as u16;
    }

    /// The spot from which a move takes its tile. It may be a wall.
    #[inline]
    pub(super) fn source(&self, direction: Move) -> usize {
        const OFFSETS: [isize; 4] =
            [Way(0, 1).offset(), Way(0, -1).offset(), Way(1, 0).offset(), Way(-1, 0).offset()];
        self.blank.wrapping_add_signed(OFFSETS[direction as usize])
    }

    /// Reads the cells around a spot, each by the way to it.
    #[inline]
    pub(super) fn around(&self, spot: usize) -> impl Fn(Way) -> Cell {
        let window = &self.cells[spot - REACH..][..=2 * REACH];
        move |way| window[REACH.wrapping_add_signed(way.offset())]
    }
}
