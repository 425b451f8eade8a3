//! Telling alike tiles apart. A *numbering* of a start says which of them is to go to which home, and
//! so makes an ordinary puzzle of it. Exchanging two changes the parity, so half are solvable.

use pathfinding::prelude::{Matrix, kuhn_munkres_min};

use crate::puzzle::{Board, Puzzle, Solvability};

/// What it costs at the least to take a tile home from a cell.
fn way_home(puzzle: &Puzzle, tile: u8, cell: usize) -> i64 {
    i64::from(puzzle.cost(tile)) * puzzle.size().distance(cell, puzzle.home(tile)) as i64
}

/// The cells of each set of alike tiles.
fn alike_cells(puzzle: &Puzzle, board: &Board) -> Vec<Vec<usize>> {
    let mut cells: Vec<usize> = (0..board.size().cells()).collect();
    let kind = |&cell: &usize| puzzle.kind(board.tiles()[cell]);
    cells.sort_by_key(kind);
    cells.chunk_by(|a, b| kind(a) == kind(b)).filter(|set| set.len() > 1).map(Vec::from).collect()
}

/// A solvable numbering whose tiles are near their homes, and the least Manhattan distance of any.
pub(super) fn nearest_numbering(puzzle: &Puzzle, start: &Board) -> (Board, u64) {
    let (sets, mut tiles) = (alike_cells(puzzle, start), start.tiles().to_vec());
    for cells in &sets {
        let tile = |index: usize| start.tiles()[cells[index]];
        let ways = Matrix::from_fn(cells.len(), cells.len(), |(at, index)| {
            way_home(puzzle, tile(index), cells[at])
        });
        for (&cell, index) in cells.iter().zip(kuhn_munkres_min(&ways).1) {
            tiles[cell] = tile(index);
        }
    }
    let least: i64 = tiles.iter().zip(0..).map(|(&tile, cell)| way_home(puzzle, tile, cell)).sum();
    let mut board = Board::from_permutation(start.size(), tiles.clone());
    if !Solvability::of(&board, &puzzle.plain()).is_solvable() {
        let gain =
            |a: usize, b: usize| way_home(puzzle, tiles[a], b) - way_home(puzzle, tiles[a], a);
        let pairs = sets.iter().flat_map(|set| {
            set.iter().enumerate().flat_map(|(index, &a)| set[..index].iter().map(move |&b| (a, b)))
        });
        if let Some((a, b)) = pairs.min_by_key(|&(a, b)| gain(a, b) + gain(b, a)) {
            board.swap(a, b);
        }
    }
    (board, least as u64)
}

/// A walk over the numberings of a start, which passes over those that are too far from home.
pub(super) struct Numberings {
    puzzle: Puzzle,
    plain: Puzzle,
    /// The cells that hold alike tiles, each with the least way home of any tile that could be there.
    cells: Vec<(usize, i64)>,
    /// Boards whose first so many of those cells are decided, each with the least distance that follows.
    undecided: Vec<(Board, usize, i64)>,
}

impl Numberings {
    /// All of a start's.
    pub fn new(puzzle: &Puzzle, start: &Board) -> Self {
        let least = |cell: usize| {
            let alike =
                puzzle.tiles().filter(|&it| puzzle.kind(it) == puzzle.kind(start.tiles()[cell]));
            alike.map(|tile| way_home(puzzle, tile, cell)).min().unwrap_or(0)
        };
        let cells = alike_cells(puzzle, start).into_iter().flatten().map(|it| (it, least(it)));
        let undecided = vec![(start.clone(), 0, (0..start.size().cells()).map(least).sum())];
        Self { puzzle: puzzle.clone(), plain: puzzle.plain(), cells: cells.collect(), undecided }
    }

    /// Whether none is left.
    pub fn is_done(&self) -> bool {
        self.undecided.is_empty()
    }

    /// Takes one step of the walk. It may give a solvable numbering whose Manhattan distance is below
    /// the `ceiling`.
    pub fn step(&mut self, ceiling: u64) -> Option<Board> {
        let (board, decided, distance) =
            self.undecided.pop().filter(|it| (it.2 as u64) < ceiling)?;
        let Some(&(cell, least)) = self.cells.get(decided) else {
            return Solvability::of(&board, &self.plain).is_solvable().then_some(board);
        };
        let kind = |cell: usize| self.puzzle.kind(board.tiles()[cell]);
        let first = self.undecided.len();
        for &(other, _) in self.cells[decided..].iter().filter(|it| kind(it.0) == kind(cell)) {
            let mut next = board.clone();
            next.swap(cell, other);
            let distance = distance - least + way_home(&self.puzzle, next.tiles()[cell], cell);
            self.undecided.push((next, decided + 1, distance));
        }
        // The nearest is tried first.
        self.undecided[first..].sort_by_key(|&(.., distance)| -distance);
        None
    }
}
