//! How a method ranks nodes, and what it does with a board seen before.
//!
//! The searches follow these rules, and the trace, its quiz, its
//! pseudocode and the marking of another program's pops all ask the same [`Policy`].

use super::{Conventions, Duplicates, Fate, GoalTest, Ties};
use crate::heuristic::Estimate;

/// Which node a method takes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PopOrder {
    /// The oldest.
    Queue,
    /// The newest.
    Stack,
    /// The one of the least rank.
    Least(Rank),
    /// The next one depth-first, within a bound that rises each time there is none.
    Deepening(Bound),
    /// The shallowest, and of those the one with the least f.
    Beam,
    /// The one of the least rank on two frontiers, the forward one first.
    BothEnds(Rank),
    /// The best successor on the path, for as long as no node beside the path is better.
    Recursive,
    /// The deepest of those whose next successor has the least f.
    MemoryBounded,
    /// The neighbour with the least h.
    Steepest,
    /// A random neighbour, or the same node again.
    Annealing,
}

/// A number by which nodes can be ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rank {
    /// The cost of the path so far.
    G,
    /// The estimate of the cost that remains.
    H,
    /// Their sum.
    F,
    /// MM's priority, max(f, 2g), which holds back any node beyond the middle.
    Middle,
}

/// What the bound of a deepening search limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    /// The number of moves. A node at the bound is popped, but not expanded.
    Depth,
    /// The same, but the bound is given and never rises.
    Limit,
    /// f = g + h. A node beyond the bound is generated, but not popped.
    F,
}

/// The lower is popped first. The second part breaks ties in the first.
pub(crate) type Priority = (Estimate, Estimate);

impl Rank {
    /// Its value for a node.
    pub fn of(self, g: u64, h: Estimate) -> Estimate {
        match self {
            Self::G => Estimate::whole(g),
            Self::H => h,
            Self::F => Estimate::whole(g) + h,
            Self::Middle => Estimate::whole(g) + h.max(Estimate::whole(g)),
        }
    }

    /// Its name in a sentence.
    pub fn letter(self) -> char {
        match self {
            Self::G => 'g',
            Self::H => 'h',
            Self::F => 'f',
            Self::Middle => 'p',
        }
    }

    /// A node's numbers as a sentence gives them: `f = 1 + 3 = 4`.
    pub fn figures(self, g: u64, h: Estimate) -> String {
        match self {
            Self::G => format!("g = {g}"),
            Self::H => format!("g = {g}, h = {h}"),
            Self::F => format!("f = {g} + {h} = {}", self.of(g, h)),
            Self::Middle => format!("p = max({g} + {h}, 2 × {g}) = {}", self.of(g, h)),
        }
    }
}

/// A method's rules, with the conventions settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Policy {
    pub order: PopOrder,
    pub ties: Ties,
    pub goal_test: GoalTest,
    /// What a successor is checked against.
    pub duplicates: Duplicates,
}

impl Policy {
    /// The rules of an order under the conventions that its method heeds.
    pub(super) fn new(order: PopOrder, conventions: &Conventions) -> Self {
        let duplicates = match (order, conventions.duplicates) {
            (PopOrder::Deepening(_), None | Some(Duplicates::None)) => Duplicates::None,
            // It remembers nothing but its path.
            (PopOrder::Deepening(_), Some(_)) => Duplicates::Path,
            (PopOrder::Beam, _) => Duplicates::Closed,
            (PopOrder::BothEnds(_), _) => Duplicates::All,
            (PopOrder::Recursive | PopOrder::MemoryBounded, _) => Duplicates::None,
            (PopOrder::Steepest | PopOrder::Annealing, _) => Duplicates::None,
            (PopOrder::Queue | PopOrder::Stack | PopOrder::Least(_), chosen) => {
                chosen.unwrap_or(Duplicates::All)
            }
        };
        Self { order, ties: conventions.ties, goal_test: conventions.goal_test, duplicates }
    }

    /// The number whose least is popped first, unless nodes go by age alone.
    pub fn rank(self) -> Option<Rank> {
        match self.order {
            PopOrder::Least(rank) | PopOrder::BothEnds(rank) => Some(rank),
            PopOrder::Beam | PopOrder::Recursive | PopOrder::MemoryBounded => Some(Rank::F),
            PopOrder::Steepest | PopOrder::Annealing => Some(Rank::H),
            PopOrder::Queue | PopOrder::Stack | PopOrder::Deepening(_) => None,
        }
    }

