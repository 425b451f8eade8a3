//! What is known of a few rows among many.

use std::ops::Range;

/// A value for each of some rows, which are added from the top down.
#[derive(Debug)]
pub(super) struct ByRow<T>(Vec<(usize, T)>);

impl<T> Default for ByRow<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> ByRow<T> {
    /// Gives a value to the latest row, in place of any that it has, or to a later one.
    pub fn set(&mut self, row: usize, value: T) {
        self.0.pop_if(|(last, _)| *last == row);
        self.0.push((row, value));
    }

    /// Every row that has a value, with that value.
    pub fn all(&self) -> &[(usize, T)] {
        &self.0
    }

    /// Those among some rows.
    pub fn within(&self, rows: Range<usize>) -> &[(usize, T)] {
        let place = |bound: usize| self.0.partition_point(|&(row, _)| row < bound);
        &self.0[place(rows.start)..place(rows.end)]
    }

    /// One row's value.
    pub fn get(&self, row: usize) -> Option<&T> {
        self.within(row..row + 1).first().map(|(_, value)| value)
    }
}
