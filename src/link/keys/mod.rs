//! The keys that say what one page shows, beside those that describe the experiment.

pub(super) mod compare;
pub(super) mod heuristics;
pub(super) mod solve;
pub(super) mod trace;

use std::str::FromStr;

/// A key of one page.
#[derive(Clone, Copy, Debug)]
pub(super) struct Key {
    pub name: &'static str,
    /// Says what is wrong with a damaged value.
    pub check: fn(&str) -> Result<(), String>,
}

/// The values of a page's own keys, in order. A key may repeat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct View(Vec<(&'static str, String)>);

impl View {
    pub fn pairs(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.0.iter().map(|(key, value)| (*key, value.as_str()))
    }

    /// Each value of a key.
    pub fn all<T: FromStr>(&self, key: &str) -> impl Iterator<Item = T> {
        self.pairs()
            .filter(move |&(other, _)| other == key)
            .filter_map(|(_, value)| value.parse().ok())
    }

    /// The last value of a key.
    pub fn get<T: FromStr>(&self, key: &str) -> Option<T> {
        self.all(key).last()
    }

    /// Adds one more value to a key.
    pub fn add(&mut self, key: &'static str, value: impl ToString) {
        self.0.push((key, value.to_string()));
    }

    /// Replaces a key's values. `None` leaves the key out.
    pub fn set(&mut self, key: &'static str, values: impl IntoIterator<Item = impl ToString>) {
        self.0.retain(|&(other, _)| other != key);
        values.into_iter().for_each(|value| self.add(key, value));
    }
}
