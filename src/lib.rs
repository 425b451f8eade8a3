//! A sliding-puzzle solver and search laboratory.
//!
//! Describe a [`Task`], give it to a [`Solver`], and read the [`Outcome`]:
//!
//! ```
//! use slidelab::{CostModel, Goal, Solver, Task};
//!
//! let mut task = Task::new("5 6 7/4 0 8/3 2 1".parse()?, &Goal::Snail, &CostModel::Tile)?;
//! let solver = Solver::new();
//! let outcome = solver.solve(&task);
//! assert_eq!((outcome.cost, outcome.is_optimal()), (Some(128), true));
//!
//! task.method = "astar:weighted_manhattan".parse()?;
//! assert_eq!(solver.solve(&task).counters.expanded, 689);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To watch a search or stop it early, take a [`Run`] from [`Solver::start`] and advance it yourself:
//!
//! ```
//! use slidelab::{CostModel, Goal, Method, Solver, Status, Task};
//!
//! let mut task = Task::new("8 6 7/2 5 4/3 0 1".parse()?, &Goal::Last, &CostModel::Unit)?;
//! (task.method, task.limits.nodes) = (Method::Bfs, Some(5_000));
//! let mut run = Solver::new().start(&task);
//! while run.advance(1_000) == Status::Running {
//!     println!("{} popped so far", run.outcome().counters.popped);
//! }
//! assert_eq!(run.outcome().status, Status::NodeLimit);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Lab`] answers the other questions, each in one call, and each with an example:
//!
//! | To | Call |
//! | --- | --- |
//! | Evaluate a heuristic | [`Lab::estimate`] |
//! | Search with a heuristic of your own | [`Heuristic::from_fn`] |
//! | Test it for admissibility and consistency | [`Lab::audit`] |
//! | Find a board's true distance | [`Lab::distance`] |
//! | Make seeded boards | [`Lab::generate`] |
//! | Record a search, and draw its tree | [`Lab::trace`] |
//! | Judge what a program printed | [`Lab::mark`] |
//! | Follow or stop any of those | [`Lab::watched`] |

#![warn(missing_debug_implementations)]
// The core serves two front ends. Only a build that holds both can tell what neither uses.
#![cfg_attr(
    not(all(feature = "web", not(target_arch = "wasm32"))),
    allow(dead_code, unused_imports)
)]

#[macro_use]
mod notation;

mod audit;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod bindings;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
mod exercise;
#[cfg(all(any(fuzzing, test), not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod fuzz;
mod heuristic;
mod input;
mod job;
#[cfg(not(target_arch = "wasm32"))]
mod lab;
mod link;
mod locking;
mod mark;
mod puzzle;
mod report;
mod scan;
mod search;
mod trace;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod training;
#[cfg(feature = "worker")]
#[doc(hidden)]
pub mod web;

pub use exercise::BoardKind;
pub use heuristic::{Heuristic, HeuristicError};
pub use job::{Limits, Outcome, Run, Solver, Status, Task};
#[cfg(not(target_arch = "wasm32"))]
pub use lab::{Audit, Lab, LabError, Mark, Trace, TraceStep};
pub use mark::{Assignment, Verdict};
pub use puzzle::{
    Board, BoardError, CostError, CostModel, Faces, FacesError, Goal, Metric, MetricError, Move,
    MoveError, Puzzle, PuzzleError, Size, Solvability,
};
pub use search::{Climb, ConventionError, Conventions, Counters, Method, MethodError, Schedule};

/// Runs the README's example with the other doc tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
