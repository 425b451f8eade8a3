//! The number type of g, h and f.

use std::fmt;
use std::ops::{Add, AddAssign, Sub};

/// A cost that may have a fraction, kept as a whole number of billionths.
///
/// Integers add and compare exactly, and alike on every platform, so rounding never breaks a tie.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
)]
pub(crate) struct Estimate(u64);

impl Estimate {
    pub const ZERO: Self = Self(0);
    /// More than any cost that a search meets.
    pub const INFINITE: Self = Self(u64::MAX);
    const PARTS: u64 = 1_000_000_000;

    /// A whole cost.
    pub const fn whole(cost: u64) -> Self {
        Self(cost * Self::PARTS)
    }

    /// The least whole cost that is not below this one.
    pub fn ceil(self) -> u64 {
        self.0.div_ceil(Self::PARTS)
    }
}

impl Add for Estimate {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Estimate {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Estimate {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl std::iter::Sum for Estimate {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{}.{:09}", self.0 / Self::PARTS, self.0 % Self::PARTS);
        f.pad(text.trim_end_matches('0').trim_end_matches('.'))
    }
}
