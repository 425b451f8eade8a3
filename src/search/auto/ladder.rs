//! When `auto` moves up to stronger tables.
//!
//! Nobody knows in advance how hard a board is. So, as with renting or buying, the next tables are
//! built once the searching done without them has cost about as much as they will. The searching of
//! earlier boards counts too, and so, cautiously, does that of the boards which are waiting. An
//! easy board never waits for tables.

use std::sync::Arc;

use super::cache::History;
use crate::heuristic::{Construction, Database, Partition, pattern_sizes};
use crate::puzzle::Puzzle;
use crate::search::{Cache, Resources};

/// The tables that one run may still move up to.
#[derive(Debug)]
pub(super) struct Ladder {
    cache: Arc<Cache>,
    puzzle: Puzzle,
    budget: u64,
    followers: u64,
    /// The strongest first. Each has the work after which it is worth building.
    rungs: Vec<(Partition, u64)>,
    construction: Option<Construction>,
}

impl Ladder {
    /// Beyond this, the only tables that are quick to build tell little more than linear conflict.
    const MOST_CELLS: usize = 64;
    /// The most work done without any tables: a few milliseconds.
    const WARM_UP: u64 = 30_000;

    /// A few hard boards at the head of a file say little about the rest, so no forecast is more
    /// than this many times the work done.
    const BOLDEST_FORECAST: u64 = 8;

    /// How many times quicker it is to load tables than to build them.
    const COPY_DISCOUNT: u64 = 8;

    /// The nodes a second of a fast machine. Tables that even it could not build within the time
    /// limit are never begun.
    const FASTEST_RATE: f64 = 16e6;

    /// A ladder that begins at the best tables that exist.
    pub fn new(puzzle: &Puzzle, resources: &Resources) -> Self {
        let Resources { cache, allowance, .. } = resources;
        cache.record(puzzle, History { boards: 1, work: 0 });
        let sizes = if puzzle.size().cells() <= Self::MOST_CELLS {
            pattern_sizes(puzzle.size())
        } else {
            &[]
        };
        let mut rungs = Vec::new();
        for &members in sizes.iter().rev() {
            let partition = Partition::new(puzzle, members);
            if cache.tables.holds(&partition) {
                rungs.push((partition, 0));
                break;
            }
            let discount =
                if cache.tables.has_copies(&partition) { Self::COPY_DISCOUNT } else { 1 };
            let price = partition.effort() / discount;
            if members != sizes[0] && price as f64 > resources.seconds * Self::FASTEST_RATE {
                continue;
            }
            rungs.push((
                partition,
                if members == sizes[0] { price.min(Self::WARM_UP) } else { price },
            ));
        }
        let mut ladder = Self {
            cache: Arc::clone(cache),
            puzzle: puzzle.clone(),
            budget: allowance.table_memory(),
            followers: allowance.followers,
            rungs,
            construction: None,
        };
        ladder.note_work(0);
        ladder
    }

    /// Hears of nodes popped, and decides whether to move up.
    pub fn note_work(&mut self, work: u64) {
        let History { boards, work } = self.cache.record(&self.puzzle, History { boards: 0, work });
        let forecast =
            (work + work / boards.max(1) * self.followers).min(Self::BOLDEST_FORECAST * work);
        if self.construction.is_none()
            && let Some((partition, _)) = self.rungs.pop_if(|&mut (_, price)| forecast >= price)
        {
            self.construction = Some(Construction::new(&self.cache.tables, partition, self.budget));
        }
    }

    /// Whether stronger tables may yet come.
    pub fn has_more(&self) -> bool {
        self.construction.is_some() || !self.rungs.is_empty()
    }

    /// The size of the patterns whose tables are being built.
    pub fn building(&self) -> Option<u8> {
        self.construction.as_ref().map(Construction::members)
    }

    /// Builds for a while. Returns the new tables when they are ready. If they don't fit, the run
    /// goes on with what it has.
    pub fn build(&mut self, fuel: u64) -> Option<Arc<Database>> {
        let built = self.construction.as_mut()?.advance(fuel);
        match built {
            Ok(None) => return None,
            Ok(Some(_)) => {}
            Err(_) => self.rungs.clear(),
        }
        self.construction = None;
        built.ok().flatten()
    }
}
