//! The searches. Each is a value that can be advanced a little at a time.
//!
//! What they do:
//!
//! - [`method`]: the list of methods, and what each promises.
//! - [`best_first`]: one loop for BFS, DFS, uniform cost, greedy and A*.
//! - [`deepening`]: one loop for IDS and IDA*.
//! - [`beam`]: depth by depth, keeping only the most promising.
//! - [`policy`]: how a method ranks nodes, and what it does with a board seen before.
//! - [`expand`]: the successor function.
//! - [`auto`]: the fastest route to a proven answer, by whatever means.
//!
//! How they do it: [`graph`] stores the nodes, [`log`] counts and traces the work, [`setup`] is what
//! a search is given, and [`progress`] what it gives back.

mod allowance;
mod auto;
mod beam;
mod best_first;
mod conventions;
mod counters;
mod deepening;
mod expand;
mod graph;
mod launch;
mod log;
mod method;
mod policy;
mod progress;
mod setup;
mod syntax;
#[cfg(test)]
pub(crate) mod tests;
#[cfg(test)]
mod twin_tests;

pub(crate) use allowance::{Allowance, Part};
pub(crate) use auto::{Cache, Descent, LearnedBeam, PROVABLE_CELLS};
pub(crate) use conventions::{Convention, Duplicates, GoalTest, Parent, Ties};
pub use conventions::{ConventionError, Conventions};
pub(crate) use counters::Counter;
pub use counters::Counters;
pub(crate) use launch::{estimator_for, launch};
pub(crate) use log::{Event, EventQueue, Fate, Observer};
pub(crate) use method::{FAMILIES, Family, Promise};
pub use method::{Method, MethodError};
pub(crate) use policy::{Bound, Policy, PopOrder, Rank};
pub(crate) use progress::{Activity, OutOfMemory, Progress, Search, Snapshot, Stored};
pub(crate) use setup::{Problem, Resources};
