//! Boards packed for storage: a `u64` up to 16 cells, a `u128` up to 25, and bytes beyond.

use crate::puzzle::Slide;

/// A board as a small value without its size. Unused cells hold 0.
pub(in crate::search) trait State:
    Copy + Eq + std::hash::Hash + Send + 'static
{
    /// The most cells that it can hold.
    const CELLS: usize;
    /// A byte for each of those.
    type Tiles: AsRef<[u8]> + Send;

    /// Packs tiles given in reading order.
    fn pack(tiles: &[u8]) -> Self;

    /// The tiles in reading order, and then the unused cells.
    fn unpack(&self) -> Self::Tiles;

    /// The tile in a cell.
    fn tile(&self, cell: usize) -> u8;

    /// The board after a slide.
    fn after(&self, slide: Slide) -> Self;

    /// A hash whose every bit depends on every cell. It is the same on all platforms.
    fn digest(&self) -> u64;
}

/// Stirs a word, so that boards one move apart get unrelated hashes.
fn mix(word: u64) -> u64 {
    /// 2^64 divided by the golden ratio, the usual multiplier.
    const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
    let word = (word ^ word >> 32).wrapping_mul(GOLDEN);
    let word = (word ^ word >> 29).wrapping_mul(GOLDEN);
    word ^ word >> 32
}

/// Implements [`State`] for an integer that gives each cell `$bits` bits.
macro_rules! packed_state {
    ($word:ty, $bits:literal, $digest:expr) => {
        impl State for $word {
            const CELLS: usize = <$word>::BITS as usize / $bits;
            type Tiles = [u8; Self::CELLS];

            fn pack(tiles: &[u8]) -> Self {
                tiles.iter().rev().fold(0, |word, &tile| word << $bits | Self::from(tile))
            }

            fn unpack(&self) -> Self::Tiles {
                std::array::from_fn(|cell| self.tile(cell))
            }

            fn tile(&self, cell: usize) -> u8 {
                (self >> ($bits * cell)) as u8 & ((1 << $bits) - 1)
            }

            fn after(&self, slide: Slide) -> Self {
                let tile = Self::from(slide.tile);
                self ^ tile << ($bits * slide.from) ^ tile << ($bits * slide.to)
            }

            fn digest(&self) -> u64 {
                $digest(*self)
            }
        }
    };
}

packed_state!(u64, 4, mix);
packed_state!(u128, 5, |word: u128| mix(word as u64 ^ mix((word >> 64) as u64)));

impl<const N: usize> State for [u8; N] {
    const CELLS: usize = N;
    type Tiles = Self;

    fn pack(tiles: &[u8]) -> Self {
        std::array::from_fn(|cell| tiles.get(cell).copied().unwrap_or(0))
    }

    fn unpack(&self) -> Self {
        *self
    }

    fn tile(&self, cell: usize) -> u8 {
        self[cell]
    }

    fn after(&self, slide: Slide) -> Self {
        let mut tiles = *self;
        slide.apply(&mut tiles);
        tiles
    }

    fn digest(&self) -> u64 {
        self.as_chunks().0.iter().fold(0, |hash, &bytes| mix(hash ^ u64::from_le_bytes(bytes)))
    }
}

/// Evaluates `$body` with `$state` as the smallest [`State`] type that holds `$cells` cells.
macro_rules! with_state {
    ($cells:expr, $state:ident => $body:expr) => {
        match $cells {
            0..=16 => {
                type $state = u64;
                $body
            }
            17..=25 => {
                type $state = u128;
                $body
            }
            26..=64 => {
                type $state = [u8; 64];
                $body
            }
            _ => {
                type $state = [u8; $crate::puzzle::MAX_CELLS];
                $body
            }
        }
    };
}
pub(in crate::search) use with_state;
