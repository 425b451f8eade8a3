//! Text and files to boards, in the forms in which people really keep them.
//!
//! Reading has four steps:
//!
//! 1. [`encoding`] turns bytes into text.
//! 2. One of [`json`], [`table`] and [`plain`] finds the boards in the text, good and bad alike.
//! 3. [`roles`] decides which of them is the goal, and says how the text was read.
//! 4. [`heed`] reports whatever was passed over that bears on the puzzle.
//!
//! A board holds each tile exactly once, which numbers seldom do by accident. That is what makes it
//! safe to try several readings of a text and keep the one that works.
//!
//! Two other kinds of file are read here: a class's [`roster`], and a heuristic's [`values`].

mod aside;
mod encoding;
mod error;
mod found;
mod heed;
mod json;
mod limits;
mod plain;
mod python;
mod reading;
mod record;
mod roles;
mod roster;
mod sheet;
mod single;
mod summary;
mod table;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod tiles;
mod values;
mod vocabulary;

pub(crate) use encoding::{binary_kind, decode};
pub(crate) use limits::{MAX_BOARDS, MAX_BYTES};
pub(crate) use reading::{GoalInFile, ReadOptions, Reading, Rereading, StartInFile};
pub(crate) use roster::Roster;
pub(crate) use single::read_single;
pub(crate) use values::ValueTable;
pub(crate) use vocabulary::is_name;

use crate::puzzle::Size;
pub(crate) use error::InputError;
use error::InputFault;
use found::{Found, Slot};
use limits::MAX_LINES;

/// Reads a file, a pasted text or a single typed board.
///
/// It never fails as a whole: whatever is wrong is in [`Reading::errors`], beside the good boards.
pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Reading {
    if bytes.len() > MAX_BYTES {
        return oversize();
    }
    if let Some(kind) = encoding::binary_kind(bytes) {
        return Reading::refused(InputFault::NotText(kind));
    }
    let text = decode(bytes);
    if text.lines().nth(MAX_LINES).is_some() {
        return Reading::refused(InputFault::TooManyLines);
    }
    if let Some(errors) = mostly_bad(&text, options.size) {
        return Reading { summary: reading::NO_BOARDS.to_owned(), errors, ..Reading::default() };
    }
    let mut found = find(&text, options.size);
    if found.is_overfull() {
        return Reading::refused(InputFault::TooManyBoards);
    }
    heed::use_settings(&mut found);
    let asides = std::mem::take(&mut found.asides);
    let mut reading = roles::assign(found, options.goal_in_file);
    reading.warnings.extend(heed::warnings(&asides, &reading));
    reading
}

/// The boards of a text, in the size that the user gives, or else in any that the text states.
fn find(text: &str, size: Option<Size>) -> Found {
    let found = find_in_any_format(text, size);
    let Some(stated) = heed::stated_size(&found.asides).filter(|_| size.is_none()) else {
        return found;
    };
    let sizes = [stated.size, stated.size.transposed()];
    let has_it = |slot: &Slot| slot.board.as_ref().is_ok_and(|it| sizes.contains(&it.size()));
    if found.slots.iter().any(has_it) {
        return found;
    }
    let mut shaped = find_in_any_format(text, Some(stated.size));
    if shaped.good() < found.good().max(1) {
        return found;
    }
    shaped.details.push(format!("the size on line {}", stated.line));
    shaped.alternatives.extend(stated.may_be_turned.then_some(Rereading::Size(sizes[1])));
    shaped
}

/// The boards of a text, in the first format that suits it.
fn find_in_any_format(text: &str, size: Option<Size>) -> Found {
    (json::find(text, size))
        .or_else(|| table::find(text, size))
        .unwrap_or_else(|| plain::find(text, size))
}

/// The first errors of a long text in whose beginning hardly a board is good. Bad boards are slow
/// to measure, and such a text is most likely not a file of boards at all.
fn mostly_bad(text: &str, size: Option<Size>) -> Option<Vec<InputError>> {
    const LONG: usize = 1 << 20;
    const SAMPLE: usize = LONG / 4;
    const SHOWN: usize = 10;
    // An array, or boards that run on over the line ends, make sense only as a whole.
    if text.len() <= LONG || text.trim_start().starts_with('[') {
        return None;
    }
    let (sample, _) = text[..text.floor_char_boundary(SAMPLE)].rsplit_once('\n')?;
    let found = find(sample, size);
    let (good, all) = (found.good(), found.slots.len());
    if all < 200 || 100 * good >= all || plain::opens_with_boards(sample, size) {
        return None;
    }
    let errors = found.slots.into_iter().filter_map(|slot| slot.board.err()).take(SHOWN);
    let last = InputError::whole(InputFault::MostlyBad { bad: all - good, all });
    Some(errors.chain([last]).collect())
}

/// The reading of any file of more than [`MAX_BYTES`].
pub(crate) fn oversize() -> Reading {
    Reading::refused(InputFault::TooManyBytes)
}

/// The reading of a file that an error outside the reader keeps from being read.
pub(crate) fn refusal(error: impl ToString) -> Reading {
    Reading::refused(InputFault::Relayed(error.to_string()))
}
