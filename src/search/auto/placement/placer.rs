//! Carries out the stages on one board, as a person would: tile by tile, steering the blank.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::plan::Stage;
use crate::puzzle::{BLANK, Board, MAX_CELLS, Move, Puzzle, Shuffler, Slide};

/// A board part of the way to the goal.
#[derive(Debug)]
pub(super) struct Placer {
    puzzle: Puzzle,
    /// By cell: its row and column.
    coordinates: Box<[[u8; 2]]>,
    /// By the blank's cell: each cell from which a tile can slide in, with that tile's direction.
    sources: Box<[Vec<(u8, Move)>]>,
    /// By cell: whether it is done.
    locked: [bool; MAX_CELLS],
    /// They vary the routes.
    dice: Shuffler,
    /// By cell, and by tile with the blank included.
    tiles: Box<[u8]>,
    cells: [u8; MAX_CELLS],
    /// Those made so far, without any that the next one undid.
    pub moves: Vec<Move>,
}

impl Placer {
    /// A placer with no cell locked.
    pub fn new(puzzle: &Puzzle, start: &Board, dice: Shuffler) -> Self {
        let (size, cells) = (puzzle.size(), 0..puzzle.size().cells());
        let place = |cell| [size.row(cell) as u8, size.column(cell) as u8];
        let sources = |blank| {
            let source = |way: Move| Some((size.neighbour(blank, way.opposite())? as u8, way));
            Move::ALL.into_iter().filter_map(source).collect()
        };
        let mut cell_of = [0; MAX_CELLS];
        cells.clone().for_each(|cell| cell_of[usize::from(start.tiles()[cell])] = cell as u8);
        Self {
            puzzle: puzzle.clone(),
            coordinates: cells.clone().map(place).collect(),
            sources: cells.map(sources).collect(),
            locked: [false; MAX_CELLS],
            dice,
            tiles: start.tiles().into(),
            cells: cell_of,
            moves: Vec::new(),
        }
    }

    /// The rows and columns between two cells.
    fn steps(&self, a: u8, b: u8) -> u8 {
        let (a, b) = (self.coordinates[usize::from(a)], self.coordinates[usize::from(b)]);
        a[0].abs_diff(b[0]) + a[1].abs_diff(b[1])
    }

    /// The rows and columns between a cell and a tile's home.
    fn distance(&self, tile: u8, cell: u8) -> u8 {
        self.steps(cell, self.puzzle.home(tile) as u8)
    }

    /// The tile that belongs in a cell.
    fn tile_for(&self, home: u8) -> u8 {
        self.puzzle.goal().tiles()[usize::from(home)]
    }

    /// Carries out a stage, and protects its tile from later ones.
    pub fn perform(&mut self, stage: &Stage) {
        match stage {
            &Stage::Walk { home } => self.walk(home, &[home]),
            Stage::Turn { before, home, window } => {
                let tile = self.tile_for(*home);
                self.walk(*home, window);
                if self.cells[usize::from(tile)] != *home {
                    self.steer(tile, |cell| window.contains(&cell));
                    self.settle(&[*before, *home], window);
                }
            }
            Stage::Finish { window } => {
                let homes: Vec<u8> =
                    window.iter().copied().filter(|&c| self.tile_for(c) != BLANK).collect();
                self.settle(&homes, window);
            }
        }
        if let Stage::Walk { home } | Stage::Turn { home, .. } = stage {
            self.locked[usize::from(*home)] = true;
        }
    }

    /// Slides the tile in `from` into the blank beside it.
    fn slide(&mut self, from: u8) {
        let (tile, to) = (self.tiles[usize::from(from)], self.cells[usize::from(BLANK)]);
        let source = self.sources[usize::from(to)].iter().find(|&&(cell, _)| cell == from);
        let direction = source.expect("the cell is beside the blank").1;
        Slide { tile, from, to, direction }.apply(&mut self.tiles);
        self.cells.swap(usize::from(tile), usize::from(BLANK));
        if self.moves.pop_if(|last| last.opposite() == direction).is_none() {
            self.moves.push(direction);
        }
    }

