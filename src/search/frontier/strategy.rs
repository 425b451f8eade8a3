//! All that tells BFS, DFS, uniform cost, greedy and A* apart.

use super::queue::Priority;
use crate::heuristic::Estimate;
use crate::puzzle::Puzzle;
use crate::search::{GoalTest, Problem, Ties};

/// How the frontier is ordered, and whether a cheaper path replaces a known one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::search) enum Strategy {
    BreadthFirst,
    DepthFirst,
    UniformCost,
    Greedy,
    AStar { admissible: bool },
}

impl Strategy {
    #[inline(always)]
    pub(super) fn priority(self, g: Estimate, h: Estimate, ties: Ties) -> Priority {
        let rank = match self {
            Self::BreadthFirst | Self::DepthFirst => Estimate::ZERO,
            Self::UniformCost => g,
            Self::Greedy => h,
            Self::AStar { .. } => g + h,
        };
        (rank, if ties == Ties::LowH { h } else { Estimate::ZERO })
    }

    /// The g + h of a node with this g and rank.
    pub(super) fn f(self, g: u32, rank: Estimate) -> Estimate {
        match self {
            Self::UniformCost | Self::AStar { .. } => rank,
            Self::BreadthFirst | Self::DepthFirst | Self::Greedy => {
                Estimate::whole(g.into()) + rank
            }
        }
    }

    /// Whether, of nodes with one priority, the newest goes first.
    pub(super) fn newest_first(self, ties: Ties) -> bool {
        match self {
            Self::BreadthFirst => false,
            Self::DepthFirst => true,
            _ => ties == Ties::Newest,
        }
    }

    /// Whether a cheaper path to a known state replaces it. Otherwise the first path stays.
    #[inline(always)]
    pub(super) fn prefers_cheaper_paths(self) -> bool {
        matches!(self, Self::UniformCost | Self::AStar { .. })
    }

    /// The cost below which no solution lies, once a node has been popped with this g and rank.
    pub(super) fn proves(self, problem: &Problem, g: u32, rank: Estimate) -> Option<u64> {
        let puzzle: &Puzzle = &problem.puzzle;
        // If goals are noticed as they are made, none is waiting: any solution needs another move.
        let next_move = match problem.conventions.goal_test {
            GoalTest::Popped => 0,
            GoalTest::Generated => puzzle.tiles().map(|tile| puzzle.cost(tile)).min().unwrap_or(0),
        };
        let blind_bound = u64::from(g) + u64::from(next_move);
        match self {
            Self::BreadthFirst => puzzle.uniform_cost().map(|_| blind_bound),
            Self::UniformCost => Some(blind_bound),
            Self::AStar { admissible: true } => Some(rank.ceil()),
            Self::DepthFirst | Self::Greedy | Self::AStar { admissible: false } => None,
        }
    }
}
