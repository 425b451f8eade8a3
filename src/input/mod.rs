//! Text and files to boards.

mod encoding;
mod reading;

pub(crate) use encoding::decode;
pub(crate) use reading::{Entry, GoalInFile, InputError, Options, Reading};

use crate::notation::counted;

/// The largest file that is read. A caller need load only one byte more to have it refused.
pub(crate) const MAX_BYTES: usize = 64 << 20;
/// The most boards that one file may hold.
pub(crate) const MAX_BOARDS: usize = 1_000_000;

/// Reads one board, or a board on each line.
pub(crate) fn read(bytes: &[u8], _options: &Options) -> Reading {
    let text = decode(bytes);
    let entry = |board, line| Entry { board, label: None, line, goal: None, cost: None };
    let mut reading = Reading::default();
    if let Ok(board) = text.parse() {
        reading.starts.push(entry(board, 1));
    } else {
        for (text, line) in text.lines().zip(1..).filter(|(text, _)| !text.trim().is_empty()) {
            match text.parse() {
                Ok(board) => reading.starts.push(entry(board, line)),
                Err(error) => reading.errors.push(InputError::at(line, error)),
            }
        }
    }
    if reading.starts.is_empty() && reading.errors.is_empty() {
        reading.errors.push(InputError::whole(crate::puzzle::BoardError::Empty));
    }
    reading.summary = format!("Read {}.", counted(reading.starts.len() as u64, "start"));
    reading
}
