//! The words in which a reading is told to the user.

use super::Entry;
use crate::notation::{counted, grouped, list};
use crate::puzzle::Size;

/// The summary of a text that gave no starts.
pub(super) const NOTHING: &str = "Read no boards.";

/// The mend for a text with no boards.
pub(super) const EXPECTED: &str =
    "write each board as a grid or on one line, with 0 for the blank, as in 1 2 3/4 5 6/7 8 0";

/// The most things of a kind that a sentence names.
const SHOWN: usize = 3;

/// Names some lines: `line 4`, `lines 4 and 9`, `lines 4, 9, 12 and 80 more`.
pub(super) fn lines(numbers: &[usize]) -> String {
    let mut items: Vec<String> = numbers.iter().take(SHOWN).map(usize::to_string).collect();
    if numbers.len() > SHOWN {
        items.push(format!("{} more", grouped((numbers.len() - SHOWN) as u64)));
    }
    format!("line{} {}", if numbers.len() == 1 { "" } else { "s" }, list(items, "and"))
}

/// One sentence: `Read 4 starts (4x4) line by line, with the goal on line 2.`
pub(super) fn sentence(starts: &[Entry], form: &str, details: &[String]) -> String {
    let mut sizes: Vec<Size> = Vec::new();
    for size in starts.iter().map(|entry| entry.board.size()) {
        if sizes.len() <= SHOWN && !sizes.contains(&size) {
            sizes.push(size);
        }
    }
    let sizes = match sizes.len() {
        0 => return NOTHING.to_owned(),
        1..=SHOWN => list(sizes, "and"),
        _ => "many sizes".to_owned(),
    };
    let head = format!("Read {} ({sizes}) {form}", counted(starts.len() as u64, "start"));
    match details {
        [] => format!("{}.", head.trim_end()),
        _ => format!("{}, with {}.", head.trim_end(), list(details, "and")),
    }
}
