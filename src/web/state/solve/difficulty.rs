//! How thoroughly a board is shuffled.

use crate::puzzle::{Board, Puzzle, Shuffler};

/// How far from the goal a shuffled board may be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, derive_more::Display)]
pub(crate) enum Difficulty {
    /// A walk from the goal of two moves for every three cells: 10 on a 15-puzzle.
    Easy,
    /// A walk of three moves for every two cells: 24 on a 15-puzzle.
    Medium,
    /// Any solvable board, each as likely as another.
    #[default]
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// A solvable board that is not the goal.
    pub fn shuffle(self, puzzle: &Puzzle, seed: u64) -> Board {
        let (mut shuffler, cells) = (Shuffler::new(seed), puzzle.size().cells());
        loop {
            let board = match self {
                Self::Easy => shuffler.walk(puzzle, cells * 2 / 3),
                Self::Medium => shuffler.walk(puzzle, cells * 3 / 2),
                Self::Hard => shuffler.solvable(puzzle),
            };
            if !puzzle.is_goal(&board) {
                return board;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::oracle::{puzzle, true_costs};

    #[test]
    fn harder_boards_take_more_moves_and_none_is_the_goal() {
        for size in ["2x2", "3x3"] {
            let puzzle = puzzle(size, "last", "unit");
            let optima = true_costs(&puzzle);
            let optimum = |board| Some(optima[&board]).filter(|&cost| cost > 0).unwrap();
            let [easy, medium, hard]: [u64; 3] = Difficulty::ALL
                .map(|level| (0..30).map(|seed| optimum(level.shuffle(&puzzle, seed))).sum());
            assert!(easy < medium && (size == "2x2" || medium < hard));
        }
    }
}
