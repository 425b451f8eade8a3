//! The pieces of a screenshot, laid out as the picture that they should make.

use serde::{Deserialize, Serialize};

use super::image::Frame;
use crate::notation::join;
use crate::puzzle::{BLANK, Board, CostModel, Goal, Puzzle, Size, Solvability};

/// What one cell of the screenshot shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Piece {
    pub cell: usize,
    /// Pieces that look the same have the same kind.
    pub kind: usize,
    /// Whether the player should confirm its place.
    pub is_doubtful: bool,
}

/// A place for each piece.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Layout {
    pub size: Size,
    /// By home.
    pub pieces: Vec<Piece>,
    /// The cell of the screenshot that has no tile.
    pub gap: usize,
}

impl Layout {
    /// Exchanges the pieces in two homes, which settles any doubt about them.
    pub fn swap(&mut self, a: usize, b: usize) {
        self.pieces.swap(a, b);
        [a, b].into_iter().for_each(|home| self.pieces[home].is_doubtful = false);
    }

    /// Makes the piece in a home the gap.
    pub fn mark_gap(&mut self, home: usize) {
        self.gap = self.pieces[home].cell;
        self.pieces[home].is_doubtful = false;
    }

    /// The part of a frame that is a cell.
    pub fn part(&self, [left, top, right, bottom]: Frame, cell: usize) -> Frame {
        let x = |column: usize| left + (right - left) * column as f64 / self.size.width() as f64;
        let y = |row: usize| top + (bottom - top) * row as f64 / self.size.height() as f64;
        let (row, column) = (self.size.row(cell), self.size.column(cell));
        [x(column), y(row), x(column + 1), y(row + 1)]
    }

    /// Whether sliding can lead from the screenshot to it. If not, it is probably wrong.
    pub fn is_solvable(&self) -> bool {
        let (board, goal) = self.puzzle();
        Puzzle::new(self.size, &goal, &CostModel::Unit)
            .is_ok_and(|it| Solvability::of(&board, &it).is_solvable())
    }

    /// The board in the screenshot, and its goal. Alike tiles show the number of the first of them.
    pub fn puzzle(&self) -> (Board, Goal) {
        let gap = self.pieces.iter().position(|piece| piece.cell == self.gap).unwrap_or_default();
        let goal = Board::with_blank_at(self.size, gap);
        let mut tiles = vec![BLANK; self.size.cells()];
        for (piece, &tile) in self.pieces.iter().zip(goal.tiles()) {
            tiles[piece.cell] = tile;
        }
        let face = |piece: &Piece| {
            let first = self.pieces.iter().find(|it| it.kind == piece.kind && it.cell != self.gap);
            first
                .filter(|_| piece.cell != self.gap)
                .map_or("_".to_owned(), |it| tiles[it.cell].to_string())
        };
        let rows = self.pieces.chunks(self.size.width()).map(|row| join(row.iter().map(face), " "));
        let goal = match join(rows, "/").parse() {
            Ok(faces @ Goal::Faces(_)) => faces,
            _ => Goal::name_of(&goal).unwrap_or(Goal::Board(goal)),
        };
        (Board::from_permutation(self.size, tiles), goal)
    }
}
