//! Grids with no empty line between them, where one has a row too few or too many.
//!
//! A short grid and the first row of the next can make a board by chance. Boards are taken from the
//! top, so the fault then shows only further down. If the rows above it also make boards when they
//! are counted up from the fault, nothing tells which boards were meant, and none of them is kept.

use std::ops::Range;

use super::cut::Cut;
use super::sheet::Sheet;
use super::tiles::is_permutation;
use crate::input::InputError;
use crate::puzzle::{Goal, MAX_CELLS};

/// Turns each grid that may have been cut in the wrong place into an error.
pub(super) fn doubt(sheet: &Sheet, cut: &mut Cut) {
    // By the width of its rows: the most rows that a good board has.
    let mut tallest = vec![0; MAX_CELLS + 1];
    for (rows, _) in cut.spans.iter().zip(&cut.found.slots).filter(|(_, slot)| slot.board.is_ok()) {
        if let Some(most) = tallest.get_mut(sheet.width(rows.start)) {
            *most = rows.len().max(*most);
        }
    }
    for odd in 1..cut.spans.len() {
        let doubtful = (0..odd).rev().take_while(|&above| fits_lower(sheet, cut, above, odd));
        if let Some(first) = doubtful.last() {
            give_up(sheet, cut, first..odd + 1);
        }
    }
    // What is left of a grid can be a smaller board: `1 2 3/4 5 0`.
    for index in 0..cut.spans.len() {
        let (rows, slots) = (cut.spans[index].clone(), &cut.found.slots);
        let Ok(size) = slots[index].board.as_ref().map(|board| board.size()) else { continue };
        let (joins_above, joins_below) = (runs_on(sheet, rows.start), runs_on(sheet, rows.end));
        if tallest.get(sheet.width(rows.start)).is_none_or(|&most| rows.len() == most) {
            continue;
        } else if joins_below && slots.get(index + 1).is_some_and(|next| next.board.is_err()) {
            give_up(sheet, cut, index..index + 1);
        } else if (joins_above || joins_below) && cut.found.warnings.is_empty() {
            cut.found.warnings.push(format!(
                "The board on line {} was read as {size}, among taller grids: check that no row is missing or extra.",
                slots[index].line
            ));
        }
    }
}

/// Whether a row could belong to one grid with the row above it.
fn runs_on(sheet: &Sheet, row: usize) -> bool {
    !sheet.is_edge(row)
        && !sheet.is_tied(row)
        && sheet.width(row) == sheet.width(row - 1)
        && sheet.width(row) > 1
}

/// Whether the good grid `above` is still a board when it is moved down by the rows that the grid
/// `odd` has left over.
fn fits_lower(sheet: &Sheet, cut: &Cut, above: usize, odd: usize) -> bool {
    let Ok(board) = &cut.found.slots[above].board else { return false };
    let rows = &cut.spans[above];
    let shift = cut.spans[odd].len() % rows.len();
    // A usual goal under a count is no accident.
    let is_goal = || above == 0 && rows.start > 0 && Goal::name_of(board).is_some();
    shift > 0
        && rows.len() == cut.spans[odd - 1].len()
        && (rows.start + 1..rows.end + shift).all(|row| runs_on(sheet, row))
        && is_permutation(sheet.cells(rows.start + shift..rows.end + shift))
        && !is_goal()
}

/// Makes errors of some boards. They keep their places, so that a count still matches.
fn give_up(sheet: &Sheet, cut: &mut Cut, boards: Range<usize>) {
    let (top, bottom) = (cut.spans[boards.start].start, cut.spans[boards.end - 1].end - 1);
    let message = format!(
        "a row is missing or extra in lines {} to {}, so the grids there can't be told apart: put \
         an empty line between them",
        sheet.line(top),
        sheet.line(bottom)
    );
    for slot in &mut cut.found.slots[boards] {
        cut.found.saw_blank |= slot.board.is_ok() && !slot.count_as_blank;
        (slot.board, slot.count_as_blank) = (Err(InputError::at(slot.line, &message)), false);
    }
}
