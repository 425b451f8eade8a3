//! Simulated annealing.
//!
//! ```text
//! if T < 0.01: give up
//! next ← a random neighbour, and Δ ← its h − h
//! move to it if Δ ≤ 0, and otherwise with the chance e^(−Δ / T)
//! T ← T × cooling
//! ```

use super::walk::{Choice, Neighbour, Rule};
use crate::heuristic::Estimate;
use crate::puzzle::Shuffler;
use crate::search::{Aside, Parameter};

/// How annealing cools, as in `annealing:manhattan:temperature=2:cooling=0.999`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Schedule {
    temperature: Estimate,
    cooling: Estimate,
}

impl Schedule {
    /// Below this temperature the search gives up.
    pub(crate) const FROZEN: f64 = 0.01;

    /// What each option means.
    pub(in crate::search) const PARAMETERS: [Parameter; 2] = [
        Parameter {
            name: "temperature",
            explanation: "T at the first step. A move that raises h by T is taken 37% of the time.",
            sign: None,
            usual: 2.0,
            range: Self::FROZEN..=1e6,
            is_whole: false,
        },
        Parameter {
            name: "cooling",
            explanation: "What T is multiplied by after each step. The search ends below T = 0.01.",
            sign: None,
            usual: 0.9999,
            range: 0.0..=1.0,
            is_whole: false,
        },
    ];

    /// The schedule with those values, to nine decimal places.
    pub(in crate::search) fn of(values: &[f64]) -> Self {
        let [temperature, cooling] =
            [0, 1].map(|it| Estimate::nearest(values[it]).unwrap_or_default());
        Self { temperature, cooling }
    }

    /// Its value for each.
    pub(in crate::search) fn values(self) -> Vec<f64> {
        vec![self.temperature.to_f64(), self.cooling.to_f64()]
    }

    /// The rule of a run that is about to begin.
    pub(in crate::search) fn rule(self) -> impl Rule {
        Annealer { temperature: self.temperature.to_f64(), cooling: self.cooling.to_f64() }
    }
}

/// An annealing under way.
struct Annealer {
    temperature: f64,
    cooling: f64,
}

impl Rule for Annealer {
    fn choose(&mut self, h: Estimate, neighbours: &[Neighbour], random: &mut Shuffler) -> Choice {
        let (temperature, knows_the_way_back) = (self.temperature, false);
        if temperature < Schedule::FROZEN {
            let seen = 0..neighbours.len();
            return Choice { seen, knows_the_way_back, taken: None, aside: Some(Aside::Stuck) };
        }
        let (place, draw) = (random.below(neighbours.len()), random.fraction());
        let rise = (neighbours[place].h.max(h) - h).to_f64();
        // The system's own `exp` may differ in its last bit from one platform to another.
        let chance = libm::exp(-rise / temperature);
        self.temperature *= self.cooling;
        let aside = Some(Aside::Drew { temperature, chance, draw });
        Choice {
            seen: place..place + 1,
            knows_the_way_back,
            taken: (draw < chance).then_some(place),
            aside,
        }
    }
}