    /// Walks the tile of `home` towards it, step by step, until it is in one of `ends`.
    fn walk(&mut self, home: u8, ends: &[u8]) {
        let tile = self.tile_for(home);
        loop {
            let at = self.cells[usize::from(tile)];
            if ends.contains(&at) {
                return;
            }
            let beside = self.sources[usize::from(at)].iter().map(|&(cell, _)| cell);
            let mut nearer = beside.filter(|&cell| self.steps(cell, home) < self.steps(at, home));
            let ahead = [nearer.next(), nearer.next()];
            self.steer(tile, |cell| ahead.contains(&Some(cell)));
            self.slide(at);
        }
    }

    /// Brings the blank to a wanted cell without moving `spared` or a locked tile, by Dijkstra's
    /// algorithm. Moves that help other tiles home count as cheap, and all are jittered.
    fn steer(&mut self, spared: u8, wanted: impl Fn(u8) -> bool) {
        /// The toll of a move that takes a tile from home, where one that helps it pays 1.
        const DETOUR_TOLL: u32 = 16;
        /// The random bits that are added to a toll. One throw of the dice serves all four directions.
        const JITTER_BITS: u32 = 4;
        let blank = self.cells[usize::from(BLANK)];
        let mut came_from = [None; MAX_CELLS];
        let mut frontier = BinaryHeap::from([Reverse((0, blank, blank))]);
        let end = loop {
            let Reverse((toll, cell, previous)) =
                frontier.pop().expect("the free cells are connected");
            if came_from[usize::from(cell)].is_some() {
                continue;
            }
            came_from[usize::from(cell)] = Some(previous);
            if wanted(cell) {
                break cell;
            }
            let jitter = self.dice.below(1 << (4 * JITTER_BITS)) as u32;
            for &(next, direction) in &self.sources[usize::from(cell)] {
                let tile = self.tiles[usize::from(next)];
                if tile == spared
                    || self.locked[usize::from(next)]
                    || came_from[usize::from(next)].is_some()
                {
                    continue;
                }
                let helps = self.distance(tile, cell) < self.distance(tile, next);
                let jitter = (jitter >> (JITTER_BITS * direction as u32)) % (1 << JITTER_BITS);
                let price = if helps { 1 } else { DETOUR_TOLL } + jitter;
                let toll = toll + price * u32::from(self.puzzle.cost(tile));
                frontier.push(Reverse((toll, next, cell)));
            }
        };
        let back = std::iter::successors(Some(end), |&cell| came_from[usize::from(cell)]);
        let route: Vec<u8> = back.take_while(|&cell| cell != blank).collect();
        route.into_iter().rev().for_each(|cell| self.slide(cell));
    }

    /// Puts up to three tiles in their `homes` by the fewest moves within a window that holds them
    /// and the blank. It is a breadth-first search over just their cells and the blank's.
    fn settle(&mut self, homes: &[u8], window: &[u8]) {
        // The blank's cell, then the tiles'. Unused entries follow the first tile.
        let mut start = [self.cells[usize::from(self.tile_for(homes[0]))]; 4];
        start[0] = self.cells[usize::from(BLANK)];
        for (cell, &home) in start[1..].iter_mut().zip(homes) {
            *cell = self.cells[usize::from(self.tile_for(home))];
        }
        let arrangements = (0..=homes.len()).map(|placed| window.len() - placed).product();
        let mut came_from = FxHashMap::with_capacity_and_hasher(arrangements, FxBuildHasher);
        let mut frontier = VecDeque::with_capacity(arrangements);
        came_from.insert(start, start);
        frontier.push_back(start);
        let end = loop {
            let cells = frontier.pop_front().expect("a solvable board can be settled");
            if homes.iter().zip(&cells[1..]).all(|(home, cell)| home == cell) {
                break cells;
            }
            let sources = self.sources[usize::from(cells[0])].iter();
            for &(from, _) in sources.filter(|(cell, _)| window.contains(cell)) {
                let mut next = cells.map(|cell| if cell == from { cells[0] } else { cell });
                next[0] = from;
                came_from.entry(next).or_insert_with(|| {
                    frontier.push_back(next);
                    cells
                });
            }
        };
        let back = std::iter::successors(Some(end), |cells| Some(came_from[cells]));
        let route: Vec<[u8; 4]> = back.take_while(|&cells| cells != start).collect();
        route.into_iter().rev().for_each(|cells| self.slide(cells[0]));
    }
}
