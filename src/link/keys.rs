//! The keys that say what one page shows, beside those that describe the experiment.

use std::error::Error;
use std::str::FromStr;

use super::error::KeyError;
use crate::audit::DepthRequest;
use crate::heuristic::Heuristic;
use crate::search::Method;

/// Checks the value of one of a page's own keys.
pub(super) fn check(key: &str, value: &str) -> Result<(), Box<dyn Error>> {
    let whole = |least, most| {
        let fits = value.parse().is_ok_and(|number| (least..=most).contains(&number));
        (fits, KeyError::Range { least, most })
    };
    let (is_sound, error) = match key {
        "mode" => {
            (matches!(value, "play" | "edit" | "watch" | "follow" | "review"), KeyError::Mode)
        }
        "way" => (matches!(value, "shortest" | "stages"), KeyError::Way),
        "game" => (value.bytes().all(|letter| b"UDLR".contains(&letter)), KeyError::Game),
        "coach" => (matches!(value, "0" | "1"), KeyError::Coach),
        "step" => (value == "end" || value.parse::<u64>().is_ok(), KeyError::Step),
        "fit" => (matches!(value, "0" | "1"), KeyError::Fit),
        "fold" => {
            // In a tree that grows from the goal, a node's name begins with G.
            let moves = value.strip_prefix('G').unwrap_or(value);
            (moves.bytes().all(|letter| b"UDLR".contains(&letter)), KeyError::Fold)
        }
        "depths" => whole(1, DepthRequest::DEEPEST.into()),
        "boards" => whole(1, DepthRequest::MOST_BOARDS.into()),
        "class" => whole(0, 1),
        "seed" => whole(0, u64::MAX),
        "heuristic" | "against" | "show" => return Ok(value.parse::<Heuristic>().map(drop)?),
        "by" => return Ok(value.parse::<Method>().map(drop)?),
        _ => return Ok(()),
    };
    if is_sound { Ok(()) } else { Err(error.into()) }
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
        let pairs = self.pairs().filter(move |&(other, _)| other == key);
        pairs.filter_map(|(_, value)| value.parse().ok())
    }

    /// The last value of a key.
    pub fn get<T: FromStr>(&self, key: &str) -> Option<T> {
        self.all(key).last()
    }

    /// The same, as it is written.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.pairs().filter(|&(other, _)| other == key).map(|(_, value)| value).last()
    }

    /// Whether a key has the value 1.
    pub fn is_on(&self, key: &str) -> bool {
        self.text(key) == Some("1")
    }

    /// Adds one more value to a key.
    pub fn add(&mut self, key: &'static str, value: impl ToString) {
        self.0.push((key, value.to_string()));
    }

    /// Leaves a key out.
    pub fn remove(&mut self, key: &str) {
        self.0.retain(|&(other, _)| other != key);
    }

    /// Replaces a key's values. `None` leaves the key out.
    pub fn set(&mut self, key: &'static str, values: impl IntoIterator<Item = impl ToString>) {
        self.remove(key);
        values.into_iter().for_each(|value| self.add(key, value));
    }
}
