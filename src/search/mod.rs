//! The searches. Each is a value that can be advanced a little at a time.
//!
//! - [`frontier`]: one loop for BFS, DFS, uniform cost, greedy and A*.
//! - [`deepening`]: one loop for IDS and IDA*.
//! - [`beam`]: level by level, keeping only the most promising.
//! - [`auto`]: the fastest route to a proven answer, by whatever means.
//!
//! All but `auto` can be watched, through an [`observer`].

mod allowance;
mod auto;
mod beam;
mod conventions;
mod counters;
mod deepening;
mod frontier;
mod launch;
mod method;
mod nodes;
mod observer;
mod problem;
mod state;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use allowance::{Allowance, Part};
pub(crate) use auto::{Cache, PROVABLE_CELLS};
pub(crate) use conventions::{Convention, Duplicates, GoalTest, Parent, Ties};
pub use conventions::{ConventionError, Conventions};
pub(crate) use counters::Counter;
pub use counters::Counters;
pub(crate) use launch::{Resources, estimator_for, launch, launch_tapped};
pub use method::{Method, MethodError};
pub(crate) use observer::{Event, Fate, Tap};
pub(crate) use problem::Problem;

use crate::puzzle::Move;

/// A search that can be paused. Except under `auto`, how it is sliced changes neither its moves nor
/// its counters.
pub(crate) trait Search: Send {
    /// Pops at most `fuel` nodes. Other work, such as building a table, burns fuel too.
    fn advance(&mut self, fuel: u64) -> Progress;

    /// What it has found so far.
    fn findings(&self) -> &Findings;

    /// Hears of a solution of this cost found elsewhere, so that it need seek only cheaper ones.
    fn hear_of(&mut self, _cost: u64) {}
}

/// Whether a search can go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Running,
    /// It has its answer, or nothing left to try.
    Finished,
    /// Its next step would pass the memory budget.
    OutOfMemory,
}

/// The refusal of an allocation, by the budget or by the system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfMemory;

/// All that a search has to report.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Findings {
    pub counters: Counters,
    /// The best solution so far.
    pub solution: Option<Vec<Move>>,
    /// No solution costs less.
    pub lower_bound: Option<u64>,
    /// The nodes that it holds.
    pub stored: u64,
    /// The bytes that its nodes and tables take.
    pub memory: u64,
    pub activity: Activity,
    /// Its heuristic's [fault](crate::heuristic::Estimator::fault).
    pub fault: Option<String>,
}

/// What a search is busy with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Activity {
    /// No worker has taken it yet.
    #[default]
    Waiting,
    /// It used up its share of the memory, and waits to run again with all of it.
    WaitingForMemory,
    Searching,
    /// Searching every path up to this many moves.
    Depth(u64),
    /// Searching every path whose f is at most this.
    Bound(u64),
    /// Building pattern databases for groups of this many tiles.
    BuildingTables(u8),
    /// Seeking a cheaper solution than the one in hand.
    Shortening,
}
