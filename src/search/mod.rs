//! The searches. Each is a value that can be advanced a little at a time.
//!
//! What they do:
//!
//! - [`method`]: the list of methods, and what each promises.
//! - [`best_first`]: one loop for BFS, DFS, uniform cost, greedy and A*.
//! - [`deepening`]: one loop for depth-limited search, IDS and IDA*.
//! - [`bidirectional`]: from both ends, by uniform cost or as MM.
//! - [`recursive`] and [`memory_bounded`]: RBFS and SMA*, which forget subtrees and regrow them.
//! - [`local`]: hill climbing and simulated annealing, which hold one board.
//! - [`beam`]: depth by depth, keeping only the most promising.
//! - [`stages`]: as people solve, by the puzzle's [`lines`].
//! - [`optima`]: every optimal solution.
//! - [`numbering`]: which of some alike tiles is to go where.
//! - [`policy`]: how a method ranks nodes, and what it does with a board seen before.
//! - [`expand`]: the successor function.
//! - [`auto`]: the fastest route to a proven answer, by whatever means.
//!
//! How they do it: [`graph`] stores the nodes, [`log`] counts and traces the work, [`setup`] is what
//! a search is given, and [`progress`] what it gives back. [`prefetch`] shortens the waits for memory.

mod allowance;
mod auto;
mod beam;
mod best_first;
mod bidirectional;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod bidirectional_tests;
mod conventions;
mod counters;
mod deepening;
mod expand;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod forgetful_tests;
mod graph;
mod launch;
mod lines;
mod local;
mod log;
mod memory_bounded;
mod method;
mod numbering;
mod optima;
mod parameter;
mod policy;
mod prefetch;
mod progress;
mod recursive;
mod setup;
mod stages;
mod syntax;
#[cfg(test)]
pub(crate) mod tests;
mod traits;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod twin_tests;

pub(crate) use allowance::{Allowance, Part};
pub(crate) use auto::{Cache, Descent, LearnedBeam, PROVABLE_CELLS};
pub(crate) use conventions::{Convention, Duplicates, GoalTest, Parent, Ties};
pub use conventions::{ConventionError, Conventions};
pub(crate) use counters::Counter;
pub use counters::Counters;
pub(crate) use launch::{estimator_for, launch};
pub use local::{Climb, Schedule};
pub(crate) use log::{Aside, Event, EventQueue, Fate, Observer, Side};
pub use method::Method;
pub(crate) use method::{FAMILIES, Family, Promise};
pub(crate) use optima::{Optima, OptimaError};
pub(crate) use parameter::Parameter;
pub(crate) use policy::{Bound, Policy, PopOrder, Rank};
pub(crate) use progress::{Activity, Impasse, OutOfMemory, Progress, Search, Snapshot, Stored};
pub(crate) use setup::{Problem, Resources};
pub(crate) use stages::{Stage, stages_of};
pub use syntax::MethodError;
pub(crate) use traits::Unsuited;
