//! The true cost of every state, nearest the goal first: Dijkstra's algorithm, run from the goal.
//!
//! A move costs the same as the move that undoes it, so the cost from the goal is the cost to it.

use rustc_hash::FxHashMap;

use crate::puzzle::{BLANK, Move, Puzzle, Slide};

/// A walk over a puzzle's states that can be paused after each.
pub(crate) struct TrueCosts {
    puzzle: Puzzle,
    /// By the blank's cell: each cell from which a tile can slide there, and its direction.
    exits: Vec<Vec<(u8, Move)>>,
    /// By cost: the boards reached at that cost, end to end.
    buckets: Vec<Vec<u8>>,
    /// The bucket that is being emptied.
    cost: usize,
    numbers: Numbers,
    /// By number.
    costs: Vec<u32>,
    /// What the latest visit borrows.
    tiles: Vec<u8>,
    slides: Vec<Slide>,
    nearer: Vec<usize>,
}

/// A state. States are numbered from 0 in the order of their visits.
pub(crate) struct Visit<'a> {
    pub tiles: &'a [u8],
    /// The least cost of solving it.
    pub cost: u64,
    /// The moves that can be made.
    pub slides: &'a [Slide],
    /// The numbers of the states to which the first move of a cheapest solution leads.
    pub nearer: &'a [usize],
}

/// The number of each state visited, plus 1.
enum Numbers {
    /// By the [`rank`] of the board, with 0 for the others.
    Ranked(Vec<u32>),
    Hashed(FxHashMap<Box<[u8]>, u32>),
}

impl Numbers {
    /// A board's number, if it has been visited.
    fn get(&self, tiles: &[u8]) -> Option<usize> {
        let stored = match self {
            Self::Ranked(numbers) => numbers[rank(tiles)],
            Self::Hashed(numbers) => *numbers.get(tiles)?,
        };
        (stored as usize).checked_sub(1)
    }

    /// Numbers a board, unless it has a number. Returns whether it did so.
    fn claim(&mut self, tiles: &[u8], number: usize) -> bool {
        let stored = match self {
            Self::Ranked(numbers) => &mut numbers[rank(tiles)],
            Self::Hashed(numbers) => numbers.entry(tiles.into()).or_default(),
        };
        let is_new = *stored == 0;
        if is_new {
            *stored = number as u32 + 1;
        }
        is_new
    }
}

/// A board's position among all the arrangements of its tiles, in dictionary order.
fn rank(tiles: &[u8]) -> usize {
    // Four bits for each tile count the smaller tiles that are still to come.
    let mut smaller: u64 = 0x98_7654_3210;
    tiles.iter().zip((1..=tiles.len()).rev()).fold(0, |rank, (&tile, choices)| {
        let digit = ((smaller >> (4 * tile)) & 0xf) as usize;
        smaller -= (0x11_1111_1110 << (4 * tile)) & 0xff_ffff_ffff;
        rank * choices + digit
    })
}

impl TrueCosts {
    /// Up to this many cells, a walk can reach every state: there are at most 1,814,400.
    pub const MOST_CELLS: usize = 10;

    /// A walk whose first visit will be to the goal.
    pub fn new(puzzle: &Puzzle) -> Self {
        let (size, goal) = (puzzle.size(), puzzle.goal().tiles().to_vec());
        let exits = (0..size.cells()).map(|blank| {
            let exit = |way: Move| Some((size.neighbour(blank, way)? as u8, way.opposite()));
            Move::ALL.into_iter().filter_map(exit).collect()
        });
        Self {
            puzzle: puzzle.clone(),
            exits: exits.collect(),
            buckets: vec![goal.clone()],
            cost: 0,
            numbers: match size.cells() {
                cells @ ..=Self::MOST_CELLS => Numbers::Ranked(vec![0; (1..=cells).product()]),
                _ => Numbers::Hashed(FxHashMap::default()),
            },
            costs: Vec::new(),
            tiles: goal,
            slides: Vec::new(),
            nearer: Vec::new(),
        }
    }

    /// The number of states visited.
    pub fn visited(&self) -> usize {
        self.costs.len()
    }

    /// Whether a board has been visited.
    pub fn knows(&self, tiles: &[u8]) -> bool {
        self.numbers.get(tiles).is_some()
    }

    /// A board's true cost, if it has been visited.
    pub fn cost_of(&self, tiles: &[u8]) -> Option<u64> {
        self.numbers.get(tiles).map(|number| self.costs[number].into())
    }

    /// Whether every state that is as cheap as the last one visited has been visited.
    pub fn is_between_costs(&mut self) -> bool {
        let Some(bucket) = self.buckets.get_mut(self.cost) else { return true };
        while let Some(last) = bucket.len().checked_sub(self.tiles.len()) {
            if self.numbers.get(&bucket[last..]).is_none() {
                return false;
            }
            bucket.truncate(last);
        }
        true
    }

    /// Visits the cheapest state that is left.
    pub fn visit(&mut self) -> Option<Visit<'_>> {
        loop {
            let bucket = self.buckets.get_mut(self.cost)?;
            let Some(last) = bucket.len().checked_sub(self.tiles.len()) else {
                *bucket = Vec::new();
                self.cost += 1;
                continue;
            };
            self.tiles.copy_from_slice(&bucket[last..]);
            bucket.truncate(last);
            if self.numbers.claim(&self.tiles, self.costs.len()) {
                break;
            }
        }
        self.costs.push(self.cost as u32);
        self.expand();
        let (tiles, slides, nearer) = (&self.tiles, &self.slides, &self.nearer);
        Some(Visit { tiles, cost: self.cost as u64, slides, nearer })
    }

    /// Lists the moves from `self.tiles`, and puts the new boards that they reach in their buckets.
    fn expand(&mut self) {
        self.slides.clear();
        self.nearer.clear();
        let blank = self.tiles.iter().position(|&tile| tile == BLANK).unwrap_or_default();
        for &(from, direction) in &self.exits[blank] {
            let slide =
                Slide { tile: self.tiles[usize::from(from)], from, to: blank as u8, direction };
            let price = usize::from(self.puzzle.cost(slide.tile));
            slide.apply(&mut self.tiles);
            match self.numbers.get(&self.tiles) {
                Some(next) if self.costs[next] as usize + price == self.cost => {
                    self.nearer.push(next)
                }
                Some(_) => {}
                None => {
                    if self.buckets.len() <= self.cost + price {
                        self.buckets.resize(self.cost + price + 1, Vec::new());
                    }
                    self.buckets[self.cost + price].extend_from_slice(&self.tiles);
                }
            }
            slide.reversed().apply(&mut self.tiles);
            self.slides.push(slide);
        }
    }
}
