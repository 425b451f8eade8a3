//! The weights, made ready for one puzzle.
//!
//! A board's value is built up by putting its tiles down one by one on an empty board: each adds
//! its *gain*. A move lifts one tile and puts it down again, so it changes the value by the
//! difference of two gains, however large the board is.

use super::grid::{Cell, Grid, SPOTS, Way, spot};
use super::terms::{BONDS, SLOTS, Tally, for_each_slot, own_weights};
use super::weights::{MOVE, Weights};
use crate::heuristic::from_scratch::FromScratch;
use crate::heuristic::manhattan::manhattan;
use crate::heuristic::{Estimator, Pricing};
use crate::puzzle::{BLANK, Move, Puzzle, Shuffler};

/// A tile on a spot.
#[derive(Clone, Copy, Debug)]
struct Seat {
    cell: Cell,
    /// Its Manhattan distance and its own terms.
    value: i32,
    /// A random number. A board's hash is the exclusive or of its tiles' keys.
    key: u64,
}

/// What a move would do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Change {
    /// The one that slides.
    pub tile: u8,
    /// To be added to the value.
    pub value: i32,
    /// The bits of the hash that flip.
    pub hash: u64,
}

/// All that is known of a tile.
#[derive(Clone, Debug)]
struct Tile {
    /// By spot.
    seats: [Seat; SPOTS],
    /// The tiles that it has [`BONDS`] with. The blank stands for none.
    partners: [u8; 4],
}

/// Values the boards of one puzzle, in [`MOVE`]s.
#[derive(Debug)]
pub(crate) struct Ranking {
    puzzle: Puzzle,
    weights: Weights,
    /// By number.
    tiles: Vec<Tile>,
    /// The sum of the gains of the goal's tiles.
    at_goal: i32,
}

impl Ranking {
    /// A ranking whose values estimate the moves that remain.
    pub fn new(puzzle: &Puzzle, weights: &Weights) -> Self {
        Self::adjusted(puzzle, weights, |_, _| 0)
    }

    /// As [`Self::new`], with something added for each tile on each cell away from its home.
    pub fn adjusted(
        puzzle: &Puzzle,
        weights: &Weights,
        mut adjustment: impl FnMut(u8, usize) -> i32,
    ) -> Self {
        let (size, goal) = (puzzle.size(), puzzle.goal().tiles());
        let mut homes = Grid::empty(size);
        for (home, &tile) in goal.iter().enumerate() {
            homes.cells[spot(size, home)].tile = tile;
        }
        let mut dice = Shuffler::new(0);
        let tile = |tile: u8| {
            let home = puzzle.home(tile);
            let mut seats = [Seat { cell: Cell::WALL, value: 0, key: 0 }; _];
            for cell in 0..size.cells() {
                let way = Way::between(size, cell, home);
                let value = own_weights(puzzle, tile, cell).map_or(0, |own| {
                    let own = own.map(|weight| i32::from(weights.by_term[weight]));
                    MOVE * way.steps() + own.iter().sum::<i32>() + adjustment(tile, cell)
                });
                seats[spot(size, cell)] =
                    Seat { cell: Cell::new(tile, way), value, key: dice.word() };
            }
            Tile { seats, partners: BONDS.map(homes.around(spot(size, home))).map(|it| it.tile) }
        };
        let tiles = [BLANK].into_iter().chain(puzzle.tiles()).map(tile).collect();
        let ranking = Self { puzzle: puzzle.clone(), weights: weights.clone(), tiles, at_goal: 0 };
        Self { at_goal: ranking.value(goal), ..ranking }
    }

    /// Its puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// A tile on a spot.
    #[inline]
    fn seat(&self, tile: u8, spot: usize) -> &Seat {
        &self.tiles[usize::from(tile)].seats[spot]
    }

