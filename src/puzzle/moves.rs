//! Moves, named by the direction in which the tile slides.

use std::fmt;

/// The number that stands for the blank.
pub(crate) const BLANK: u8 = 0;

/// The direction in which **the tile** slides. The blank goes the opposite way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Move {
    /// The tile below the blank slides up.
    Up,
    /// The tile above the blank slides down.
    Down,
    /// The tile right of the blank slides left.
    Left,
    /// The tile left of the blank slides right.
    Right,
}

/// Why a move can't be read or made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// A letter other than U, D, L and R.
    #[error("{0:?} is not a move: use U, D, L or R")]
    Letter(char),
    /// The blank is at the edge, so that no tile can slide that way.
    #[error("no tile can slide {}: the blank is at the edge", .0.word().to_ascii_lowercase())]
    Blocked(Move),
}

impl Move {
    /// Every move, in the order of their discriminants.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The move that undoes this one. It is also this move as named by the blank.
    pub fn opposite(self) -> Self {
        // They are listed in opposite pairs. A `match` would become a jump that is hard to predict.
        Self::ALL[self as usize ^ 1]
    }

    /// `U`, `D`, `L` or `R`.
    pub fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    /// `UP`, `DOWN`, `LEFT` or `RIGHT`.
    pub(crate) fn word(self) -> &'static str {
        ["UP", "DOWN", "LEFT", "RIGHT"][self as usize]
    }
}

impl TryFrom<char> for Move {
    type Error = MoveError;

    fn try_from(letter: char) -> Result<Self, MoveError> {
        Self::ALL
            .into_iter()
            .find(|direction| direction.letter() == letter.to_ascii_uppercase())
            .ok_or(MoveError::Letter(letter))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.letter())
    }
}

/// A sequence of moves as its letters: `DLDRU`.
pub(crate) fn letters(moves: &[Move]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}

/// Whose direction names a move on display. JSON and CSV always give the tile's.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    serde::Serialize,
    serde::Deserialize,
    derive_more::Display,
)]
#[display("{}", self.word())]
pub(crate) enum Naming {
    #[default]
    Tile,
    Blank,
}

impl Naming {
    /// `tile` or `blank`, as flags and links have it.
    pub fn word(self) -> &'static str {
        ["tile", "blank"][self as usize]
    }

    /// A move as it is to be shown.
    pub fn show(self, direction: Move) -> Move {
        match self {
            Self::Tile => direction,
            Self::Blank => direction.opposite(),
        }
    }

    /// Moves as they are to be shown: `DLDRU`.
    pub fn letters(self, moves: &[Move]) -> String {
        moves.iter().map(|&direction| self.show(direction).letter()).collect()
    }
}

/// A move on a particular board: which tile slides, and between which cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slide {
    pub tile: u8,
    /// The tile's cell before the move, and so the blank's after it.
    pub from: u8,
    /// The blank's cell before the move.
    pub to: u8,
    pub direction: Move,
}

impl Slide {
    /// The slide that undoes this one.
    pub fn reversed(self) -> Self {
        Self { tile: self.tile, from: self.to, to: self.from, direction: self.direction.opposite() }
    }

    /// Makes the move on a board's tiles, given in reading order.
    pub fn apply(self, tiles: &mut [u8]) {
        tiles[usize::from(self.to)] = self.tile;
        tiles[usize::from(self.from)] = BLANK;
    }
}
