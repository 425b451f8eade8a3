//! The tiles that a formula chooses for a pattern, as in `pdb(1,2,3,4)`.

use arrayvec::ArrayVec;

use super::orders::MAX_MEMBERS;
use crate::notation::join;

/// From one to [`Self::MOST`] different tiles, in rising order.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
#[display("pdb({})", join(_0, ","))]
pub(crate) struct ChosenTiles(ArrayVec<u8, MAX_MEMBERS>);

/// Why a tile can't join a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Repeated,
    Full,
}

impl ChosenTiles {
    /// The most tiles on any board. A large board allows fewer.
    pub const MOST: usize = MAX_MEMBERS;

    /// A pattern of one tile.
    pub fn of(tile: u8) -> Self {
        Self([tile].into_iter().collect())
    }

    /// Adds a tile.
    pub fn add(&mut self, tile: u8) -> Result<(), Refusal> {
        let place = self.0.binary_search(&tile).err().ok_or(Refusal::Repeated)?;
        self.0.try_insert(place, tile).map_err(|_| Refusal::Full)
    }

    /// The tiles, member by member.
    pub fn members(&self) -> &[u8] {
        &self.0
    }

    /// Whether a tile is one of them.
    pub fn has(&self, tile: u8) -> bool {
        self.0.contains(&tile)
    }
}
