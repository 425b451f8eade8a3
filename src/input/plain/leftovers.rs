//! Accounts for the lines that are in no board, so that none is dropped in silence.

use super::cut::Cut;
use super::sheet::Sheet;
use crate::input::InputError;
use crate::input::summary::{EXPECTED, lines};
use crate::notation::counted;

/// Gives lone numbers and lines of words their meaning, or else says that they were skipped.
pub(super) fn explain(sheet: &Sheet, cut: &mut Cut) {
    if cut.found.slots.is_empty() {
        return explain_no_boards(sheet, cut);
    }
    lone_numbers(sheet, cut);
    titles(sheet, cut);
}

/// Points at a line of a text that has no boards, since its author may have meant it as one.
fn explain_no_boards(sheet: &Sheet, cut: &mut Cut) {
    let error = match (cut.lone.first(), sheet.titles.all().first()) {
        (Some(&row), _) => {
            InputError::at(sheet.line(row), format!("one number is not a board: {EXPECTED}"))
        }
        (None, Some((_, (line, text)))) => {
            InputError::at(*line, format!("\"{text}\" is not a board: {EXPECTED}"))
        }
        (None, None) => return,
    };
    cut.found.errors.push(error);
}

/// A number above every board is its size or its index. Otherwise only the first has a meaning.
fn lone_numbers(sheet: &Sheet, cut: &mut Cut) {
    let above =
        |start: usize| start.checked_sub(1).filter(|row| cut.lone.binary_search(row).is_ok());
    let heads: Option<Vec<usize>> = cut.spans.iter().map(|span| above(span.start)).collect();
    let mut heads = heads.filter(|heads| heads.len() >= 2).unwrap_or_default();
    let value = |row: usize| sheet.row(row)[0] as usize;
    let are_sizes = heads.iter().zip(&cut.found.slots).all(|(&row, slot)| {
        slot.board.as_ref().map_or(true, |board| board.size().width() == value(row))
    });
    if heads.is_empty() {
        // Nothing heads the boards.
    } else if are_sizes {
        cut.found.details.push("a size above each board".to_owned());
    } else if heads.windows(2).all(|pair| value(pair[1]) == value(pair[0]) + 1) {
        for (slot, &row) in cut.found.slots.iter_mut().zip(&heads) {
            slot.label = Some(value(row).to_string());
        }
        cut.found.details.push("an index above each board".to_owned());
    } else {
        heads.clear();
    }
    let mut strays =
        cut.lone.iter().copied().filter(|row| heads.binary_search(row).is_err()).peekable();
    if strays.next_if_eq(&0).is_some() {
        cut.found.leading_number = Some((sheet.line(0), sheet.row(0)[0]));
    }
    let strays: Vec<usize> = strays.map(|row| sheet.line(row)).collect();
    if !strays.is_empty() {
        let (what, place) = (counted(strays.len() as u64, "lone number"), lines(&strays));
        cut.found.warnings.push(format!("Skipped {what} outside any board, on {place}."));
    }
}

/// Words above every board name them. Words between only some boards may be a board gone wrong.
fn titles(sheet: &Sheet, cut: &mut Cut) {
    let title = |span: &std::ops::Range<usize>| sheet.titles.get(span.start);
    if cut.spans.len() >= 2 && cut.spans.iter().all(|span| title(span).is_some()) {
        for (slot, span) in cut.found.slots.iter_mut().zip(&cut.spans) {
            slot.label = slot.label.take().or_else(|| title(span).map(|(_, text)| text.clone()));
        }
        return;
    }
    let (Some(first), Some(last)) = (cut.spans.first(), cut.spans.last()) else { return };
    let among = |row: usize| row > first.start && row < last.end;
    let numbers = |inside: bool| -> Vec<usize> {
        let titles = sheet.titles.all().iter().filter(|&&(row, _)| among(row) == inside);
        titles.map(|&(_, (line, _))| line).collect()
    };
    let (inside, outside) = (numbers(true), numbers(false));
    if !inside.is_empty() {
        cut.found
            .warnings
            .push(format!("Skipped the words among the boards, on {}.", lines(&inside)));
    } else if !outside.is_empty() {
        cut.found.details.push("the words around them skipped".to_owned());
    }
}
