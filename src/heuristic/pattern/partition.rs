//! Which tiles go in which pattern.
//!
//! Tiles whose homes are close get in each other's way most, so a pattern is a compact block of the
//! goal. Blocks are laid out in an [`Orientation`]: the board flipped so that the blank's home is towards the
//! top left. The second side lays the same blocks out in the transposed one. If the blank's home
//! is on the diagonal and all moves cost the same, both sides describe the same tables.

use super::encoding::{Description, Encoding};
use crate::puzzle::{BLANK, Move, Puzzle, Size};

/// The pattern sizes worth building for boards of this size, from the quickest to the strongest.
/// The heuristic `pdb` uses the first.
pub(crate) fn pattern_sizes(size: Size) -> &'static [u8] {
    match size.cells() {
        ..=9 => &[4],
        10..=12 => &[4, 6],
        13..=16 => &[5, 6, 7],
        17..=25 => &[4, 5, 6],
        26..=36 => &[3, 4],
        37..=64 => &[3],
        _ => &[2],
    }
}

/// The cost that one unit in a table stands for, given its tiles' costs.
pub(super) fn scale_of(costs: &[u8]) -> u8 {
    /// The largest weight in a table. It leaves room in a byte for ten of the dearest detours.
    const HEAVIEST: u8 = 24;
    let dearest = costs.iter().copied().fold(1, u8::max);
    if costs.iter().all(|&cost| cost == dearest) { dearest } else { dearest.div_ceil(HEAVIEST) }
}

/// Layouts for the usual boards: a letter for each cell's pattern, with the blank at the top left.
///
/// They did best among those tried on seeded random boards. The choice matters: a layout that is
/// its own transpose wastes the second side, and needs several times as many nodes.
fn drawn_layout(size: Size, members: u8) -> Option<&'static str> {
    Some(match (size.width(), size.height(), members) {
        (4, 4, 5) => "-abb aabb aacb cccc",
        (4, 4, 6) => "-abb aabb aabb accc",
        (4, 4, 7) => "-aaa aaaa bbbb bbbc",
        (5, 5, 4) => "-aabb aacbb ddcce ddcee ffffe",
        (5, 5, 5) => "-abbb aabbc aaccc dddec ddeee",
        // One of those in the catalogues of Clausecker's 24-puzzle solver.
        (5, 5, 6) => "-aabb aabbb aabcc dddcc dddcc",
        _ => return None,
    })
}

/// The home cells of each pattern, in some orientation.
fn layout(size: Size, members: u8, blank: usize, backwards: bool) -> Vec<Vec<u8>> {
    /// A drawn layout still serves if the blank's home is this near its corner.
    const NEAR: usize = 2;
    let drawn = drawn_layout(size, members).filter(|_| size.distance(0, blank) <= NEAR);
    let Some(drawn) = drawn else {
        // Snake along bands two rows high, and cut the snake into equal lengths.
        let (mut cells, bands) = (Vec::new(), size.height() / 2);
        for band in 0..bands {
            let rows = 2 * band..if band + 1 < bands { 2 * band + 2 } else { size.height() };
            for step in 0..size.width() {
                let column = if band.is_multiple_of(2) { step } else { size.width() - 1 - step };
                cells.extend(rows.clone().map(|row| size.cell(row, column) as u8));
            }
        }
        cells.retain(|&cell| usize::from(cell) != blank);
        if backwards {
            cells.reverse();
        }
        return cells.chunks(members.into()).map(<[u8]>::to_vec).collect();
    };
    let mut letters: Vec<u8> = drawn.bytes().filter(|&letter| letter != b' ').collect();
    letters.swap(0, blank);
    let cells_of =
        |letter| (0..).zip(&letters).filter(move |(_, l)| **l == letter).map(|(cell, _)| cell);
    (b'a'..)
        .map(|letter| cells_of(letter).collect::<Vec<u8>>())
        .take_while(|p| !p.is_empty())
        .collect()
}

/// A way of looking at the board: flipped, and perhaps transposed.
#[derive(Clone, Debug)]
pub(super) struct Orientation {
    pub size: Size,
    /// By the board's cell.
    pub cells: Vec<u8>,
    /// By the board's direction.
    pub directions: [Move; 4],
}

