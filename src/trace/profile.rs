//! The outline of a whole run, in a fixed amount of memory however long it is.

use serde::{Deserialize, Serialize};

use crate::search::{Aside, Event};

/// Numbers over a range that is cut into equal bins. The bins widen as the range grows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Series {
    /// Each bin spans 2 to this power.
    pub shift: u32,
    /// The first begins at 0.
    pub bins: Vec<u64>,
    /// One more than the greatest `x` that has a value.
    pub end: u64,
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
        self.end = self.end.max(x + 1);
    }

    /// For a sum of thousandths at every `x`: the middle of each bin, and its mean.
    pub fn means(&self) -> impl Iterator<Item = (f64, f64)> {
        self.bins.iter().zip(0_u64..).map(|(&sum, bin)| {
            let (first, end) = (bin << self.shift, self.end.min((bin + 1) << self.shift));
            ((first + end - 1) as f64 / 2.0, sum as f64 / 1000.0 / (end - first) as f64)
        })
    }
}

/// The charts of a run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Profile {
    /// The nodes popped, by their f rounded up. For IDS, by their depth; for a local search, by h.
    pub by_f: Series,
    /// The frontier's greatest size, by the number of nodes popped before.
    pub frontier: Series,
    /// For a local search, h and any temperature by the steps taken: their sums, in thousandths.
    pub h: Series,
    pub temperature: Series,
}

impl Profile {
    /// Takes in an event of a search, which `is_local` or not.
    pub(super) fn hear(&mut self, event: Event, is_local: bool) {
        let thousandths = |value: f64| (value * 1000.0).round() as u64;
        match event {
            Event::Popped { f, before, .. } => {
                self.by_f.put(f.ceil(), 1, u64::saturating_add);
                self.frontier.put(before.popped, before.final_frontier, u64::max);
                if is_local {
                    self.h.put(before.popped, thousandths(f.to_f64()), u64::saturating_add);
                }
            }
            Event::Aside(Aside::Drew { temperature, .. }) => {
                self.temperature.put(self.h.end - 1, thousandths(temperature), u64::saturating_add);
            }
            _ => {}
        }
    }
}
