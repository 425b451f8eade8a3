//! The clock of a game. It is told the time, in milliseconds, at each move and about once a second.

use std::fmt;

/// A length of time in milliseconds. It displays as `1:02.345`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Elapsed(pub u64);

impl Elapsed {
    /// The same in seconds.
    pub fn seconds(self) -> f64 {
        self.0 as f64 / 1000.0
    }

    /// How many of some moves were made in each second, as `3.41`.
    pub fn pace(self, moves: u64) -> Option<String> {
        (self.0 > 0).then(|| format!("{:.2}", moves as f64 / self.seconds()))
    }
}

impl fmt::Display for Elapsed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{:02}.{:03}", self.0 / 60_000, self.0 / 1000 % 60, self.0 % 1000)
    }
}

/// The time that a game has taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stopwatch {
    pub elapsed: Elapsed,
    /// The time at which that was so, while it runs.
    read_at: Option<u64>,
    /// Whether it has passed over some time.
    pub was_paused: bool,
}

impl Stopwatch {
    /// If it has not been told the time for this long, the game was out of view.
    const PAUSE: u64 = 2500;

    /// One that stands at a reading.
    pub fn stopped_at(elapsed: Elapsed) -> Self {
        Self { elapsed, ..Self::default() }
    }

    /// What it shows at a time.
    pub fn at(self, now: u64) -> Elapsed {
        let gap = self.read_at.map(|then| now.saturating_sub(then));
        Elapsed(self.elapsed.0.saturating_add(gap.filter(|&gap| gap < Self::PAUSE).unwrap_or(0)))
    }

    /// Hears the time, and whether it is to run on from then.
    pub fn tell(&mut self, now: u64, runs: bool) {
        let was_paused =
            self.was_paused || self.read_at.is_some_and(|then| now.abs_diff(then) >= Self::PAUSE);
        *self = Self { elapsed: self.at(now), read_at: runs.then_some(now), was_paused };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_counts_neither_a_pause_nor_a_clock_that_was_set_back() {
        let mut watch = Stopwatch::default();
        for now in [5000, 5250, 6250, 90_000, 90_007, 100, 101] {
            watch.tell(now, true);
        }
        watch.tell(102, false);
        assert_eq!((watch.at(999), watch.was_paused), (Elapsed(1259), true));
        assert_eq!(
            (Elapsed(62_005).to_string(), Elapsed(4000).pace(10)),
            ("1:02.005".into(), Some("2.50".into()))
        );
    }
}
