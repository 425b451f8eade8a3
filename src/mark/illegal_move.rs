//! The moves that a list may hold, and a board doesn't allow.

use crate::puzzle::{Move, Naming, Size};

/// Why a move can't be made.
#[derive(Debug, thiserror::Error)]
pub(super) enum IllegalMove {
    #[error("no tile can slide {}", .0.word().to_ascii_lowercase())]
    NoTile(Move),
    #[error("the blank can't go {}", .0.word().to_ascii_lowercase())]
    OffTheBoard(Move),
    #[error("tile {0} is not next to the blank")]
    NotAdjacent(u8),
    #[error("{} would slide tile {slid}, and not {named}", written.word().to_ascii_lowercase())]
    OtherTile { written: Move, slid: u8, named: u8 },
}

impl IllegalMove {
    /// That of a direction which the edge of the board stops.
    pub fn blocked(written: Move, naming: Naming) -> Self {
        match naming {
            Naming::Tile => Self::NoTile(written),
            Naming::Blank => Self::OffTheBoard(written),
        }
    }
}

/// A cell's neighbour to a program that doesn't check for the ends of rows.
pub(super) fn wrapping_neighbour(size: Size, cell: usize, way: Move) -> Option<usize> {
    match way {
        Move::Left => cell.checked_sub(1),
        Move::Right => Some(cell + 1).filter(|&next| next < size.cells()),
        Move::Up | Move::Down => size.neighbour(cell, way),
    }
}
