//! The keys of the Heuristics page.

use super::Key;
use crate::audit::Trial;
use crate::heuristic::Heuristic;
use crate::notation::grouped;

pub(in crate::link) const KEYS: &[Key] = &[
    Key { name: "heuristic", check: heuristic },
    Key { name: "against", check: heuristic },
    Key { name: "show", check: heuristic },
    Key { name: "depths", check: |text| whole(text, 1, Trial::DEEPEST.into()) },
    Key { name: "boards", check: |text| whole(text, 1, Trial::MOST_BOARDS.into()) },
    Key { name: "seed", check: |text| whole(text, 0, u64::MAX) },
];

fn heuristic(text: &str) -> Result<(), String> {
    text.parse::<Heuristic>().map(drop).map_err(|error| error.to_string())
}

fn whole(text: &str, least: u64, most: u64) -> Result<(), String> {
    let fits = text.parse().is_ok_and(|number| (least..=most).contains(&number));
    fits.then_some(())
        .ok_or_else(|| format!("use a whole number from {least} to {}", grouped(most)))
}
