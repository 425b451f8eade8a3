//! The times of the games that were won, and their averages. `docs/page.md` has the stored format.

use std::fmt;

use rustc_hash::FxHashSet;

use super::stopwatch::Elapsed;
use crate::notation::join;
use crate::puzzle::Size;

/// One game that was won unaided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Win {
    pub size: Size,
    pub time: Elapsed,
    pub moves: u64,
    pub slides: u64,
    /// When, in milliseconds since 1970.
    pub date: u64,
}

impl Win {
    /// The win on a stored line, unless that is damaged. Any further fields are passed over.
    fn read(line: &str) -> Option<Self> {
        let mut fields = line.split(' ');
        let size = fields.next()?.parse().ok()?;
        let mut number = || fields.next()?.parse().ok();
        Some(Self {
            size,
            time: Elapsed(number()?),
            moves: number()?,
            slides: number()?,
            date: number()?,
        })
    }
}

impl fmt::Display for Win {
    /// Its stored line.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size, time, moves, slides, date } = self;
        write!(f, "{size} {} {moves} {slides} {date}", time.0)
    }
}

/// A change to the times. The device's copy gets the change and not the result, so that tabs lose none
/// of each other's.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum TimesChange {
    Add(Win),
    /// Only those that the player has seen, and could export.
    Remove(FxHashSet<Win>),
}

/// The wins, the oldest first.
#[derive(Debug, Default)]
pub(crate) struct Times(Vec<Win>);

impl Times {
    /// Their key in the browser's storage. A format that follows must take another, and go on reading this.
    pub const KEY: &str = "slidelab-times-1";
    /// Past this many of one size, the oldest that is not the best goes.
    const MOST: usize = 10_000;

    /// Those of a stored text.
    pub fn read(text: &str) -> Self {
        Self(text.lines().filter_map(Win::read).collect())
    }

    /// Their stored text.
    pub fn written(&self) -> String {
        join(&self.0, "\n")
    }

    /// Makes a change.
    pub fn apply(&mut self, change: &TimesChange) {
        match change {
            TimesChange::Remove(wins) => self.0.retain(|win| !wins.contains(win)),
            &TimesChange::Add(win) => {
                self.0.push(win);
                if self.of(win.size).count() > Self::MOST {
                    let best = self.best(win.size);
                    let spare =
                        self.0.iter().position(|it| it.size == win.size && Some(it.time) != best);
                    self.0.remove(spare.unwrap_or(0));
                }
            }
        }
    }

    /// Those of one size.
    pub fn of(&self, size: Size) -> impl DoubleEndedIterator<Item = &Win> {
        self.0.iter().filter(move |win| win.size == size)
    }

    /// The least time on a size.
    pub fn best(&self, size: Size) -> Option<Elapsed> {
        self.of(size).map(|win| win.time).min()
    }

    /// The average of the latest `count`, as speed solvers take it: without the best and the worst.
    pub fn average(&self, size: Size, count: usize) -> Option<Elapsed> {
        let mut times: Vec<u64> = self.of(size).rev().take(count).map(|win| win.time.0).collect();
        times.sort_unstable();
        let middle = times.get(1..count - 1).filter(|_| times.len() == count)?;
        let sum: f64 = middle.iter().map(|&time| time as f64).sum();
        Some(Elapsed((sum / middle.len() as f64).round() as u64))
    }

    /// Them all as CSV. `date` writes a [date](Win::date).
    pub fn csv(&self, date: impl Fn(u64) -> String) -> String {
        let row = |win: &Win| {
            let (Win { size, moves, slides, .. }, seconds) = (win, win.time.seconds());
            let pace = win.time.pace(*moves).unwrap_or_default();
            format!("{},{size},{seconds:.3},{moves},{slides},{pace}\n", date(win.date))
        };
        "date,size,seconds,moves,slides,moves_per_second\n".to_owned()
            + &join(self.0.iter().map(row), "")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = "3x3 9000 30 21 1\n4x4 61500 123 70 2\n3x3 1000 30 20 3\n3x3 4000 22 19 4\n\
        3x3 5000 26 20 5\n3x3 6001 40 33 6";

    #[test]
    fn version_1_is_read_whole_and_an_average_drops_the_best_and_the_worst() {
        let (times, size) =
            (Times::read(&format!("{VERSION_1}\n3x3 damaged")), "3x3".parse().unwrap());
        assert_eq!(times.written(), VERSION_1);
        assert_eq!(
            [times.best(size), times.average(size, 5)],
            [1000, 5000].map(|it| Some(Elapsed(it)))
        );
        assert_eq!(times.average(size, 12), None);
    }

    #[test]
    fn clearing_one_size_leaves_the_others_to_export() {
        let mut times = Times::read(VERSION_1);
        times.apply(&TimesChange::Remove(times.of("3x3".parse().unwrap()).copied().collect()));
        assert!(times.csv(|date| date.to_string()).ends_with("second\n2,4x4,61.500,123,70,2.00\n"));
    }

    #[test]
    fn the_best_time_outlasts_the_limit() {
        let mut times =
            Times::read(&("3x3 1 1 1 1\n".to_owned() + &"3x3 9 1 1 1\n".repeat(Times::MOST - 1)));
        let win = Win::read("3x3 5 1 1 2").unwrap();
        times.apply(&TimesChange::Add(win));
        assert_eq!((times.0.len(), times.best(win.size)), (Times::MOST, Some(Elapsed(1))));
    }
}
