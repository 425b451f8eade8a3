//! The keys that say what one page shows, beside those that describe the experiment.

use std::str::FromStr;

use crate::audit::Trial;
use crate::heuristic::Heuristic;
use crate::notation::grouped;

/// A key of one page.
#[derive(Clone, Copy, Debug)]
pub(super) struct Key {
    pub name: &'static str,
    /// Says what is wrong with a damaged value.
    pub check: fn(&str) -> Result<(), String>,
}

/// The keys of the Solve page.
pub(super) const SOLVE: &[Key] = &[
    Key {
        name: "mode",
        check: |text| {
            let is_mode = matches!(text, "play" | "edit" | "watch" | "follow");
            require(is_mode, "that is not a mode: use play, edit, watch or follow")
        },
    },
    Key {
        name: "coach",
        check: |text| require(matches!(text, "0" | "1"), "the coach is on or off: use 1 or 0"),
    },
];

/// The keys of the Trace page.
pub(super) const TRACE: &[Key] = &[
    Key {
        name: "step",
        check: |text| {
            let is_step = text == "end" || text.parse::<u64>().is_ok();
            require(is_step, "a step is a whole number, or end")
        },
    },
    Key { name: "quiz", check: |_| Ok(()) },
    Key {
        name: "fit",
        check: |text| require(matches!(text, "0" | "1"), "the tree is fitted or not: use 1 or 0"),
    },
    Key {
        name: "fold",
        check: |text| {
            let is_path = text.bytes().all(|letter| b"UDLR".contains(&letter));
            require(is_path, "name a node by the moves that lead to it, as in DLU")
        },
    },
];

/// The keys of the Heuristics page.
pub(super) const HEURISTICS: &[Key] = &[
    Key { name: "heuristic", check: heuristic },
    Key { name: "against", check: heuristic },
    Key { name: "show", check: heuristic },
    Key { name: "depths", check: |text| whole(text, 1, Trial::DEEPEST.into()) },
    Key { name: "boards", check: |text| whole(text, 1, Trial::MOST_BOARDS.into()) },
    Key { name: "seed", check: |text| whole(text, 0, u64::MAX) },
];

/// Complains unless a value is sound.
fn require(is_sound: bool, complaint: &str) -> Result<(), String> {
    if is_sound { Ok(()) } else { Err(complaint.to_owned()) }
}

/// Checks a heuristic's name or formula.
fn heuristic(text: &str) -> Result<(), String> {
    text.parse::<Heuristic>().map(drop).map_err(|error| error.to_string())
}

/// Checks a whole number.
fn whole(text: &str, least: u64, most: u64) -> Result<(), String> {
    let fits = text.parse().is_ok_and(|number| (least..=most).contains(&number));
    require(fits, &format!("use a whole number from {least} to {}", grouped(most)))
}

/// The values of a page's own keys, in order. A key may repeat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct View(Vec<(&'static str, String)>);

impl View {
    /// Every key with its value.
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

    /// Whether a key has the value 1.
    pub fn is_on(&self, key: &str) -> bool {
        self.get::<String>(key).is_some_and(|value| value == "1")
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
