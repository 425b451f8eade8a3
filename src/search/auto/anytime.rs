//! The turns that `auto` takes between proving and shortening.

use std::sync::Arc;

use super::automaton::Automaton;
use super::batch::BatchExpander;
use super::placement::place_lines;
use super::prover::{Prover, grain};
use super::schedule::TableSchedule;
use super::shortener::Shortener;
use crate::heuristic::{Database, Heuristic, Tables, manhattan_distance};
use crate::puzzle::Move;
use crate::search::log::Log;
use crate::search::setup::Setup;
use crate::search::{Activity, Bound, Counters, Part, Policy, PopOrder, Problem, Progress};
use crate::search::{Resources, Search, Snapshot, deepening};

/// Evaluates `$body` with the state type and the most patterns on a side for `$cells` cells. Those
/// come of the smallest [`pattern_sizes`](crate::heuristic::pattern_sizes): 15 tiles in fives, 24 in
/// fours, and 63 in threes.
macro_rules! with_nodes {
    ($cells:expr, $state:ident, $patterns:ident => $body:expr) => {
        match $cells {
            0..=16 => with_nodes!(@ u64, 3, $state, $patterns => $body),
            17..=25 => with_nodes!(@ u128, 6, $state, $patterns => $body),
            _ => with_nodes!(@ [u8; 64], 21, $state, $patterns => $body),
        }
    };
    (@ $type:ty, $count:literal, $state:ident, $patterns:ident => $body:expr) => {{
        type $state = $type;
        const $patterns: usize = $count;
        $body
    }};
}

/// Up to this many cells, a proof of the optimum is in reach.
pub(crate) const PROVABLE_CELLS: usize = 16;
/// Up to this many, it is in reach for the easier boards, given minutes.
const BARELY_PROVABLE_CELLS: usize = 25;

/// The anytime solver.
struct Auto {
    problem: Problem,
    resources: Resources,
    schedule: TableSchedule,
    database: Option<Arc<Database>>,
    prover: Option<Box<dyn Search>>,
    /// The fuel given to proving.
    proving: u64,
    shortener: Shortener,
    /// The cost of the best solution known, here or in another part.
    best: u64,
    /// Every solution costs this plus a multiple of twice the [`grain`].
    manhattan: u64,
    /// The counters of the provers that stronger ones replaced.
    retired: Counters,
    snapshot: Snapshot,
}

/// Begins the search. Its first bound is Manhattan distance, or what an earlier run has proven.
pub(super) fn start(problem: Problem, resources: &Resources) -> Box<dyn Search> {
    let Resources { allowance, seconds, cache } = resources;
    let manhattan = manhattan_distance(&problem.puzzle, &problem.start);
    let lower_bound = Some(manhattan.max(allowance.part.floor));
    Box::new(Auto {
        schedule: TableSchedule::new(&problem.puzzle, cache, allowance, *seconds),
        database: None,
        prover: None,
        proving: 0,
        shortener: Shortener::new(allowance),
        best: u64::MAX,
        manhattan,
        retired: Counters::default(),
        snapshot: Snapshot { lower_bound, activity: Activity::Searching, ..Snapshot::default() },
        problem,
        resources: resources.clone(),
    })
}

impl Auto {
    /// The size of the board.
    fn cells(&self) -> usize {
        self.problem.start.size().cells()
    }

    /// The bound that is proven so far.
    fn floor(&self) -> u64 {
        self.snapshot.lower_bound.unwrap_or(0)
    }

    /// Takes a solution if it is the best so far.
    fn offer(&mut self, moves: &[Move]) {
        let cost = self.problem.puzzle.price(&self.problem.start, moves).unwrap_or(u64::MAX);
        if cost < self.best || self.snapshot.solution.is_none() {
            self.snapshot.solution = Some(moves.to_vec());
            self.hear_of(cost);
        }
    }

    /// Takes a proven bound, raised to the next cost that a solution can have.
    fn raise_floor(&mut self, bound: u64) {
        let step = 2 * u64::from(grain(&self.problem.puzzle));
        let bound = self.manhattan + bound.saturating_sub(self.manhattan).next_multiple_of(step);
        self.snapshot.lower_bound = Some(bound.max(self.floor()).min(self.best));
    }

    /// The length of the best solution found here.
    fn length(&self) -> usize {
        self.snapshot.solution.as_ref().map_or(0, Vec::len)
    }

