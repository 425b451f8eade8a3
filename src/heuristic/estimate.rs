//! The number type of g, h and f.

use std::fmt;

use derive_more::{Add, AddAssign, Sub, Sum};

/// A cost that may have a fraction, kept as a whole number of billionths.
///
/// Integers add and compare exactly, and alike on every platform, so rounding never breaks a tie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
// Costs add and subtract as their billionths do.
#[derive(Add, AddAssign, Sub, Sum, serde::Serialize, serde::Deserialize)]
pub(crate) struct Estimate(u64);

impl Estimate {
    pub const ZERO: Self = Self(0);
    /// More than any cost that a search meets.
    pub const INFINITE: Self = Self(u64::MAX);
    /// Values that differ by no more than this count as equal, so that rounding refutes nothing.
    pub const TOLERANCE: f64 = 1e-9;
    /// The most that a heuristic may give. Any g can be added to it without overflow.
    pub const LARGEST: f64 = 1e9;
    const PARTS: u64 = 1_000_000_000;

    /// A whole cost.
    pub const fn whole(cost: u64) -> Self {
        Self(cost * Self::PARTS)
    }

    /// The nearest to a real number, unless that is negative, above [`Self::LARGEST`] or undefined.
    pub fn nearest(value: f64) -> Option<Self> {
        let usable = (-Self::TOLERANCE..=Self::LARGEST).contains(&value);
        usable.then_some(Self((value * Self::PARTS as f64 + 0.5) as u64))
    }

    /// As [`Self::nearest`], if so little is lost that a whole board of such terms adds up exactly.
    pub fn exactly(value: f64) -> Option<Self> {
        let loss = |rounded: &Self| (rounded.0 as f64 - value * Self::PARTS as f64).abs();
        Self::nearest(value).filter(|rounded| loss(rounded) < 1e-4)
    }

    /// As a real number.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / Self::PARTS as f64
    }

    /// Whether it is above another by more than the tolerance.
    pub fn exceeds(self, other: Self) -> bool {
        self.0.saturating_sub(1) > other.0
    }

    /// The least whole cost that this one does not [exceed](Self::exceeds).
    pub fn ceil(self) -> u64 {
        self.0.saturating_sub(1).div_ceil(Self::PARTS)
    }

    /// As a field of a record: a number, with no fraction if it has none.
    pub fn field(self) -> serde_json::Value {
        let whole = self.ceil();
        if self == Self::whole(whole) { whole.into() } else { self.to_f64().into() }
    }

    /// To three decimal places, for reading: `14.667`, `12`.
    pub fn brief(self) -> String {
        const THOUSANDTH: u64 = Estimate::PARTS / 1000;
        Self(self.0.saturating_add(THOUSANDTH / 2) / THOUSANDTH * THOUSANDTH).to_string()
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{}.{:09}", self.0 / Self::PARTS, self.0 % Self::PARTS);
        f.pad(text.trim_end_matches('0').trim_end_matches('.'))
    }
}
