//! A sliding-puzzle solver and search laboratory.

#![warn(missing_debug_implementations)]
// The core serves two front ends. Only a build that holds both can tell what neither uses.
#![cfg_attr(
    not(all(feature = "web", not(target_arch = "wasm32"))),
    allow(dead_code, unused_imports)
)]

#[macro_use]
mod notation;

mod input;
mod link;
mod puzzle;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod web;

pub use puzzle::{
    Board, BoardError, CostError, CostModel, Goal, Move, MoveError, Puzzle, PuzzleError, Size,
    Solvability,
};
