//! Boards and their solvability as text.

use super::TextTable;
use crate::notation::join;
use crate::puzzle::{BLANK, Board, Puzzle, Solvability};

/// A board as aligned rows, each indented, with a dot for the blank.
pub(crate) fn grid(board: &Board) -> String {
    grid_of(board, |tile| tile.to_string())
}

/// The same, with a `face` for each tile.
pub(crate) fn grid_of(board: &Board, face: impl Fn(u8) -> String) -> String {
    let cell = |&tile: &u8| if tile == BLANK { ".".to_owned() } else { face(tile) };
    let width = board.tiles().iter().map(|tile| cell(tile).chars().count()).max().unwrap_or(0);
    let row = |row: &[u8]| join(row.iter().map(|tile| format!("{:>width$}", cell(tile))), " ");
    join(board.rows().map(|tiles| format!("  {}", row(tiles))), "\n")
}

/// The working of the solvability test: each tile's inversions, the totals, and the rule.
pub(crate) fn working(board: &Board, puzzle: &Puzzle) -> String {
    let check = Solvability::of(board, puzzle);
    let table = inversions(board, &check);
    format!("{table}{}\n{}\n{}", totals(&check), check.rule(), check.conclusion())
}

/// Rows of tiles, each above a row of their inversions.
pub(super) fn inversions(board: &Board, check: &Solvability) -> TextTable {
    /// Tiles to a row.
    const ACROSS: usize = 16;
    let tiles: Vec<u32> =
        board.tiles().iter().filter(|&&t| t != BLANK).map(|&t| t.into()).collect();
    let (mut table, across) = (TextTable::new(1), tiles.len().min(ACROSS));
    for (tiles, inversions) in tiles.chunks(across).zip(check.tile_inversions().chunks(across)) {
        for (title, numbers) in [("Tile", tiles), ("Inversions", inversions)] {
            let cells = (0..across).map(|at| numbers.get(at).map_or(String::new(), u32::to_string));
            table.push([title.to_owned()].into_iter().chain(cells));
        }
    }
    table
}

/// The two numbers that the rule needs.
pub(super) fn totals(check: &Solvability) -> String {
    let (all, row) = (check.inversions(), check.blank_row_from_bottom());
    format!("Inversions in all: {all}. The blank is on row {row} from the bottom.")
}
