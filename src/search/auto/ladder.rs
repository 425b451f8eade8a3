//! When `auto` moves up to stronger tables.
//!
//! Nobody knows in advance how hard a board is, or how many will follow. So, as with renting or
//! buying, the next tables are built once the searching done without them has cost about as much as
//! they will. The searching of earlier boards counts too. An easy board never waits for tables,
//! and no batch takes more than about twice as long as with the best choice in hindsight.

use std::sync::Arc;

use crate::heuristic::{Construction, Database, Partition, pattern_sizes};
use crate::puzzle::Puzzle;
use crate::search::Cache;

/// The tables that one run may still move up to.
#[derive(Debug)]
pub(super) struct Ladder {
    cache: Arc<Cache>,
    puzzle: Puzzle,
    budget: u64,
    /// The strongest first. Each has the work after which it is worth building.
    rungs: Vec<(Partition, u64)>,
    construction: Option<Construction>,
}

impl Ladder {
    /// Beyond this, the only tables that are quick to build tell little more than linear conflict.
    const MOST_CELLS: usize = 64;
    /// The most work done without any tables: about 2 ms.
    const WARM_UP: u64 = 100_000;

    /// A ladder that holds at most `budget` bytes. It begins at the best tables that exist.
    pub fn new(cache: &Arc<Cache>, puzzle: &Puzzle, budget: u64) -> Self {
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
            let price = partition.arrangements() / 2;
            rungs.push((
                partition,
                if members == sizes[0] { price.min(Self::WARM_UP) } else { price },
            ));
        }
        let mut ladder = Self {
            cache: Arc::clone(cache),
            puzzle: puzzle.clone(),
            budget,
            rungs,
            construction: None,
        };
        ladder.note_work(0);
        ladder
    }

    /// Hears of searching done, in nodes of the pattern search, and decides whether to move up.
    pub fn note_work(&mut self, work: u64) {
        let total = self.cache.add_work(&self.puzzle, work);
        if let Some((partition, _)) = self.rungs.pop_if(|&mut (_, price)| total >= price) {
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
