//! The half of `auto` that looks for cheaper solutions: one pass after another, each wider.

use super::learned::{LearnedBeam, LearnedPass, Pace};
use crate::puzzle::Move;
use crate::search::{Allowance, Counters, Problem};

/// The passes of one run.
#[derive(Debug)]
pub(super) struct Shortener {
    pass: Option<LearnedPass>,
    pub pace: Pace,
    /// The width of the next pass if time allows, and the most that there is memory for.
    width: usize,
    widest: usize,
    /// That of the next pass. Each part of a run has its own.
    seed: u64,
    /// The fuel that all passes have taken.
    spent: u64,
    pub counters: Counters,
}

impl Shortener {
    /// How many times wider each pass is than the last.
    const GROWTH: usize = 3;

    /// One that has made no pass yet.
    pub fn new(allowance: &Allowance) -> Self {
        const FIRST_WIDTH: usize = 32;
        /// Choosing among more nodes would keep Stop waiting.
        const WIDEST: u64 = 1 << 19;
        let widest =
            (allowance.beam_memory() / LearnedBeam::BYTES_PER_WIDTH).clamp(1, WIDEST) as usize;
        let part = u64::from(allowance.part.index);
        Self {
            pass: None,
            pace: Pace::UNKNOWN,
            width: FIRST_WIDTH.min(widest),
            widest,
            seed: (part << 32) + part,
            spent: 0,
            counters: Counters::default(),
        }
    }

    /// The nodes held by the pass under way, if there is one.
    pub fn stored(&self) -> Option<usize> {
        self.pass.as_ref().map(LearnedPass::stored)
    }

    /// The width of the next pass, if the best solution has this length. When there would be no
    /// time for a wider one after it, it takes all the time that is left.
    fn next_width(&self, length: usize) -> usize {
        let affordable = self.pace.affordable_width(length);
        let is_last = affordable < (1 + Self::GROWTH) * self.width;
        if is_last { affordable.min(self.widest) } else { self.width }
    }

    /// About the fuel that will have been spent by the end of the next pass.
    pub fn planned(&self, length: usize) -> u64 {
        self.spent + (self.next_width(length) * length) as u64 * LearnedPass::FUEL_PER_NODE
    }

    /// Advances the pass under way, or a new one. Returns a solution when the pass ends.
    pub fn advance(&mut self, fuel: u64, problem: &Problem, length: usize) -> Option<Vec<Move>> {
        if self.pass.is_none() {
            let (Problem { puzzle, start, .. }, width) = (problem, self.next_width(length));
            self.pass = Some(LearnedPass::new(puzzle, start, width, length, self.seed));
        }
        self.spent += fuel;
        let solution = self.pass.as_mut()?.advance(fuel, &mut self.pace, &mut self.counters)?;
        (self.pass, self.seed) = (None, self.seed + 1);
        self.width = (Self::GROWTH * self.width).min(self.widest);
        Some(solution)
    }
}
