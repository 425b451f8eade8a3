//! What one run is given: its part of the problem, and its share of the memory.

/// The part of one problem that falls to one of several workers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Part {
    /// From 0.
    pub index: u32,
    pub of: u32,
    /// A lower bound that is already proven for the whole problem.
    pub floor: u64,
}

impl Part {
    /// All of the problem.
    pub const WHOLE: Self = Self { index: 0, of: 1, floor: 0 };

    /// Whether the branch at a board with this hash is this part's to search.
    pub(super) fn owns(self, digest: u64) -> bool {
        digest % u64::from(self.of) == u64::from(self.index)
    }
}

/// A run's share of an experiment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Allowance {
    /// Only `auto` can be split.
    pub part: Part,
    /// In bytes.
    pub memory: u64,
    /// How many runs, this one included, pool their memory for one set of tables.
    pub sharers: u64,
    /// How many more boards are waiting to be solved by `auto` with those tables.
    pub followers: u64,
    /// The worker's number. Workers begin with different tables, which they may then share.
    pub worker: usize,
}

impl Allowance {
    /// The memory in which `auto` reaches the 15-puzzle's strongest tables, under equal costs.
    pub const FOR_BEST_TABLES: u64 = 160 << 20;

    /// That of a run with nothing beside it or after it.
    pub fn alone(memory: u64) -> Self {
        Self { part: Part::WHOLE, memory, sharers: 1, followers: 0, worker: 0 }
    }

    /// The bytes for `auto`'s tables.
    pub(super) fn table_memory(&self) -> u64 {
        (self.memory - self.beam_memory()).saturating_mul(self.sharers)
    }

    /// The bytes for `auto`'s beams.
    pub(super) fn beam_memory(&self) -> u64 {
        self.memory / 4
    }
}
