//! Accounts for the lines that are in no board, so that none is dropped in silence.

use super::parsed::ParsedText;
use super::split::BoardSplit;
use crate::input::error::{InputError, InputFault};
use crate::input::summary::lines;
use crate::input::vocabulary::BoardRole;
use crate::notation::counted;
use crate::puzzle::{Board, Goal};

/// Gives lone numbers and lines of words their meaning, or else says that they were skipped.
pub(super) fn explain(parsed: &ParsedText, split: &mut BoardSplit) {
    if split.found.slots.is_empty() {
        return explain_no_boards(parsed, split);
    }
    lone_numbers(parsed, split);
    titles(parsed, split);
}

/// Points at a line of a text that has no boards, since its author may have meant it as one.
fn explain_no_boards(parsed: &ParsedText, split: &mut BoardSplit) {
    let error = match (split.lone.first(), parsed.titles.values().next()) {
        (Some(&row), _) => InputError::at(parsed.line(row), InputFault::LoneNumber),
        (None, Some((line, text))) => InputError::at(*line, InputFault::OnlyWords(text.clone())),
        (None, None) => return,
    };
    split.found.errors.push(error);
}

/// A number above every board is its size or its index. Otherwise only the first has a meaning.
fn lone_numbers(parsed: &ParsedText, split: &mut BoardSplit) {
    let above =
        |start: usize| start.checked_sub(1).filter(|row| split.lone.binary_search(row).is_ok());
    let heads: Option<Vec<usize>> = split.spans.iter().map(|span| above(span.start)).collect();
    let mut heads = heads.filter(|heads| heads.len() >= 2).unwrap_or_default();
    let value = |row: usize| parsed.row(row)[0] as usize;
    let are_sizes = heads.iter().zip(&split.found.slots).all(|(&row, slot)| {
        slot.board.as_ref().map_or(true, |board| board.size().width() == value(row))
    });
    if heads.is_empty() {
        // Nothing heads the boards.
    } else if are_sizes {
        split.found.details.push("a size above each board".to_owned());
    } else if heads.windows(2).all(|pair| value(pair[1]) == value(pair[0]) + 1) {
        for (slot, &row) in split.found.slots.iter_mut().zip(&heads) {
            slot.label = Some(value(row).to_string());
        }
        split.found.details.push("an index above each board".to_owned());
    } else {
        heads.clear();
    }
    let mut strays =
        split.lone.iter().copied().filter(|row| heads.binary_search(row).is_err()).peekable();
    if strays.next_if_eq(&0).is_some() {
        split.found.leading_number = Some((parsed.line(0), parsed.row(0)[0]));
        if let [slot] = &split.found.slots[..]
            && let Ok(start) = &slot.board
            && let Some(goal) = goal_by_blank(start, value(0), value(1))
            && strays.next_if_eq(&1).is_some()
        {
            split.found.implied_goal = Some((parsed.line(1), goal));
        }
    }
    let strays: Vec<usize> = strays.map(|row| parsed.line(row)).collect();
    if !strays.is_empty() {
        let (what, place) = (counted(strays.len(), "lone number"), lines(&strays));
        split.found.warnings.push(format!("Skipped {what} outside any board, on {place}."));
    }
}

/// The goal that is given as the number of tiles and the blank's cell, with the tiles in order.
fn goal_by_blank(start: &Board, tiles: usize, blank: usize) -> Option<Goal> {
    (tiles + 1 == start.size().cells() && blank <= tiles).then(|| {
        let mut order: Vec<u8> = (0..=tiles).map(|tile| tile as u8).collect();
        order[..=blank].rotate_left(1);
        Goal::Board(Board::from_permutation(start.size(), order))
    })
}

/// Words above every start name them. Words between only some boards may be a board gone wrong.
fn titles(parsed: &ParsedText, split: &mut BoardSplit) {
    let (spans, slots) = (&split.spans, &mut split.found.slots);
    let title = |index: usize| parsed.titles.get(&spans[index].start);
    // Under a count, the first board may be the goal.
    let first = usize::from(split.found.leading_number.is_some() && title(0).is_none());
    let starts = (first..spans.len()).filter(|&index| slots[index].role != Some(BoardRole::Goal));
    let mut named: Vec<usize> = starts.collect();
    // Words above the only board are the title of the file.
    if spans.len() == 1 || !named.iter().all(|&index| title(index).is_some()) {
        named.clear();
    }
    for &index in &named {
        let title = title(index).map(|(_, text)| text.clone());
        slots[index].label = slots[index].label.take().or(title);
    }
    let is_used = |row: usize| named.binary_search_by_key(&row, |&it| spans[it].start).is_ok();
    let (Some(first), Some(last)) = (split.spans.first(), split.spans.last()) else { return };
    let among = |row: usize| row > first.start && row < last.end;
    let numbers = |inside: bool| -> Vec<usize> {
        let titles =
            parsed.titles.iter().filter(|&(&row, _)| among(row) == inside && !is_used(row));
        titles.map(|(_, &(line, _))| line).collect()
    };
    let (inside, outside) = (numbers(true), numbers(false));
    if !inside.is_empty() {
        let place = lines(&inside);
        split.found.warnings.push(format!("Skipped the words among the boards, on {place}."));
    } else if !outside.is_empty() {
        split.found.details.push("the words around them skipped".to_owned());
    }
}
