//! What a table is of, and what its entries say.

use super::cohorts::Cohorts;
use crate::puzzle::Size;

/// All that a table depends on. Patterns with equal descriptions share one table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Description {
    pub size: Size,
    /// By member: its cell in the goal.
    pub homes: Vec<u8>,
    /// By member: the waste of one move away from home.
    pub weights: Vec<u8>,
    /// The blank's cell in the goal.
    pub blank: u8,
    pub encoding: Encoding,
}

impl Description {
    /// The arrangements of its members, not counting the blank.
    pub fn arrangements(&self) -> u64 {
        (0..self.homes.len()).map(|placed| (self.size.cells() - placed) as u64).product()
    }

    /// A lower bound on the bytes of its table.
    pub fn least_bytes(&self) -> u64 {
        self.arrangements() >> self.encoding.packing()
    }
}

/// What a table's entries say. A search keeps a *value* for each pattern, which the entries update.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoding {
    /// A byte: the waste, which is the value too. More than 255 is stored as 255, which only
    /// underestimates.
    Waste,
    /// A bit: the one worth 2 in the number of moves that the pattern needs, which is the value.
    ///
    /// It suits only equal costs. A move then changes that number by exactly 1, and one more and
    /// one fewer differ in this bit, so it tells a search whether it went uphill or down. The table
    /// is an eighth of the size, and so mostly in the processor's cache.
    Slope,
}

impl Encoding {
    /// The entries from the start of one cohort to that of the next. Bits fill whole words.
    pub(super) fn stride(self, orders: usize) -> usize {
        match self {
            Self::Waste => orders,
            Self::Slope => orders.next_multiple_of(u64::BITS as usize),
        }
    }

    /// The binary logarithm of the number of entries in a byte.
    pub(super) fn packing(self) -> u32 {
        match self {
            Self::Waste => 0,
            Self::Slope => 3,
        }
    }

    /// The size of a table over these cohorts.
    pub(super) fn bytes(self, cohorts: &Cohorts) -> usize {
        cohorts.count() * (self.stride(cohorts.orders.count()) >> self.packing())
    }

    /// The memory that building a table takes, in tables of the finished size.
    pub(super) fn room(self) -> u64 {
        match self {
            Self::Waste => 1,
            // The places reached, those expanded, and the table.
            Self::Slope => 3,
        }
    }

    /// A pattern's value after a move that led to `entry`.
    pub fn follow(self, value: u8, entry: u8) -> u8 {
        match self {
            Self::Waste => entry,
            Self::Slope => {
                // It is one more, unless `entry`, which is its bit worth 2, makes it one fewer.
                let more = value.wrapping_add(1);
                more.wrapping_sub((more ^ entry << 1) & 2)
            }
        }
    }

    /// How much more a solution must waste, once a move has taken a pattern's value from `old` to
    /// `new`. The move itself wasted `detour`, and a unit in the table stands for `scale`.
    pub fn rise(self, [old, new]: [u8; 2], detour: u8, scale: u32) -> i32 {
        match self {
            Self::Waste => i32::from(detour) + scale as i32 * (i32::from(new) - i32::from(old)),
            // Every detour wastes `scale`. Downhill, any detour was counted already. Uphill, the move
            // is one that wasn't, or forces one later.
            Self::Slope => scale as i32 * i32::from(new == old.wrapping_add(1)),
        }
    }
}
