//! The Solve page's state: games, boards that are being entered, and places in solutions.

mod advice;
mod difficulty;
mod draft;
mod followed;
mod game;
mod mend;
mod mode;
mod partial_board;
mod playback;
mod reducer;
mod review;
mod scanning;
mod solution;
mod tile_parser;

pub(crate) use advice::{Advice, CostBounds, amount, instruction};
pub(crate) use difficulty::Difficulty;
pub(crate) use draft::DraftAction;
pub(crate) use followed::Followed;
pub(crate) use game::{Game, Gesture};
pub(crate) use mend::mending_swap;
pub(crate) use mode::Mode;
pub(crate) use playback::{Playback, PlaybackAction, SPEEDS, frame_milliseconds};
pub(crate) use reducer::{SolveAction, SolveState};
pub(crate) use review::{LONGEST_REVIEW, Review, linked_game, put_review};
pub(crate) use scanning::{DevicePicture, Framed, Scan, ScanAction, ScanStep};
pub(crate) use solution::Solution;
