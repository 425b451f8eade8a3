//! Playing by hand, as plain Rust: a game, the words of its coach, and the making of its board.

mod advice;
mod difficulty;
mod draft;
mod entry;
mod game;
mod mend;
mod typist;

pub(super) use advice::{Advice, instruction};
pub(super) use difficulty::Difficulty;
pub(super) use draft::{Draft, Stroke};
pub(super) use game::{Game, Gesture};
pub(super) use mend::mending_swap;