impl Orientation {
    /// The board as it is, or with its rows and columns exchanged.
    fn new(puzzle: &Puzzle, transposed: bool) -> Self {
        let (board, blank) = (puzzle.size(), puzzle.home(BLANK));
        let flips_rows = 2 * board.row(blank) >= board.height();
        let flips_columns = 2 * board.column(blank) >= board.width();
        let size = if transposed { board.transposed() } else { board };
        let flip = |flips, length: usize, index| if flips { length - 1 - index } else { index };
        let cell = |cell| {
            let row = flip(flips_rows, board.height(), board.row(cell));
            let column = flip(flips_columns, board.width(), board.column(cell));
            (if transposed { size.cell(column, row) } else { size.cell(row, column) }) as u8
        };
        let mut directions = Move::ALL;
        if transposed {
            directions.rotate_left(2);
        }
        for (flips, pair) in [flips_rows, flips_columns].into_iter().zip(directions.chunks_mut(2)) {
            if flips {
                pair.reverse();
            }
        }
        Self { size, cells: (0..board.cells()).map(cell).collect(), directions }
    }
}

/// A group of tiles, member by member, and the table that it needs.
#[derive(Clone, Debug)]
pub(super) struct Pattern {
    pub tiles: Vec<u8>,
    pub description: Description,
}

/// A puzzle's tiles, split into patterns in two ways.
#[derive(Clone, Debug)]
pub(crate) struct Partition {
    pub(super) puzzle: Puzzle,
    /// The most tiles in a pattern.
    pub(super) members: u8,
    pub(super) sides: [(Orientation, Vec<Pattern>); 2],
    /// The cost that one unit in a table stands for. Costs are divided by it and rounded down.
    pub(super) scale: u32,
    pub(super) encoding: Encoding,
}

impl Partition {
    /// Patterns of at most `members` tiles, which is one of the size's [`pattern_sizes`], in tables
    /// that are quick to read for any board.
    pub fn new(puzzle: &Puzzle, members: u8) -> Self {
        Self::encoded(puzzle, members, Encoding::Waste)
    }

    /// That of the heuristic `pdb`.
    pub fn for_pdb(puzzle: &Puzzle) -> Self {
        Self::new(puzzle, pattern_sizes(puzzle.size())[0])
    }

    /// As [`Self::new`], in the smallest tables, for a search that goes from board to board by moves.
    pub fn compact(puzzle: &Puzzle, members: u8) -> Self {
        // Three tiles have six orders, which take less room as bytes than as a word of bits.
        let has_slopes = puzzle.uniform_cost().is_some() && members > 3;
        Self::encoded(puzzle, members, if has_slopes { Encoding::Slope } else { Encoding::Waste })
    }

    /// Patterns of at most `members` tiles, with tables in this encoding.
    fn encoded(puzzle: &Puzzle, members: u8, encoding: Encoding) -> Self {
        let scale = scale_of(&puzzle.tiles().map(|tile| puzzle.cost(tile)).collect::<Vec<_>>());
        let side = |transposed: bool| {
            let frame = Orientation::new(puzzle, transposed);
            let mut goal = vec![BLANK; frame.size.cells()];
            for (&cell, &tile) in frame.cells.iter().zip(puzzle.goal().tiles()) {
                goal[usize::from(cell)] = tile;
            }
            let (size, blank) = (frame.size, frame.cells[puzzle.home(BLANK)]);
            // On a narrow board the two snakes nearly coincide, unless one is cut from its far end.
            let backwards = transposed && size != puzzle.size();
            let pattern = |homes: Vec<u8>| {
                let tiles: Vec<u8> = homes.iter().map(|&home| goal[usize::from(home)]).collect();
                let weights = tiles.iter().map(|&tile| puzzle.cost(tile) / scale).collect();
                Pattern {
                    tiles,
                    description: Description { size, homes, weights, blank, encoding },
                }
            };
            let layout = layout(size, members, blank.into(), backwards);
            (frame, layout.into_iter().map(pattern).collect())
        };
        Self {
            puzzle: puzzle.clone(),
            members,
            sides: [false, true].map(side),
            scale: scale.into(),
            encoding,
        }
    }

    /// The tables that it needs, each once.
    pub(super) fn descriptions(&self) -> Vec<&Description> {
        let mut distinct = Vec::new();
        for pattern in self.sides.iter().flat_map(|(_, patterns)| patterns) {
            if !distinct.contains(&&pattern.description) {
                distinct.push(&pattern.description);
            }
        }
        distinct
    }

    /// About the work of building its tables, in nodes that a search could expand instead.
    pub fn effort(&self) -> u64 {
        /// The work for each set of cells, beside that for its entries.
        const OVERHEAD: u64 = 20;
        let orders: u64 = (1..=u64::from(self.members)).product();
        let entries_a_node = if self.encoding == Encoding::Slope { 6 } else { 2 };
        self.arrangements() / entries_a_node + self.arrangements() / orders * OVERHEAD
    }

    /// The arrangements of its patterns, not counting the blank.
    fn arrangements(&self) -> u64 {
        self.descriptions().into_iter().map(Description::arrangements).sum()
    }
}
