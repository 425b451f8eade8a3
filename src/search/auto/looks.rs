//! A [meeting](super::meeting) as a search of its own. Where most tiles are alike, there are very many
//! ways to number a board, but few ways for one to look, and this is done at once.

use super::meeting::Meeting;
use crate::search::graph::{State, with_state};
use crate::search::progress::repeat;
use crate::search::{Problem, Progress, Search, Snapshot};

/// The search. `S` is a packed board.
struct Looks<S> {
    meeting: Meeting<S>,
    /// What each edge costs.
    price: u64,
    snapshot: Snapshot,
}

impl<S: State> Search for Looks<S> {
    fn advance(&mut self, fuel: u64) -> Progress {
        let Self { meeting, price, snapshot } = self;
        let progress = repeat(fuel, || {
            snapshot.solution =
                meeting.make_room()?.then(|| meeting.step(&mut snapshot.counters)).flatten();
            Ok(if snapshot.solution.is_some() { Progress::Finished } else { Progress::Running })
        });
        snapshot.lower_bound = Some(meeting.bound() * *price);
        progress
    }

    fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }
}

/// Begins it within `memory` bytes, unless moves differ in cost or the start looks solved.
pub(super) fn start(
    Problem { puzzle, start, .. }: &Problem,
    memory: u64,
) -> Option<Box<dyn Search>> {
    let price = puzzle.uniform_cost().filter(|_| !puzzle.is_goal(start))?.into();
    with_state!(start.size().cells(), S => {
        let meeting = Meeting::<S>::new(puzzle, start, memory).ok()?;
        Some(Box::new(Looks { meeting, price, snapshot: Snapshot::default() }))
    })
}
