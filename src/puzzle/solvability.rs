//! Whether a board can reach a goal, decided by parity, with the working.
//!
//! A sideways move keeps the reading order of the tiles. A vertical one carries a tile past
//! `width - 1` others, and each of those pairs becomes, or stops being, an inversion. With an odd
//! width the parity of the inversions therefore never changes. With an even width it flips whenever
//! the blank changes row, so the parity of their sum never changes. All boards that share that
//! parity can reach each other.

use super::{BLANK, Board, Goal, Puzzle};
use crate::notation::{counted, list};

/// The parity test for one board and one goal.
///
/// ```
/// use slidelab::{Board, CostModel, Goal, Puzzle, Solvability};
///
/// let board: Board = "1 2 3/4 6 5/7 8 0".parse()?;
/// let puzzle = Puzzle::new(board.size(), &Goal::Last, &CostModel::Unit)?;
/// let check = Solvability::of(&board, &puzzle);
/// assert_eq!((check.inversions(), check.is_solvable()), (1, false));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solvability {
    start: Working,
    goal: Working,
    /// Whether two tiles are alike. Exchanging them changes the parity, and nothing that shows.
    has_alike_tiles: bool,
}

/// The figures of one board.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Working {
    board: Board,
    tile_inversions: Vec<u32>,
}

impl Working {
    /// Counts a board's inversions.
    fn of(board: &Board) -> Self {
        let tiles: Vec<u8> = board.tiles().iter().copied().filter(|&tile| tile != BLANK).collect();
        let smaller_after =
            |index: usize| tiles[index..].iter().filter(|&&t| t < tiles[index]).count();
        let tile_inversions = (0..tiles.len()).map(|index| smaller_after(index) as u32).collect();
        Self { board: board.clone(), tile_inversions }
    }

    /// The total over all tiles.
    fn inversions(&self) -> u32 {
        self.tile_inversions.iter().sum()
    }

    /// From 1.
    fn blank_row_from_bottom(&self) -> u32 {
        let size = self.board.size();
        (size.height() - size.row(self.board.blank())) as u32
    }

    /// Whether the blank's row is part of the invariant, as it is for an even width.
    fn row_counts(&self) -> bool {
        self.board.size().width().is_multiple_of(2)
    }

    /// The number whose parity no move changes.
    fn invariant(&self) -> u32 {
        self.inversions() + if self.row_counts() { self.blank_row_from_bottom() } else { 0 }
    }

    /// Whether moves can turn one board into the other.
    fn reaches(&self, other: &Self) -> bool {
        self.board.size() == other.board.size() && self.invariant() % 2 == other.invariant() % 2
    }

    /// Words such as "62 inversions + row 3 = 65, which is odd".
    fn sum(&self) -> String {
        let mut sum = counted(self.inversions(), "inversion");
        if self.row_counts() {
            sum += &format!(" + row {} = {}", self.blank_row_from_bottom(), self.invariant());
        }
        let parity = if self.invariant().is_multiple_of(2) { "even" } else { "odd" };
        format!("{sum}, which is {parity}")
    }
}

impl Solvability {
    /// Does the test. A board of another size than the puzzle's is unsolvable.
    pub fn of(board: &Board, puzzle: &Puzzle) -> Self {
        let has_alike_tiles = puzzle.has_alike_tiles() && board.size() == puzzle.size();
        Self { start: Working::of(board), goal: Working::of(puzzle.goal()), has_alike_tiles }
    }

    /// Whether some sequence of moves reaches the goal.
    pub fn is_solvable(&self) -> bool {
        self.has_alike_tiles || self.start.reaches(&self.goal)
    }

    /// For each tile in reading order, how many smaller ones follow it. The blank is left out.
    pub fn tile_inversions(&self) -> &[u32] {
        &self.start.tile_inversions
    }

    /// The total of [`Self::tile_inversions`].
    pub fn inversions(&self) -> u32 {
        self.start.inversions()
    }

    /// The blank's row, counted from 1 at the bottom.
    pub fn blank_row_from_bottom(&self) -> u32 {
        self.start.blank_row_from_bottom()
    }

    /// The rule for boards of this width, as a sentence.
    pub(crate) fn rule(&self) -> String {
        let width = self.start.board.size().width();
        if self.start.row_counts() {
            format!(
                "The width, {width}, is even, so no move changes whether the inversions plus the \
                 blank's row from the bottom are odd or even."
            )
        } else {
            format!(
                "The width, {width}, is odd, so no move changes whether the inversions are odd or even."
            )
        }
    }

    /// The rule applied to the board and the goal, as sentences.
    pub(crate) fn conclusion(&self) -> String {
        let verdict = if self.start.reaches(&self.goal) {
            "They agree, so the board is solvable."
        } else if self.has_alike_tiles {
            "They differ, but two alike tiles can change places unseen, so the board is solvable."
        } else {
            "They differ, so the board is unsolvable."
        };
        format!("The board has {}. The goal has {}. {verdict}", self.start.sum(), self.goal.sum())
    }

    /// The named goals that the board can reach.
    pub(crate) fn reachable_goals(&self) -> Vec<Goal> {
        let reaches = |goal: &Goal| {
            let board = goal.board(self.start.board.size());
            board.is_ok_and(|board| self.start.reaches(&Working::of(&board)))
        };
        Goal::NAMED.into_iter().filter(reaches).collect()
    }

    /// For an unsolvable board, a sentence on the named goals that it can reach instead.
    pub(crate) fn alternatives(&self) -> String {
        let described = |goal: &Goal| match goal {
            Goal::Last | Goal::First => format!("the goal with the blank {goal}"),
            _ => format!("the {goal} goal"),
        };
        match self.reachable_goals().as_slice() {
            [] => "It can reach none of the named goals.".to_owned(),
            goals => format!("It can reach {}.", list(goals.iter().map(described), "and")),
        }
    }
}
