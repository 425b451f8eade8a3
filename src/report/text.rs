//! Boards and tables for a terminal.

use std::fmt;

use crate::notation::join;
use crate::puzzle::{BLANK, Board, Puzzle, Solvability};

/// A board as aligned rows, each indented, with a dot for the blank.
pub(crate) fn grid(board: &Board) -> String {
    let width = (board.size().cells() - 1).to_string().len();
    let cell = |&tile: &u8| match tile {
        BLANK => format!("{:>width$}", "."),
        _ => format!("{tile:>width$}"),
    };
    join(board.rows().map(|row| format!("  {}", join(row.iter().map(cell), " "))), "\n")
}

/// The working of the solvability test: each tile's inversions, the totals, and the rule.
pub(crate) fn working(board: &Board, puzzle: &Puzzle) -> String {
    /// Tiles to a row.
    const ACROSS: usize = 16;
    let check = Solvability::of(board, puzzle);
    let tiles: Vec<u32> =
        board.tiles().iter().filter(|&&t| t != BLANK).map(|&t| t.into()).collect();
    let mut table = TextTable::new([Align::Left]);
    for (tiles, inversions) in tiles.chunks(ACROSS).zip(check.tile_inversions().chunks(ACROSS)) {
        for (title, numbers) in [("Tile", tiles), ("Inversions", inversions)] {
            table.push([title.to_owned()].into_iter().chain(numbers.iter().map(u32::to_string)));
        }
    }
    format!(
        "{table}Inversions in all: {}. The blank is on row {} from the bottom.\n{}\n{}",
        check.inversions(),
        check.blank_row_from_bottom(),
        check.rule(),
        check.conclusion()
    )
}

/// The side of its column that a cell keeps to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Right,
}

/// Rows of cells, shown in columns as wide as their widest cell.
#[derive(Debug)]
pub(crate) struct TextTable {
    /// Of the first columns. The others hold numbers, and keep right.
    aligns: Vec<Align>,
    rows: Vec<Vec<String>>,
}

impl TextTable {
    /// A table with no rows yet.
    pub fn new(aligns: impl Into<Vec<Align>>) -> Self {
        Self { aligns: aligns.into(), rows: Vec::new() }
    }

    /// Adds a row, of any length.
    pub fn push<T: Into<String>>(&mut self, row: impl IntoIterator<Item = T>) {
        self.rows.push(row.into_iter().map(Into::into).collect());
    }

    /// The same cells with rows and columns exchanged. The rows must be equally long.
    pub fn transposed(self) -> Self {
        let columns = 0..self.rows.first().map_or(0, Vec::len);
        let rows = columns.map(|column| self.rows.iter().map(|row| row[column].clone()).collect());
        Self { rows: rows.collect(), aligns: self.aligns }
    }
}

impl fmt::Display for TextTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut widths = vec![0; self.rows.iter().map(Vec::len).max().unwrap_or(0)];
        for row in &self.rows {
            for (width, cell) in widths.iter_mut().zip(row) {
                *width = cell.chars().count().max(*width);
            }
        }
        for row in &self.rows {
            let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, &width))| {
                let padding = " ".repeat(width - cell.chars().count());
                match self.aligns.get(column) {
                    Some(Align::Left) => format!("{cell}{padding}"),
                    _ => format!("{padding}{cell}"),
                }
            });
            writeln!(f, "{}", join(cells, "  ").trim_end())?;
        }
        Ok(())
    }
}
