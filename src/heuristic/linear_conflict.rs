//! Linear conflict: Manhattan distance, plus the detours of tiles that block each other.
//!
//! Tiles can't pass each other within a line (a row or a column). So of the tiles that are in their
//! home line, those that never leave it must already be in order, and each of the others makes two
//! moves, out and back, that Manhattan distance doesn't count. The cheapest set to send out is what
//! remains of the line after its heaviest increasing subsequence. Charging each reversed *pair*
//! instead would overestimate, because one detour can clear several pairs.

use super::manhattan::manhattan;
use super::{Estimate, Estimator, Pricing, TileSum};
use crate::puzzle::{Move, Puzzle, Size, Slide};

/// Manhattan distance with the cheapest detours in each row and column.
#[derive(Debug)]
pub(super) struct LinearConflict {
    manhattan: TileSum,
    rows: Lines,
    columns: Lines,
}

/// All the rows, or all the columns.
#[derive(Debug)]
struct Lines {
    /// The cells of each line, in order.
    cells: Box<[Vec<u8>]>,
    /// By cell.
    line_of: Box<[u8]>,
    /// By tile. The blank has none.
    homes: Box<[Option<Home>]>,
}

/// Where a tile belongs, and what a move of it is charged.
#[derive(Clone, Copy, Debug)]
struct Home {
    line: u8,
    cell: u8,
    price: u8,
}

impl Lines {
    /// The lines into which `line_of` puts the cells.
    fn new(puzzle: &Puzzle, pricing: Pricing, line_of: impl Fn(usize) -> usize) -> Self {
        let count = puzzle.size().cells();
        let mut cells = vec![Vec::new(); line_of(count - 1) + 1];
        for cell in 0..count {
            cells[line_of(cell)].push(cell as u8);
        }
        let home = |tile| {
            let (cell, price) = (puzzle.home(tile), pricing.price(puzzle, tile) as u8);
            Some(Home { line: line_of(cell) as u8, cell: cell as u8, price })
        };
        let homes = [None].into_iter().chain(puzzle.tiles().map(home)).collect();
        Self {
            cells: cells.into(),
            line_of: (0..count).map(|cell| line_of(cell) as u8).collect(),
            homes,
        }
    }

    /// The charge for the cheapest detours that put one line in order.
    fn detours(&self, line: u8, tile_at: impl Fn(u8) -> u8) -> Estimate {
        // For each resident so far: its home, and the heaviest ordered chain that ends with it.
        let mut chains = [(0, 0); Size::MAX_SIDE];
        let (mut residents, mut total, mut heaviest) = (0, 0, 0);
        for &cell in &self.cells[usize::from(line)] {
            let home = self.homes[usize::from(tile_at(cell))];
            let Some(home) = home.filter(|home| home.line == line) else { continue };
            let before = chains[..residents].iter().filter(|&&(end, _)| end < home.cell);
            let chain =
                before.map(|&(_, weight)| weight).max().unwrap_or(0) + u32::from(home.price);
            chains[residents] = (home.cell, chain);
            residents += 1;
            total += u32::from(home.price);
            heaviest = heaviest.max(chain);
        }
        Estimate::whole(2 * u64::from(total - heaviest))
    }

    /// The tiles that are in a line and belong there, in their present order.
    fn residents(&self, line: usize, tiles: &[u8]) -> impl Iterator<Item = (u8, Home)> {
        let present = self.cells[line].iter().map(|&cell| tiles[usize::from(cell)]);
        let homed = present.filter_map(|tile| Some((tile, self.homes[usize::from(tile)]?)));
        homed.filter(move |(_, home)| usize::from(home.line) == line)
    }

    /// The tiles that [`Self::detours`] charges for.
    fn leavers(&self, line: usize, tiles: &[u8]) -> Vec<u8> {
        // As there, but each chain lists its tiles.
        let mut chains: Vec<(u32, u8, Vec<u8>)> = Vec::new();
        for (tile, home) in self.residents(line, tiles) {
            let before = chains.iter().filter(|(_, end, _)| *end < home.cell).max();
            let (weight, _, mut members) = before.cloned().unwrap_or_default();
            members.push(tile);
            chains.push((weight + u32::from(home.price), home.cell, members));
        }
        let (.., stayers) = chains.into_iter().max().unwrap_or_default();
        let residents = self.residents(line, tiles).map(|(tile, _)| tile);
        residents.filter(|tile| !stayers.contains(tile)).collect()
    }

    /// The charge for the detours of every line.
    fn all_detours(&self, tiles: &[u8]) -> Estimate {
        let lines = 0..self.cells.len() as u8;
        lines.map(|line| self.detours(line, |cell| tiles[usize::from(cell)])).sum()
    }
}

impl LinearConflict {
    /// Makes it ready for a puzzle.
    pub fn new(puzzle: &Puzzle, pricing: Pricing) -> Self {
        let size = puzzle.size();
        Self {
            manhattan: manhattan(puzzle, pricing),
            rows: Lines::new(puzzle, pricing, |cell| size.row(cell)),
            columns: Lines::new(puzzle, pricing, |cell| size.column(cell)),
        }
    }

    /// Each row and then each column.
    fn lines(&self) -> impl Iterator<Item = (&Lines, usize)> {
        let both = [&self.rows, &self.columns].into_iter();
        both.flat_map(|lines| (0..lines.cells.len()).map(move |line| (lines, line)))
    }

    /// The pairs of tiles that share their home line, and are in the wrong order.
    pub fn reversed_pairs(&self, tiles: &[u8]) -> impl Iterator<Item = (u8, u8)> {
        self.lines().flat_map(move |(lines, line)| {
            lines.residents(line, tiles).enumerate().flat_map(move |(index, (first, home))| {
                let later = lines.residents(line, tiles).skip(index + 1);
                let reversed = later.filter(move |(_, other)| other.cell < home.cell);
                reversed.map(move |(second, _)| (first, second))
            })
        })
    }

    /// The tiles that must leave a line. One that must leave both of its lines is listed twice.
    pub fn leavers(&self, tiles: &[u8]) -> Vec<u8> {
        self.lines().flat_map(|(lines, line)| lines.leavers(line, tiles)).collect()
    }
}

impl Estimator for LinearConflict {
    fn assess(&mut self, tiles: &[u8]) -> Estimate {
        self.manhattan.assess(tiles)
            + self.rows.all_detours(tiles)
            + self.columns.all_detours(tiles)
    }

    /// Only one line can change: the tile's home line, if the tile enters or leaves it.
    fn after(&self, h: Estimate, tiles: &[u8], slide: Slide) -> Estimate {
        let h = self.manhattan.after(h, tiles, slide);
        let crossed = match slide.direction {
            Move::Up | Move::Down => &self.rows,
            Move::Left | Move::Right => &self.columns,
        };
        let touches =
            |line| [slide.from, slide.to].iter().any(|&c| crossed.line_of[usize::from(c)] == line);
        let home = crossed.homes[usize::from(slide.tile)];
        let Some(Home { line, .. }) = home.filter(|home| touches(home.line)) else { return h };
        let before = |cell| tiles[usize::from(cell)];
        let after = |cell| match cell {
            _ if cell == slide.from => before(slide.to),
            _ if cell == slide.to => slide.tile,
            _ => before(cell),
        };
        h + crossed.detours(line, after) - crossed.detours(line, before)
    }
}
