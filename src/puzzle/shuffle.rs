//! Seeded random boards.
//!
//! Seeds get printed in course notes, so a seed must give the same boards on every platform and in
//! every release. ChaCha's stream is fixed by its specification, and the rest is spelt out here.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::{BLANK, Board, Move, Puzzle, Solvability};

/// A reproducible source of boards.
#[derive(Clone, Debug)]
pub(crate) struct Shuffler(ChaCha8Rng);

impl Shuffler {
    /// Starts the sequence that a seed names.
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// 64 random bits.
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`. With 64 random bits the bias is too small to observe.
    pub fn below(&mut self, bound: usize) -> usize {
        (self.word() % bound as u64) as usize
    }

    /// A number from 0 up to 1, from the 53 bits that it can hold exactly.
    pub fn fraction(&mut self) -> f64 {
        (self.word() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// A board drawn uniformly from those that can reach the goal.
    pub fn solvable(&mut self, puzzle: &Puzzle) -> Board {
        let mut board = puzzle.goal().clone();
        for cell in (1..puzzle.size().cells()).rev() {
            board.swap(cell, self.below(cell + 1));
        }
        if !Solvability::of(&board, puzzle).is_solvable() {
            flip_parity(&mut board);
        }
        board
    }

    /// A board drawn uniformly from those that can't reach the goal.
    pub fn unsolvable(&mut self, puzzle: &Puzzle) -> Board {
        let mut board = self.solvable(puzzle);
        flip_parity(&mut board);
        board
    }

    /// The board after `length` random moves from the goal, none of which undoes the one before.
    pub fn walk(&mut self, puzzle: &Puzzle, length: usize) -> Board {
        self.walk_from(puzzle.goal().clone(), length)
    }

    /// The same from any board.
    pub fn walk_from(&mut self, mut board: Board, length: usize) -> Board {
        let (mut made, mut back) = (0, None);
        while made < length {
            let direction = Move::ALL[self.below(4)];
            if Some(direction) != back && board.slide(direction).is_ok() {
                back = Some(direction.opposite());
                made += 1;
            }
        }
        board
    }
}

/// Swaps the first two tiles. That pairs each solvable board with one unsolvable board.
fn flip_parity(board: &mut Board) {
    match board.tiles() {
        [BLANK, ..] => board.swap(1, 2),
        [_, BLANK, ..] => board.swap(0, 2),
        _ => board.swap(0, 1),
    }
}
