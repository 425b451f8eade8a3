//! The counters, each defined once.

/// How much work a search did. Deepening methods sum the first three over their iterations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Counters {
    /// Nodes taken off the frontier, the goal included, stale entries not. Courses call it "time".
    pub popped: u64,
    /// Nodes whose successors were made: in a graph search, the size of the closed list.
    pub expanded: u64,
    /// Successors made, duplicates included.
    pub generated: u64,
    /// The most live nodes on the frontier at once, or for a method that forgets nodes the most
    /// held. Courses call it "space".
    pub max_frontier: u64,
    /// The moves from its root to the deepest node generated. `auto` leaves it at 0.
    #[serde(default)]
    pub max_depth: u64,
    /// What `max_frontier` counts, as it stood at the end. `auto` leaves it at 0.
    #[serde(default)]
    pub final_frontier: u64,
}

impl Counters {
    /// The work of two searches together.
    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            popped: self.popped + other.popped,
            expanded: self.expanded + other.expanded,
            generated: self.generated + other.generated,
            max_frontier: self.max_frontier.max(other.max_frontier),
            ..Self::default()
        }
    }

    /// Notes the frontier's present size.
    pub(crate) fn note_frontier(&mut self, size: usize) {
        self.max_frontier = self.max_frontier.max(size as u64);
    }
}

/// One of the counters, for tables and charts that show each in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Counter {
    Popped,
    Expanded,
    Generated,
    MaxFrontier,
    MaxDepth,
    FinalFrontier,
}

impl Counter {
    /// Those that every method has, and that every table shows.
    pub const MAIN: [Self; 4] = [Self::Popped, Self::Expanded, Self::Generated, Self::MaxFrontier];

    /// Those, and the two more that a textbook method has.
    pub const ALL: [Self; 6] = [
        Self::Popped,
        Self::Expanded,
        Self::Generated,
        Self::MaxFrontier,
        Self::MaxDepth,
        Self::FinalFrontier,
    ];

    /// Its value.
    pub fn of(self, counters: &Counters) -> u64 {
        match self {
            Self::Popped => counters.popped,
            Self::Expanded => counters.expanded,
            Self::Generated => counters.generated,
            Self::MaxFrontier => counters.max_frontier,
            Self::MaxDepth => counters.max_depth,
            Self::FinalFrontier => counters.final_frontier,
        }
    }

    /// Its name in JSON and CSV.
    pub fn name(self) -> &'static str {
        ["popped", "expanded", "generated", "max_frontier", "max_depth", "final_frontier"]
            [self as usize]
    }

    /// Its column heading.
    pub fn title(self) -> &'static str {
        [
            "Time (popped)",
            "Expanded",
            "Generated",
            "Space (frontier)",
            "Deepest node",
            "Final frontier",
        ][self as usize]
    }

    /// What it counts, in one sentence.
    pub fn explanation(self) -> &'static str {
        match self {
            Self::Popped => {
                "Nodes taken off the frontier, the goal included; courses call it time."
            }
            Self::Expanded => "Nodes whose successors were made: the size of the closed list.",
            Self::Generated => "Successors made, duplicates included.",
            Self::MaxFrontier => {
                "The most nodes on the frontier at once, or for a method that forgets nodes the \
                 most held; courses call it space."
            }
            Self::MaxDepth => "The number of moves that lead to the deepest node generated.",
            Self::FinalFrontier => {
                "The nodes still on the frontier when the search ended, or for a method that \
                 forgets nodes those still held."
            }
        }
    }
}
