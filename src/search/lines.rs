//! The order in which a puzzle is put home by hand: line by line, from the sides furthest from the
//! blank's home, until a 2x2 square around it is left.

use std::ops::RangeInclusive;

use crate::puzzle::{BLANK, Puzzle};

/// What is left of a row or a column when its turn comes.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub is_row: bool,
    /// Its cells, in the order of their filling. There are at least two.
    pub homes: Vec<u8>,
    /// Its last two cells, and up to three from the same end of each of the next two lines. The last
    /// tile can't be walked in, as the blank would be trapped behind it, but there is room in this
    /// window to turn it in together with the one before.
    pub window: Vec<u8>,
}

/// The lines, and the cells of the last square. Between choices that are equally good, `toss` says
/// whether to take a column rather than a row, or to fill a line from its far end.
pub(super) fn lines(puzzle: &Puzzle, mut toss: impl FnMut() -> bool) -> (Vec<Line>, Vec<u8>) {
    let (size, blank) = (puzzle.size(), puzzle.home(BLANK));
    let blank = [size.row(blank), size.column(blank)];
    // The cell at `line` on one axis (0 for rows, 1 for columns) and `along` on the other.
    let cell = |axis: usize, line: usize, along: usize| {
        (if axis == 0 { size.cell(line, along) } else { size.cell(along, line) }) as u8
    };
    let mut rest: [RangeInclusive<usize>; 2] = [0..=size.height() - 1, 0..=size.width() - 1];
    let mut lines = Vec::new();
    loop {
        // Shortening the longer side keeps the rest compact, and so the walks short.
        let axis = match rest.clone().map(Iterator::count) {
            [2, 2] => break,
            [rows, columns] if rows == columns => usize::from(toss()),
            [rows, columns] => usize::from(columns > rows),
        };
        let (first, last) = (*rest[axis].start(), *rest[axis].end());
        let takes_first = blank[axis] - first >= last - blank[axis];
        let [line, inner @ ..] =
            if takes_first { [first, first + 1, first + 2] } else { [last, last - 1, last - 2] };
        rest[axis] = if takes_first { first + 1..=last } else { first..=last - 1 };

        let mut positions: Vec<usize> = rest[1 - axis].clone().collect();
        if toss() {
            positions.reverse();
        }
        let homes: Vec<u8> = positions.iter().map(|&along| cell(axis, line, along)).collect();
        let mut window = homes[homes.len() - 2..].to_vec();
        for line in inner {
            window.extend(positions.iter().rev().take(3).map(|&along| cell(axis, line, along)));
        }
        lines.push(Line { is_row: axis == 0, homes, window });
    }
    let [rows, columns] = rest;
    let square = rows.flat_map(|row| columns.clone().map(move |column| cell(0, row, column)));
    (lines, square.collect())
}
