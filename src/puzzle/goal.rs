//! Goals: the three named arrangements, or any board.

use std::str::FromStr;

use super::{BLANK, Board, BoardError, CostError, Faces, FacesError, Move, Size};
use crate::notation::excerpt;

/// The arrangement to reach. A named goal suits boards of any size.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, derive_more::Display)]
#[display(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Goal {
    /// Tiles in reading order, then the blank.
    #[default]
    Last,
    /// The blank, then tiles in reading order.
    First,
    /// A clockwise spiral from the top left, with the blank at its end.
    Snail,
    /// Any board.
    Board(Board),
    /// Tiles that show letters, some of which may be alike.
    Faces(Faces),
}

/// Why a goal can't be read, or a goal and a cost model make no puzzle for a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum PuzzleError {
    #[error("\"{text}\" is not a goal: use last, first, snail or a board")]
    UnknownGoal { text: String },
    #[error("in the goal, {0}")]
    GoalBoard(BoardError),
    #[error(
        "the board is {board} but the goal is {goal}: \
         give a goal of the same size, or one of last, first and snail"
    )]
    GoalSize { goal: Size, board: Size },
    #[error(transparent)]
    Cost(#[from] CostError),
    #[error("in the goal, {0}")]
    GoalFaces(FacesError),
    #[error("the tiles that show {face} are alike, so they must cost the same: use unit costs")]
    AlikeCosts { face: String },
    #[error("a slide costs 1, whichever tiles it moves: use unit costs, or the metric moves")]
    SlideCosts,
}

impl Goal {
    /// The goals that have names.
    pub(crate) const NAMED: [Self; 3] = [Self::Last, Self::First, Self::Snail];

    /// The goal as a board of this size. A named one always fits.
    pub fn board(&self, size: Size) -> Result<Board, PuzzleError> {
        let cells = size.cells();
        let tiles: Vec<u8> = match self {
            Self::Last => (1..=cells).map(|tile| (tile % cells) as u8).collect(),
            Self::First => (0..cells).map(|tile| tile as u8).collect(),
            Self::Snail => spiral(size),
            Self::Faces(_) => return self.numbered().board(size),
            Self::Board(board) if board.size() == size => return Ok(board.clone()),
            Self::Board(board) => {
                return Err(PuzzleError::GoalSize { goal: board.size(), board: size });
            }
        };
        Ok(Board::from_permutation(size, tiles))
    }

    /// The same goal, with numbers on the tiles.
    pub(crate) fn numbered(&self) -> Self {
        if let Self::Faces(faces) = self { Self::Board(faces.goal().clone()) } else { self.clone() }
    }

    /// The size that it is for, unless it is a named one.
    pub(crate) fn size(&self) -> Option<Size> {
        if let Self::Board(board) = self.numbered() { Some(board.size()) } else { None }
    }

    /// The named goal that this board is, if it is one.
    pub(crate) fn name_of(board: &Board) -> Option<Self> {
        Self::NAMED.into_iter().find(|goal| goal.board(board.size()).as_ref() == Ok(board))
    }
}

/// Numbers the cells clockwise, turning at an edge or at a cell already numbered.
fn spiral(size: Size) -> Vec<u8> {
    let clockwise = [Move::Right, Move::Down, Move::Left, Move::Up];
    let mut tiles = vec![BLANK; size.cells()];
    let (mut cell, mut turns) = (0, 0);
    for tile in 1..size.cells() {
        tiles[cell] = tile as u8;
        cell = loop {
            match size.neighbour(cell, clockwise[turns % 4]) {
                Some(next) if tiles[next] == BLANK => break next,
                _ => turns += 1,
            }
        };
    }
    tiles
}

impl FromStr for Goal {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let text = text.trim();
        if Faces::are_meant_by(text) {
            let faces: Faces = text.parse().map_err(PuzzleError::GoalFaces)?;
            return Ok(faces.as_numbers().map_or(Self::Faces(faces), Self::Board));
        }
        if text.starts_with(|c: char| c.is_ascii_digit()) {
            return text.parse().map(Self::Board).map_err(PuzzleError::GoalBoard);
        }
        let named =
            Self::NAMED.into_iter().find(|goal| text.eq_ignore_ascii_case(&goal.to_string()));
        named.ok_or_else(|| PuzzleError::UnknownGoal { text: excerpt(text) })
    }
}

serde_as_text!(Goal);
