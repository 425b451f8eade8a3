//! A scramble: a list of moves that is played from the goal, to make a start.

use super::illegal_move::IllegalMove;
use super::move_list::{MoveList, MoveListError};
use super::solution::slide_at;
use crate::notation::grouped;
use crate::puzzle::{Board, Naming};

/// Why a text is no scramble.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ScrambleError {
    #[error(transparent)]
    List(#[from] MoveListError),
    #[error("at move {}, {cause}: check the size, and whose direction names a move", grouped(*number))]
    Illegal { number: u64, cause: String },
}

/// The board to which a scramble leads.
pub(crate) fn scrambled(goal: &Board, text: &str, naming: Naming) -> Result<Board, ScrambleError> {
    let (list, mut board) = (MoveList::read(text, goal.size())?, goal.clone());
    for index in 0.. {
        let Some(slide) = slide_at(&list, index, &board, naming) else { break };
        let number = index as u64 + 1;
        let illegal = |it: IllegalMove| ScrambleError::Illegal { number, cause: it.to_string() };
        let slide = slide.map_err(illegal)?;
        board.swap(slide.from.into(), slide.to.into());
    }
    Ok(board)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scramble_is_played_from_the_goal_or_refused_at_its_first_illegal_move() {
        let play = |text| scrambled(&"123456780".parse().unwrap(), text, Naming::Tile);
        assert_eq!(play("R2 D").unwrap().to_string(), "1 2 3/0 5 6/4 7 8");
        assert!(play("R3").unwrap_err().to_string().starts_with("at move 3, "));
    }
}
