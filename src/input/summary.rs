//! The words in which a reading is told to the user.

use super::reading::{NO_BOARDS, StartInFile};
use crate::notation::{counted, list, short_list};
use crate::puzzle::Size;

/// The most sizes that a sentence names.
const SHOWN: usize = 3;

/// Names some lines: `line 4`, `lines 4 and 9`, `lines 4, 9, 12 and 80 more`.
pub(super) fn lines(numbers: &[usize]) -> String {
    format!("line{} {}", if numbers.len() == 1 { "" } else { "s" }, short_list(numbers))
}

/// One sentence: `Read 4 starts (4x4) line by line, with the goal on line 2.`
pub(super) fn sentence(starts: &[StartInFile], form: &str, details: &[String]) -> String {
    let mut sizes: Vec<Size> = Vec::new();
    for size in starts.iter().map(|entry| entry.board.size()) {
        if sizes.len() <= SHOWN && !sizes.contains(&size) {
            sizes.push(size);
        }
    }
    let sizes = match sizes.len() {
        0 => return NO_BOARDS.to_owned(),
        1..=SHOWN => list(sizes, "and"),
        _ => "many sizes".to_owned(),
    };
    let head = format!("Read {} ({sizes}) {form}", counted(starts.len(), "start"));
    let with = if details.is_empty() { "" } else { ", with " };
    format!("{}{with}{}.", head.trim_end(), list(details, "and"))
}