    /// A node's place on the frontier.
    pub fn priority(self, g: u64, h: Estimate) -> Priority {
        self.rank().map_or_else(Priority::default, |rank| (rank.of(g, h), self.tie_break(h)))
    }

    /// What decides, before age does, between nodes of one rank. The lower goes first.
    pub fn tie_break(self, h: Estimate) -> Estimate {
        let heeds_h = self.ties == Ties::LowH && self.order != PopOrder::MemoryBounded;
        if heeds_h { h } else { Estimate::ZERO }
    }

    /// Whether, of nodes with one priority, the newest goes first.
    pub fn newest_first(self) -> bool {
        matches!(self.order, PopOrder::Stack | PopOrder::Deepening(_) | PopOrder::MemoryBounded)
            || self.ties == Ties::Newest
    }

    /// Whether it finishes each depth before it begins the next.
    pub fn goes_by_depth(self) -> bool {
        matches!(self.order, PopOrder::Queue | PopOrder::Beam)
    }

    /// Whether it searches depth-first under a bound.
    pub fn deepens(self) -> bool {
        matches!(self.order, PopOrder::Deepening(_))
    }

    /// Whether that bound is on the number of moves.
    pub fn bounds_depth(self) -> bool {
        matches!(self.order, PopOrder::Deepening(Bound::Depth | Bound::Limit))
    }

    /// Whether it is on f.
    pub fn bounds_f(self) -> bool {
        self.order == PopOrder::Deepening(Bound::F)
    }

    /// Whether it forgets subtrees, and backs their best f up to the nodes that it keeps.
    pub fn backs_up(self) -> bool {
        matches!(self.order, PopOrder::Recursive | PopOrder::MemoryBounded)
    }

    /// Whether it holds one board, and moves from that to a neighbour.
    pub fn is_local(self) -> bool {
        matches!(self.order, PopOrder::Steepest | PopOrder::Annealing)
    }

    /// Whether it grows a tree from each end.
    pub fn is_bidirectional(self) -> bool {
        matches!(self.order, PopOrder::BothEnds(_))
    }

    /// Whether it remembers the boards that it has expanded.
    pub fn has_closed_list(self) -> bool {
        self.checks_frontier() || self.checks_pops()
    }

    /// Whether a board that waits on the frontier counts as known. Then none waits twice.
    pub fn checks_frontier(self) -> bool {
        self.duplicates == Duplicates::All
    }

    /// Whether a node is looked up in the closed list when it is popped.
    pub fn checks_pops(self) -> bool {
        matches!(self.duplicates, Duplicates::Closed | Duplicates::Late)
    }

    /// The duplicate check: what is to become of a successor whose path costs `g`. `twin` finds the
    /// known node with its board, and that node's g.
    #[inline]
    pub fn fate(
        self,
        g: u64,
        twin: impl FnOnce() -> Option<(u32, u64)>,
        is_own_ancestor: impl FnOnce() -> bool,
    ) -> Fate {
        match self.duplicates {
            Duplicates::All | Duplicates::Closed => match twin() {
                Some((twin, known)) if !self.replaces(g, known) => Fate::Duplicate(twin),
                Some((twin, _)) if self.checks_frontier() => Fate::Replaces(twin),
                _ => Fate::Added,
            },
            Duplicates::Path if is_own_ancestor() => Fate::OnPath,
            Duplicates::Late | Duplicates::Path | Duplicates::None => Fate::Added,
        }
    }

    /// Whether a popped node goes unexpanded, given its g and that with which its board was closed.
    pub fn skips(self, g: u64, closed: u64) -> bool {
        self.checks_pops() && !self.replaces(g, closed)
    }

    /// Whether a cheaper path to a known board replaces it. Otherwise the first path stays.
    pub fn prefers_cheaper_paths(self) -> bool {
        matches!(self.order, PopOrder::Least(Rank::G | Rank::F) | PopOrder::BothEnds(_))
    }

    /// Whether a path that costs `g` takes the place of a known one to the same board.
    fn replaces(self, g: u64, known: u64) -> bool {
        self.prefers_cheaper_paths() && g < known
    }

    /// The number that a trace shows of each node.
    pub fn shown(self) -> Rank {
        self.rank().unwrap_or(if self.bounds_f() { Rank::F } else { Rank::G })
    }
}
