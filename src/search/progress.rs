//! What every search has in common: it is advanced a little at a time, and says how it stands.

use super::Counters;
use crate::heuristic::{Estimate, EstimateError};
use crate::puzzle::{Board, Move};

/// A search that can be paused. Except under `auto`, how it is sliced changes neither its moves nor
/// its counters.
pub(crate) trait Search: Send {
    /// Pops at most `fuel` nodes. Other work, such as building a table, burns fuel too.
    fn advance(&mut self, fuel: u64) -> Progress;

    /// How it stood after the latest advance.
    fn snapshot(&self) -> &Snapshot;

    /// Hears of a solution of this cost found elsewhere, so that it need seek only cheaper ones.
    fn hear_of(&mut self, _cost: u64) {}

    /// Hears how long it is until the time limit, if someone keeps the time.
    fn hear_of_time(&mut self, _seconds_left: f64) {}

    /// The node that its events call `id`, if it is a search that keeps its nodes.
    fn stored(&self, _id: u32) -> Option<Stored> {
        None
    }
}

/// What a search keeps of a node, so that a trace need not keep it too.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stored {
    /// Its parent, whose id is lower, and the move from there. The start has none.
    pub origin: Option<(u32, Move)>,
    pub g: u64,
}

/// Whether a search can go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Running,
    /// It has its answer, or nothing left to try.
    Finished,
    /// It has nothing left to try, but its own limit hid part of the tree.
    CutOff,
    /// Its next step would pass the memory budget.
    OutOfMemory,
}

/// The refusal of an allocation, by the budget or by the system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfMemory;

/// Takes a step for each unit of fuel, until one of them ends the search.
pub(super) fn repeat(
    fuel: u64,
    mut step: impl FnMut() -> Result<Progress, OutOfMemory>,
) -> Progress {
    let mut steps = (0..fuel).map(|_| step().unwrap_or(Progress::OutOfMemory));
    steps.find(|&progress| progress != Progress::Running).unwrap_or(Progress::Running)
}

/// All that a search has to report.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Snapshot {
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
    pub fault: Option<EstimateError>,
    pub impasse: Option<Box<Impasse>>,
}

/// The board on which a local search gave up.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Impasse {
    pub board: Board,
    pub h: Estimate,
    /// The moves that led there.
    pub depth: u64,
    /// Each tile that can slide, with the h that it would give.
    pub neighbours: Vec<(u8, Estimate)>,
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
