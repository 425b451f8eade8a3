//! How a run stands, or how it ended.

use std::fmt;

use crate::puzzle::{Move, slides};
use crate::search::{Activity, Counters, Impasse};

/// Whether a run goes on, and if not, why.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
#[non_exhaustive]
pub enum Status {
    /// It has not ended.
    #[default]
    Running,
    /// It has a solution, though a limit may have come before the proof.
    Solved,
    /// The board can't reach the goal. No search was made.
    Unsolvable,
    /// Its time ran out.
    TimeLimit,
    /// It would have passed its memory budget.
    MemoryLimit,
    /// It popped as many nodes as it was allowed.
    NodeLimit,
    /// It was stopped from outside, or by a [fault](Outcome::fault).
    Stopped,
    /// It searched all that its method's own limit let it see, and that hid part of the tree.
    Cutoff,
    /// It had nowhere left to go: a local search in a dip, or a beam at a dead end.
    Stuck,
}

impl fmt::Display for Status {
    /// Its name in JSON: `solved`, `time-limit` and so on.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Running => "running",
            Self::Solved => "solved",
            Self::Unsolvable => "unsolvable",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::NodeLimit => "node-limit",
            Self::Stopped => "stopped",
            Self::Cutoff => "cutoff",
            Self::Stuck => "stuck",
        })
    }
}

/// A run's result, or its result so far.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether it has ended, and how.
    pub status: Status,
    /// The best solution found. `auto` has one while it still runs.
    pub moves: Option<Vec<Move>>,
    /// That solution's cost.
    pub cost: Option<u64>,
    /// No solution costs less. `None` if the method proves nothing.
    pub lower_bound: Option<u64>,
    /// The work done.
    pub counters: Counters,
    /// The time worked, building tables included.
    pub seconds: f64,
    /// What ended a `Solved` run before it was done: a limit, or `Stopped`.
    pub(crate) cut_short: Option<Status>,
    pub(crate) activity: Activity,
    /// The nodes that it holds, and the bytes that they and its tables take.
    pub(crate) stored: u64,
    pub(crate) memory: u64,
    /// The bytes that it was allowed.
    pub(crate) memory_budget: u64,
    /// What went wrong, if the run was `Stopped` by a fault and not by the user.
    pub(crate) fault: Option<String>,
    /// Where a local search is `Stuck`.
    pub(crate) impasse: Option<Box<Impasse>>,
}

impl Outcome {
    /// Whether the solution is proven to have the least **cost**.
    pub fn is_optimal(&self) -> bool {
        self.cost.is_some() && self.cost == self.lower_bound
    }

    /// The number of moves in the solution.
    pub fn length(&self) -> Option<usize> {
        self.moves.as_ref().map(Vec::len)
    }

    /// The number of its straight runs, each of which a hand makes as one slide.
    pub fn slides(&self) -> Option<usize> {
        self.moves.as_deref().map(|moves| slides(moves).count())
    }

    /// What went wrong, if a fault [stopped](Status::Stopped) the run: its heuristic is not defined
    /// for the puzzle, say, or was negative on some board.
    pub fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    /// Ends the run for a fault. What it had counted depends on its slicing, and so is dropped.
    pub(super) fn fail(&mut self, fault: &str) {
        let Self { seconds, memory_budget, .. } = *self;
        let (status, fault) = (Status::Stopped, Some(fault.to_owned()));
        *self = Self { status, fault, seconds, memory_budget, ..Self::default() };
    }

    /// Whether the run is over.
    pub(crate) fn has_ended(&self) -> bool {
        self.status != Status::Running
    }

    /// Whether the user stopped it. A fault gives the same status.
    pub(crate) fn was_stopped(&self) -> bool {
        self.status == Status::Stopped && self.fault.is_none()
    }

    /// Ends the run for a reason. With a solution in hand it counts as solved all the same.
    pub(crate) fn end(&mut self, reason: Status) {
        self.status = if self.moves.is_some() { Status::Solved } else { reason };
        self.cut_short = (reason != self.status && !self.is_optimal()).then_some(reason);
    }
}
