//! The turns that `auto` takes in slides.

use super::beam::SlideBeam;
use super::crossings::crossings;
use crate::puzzle::Move;
use crate::search::auto::meeting::Meeting;
use crate::search::auto::placement::place_lines;
use crate::search::auto::shortener::Shortener;
use crate::search::graph::{State, with_state};
use crate::search::{Activity, Problem, Progress, Resources, Search, Snapshot};

/// A kind of work.
#[derive(Clone, Copy, PartialEq)]
enum Work {
    Meeting,
    Beam,
    /// The usual search for fewer moves. On a large board it arrives where the beam in slides can't.
    Moves,
}

/// The search. `S` is a packed board.
struct Turns<S> {
    problem: Problem,
    /// The same, in moves.
    plain: Problem,
    /// `None` if there is not the memory even to begin it.
    meeting: Option<Meeting<S>>,
    beam: SlideBeam<S>,
    shortener: Shortener,
    /// The order of the turns, which comes round again. Work that runs out of memory leaves it.
    rota: Vec<Work>,
    /// The fuel that all turns have taken, and whether the meeting's turn must last until it has room.
    spent: u64,
    is_growing: bool,
    /// The slides of the best solution known, and the bound that is proven.
    best: u64,
    floor: u64,
    snapshot: Snapshot,
}

impl<S: State> Turns<S> {
    /// Takes a solution if it is the best so far.
    fn offer(&mut self, moves: Vec<Move>) {
        let cost = self.problem.puzzle.price(&self.problem.start, &moves).unwrap_or(u64::MAX);
        if cost < self.best || self.snapshot.solution.is_none() {
            (self.snapshot.solution, self.best) = (Some(moves), self.best.min(cost));
        }
    }

    /// Does one unit of some work, and gives any solution that it finds.
    fn work(&mut self, work: Work) -> Option<Vec<Move>> {
        let counters = &mut self.snapshot.counters;
        let found = match (work, &mut self.meeting) {
            (Work::Meeting, Some(meeting)) => {
                let room = meeting.make_room();
                self.is_growing = room == Ok(false);
                let found = room.map(|has_room| has_room.then(|| meeting.step(counters))?);
                self.floor = self.floor.max(meeting.bound());
                found
            }
            (Work::Beam, Some(meeting)) => {
                self.beam.step(meeting.around_goal(), self.best, counters)
            }
            _ => {
                let length = self.snapshot.solution.as_ref().map_or(0, Vec::len);
                let found = self.shortener.advance(16, &self.plain, length);
                *counters = counters.plus(std::mem::take(&mut self.shortener.counters));
                Ok(found)
            }
        };
        found.inspect_err(|_| self.rota.retain(|&other| other != work)).ok()?
    }
}

impl<S: State> Search for Turns<S> {
    fn advance(&mut self, fuel: u64) -> Progress {
        /// The fuel of a turn.
        const TURN: u64 = 1 << 10;
        if self.snapshot.solution.is_none() {
            self.offer(place_lines(&self.plain.puzzle, &self.plain.start, 0));
        }
        for _ in 0..fuel {
            if self.best <= self.floor {
                break;
            }
            let turn = self.rota[(self.spent / TURN % self.rota.len() as u64) as usize];
            let work = if self.is_growing { Work::Meeting } else { turn };
            self.spent += 1;
            self.work(work).into_iter().for_each(|moves| self.offer(moves));
        }
        let (stored, memory) = self.meeting.as_ref().map(Meeting::held).unwrap_or_default();
        let snapshot = &mut self.snapshot;
        (snapshot.stored, snapshot.memory) = (stored, memory + self.beam.tree.graph.bytes());
        snapshot.lower_bound = Some(self.floor.min(self.best));
        if self.best <= self.floor { Progress::Finished } else { Progress::Running }
    }

    fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    fn hear_of(&mut self, cost: u64) {
        self.best = self.best.min(cost);
    }
}

/// Begins the search of a problem whose tiles all differ.
pub(in crate::search::auto) fn start(problem: Problem, resources: &Resources) -> Box<dyn Search> {
    let (Problem { puzzle, start, .. }, allowance) = (&problem, &resources.allowance);
    // The turns of each kind of work. Up to 12 cells the trees are sure to meet.
    let turns = match start.size().cells() {
        ..=12 => [60, 3, 1],
        13..=16 => [40, 23, 1],
        17..=64 => [4, 11, 1],
        _ => [1, 3, 4],
    };
    let kinds = [Work::Meeting, Work::Beam, Work::Moves].into_iter().zip(turns);
    let rota = kinds.flat_map(|(work, turns)| std::iter::repeat_n(work, turns)).collect();
    with_state!(start.size().cells(), S => Box::new(Turns::<S> {
        plain: Problem { puzzle: puzzle.plain(), ..problem.clone() },
        meeting: Meeting::new(puzzle, start, allowance.memory - 2 * allowance.beam_memory()).ok(),
        beam: SlideBeam::new(puzzle, start, allowance.beam_memory()),
        shortener: Shortener::new(allowance),
        rota,
        spent: 0,
        is_growing: false,
        best: u64::MAX,
        floor: crossings(puzzle, start).max(allowance.part.floor),
        snapshot: Snapshot { activity: Activity::Searching, ..Snapshot::default() },
        problem: problem.clone(),
    }))
}
