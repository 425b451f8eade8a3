//! Faces: what the tiles show, where that is not their numbers.

use std::fmt;
use std::str::FromStr;

use super::{BLANK, Board, BoardError, Size};
use crate::notation::{counted, excerpt, join};

/// A goal as it looks, such as `RATE/YOUR/MIND/PAL_`. Tiles with the same face are *alike*, and any
/// board that looks the same is a goal too.
///
/// A face is up to three letters or digits, and `_` is the blank. Longer faces than one are parted by
/// spaces or commas. The tiles are numbered in the reading order of this goal.
///
/// ```
/// use slidelab::{CostModel, Faces, Goal, Solver, Task};
///
/// let faces: Faces = "NOO/N_X".parse()?;
/// let task = Task::new(faces.board("NOO/_NX")?, &Goal::Faces(faces), &CostModel::Unit)?;
/// assert_eq!(Solver::new().solve(&task).length(), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Faces {
    goal: Board,
    /// By tile.
    faces: Vec<String>,
}

/// Why some faces make no goal, or no board for a goal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum FacesError {
    #[error("\"{text}\" can't be on a tile: use up to three letters or digits, or _ for the blank")]
    Face { text: String },
    #[error("it has {}: write one _, where the piece is missing", counted(count, "blank"))]
    Blanks { count: usize },
    #[error(transparent)]
    Shape(#[from] BoardError),
    #[error("the board is {board} but the goal is {goal}")]
    Size { board: Size, goal: Size },
    #[error("the board has too many tiles that show {face}: use just the goal's, in the same case")]
    Surplus { face: String },
}

impl Faces {
    /// The face of the blank.
    const BLANK: &str = "_";

    /// Whether a text is meant as faces, well or not: it has rows, and their sign for the blank.
    pub(crate) fn are_meant_by(text: &str) -> bool {
        text.contains(Self::BLANK) && text.contains('/')
    }

    /// The goal, with the tiles' numbers.
    pub(crate) fn goal(&self) -> &Board {
        &self.goal
    }

    /// What a tile shows.
    pub(crate) fn of(&self, tile: u8) -> &str {
        &self.faces[usize::from(tile)]
    }

    /// Reads a board that is written with these faces. Alike tiles are numbered in reading order.
    pub fn board(&self, text: &str) -> Result<Board, FacesError> {
        let shown: Self = text.parse()?;
        let (board, goal) = (shown.goal.size(), self.goal.size());
        if board != goal {
            return Err(FacesError::Size { board, goal });
        }
        let mut unused: Vec<u8> = self.goal.tiles().to_vec();
        let number = |&tile: &u8| {
            let face = shown.of(tile);
            let place = unused.iter().position(|&other| self.of(other) == face);
            Ok(unused.remove(place.ok_or_else(|| FacesError::Surplus { face: face.to_owned() })?))
        };
        let tiles: Result<Vec<u8>, FacesError> = shown.goal.tiles().iter().map(number).collect();
        Ok(Board::from_permutation(goal, tiles?))
    }

    /// The board that they spell, if they are only the numbers of its tiles.
    pub(crate) fn as_numbers(&self) -> Option<Board> {
        let number = |&tile: &u8| if tile == BLANK { Some(0) } else { self.of(tile).parse().ok() };
        let numbers: Vec<u32> = self.goal.tiles().iter().map(number).collect::<Option<_>>()?;
        Board::new(self.goal.size(), &numbers).ok()
    }

    /// A board of their size, written with them.
    pub(crate) fn spell(&self, board: &Board) -> String {
        let is_packed = self.faces.iter().all(|face| face.chars().count() == 1);
        let gap = if is_packed { "" } else { " " };
        join(board.rows().map(|row| join(row.iter().map(|&tile| self.of(tile)), gap)), "/")
    }
}

impl fmt::Display for Faces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spell(&self.goal))
    }
}

impl FromStr for Faces {
    type Err = FacesError;

    fn from_str(text: &str) -> Result<Self, FacesError> {
        let is_gap = |c: char| c == ',' || c.is_whitespace();
        let rows = text.split(['/', '\n']).map(str::trim).filter(|row| !row.is_empty());
        let (mut faces, mut numbers) = (vec![Self::BLANK.to_owned()], Vec::new());
        for row in rows {
            let words: Vec<&str> = match row.contains(is_gap) {
                true => row.split(is_gap).filter(|word| !word.is_empty()).collect(),
                false => row.split_inclusive(|_| true).collect(),
            };
            let number = |word: &str| {
                if word == Self::BLANK {
                    return Ok(0);
                }
                if word.chars().count() > 3 || !word.chars().all(char::is_alphanumeric) {
                    return Err(FacesError::Face { text: excerpt(word) });
                }
                faces.push(word.to_owned());
                Ok(faces.len() as u32 - 1)
            };
            numbers.push(words.into_iter().map(number).collect::<Result<Vec<u32>, _>>()?);
        }
        match numbers.iter().flatten().filter(|&&number| number == 0).count() {
            1 => Ok(Self { goal: Board::from_rows(&numbers)?, faces }),
            count => Err(FacesError::Blanks { count }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn faces_are_read_as_they_are_written() {
        for text in ["RATE/YOUR/MIND/PAL_", "sky sky 3/_ 4 é", "_A/BC"] {
            assert_eq!(text.parse::<Faces>().unwrap().to_string(), text);
        }
        assert_eq!("A,B/_,A".parse::<Faces>().unwrap().goal().to_string(), "1 2/0 3");
    }

    #[test]
    fn a_board_takes_the_numbers_of_its_goal() {
        let faces: Faces = "ABA/CD_".parse().unwrap();
        let board = faces.board("_AD/BCA").unwrap();
        assert_eq!(
            (board.to_string(), faces.spell(&board)),
            ("0 1 5/2 4 3".into(), "_AD/BCA".into())
        );
    }

    #[test]
    fn each_fault_is_named() {
        let faces: Faces = "ABA/CD_".parse().unwrap();
        for (text, words) in [
            ("ABA/CDE", "it has 0 blanks"),
            ("AB_/CD_", "it has 2 blanks"),
            ("A;A/CD_", "\";\" can't be on a tile"),
            ("blue A B/C D _", "\"blue\" can't be on a tile"),
            ("ABA/C_", "row 2"),
            ("AB/C_", "the board is 2x2 but the goal is 3x2"),
            ("ABB/CD_", "too many tiles that show B"),
        ] {
            let message = faces.board(text).unwrap_err().to_string();
            assert!(message.contains(words), "{message}");
        }
    }
}
