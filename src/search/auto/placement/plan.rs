//! The order in which tiles are put home: line by line, from the sides furthest from the blank's
//! home, until a 2x2 square around it is left.

use std::ops::RangeInclusive;

use crate::puzzle::{BLANK, Puzzle, Shuffler, Size};

/// The putting home of one more tile, or of the last three. Its cells are never disturbed again.
#[derive(Clone, Debug)]
pub(super) enum Stage {
    /// Walk this cell's tile to it.
    Walk { home: u8 },
    /// A line's last tile can't be walked in, as the blank would be trapped behind it. It is walked
    /// into the `window`, and turned in from there together with the tile `before` it.
    Turn { before: u8, home: u8, window: Vec<u8> },
    /// Rotate the last square.
    Finish { window: Vec<u8> },
}

/// The rows and the columns that are not yet in place.
type Rest = [RangeInclusive<usize>; 2];

/// The cell at `line` on one axis (0 for rows, 1 for columns) and `along` on the other.
fn cell(size: Size, axis: usize, line: usize, along: usize) -> u8 {
    (if axis == 0 { size.cell(line, along) } else { size.cell(along, line) }) as u8
}

/// Plans the stages, leaving to `dice` the choices that are equally good.
pub(super) fn plan(puzzle: &Puzzle, dice: &mut Shuffler) -> Vec<Stage> {
    let (size, blank) = (puzzle.size(), puzzle.home(BLANK));
    let blank = [size.row(blank), size.column(blank)];
    let mut rest: Rest = [0..=size.height() - 1, 0..=size.width() - 1];
    let mut stages = Vec::new();
    loop {
        // Shortening the longer side keeps the rest compact, and so the walks short.
        let axis = match rest.clone().map(Iterator::count) {
            [2, 2] => break,
            [rows, columns] if rows == columns => dice.below(2),
            [rows, columns] => usize::from(columns > rows),
        };
        let (first, last) = (*rest[axis].start(), *rest[axis].end());
        let takes_first = blank[axis] - first >= last - blank[axis];
        let lines =
            if takes_first { [first, first + 1, first + 2] } else { [last, last - 1, last - 2] };
        rest[axis] = if takes_first { first + 1..=last } else { first..=last - 1 };

        let mut positions: Vec<usize> = rest[1 - axis].clone().collect();
        if dice.below(2) == 1 {
            positions.reverse();
        }
        let homes: Vec<u8> =
            positions.iter().map(|&along| cell(size, axis, lines[0], along)).collect();
        let [.., before, home] = homes[..] else { unreachable!("no side is shorter than 2") };
        stages.extend(homes[..homes.len() - 1].iter().map(|&home| Stage::Walk { home }));
        let below = lines[1..].iter().flat_map(|&line| {
            positions.iter().rev().take(3).map(move |&along| cell(size, axis, line, along))
        });
        stages.push(Stage::Turn {
            before,
            home,
            window: [before, home].into_iter().chain(below).collect(),
        });
    }
    let [rows, columns] = rest;
    let square = rows.flat_map(|row| columns.clone().map(move |column| cell(size, 0, row, column)));
    stages.push(Stage::Finish { window: square.collect() });
    stages
}
