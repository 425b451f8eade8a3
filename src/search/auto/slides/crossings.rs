//! A bound on the slides that needs no search.

use crate::puzzle::{Board, Puzzle};

/// A slide carries at most one tile over the line between two rows, so
/// there are as many vertical ones as tiles must cross the busiest line. The same holds for columns,
/// and the two kinds take turns.
pub(super) fn crossings(puzzle: &Puzzle, start: &Board) -> u64 {
    let size = puzzle.size();
    let busiest = |lines: usize, line_of: &dyn Fn(usize) -> usize| {
        let crossing = |edge: usize| {
            let tiles = start.tiles().iter().enumerate().filter(|&(cell, _)| cell != start.blank());
            tiles
                .filter(|&(cell, &it)| (line_of(cell) < edge) != (line_of(puzzle.home(it)) < edge))
                .count()
        };
        (1..lines).map(crossing).max().unwrap_or(0) as u64
    };
    let down = busiest(size.height(), &|cell| size.row(cell));
    let across = busiest(size.width(), &|cell| size.column(cell));
    (down + across).max((2 * down.max(across)).saturating_sub(1))
}
