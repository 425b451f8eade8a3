//! A sliding-puzzle solver and search laboratory.

#![warn(missing_debug_implementations)]
// The core serves two front ends. Only a build that holds both can tell what neither uses.
#![cfg_attr(
    not(all(feature = "web", not(target_arch = "wasm32"))),
    allow(dead_code, unused_imports)
)]

#[macro_use]
mod notation;

mod heuristic;
mod input;
mod job;
mod link;
mod puzzle;
mod report;
mod search;
#[cfg(feature = "worker")]
#[doc(hidden)]
pub mod web;

pub use heuristic::{Heuristic, HeuristicError};
pub use job::{Limits, Outcome, Run, Solver, Status, Task};
pub use puzzle::{
    Board, BoardError, CostError, CostModel, Goal, Move, MoveError, Puzzle, PuzzleError, Size,
    Solvability,
};
pub use search::{ConventionError, Conventions, Counters, Method, MethodError};
