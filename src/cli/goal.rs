//! From `--goal` to a goal, and to a whole puzzle for the commands that take no board.

use std::path::Path;

use super::console::Failure;
use super::files::fetch;
use crate::input::{self, ReadOptions};
use crate::puzzle::{CostModel, Goal, Puzzle, PuzzleError, Size};

/// The puzzle that `--goal`, `--cost` and `--size` describe. If none of them shows its size, it is a
/// square with the `usual_side`.
pub(super) fn read_puzzle(
    goal: Option<&str>,
    cost_model: &CostModel,
    size: Option<Size>,
    usual_side: usize,
) -> Result<Puzzle, Failure> {
    let goal = goal.map(|it| read_goal(it, size)).transpose()?.unwrap_or_default().numbered();
    let implied = Puzzle::implied_size(&goal, cost_model);
    let size = size.or(implied).map_or(Size::new(usual_side, usual_side), Ok);
    Puzzle::new(size.map_err(Failure::input)?, &goal, cost_model).map_err(Failure::input)
}

/// The value of `--goal`: a name, a board, faces, or a file with a goal or a single board. A flat
/// list has the `size`.
pub(super) fn read_goal(argument: &str, size: Option<Size>) -> Result<Goal, Failure> {
    let error = match argument.parse() {
        // A file's name can look like faces, and so can a board in hexadecimal digits.
        Ok(Goal::Faces(faces)) => {
            return Ok(read_board(argument, size, None).unwrap_or(Goal::Faces(faces)));
        }
        Ok(goal) => return Ok(goal),
        Err(error) => error,
    };
    read_board(argument, size, Some(error))
}

/// The goal in a file, or in a form that only the reader of files knows. `error` says why it is no other.
fn read_board(
    argument: &str,
    size: Option<Size>,
    error: Option<PuzzleError>,
) -> Result<Goal, Failure> {
    let error = error.map_or(Failure::NoSuchFile(argument.to_owned()), Failure::input);
    let is_file = Path::new(argument).exists() || Path::new(argument).extension().is_some();
    let bytes = match fetch(argument) {
        Ok((_, bytes)) => bytes,
        Err(failure) => return Err(if is_file { failure } else { error }),
    };
    let mut text = input::decode(&bytes).to_ascii_lowercase();
    text.retain(char::is_alphanumeric);
    let name = text.trim_start_matches("goal");
    if let Some(goal) = Goal::NAMED.into_iter().find(|goal| goal.to_string() == name) {
        return Ok(goal);
    }
    let mut reading = input::read(&bytes, &ReadOptions { size, ..ReadOptions::default() });
    if !is_file && !reading.errors.is_empty() {
        return Err(error);
    }
    // That a goal's file has no start is no fault.
    reading.errors.retain(|error| error.line.is_some() || reading.goal.is_none());
    match (reading.errors.first(), reading.goal, reading.starts.as_slice()) {
        (None, Some(board), _) => Ok(Goal::Board(board)),
        (None, None, [only]) => Ok(Goal::Board(only.board.clone())),
        (Some(error), ..) => Err(Failure::InFile(argument.to_owned(), error.clone().into())),
        (None, None, _) => Err(Failure::SeveralGoals(argument.to_owned())),
    }
}
