//! Reading a text that is to be exactly one board, as a script gives it.

use super::{InputError, ReadOptions, read};
use crate::job::Start;
use crate::notation::counted;
use crate::puzzle::{Faces, FacesError, Goal, Size};

/// Why a text is not one board.
#[derive(Debug, thiserror::Error)]
pub(crate) enum SingleError {
    #[error("{}", .0.cause)]
    Bad(InputError),
    #[error(transparent)]
    Faces(#[from] FacesError),
    #[error("it holds {}: give exactly one", counted(.0, "board"))]
    Count(usize),
}

/// The one start of a text, in any form that a file may have, or in the letters of a `goal`.
pub(crate) fn read_single(
    text: &str,
    goal: Option<&Goal>,
    size: Option<Size>,
) -> Result<Start, SingleError> {
    if let Some(Goal::Faces(faces)) = goal.filter(|_| Faces::are_meant_by(text)) {
        return Ok(faces.board(text)?.into());
    }
    let reading = read(text.as_bytes(), &ReadOptions { size, ..ReadOptions::default() });
    match (reading.errors.first(), &reading.starts[..]) {
        (Some(error), _) => Err(SingleError::Bad(error.clone())),
        (None, [only]) => Ok(reading.start(only)),
        (None, starts) => Err(SingleError::Count(starts.len())),
    }
}