    /// Puts a board's tiles down one by one. `before` sees each tile and its cell beforehand.
    fn lay(&self, tiles: &[u8], mut before: impl FnMut(&Grid, u8, usize)) -> Grid {
        let size = self.puzzle.size();
        let mut grid = Grid::empty(size);
        for (cell, &tile) in tiles.iter().enumerate() {
            let spot = spot(size, cell);
            if tile == BLANK {
                grid.blank = spot;
            } else {
                before(&grid, tile, cell);
                grid.put(self.seat(tile, spot).cell, spot);
            }
        }
        grid
    }

    /// A board, ready for moves.
    pub fn grid(&self, tiles: &[u8]) -> Grid {
        self.lay(tiles, |_, _, _| {})
    }

    /// A grid's tiles, in reading order.
    pub fn read(&self, grid: &Grid) -> Vec<u8> {
        let size = self.puzzle.size();
        (0..size.cells()).map(|cell| grid.cells[spot(size, cell)].tile).collect()
    }

    /// What putting a tile down on an empty spot adds to the value.
    #[inline]
    fn gain(&self, grid: &Grid, tile: u8, spot: usize) -> i32 {
        let Tile { seats, partners } = &self.tiles[usize::from(tile)];
        let (gains, Seat { cell, mut value, .. }) = (&*self.weights.gains, seats[spot]);
        for_each_slot(grid, (cell, spot), *partners, |slot| {
            value += i32::from(gains[slot % SLOTS])
        });
        value
    }

    /// A board's value, from scratch. The goal's is 0.
    pub fn value(&self, tiles: &[u8]) -> i32 {
        let (size, mut sum) = (self.puzzle.size(), 0);
        self.lay(tiles, |grid, tile, cell| sum += self.gain(grid, tile, spot(size, cell)));
        sum - self.at_goal
    }

    /// A board's hash, from scratch.
    pub fn hash(&self, tiles: &[u8]) -> u64 {
        let (size, mut hash) = (self.puzzle.size(), 0);
        self.lay(tiles, |_, tile, cell| hash ^= self.seat(tile, spot(size, cell)).key);
        hash
    }

    /// What a move would do, if it can be made. The grid is left as it was.
    #[inline]
    pub fn try_move(&self, grid: &mut Grid, direction: Move) -> Option<Change> {
        let from = grid.source(direction);
        let lifted = Some(grid.cells[from]).filter(|cell| cell.tile != BLANK)?;
        grid.cells[from] = Cell::EMPTY;
        let [before, after] = [from, grid.blank].map(|spot| self.gain(grid, lifted.tile, spot));
        grid.cells[from] = lifted;
        let hash = self.seat(lifted.tile, from).key ^ self.seat(lifted.tile, grid.blank).key;
        Some(Change { tile: lifted.tile, value: after - before, hash })
    }

    /// Makes a move that is known to be legal.
    #[inline]
    pub fn make_move(&self, grid: &mut Grid, direction: Move) {
        let (from, to) = (grid.source(direction), grid.blank);
        let tile = std::mem::replace(&mut grid.cells[from], Cell::EMPTY).tile;
        grid.put(self.seat(tile, to).cell, to);
        grid.blank = from;
    }

    /// Counts a board's terms, `times` over.
    pub fn count(&self, tiles: &[u8], times: f32, tally: &mut Tally) {
        self.lay(tiles, |grid, tile, cell| {
            let spot = spot(self.puzzle.size(), cell);
            let Tile { seats, partners } = &self.tiles[usize::from(tile)];
            let seat = (seats[spot].cell, spot);
            for_each_slot(grid, seat, *partners, |slot| tally.slots[slot] += times);
            for weight in own_weights(&self.puzzle, tile, cell).into_iter().flatten() {
                tally.own[weight] += times;
            }
        });
    }
}

/// The heuristic `learned`: the value to the nearest move, but at least Manhattan distance.
pub(in crate::heuristic) fn learned(puzzle: &Puzzle) -> impl Estimator + use<> {
    let ranking = Ranking::new(puzzle, Weights::trained());
    let floor = manhattan(puzzle, Pricing::Moves);
    FromScratch::new(puzzle, move |tiles| {
        let distance = floor.total(tiles).ceil();
        u64::try_from((ranking.value(tiles) + MOVE / 2) / MOVE).unwrap_or(0).max(distance)
    })
}
