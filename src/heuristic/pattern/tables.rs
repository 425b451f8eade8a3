//! All the tables that some heuristics need, built together within one budget.

use std::sync::Arc;

use super::chosen::{ChosenPattern, describe};
use super::database::{Database, PatternEstimator};
use super::encoding::Description;
use super::partition::Partition;
use super::store::{Batch, TableStore, TooLarge};
use super::table::Table;
use super::tiles::ChosenTiles;
use crate::puzzle::Puzzle;

/// A list of tables to build, each once.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct WantedTables(Vec<Description>);

impl WantedTables {
    /// Adds those of the heuristic `pdb`.
    pub(in crate::heuristic) fn add_partition(&mut self, puzzle: &Puzzle) {
        Partition::for_pdb(puzzle).descriptions().into_iter().for_each(|it| self.add(it));
    }

    /// Adds that of some chosen tiles, which must suit the puzzle.
    pub(in crate::heuristic) fn add_chosen(&mut self, tiles: &ChosenTiles, puzzle: &Puzzle) {
        self.add(&describe(tiles, puzzle).0);
    }

    /// Adds a table, unless it is listed.
    fn add(&mut self, description: &Description) {
        if !self.0.contains(description) {
            self.0.push(description.clone());
        }
    }

    /// The most tiles in a pattern. `None` if no table is wanted.
    pub fn members(&self) -> Option<u8> {
        self.0.iter().map(|description| description.homes.len() as u8).max()
    }

    /// Prepares to build them within `budget` bytes, or to fetch them from the store.
    pub fn build(self, store: &Arc<TableStore>, budget: u64) -> TableWork {
        TableWork(Batch::new(store, self.0, budget))
    }
}

/// The building of some [`WantedTables`].
#[derive(Debug)]
pub(crate) struct TableWork(Batch);

impl TableWork {
    /// Does about `fuel` units of work. Returns the tables once all are complete.
    pub fn advance(&mut self, fuel: u64) -> Result<Option<Tables>, TooLarge> {
        Ok(self.0.advance(0, fuel)?.map(|(tables, bytes)| Tables { tables, bytes }))
    }
}

/// Finished tables. By default there are none.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tables {
    tables: Vec<Arc<Table>>,
    /// The memory that they hold.
    pub bytes: u64,
}

impl Tables {
    /// A table, if it is among them.
    fn find(&self, wanted: &Description) -> Option<Arc<Table>> {
        self.tables.iter().find(|table| table.description == *wanted).cloned()
    }

    /// The database of the heuristic `pdb`, if its tables are among them.
    pub(in crate::heuristic) fn database(&self, puzzle: &Puzzle) -> Option<Database> {
        let partition = Partition::for_pdb(puzzle);
        let tables = partition.descriptions().into_iter().map(|wanted| self.find(wanted));
        Some(Database::new(&partition, self.bytes, &tables.collect::<Option<Vec<_>>>()?))
    }

    /// The same, as an estimator.
    pub(in crate::heuristic) fn pdb(&self, puzzle: &Puzzle) -> Option<PatternEstimator> {
        Some(PatternEstimator::new(self.database(puzzle)?.into()))
    }

    /// The estimator of some chosen tiles, if their table is among them.
    pub(in crate::heuristic) fn chosen(
        &self,
        tiles: &ChosenTiles,
        puzzle: &Puzzle,
    ) -> Option<ChosenPattern> {
        let (description, scale) = describe(tiles, puzzle);
        Some(ChosenPattern::new(tiles, puzzle, self.find(&description)?, scale))
    }
}
