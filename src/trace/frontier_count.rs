//! Counting the nodes of a frontier, so that a step can say how many tied.

use rustc_hash::FxHashMap;

use crate::heuristic::Estimate;
use crate::search::{Policy, PopOrder, Rank};

/// How many nodes are open: in all, with each rank, and with each rank and h.
#[derive(Debug)]
pub(super) struct FrontierCount {
    pub open: u32,
    rank: Option<Rank>,
    peers: FxHashMap<(Estimate, Option<Estimate>), u32>,
}

impl FrontierCount {
    /// That of an empty frontier.
    pub fn new(policy: Policy) -> Self {
        // Only the steps of a plain best-first search name their ties.
        let rank = policy.rank().filter(|&rank| policy.order == PopOrder::Least(rank));
        Self { open: 0, rank, peers: FxHashMap::default() }
    }

    /// Counts a node onto the frontier (1) or off it (-1). Returns how many open nodes now share its
    /// rank, and how many its rank and its h.
    pub fn add(&mut self, g: u64, h: Estimate, change: i32) -> [u32; 2] {
        self.open = self.open.saturating_add_signed(change);
        let Some(rank) = self.rank else { return [0; 2] };
        [None, Some(h)].map(|same_h| {
            let key = (rank.of(g, h), same_h);
            let count = self.peers.remove(&key).unwrap_or(0).saturating_add_signed(change);
            self.peers.extend((count > 0).then_some((key, count)));
            count
        })
    }
}