    /// Whether proving has had its share, if another pass were made now.
    fn pass_is_due(&self) -> bool {
        /// With this much fuel, a few seconds' worth, passes have mostly found a 24-puzzle's optimum.
        const AMPLE: u64 = 40_000_000;
        let planned = self.shortener.planned(self.length());
        self.proving
            >= match self.cells() {
                ..=PROVABLE_CELLS => 16 * planned,
                cells if cells <= BARELY_PROVABLE_CELLS => {
                    planned / 2 + 16 * planned.saturating_sub(AMPLE)
                }
                _ => planned / 16,
            }
    }

    /// Builds tables or searches, whichever the schedule says.
    fn prove(&mut self, fuel: u64) {
        if let Some(members) = self.schedule.building() {
            self.snapshot.activity = Activity::BuildingTables(members);
            // Where the tables will end the matter, passes wait for them.
            if self.cells() > PROVABLE_CELLS {
                self.proving += fuel;
            }
            if let Some(database) = self.schedule.build(fuel) {
                self.snapshot.memory = database.bytes;
                self.database = Some(database);
                self.retired = self.prover_counters();
                self.prover = None;
            }
            return;
        }
        let mut prover = self.prover.take().unwrap_or_else(|| self.new_prover());
        let before = prover.snapshot().counters.popped;
        prover.advance(fuel);
        let snapshot = prover.snapshot();
        snapshot.solution.iter().for_each(|moves| self.offer(moves));
        self.raise_floor(snapshot.lower_bound.unwrap_or(0));
        self.snapshot.activity = snapshot.activity;
        let work = snapshot.counters.popped - before;
        self.proving += work;
        self.schedule.note_work(work);
        self.prover = Some(prover);
    }

    /// IDA* on the best heuristic at hand: the tables, or else linear conflict.
    fn new_prover(&self) -> Box<dyn Search> {
        let Problem { start, conventions, .. } = &self.problem;
        let Some(database) = &self.database else {
            return deepening::start(
                Setup {
                    problem: self.problem.clone(),
                    policy: Policy::new(PopOrder::Deepening(Bound::F), conventions),
                    heuristic: Some(Heuristic::WeightedLinearConflict),
                    tables: Tables::default(),
                    memory: u64::MAX,
                    log: Log::new((), true),
                },
                None,
            );
        };
        // No pass is under way, so the automaton can be made in the beams' memory.
        let room = self.resources.allowance.beam_memory();
        let effort = Automaton::effort(start.size(), database.bytes, room);
        let part = Part { floor: self.floor(), ..self.resources.allowance.part };
        let automaton = self.resources.cache.automaton(&database.puzzle, effort);
        let expander = BatchExpander::new(Arc::clone(database), automaton);
        let mut prover: Box<dyn Search> = with_nodes!(self.cells(), S, P => {
            Box::new(Prover::<S, P>::new(expander, start, part))
        });
        prover.hear_of(self.best);
        prover
    }

    /// The counters of all provers so far.
    fn prover_counters(&self) -> Counters {
        self.prover.iter().fold(self.retired, |sum, it| sum.plus(it.snapshot().counters))
    }

    /// Advances the pass under way, or a new one.
    fn shorten(&mut self, fuel: u64) {
        self.snapshot.activity = Activity::Shortening;
        if let Some(moves) = self.shortener.advance(fuel, &self.problem, self.length()) {
            self.offer(&moves);
        }
    }
}

impl Search for Auto {
    fn advance(&mut self, fuel: u64) -> Progress {
        /// The most fuel that goes by between two decisions.
        const TURN: u64 = 1 << 12;
        if self.snapshot.solution.is_none() {
            self.offer(&place_lines(&self.problem.puzzle, &self.problem.start, 0));
        }
        let mut left = fuel;
        while left > 0 && self.floor() < self.best {
            let turn = left.min(TURN);
            left -= turn;
            if self.shortener.stored().is_some() || self.pass_is_due() {
                self.shorten(turn);
            } else {
                self.prove(turn);
            }
        }
        self.snapshot.counters = self.prover_counters().plus(self.shortener.counters);
        self.snapshot.stored = self.prover.as_ref().map_or(0, |prover| prover.snapshot().stored)
            + self.shortener.stored().unwrap_or(0) as u64;
        if self.floor() < self.best { Progress::Running } else { Progress::Finished }
    }

    fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    fn hear_of(&mut self, cost: u64) {
        self.best = self.best.min(cost);
        self.prover.iter_mut().for_each(|prover| prover.hear_of(cost));
    }

    fn hear_of_time(&mut self, seconds_left: f64) {
        self.shortener.pace.note_time(seconds_left);
    }
}
