//! The outline of a whole run, in a fixed amount of memory however long it is.

use serde::{Deserialize, Serialize};

/// Numbers over a range that is cut into equal bins. The bins widen as the range grows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Series {
    /// Each bin spans 2 to this power.
    pub shift: u32,
    /// The first begins at 0.
    pub bins: Vec<u64>,
}

impl Series {
    const MOST_BINS: u64 = 256;

    /// Puts a value in the bin of `x`. `merge` makes one value of two.
    pub(super) fn put(&mut self, x: u64, value: u64, merge: fn(u64, u64) -> u64) {
        while x >> self.shift >= Self::MOST_BINS {
            self.bins =
                self.bins.chunks(2).map(|pair| pair.iter().copied().fold(0, merge)).collect();
            self.shift += 1;
        }
        let bin = (x >> self.shift) as usize;
        if bin >= self.bins.len() {
            self.bins.resize(bin + 1, 0);
        }
        self.bins[bin] = merge(self.bins[bin], value);
    }
}

/// The two charts of a run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Profile {
    /// The nodes popped, by their f rounded up. For IDS, by their depth.
    pub by_f: Series,
    /// The frontier's greatest size, by the number of nodes popped before.
    pub frontier: Series,
}
