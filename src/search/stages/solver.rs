//! Choosing among the shortest ways through each stage.
//!
//! ```text
//! routes ← {start}
//! for each leg, from the most moves left to the fewest:
//!     keep the routes that look best, by their length and the Manhattan distance of all tiles
//!     extend each by every move that leaves one move fewer
//! ```
//!
//! So every leg is as short as it can be from where it begins, and of the many ways to do that, those
//! that carry other tiles towards home are preferred.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::leg::{Leg, Table};
use super::plan::jobs;
use crate::heuristic::{Pricing, TileSum, manhattan};
use crate::puzzle::{Board, Move, Puzzle};
use crate::search::numbering::nearest_numbering;
use crate::search::{Activity, Problem, Progress, Search, Snapshot};

/// A board, and the way to it.
struct Route {
    board: Board,
    moves: Vec<Move>,
}

/// A solution by stages in the making.
struct Stages {
    puzzle: Puzzle,
    start: Board,
    manhattan: TileSum,
    /// Those that are still to come.
    legs: std::vec::IntoIter<Leg>,
    /// The routes that have finished all the others, and the most of them to keep.
    routes: Vec<Route>,
    width: usize,
    /// Fuel that the latest leg took beyond what was given.
    debt: u64,
    snapshot: Snapshot,
}

impl Stages {
    /// Keeps the best of some routes that have the same number of moves left in their leg.
    fn narrow(&self, routes: &mut Vec<Route>) {
        /// Solving by stages takes about this many moves for each one that a tile is from home.
        const MOVES_PER_STEP: u64 = 2;
        let distance = |route: &Route| self.manhattan.total(route.board.tiles()).ceil();
        routes.sort_by_cached_key(|it| it.moves.len() as u64 + MOVES_PER_STEP * distance(it));
        let mut seen = FxHashSet::default();
        routes.retain(|route| seen.len() < self.width && seen.insert(route.board.clone()));
    }

    /// Takes the routes through a leg.
    fn descend(&mut self, table: &Table) {
        let mut waiting: BTreeMap<u16, Vec<Route>> = BTreeMap::new();
        for route in std::mem::take(&mut self.routes) {
            let left = table.moves_left(&route.board).expect("a solvable board can finish a leg");
            waiting.entry(left).or_default().push(route);
        }
        while let Some((left, mut routes)) = waiting.pop_last() {
            self.narrow(&mut routes);
            if left == 0 {
                self.routes = routes;
                return;
            }
            let counters = &mut self.snapshot.counters;
            counters.note_frontier(routes.len());
            for Route { board, moves } in routes {
                (counters.popped, counters.expanded) = (counters.popped + 1, counters.expanded + 1);
                for direction in Move::ALL {
                    let is_nearer = |next: &Board| table.moves_left(next) == Some(left - 1);
                    let Some(board) = board.after(direction).filter(is_nearer) else { continue };
                    let moves = [&moves[..], &[direction]].concat();
                    waiting.entry(left - 1).or_default().push(Route { board, moves });
                    counters.generated += 1;
                }
            }
        }
    }
}

impl Search for Stages {
    fn advance(&mut self, mut fuel: u64) -> Progress {
        /// The entries of a table that take as long to make as a node does to pop.
        const ENTRIES_PER_FUEL: u64 = 8;
        while fuel > self.debt {
            fuel -= self.debt;
            let Some(leg) = self.legs.next() else {
                let moves = self.routes.first().map(|route| &route.moves[..]).unwrap_or_default();
                self.snapshot.solution = Some(self.puzzle.until_goal(&self.start, moves).to_vec());
                return Progress::Finished;
            };
            let (table, before) = (leg.table(&self.puzzle), self.snapshot.counters.popped);
            self.descend(&table);
            self.debt =
                table.len() as u64 / ENTRIES_PER_FUEL + self.snapshot.counters.popped - before;
        }
        self.debt -= fuel;
        Progress::Running
    }

    fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }
}

/// Begins a solution by stages.
pub(in crate::search) fn start(Problem { puzzle, start, .. }: Problem) -> Box<dyn Search> {
    /// A route takes longer to extend on a larger board, and has more moves, so fewer are kept.
    const WORK: usize = 1 << 16;
    let (board, _) = nearest_numbering(&puzzle, &start);
    let legs: Vec<Leg> = jobs(&puzzle).into_iter().flat_map(|job| job.legs).collect();
    Box::new(Stages {
        manhattan: manhattan(&puzzle, Pricing::Moves),
        legs: legs.into_iter(),
        routes: vec![Route { board, moves: Vec::new() }],
        width: (WORK / puzzle.size().cells().pow(2)).max(2),
        debt: 0,
        snapshot: Snapshot { activity: Activity::Searching, ..Snapshot::default() },
        puzzle,
        start,
    })
}
