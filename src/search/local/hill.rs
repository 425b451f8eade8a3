//! Hill climbing, by steepest descent on h.
//!
//! ```text
//! best ← the neighbour with the least h
//! if its h is lower: move to it
//! else if it is equal, and sideways moves are left: move to it
//! else if restarts are left: make a random walk
//! else: give up
//! ```
//!
//! Other problems restart from a random state. A puzzle's solution must be a path from its start, so
//! here a restart walks on from the board where the climb was stuck.

use super::walk::{Choice, Neighbour, Rule};
use crate::heuristic::Estimate;
use crate::puzzle::Shuffler;
use crate::search::{Aside, Parameter};

/// The options of hill climbing, as in `hill:manhattan:sideways=10:restarts=5:walk=20`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Climb {
    pub(crate) sideways: u32,
    pub(crate) restarts: u32,
    pub(crate) walk: u32,
}

impl Climb {
    /// What each option means.
    pub(in crate::search) const PARAMETERS: [Parameter; 3] = [
        Parameter::count(
            "sideways",
            0.0,
            0.0,
            "The most moves in a row that may leave h as it is.",
        ),
        Parameter::count("restarts", 0.0, 0.0, "How often it may leave a dip by a random walk."),
        Parameter::count("walk", 1.0, 20.0, "The number of moves in each such walk."),
    ];

    /// The options with those values.
    pub(in crate::search) fn of(values: &[f64]) -> Self {
        Self { sideways: values[0] as u32, restarts: values[1] as u32, walk: values[2] as u32 }
    }

    /// Its value for each.
    pub(in crate::search) fn values(self) -> Vec<f64> {
        [self.sideways, self.restarts, self.walk].map(f64::from).to_vec()
    }

    /// The rule of a run that is about to begin.
    pub(in crate::search) fn rule(self) -> impl Rule {
        Climber { allowed: self, left: Self { walk: 0, ..self }, has_wandered: false }
    }
}

/// A climb under way.
struct Climber {
    allowed: Climb,
    /// The sideways moves, the restarts, and the moves of the present walk that are left.
    left: Climb,
    /// Whether the latest move was random. After any other, the way back can't lead down.
    has_wandered: bool,
}

impl Rule for Climber {
    fn choose(&mut self, h: Estimate, neighbours: &[Neighbour], random: &mut Shuffler) -> Choice {
        let knows_the_way_back = !std::mem::replace(&mut self.has_wandered, self.left.walk > 0);
        let onward = || (0..neighbours.len()).filter(|&place| !neighbours[place].is_back);
        let mut any_onward = || onward().nth(random.below(onward().count()));
        if self.left.walk > 0 {
            self.left.walk -= 1;
            let (taken, aside) = (any_onward(), Some(Aside::Wandered { left: self.left.walk }));
            let seen = taken.map_or(0..0, |place| place..place + 1);
            return Choice { seen, knows_the_way_back, taken, aside };
        }

        let lowest = (0..neighbours.len()).min_by_key(|&place| neighbours[place].h);
        let level = onward().find(|&place| neighbours[place].h == h);
        let (taken, aside) = if lowest.is_some_and(|place| neighbours[place].h < h) {
            self.left.sideways = self.allowed.sideways;
            (lowest, None)
        } else if level.is_some() && self.left.sideways > 0 {
            self.left.sideways -= 1;
            (level, Some(Aside::Sideways { left: self.left.sideways }))
        } else if self.left.restarts > 0 {
            let (restarts, walk) = (self.left.restarts - 1, self.allowed.walk - 1);
            (self.left, self.has_wandered) = (Climb { restarts, walk, ..self.allowed }, true);
            (any_onward(), Some(Aside::Restarted { left: restarts }))
        } else {
            (None, Some(Aside::Stuck))
        };
        Choice { seen: 0..neighbours.len(), knows_the_way_back, taken, aside }
    }
}
