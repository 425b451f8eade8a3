//! Builds a table of [slopes](Encoding::Slope), for equal costs.
//!
//! It is a breadth-first search from the goal, on sets of places held as bits. A move takes a whole
//! cohort to one other cohort, so the queue holds cohorts, and a move that keeps the order handles
//! 64 places at once. A cohort's cells fix whether its places need an odd or an even number of
//! moves, so no cohort is ever at two neighbouring depths.

use std::collections::VecDeque;
use std::sync::Arc;

use super::builder::Builder;
use super::cohorts::{Cohorts, Place};
use super::encoding::{Description, Encoding};

/// The places in a word.
const WORD: usize = u64::BITS as usize;

/// A table of slopes being built, outwards from the goal.
#[derive(Debug)]
pub(super) struct Flood {
    cohorts: Arc<Cohorts>,
    goal: Place,
    /// The words of one cohort.
    words: usize,
    /// By cohort, then by order: the places that have been generated, those that have been
    /// expanded, and the table.
    reached: Vec<u64>,
    expanded: Vec<u64>,
    slopes: Vec<u8>,
    /// The cohorts that may hold places to expand.
    queue: VecDeque<u32>,
    /// By cohort: the depth of those places, while it is in the queue.
    depths: Box<[Option<u8>]>,
    /// The places being expanded: as bits, and as a list of orders.
    fresh: Vec<u64>,
    orders: Vec<u16>,
}

impl Flood {
    /// Reserves its memory. Returns `None` if the system refuses it.
    pub fn new(description: &Description, cohorts: Arc<Cohorts>) -> Option<Self> {
        let words = cohorts.orders.count().div_ceil(WORD);
        let (mut reached, mut expanded, mut slopes) = (Vec::new(), Vec::new(), Vec::new());
        reached.try_reserve_exact(cohorts.count() * words).ok()?;
        expanded.try_reserve_exact(cohorts.count() * words).ok()?;
        slopes.try_reserve_exact(Encoding::Slope.bytes(&cohorts)).ok()?;
        Some(Self {
            goal: cohorts.locate(&description.homes, description.blank.into()),
            words,
            reached,
            expanded,
            slopes,
            queue: VecDeque::new(),
            depths: vec![None; cohorts.count()].into(),
            fresh: vec![0; words],
            orders: vec![0; cohorts.orders.count()],
            cohorts,
        })
    }

    /// Marks more words of places as unreached. After the last, starts from the goal.
    fn clear(&mut self, words: usize) {
        let all = self.cohorts.count() * self.words;
        let len = all.min(self.reached.len() + words);
        self.reached.resize(len, 0);
        self.expanded.resize(len, 0);
        self.slopes.resize(len * size_of::<u64>(), 0);
        if len == all {
            let (cohort, order) = (self.goal.cohort(), self.goal.order());
            self.reached[cohort * self.words + order / WORD] = 1 << (order % WORD);
            self.queue.push_back(cohort as u32);
            self.depths[cohort] = Some(0);
        }
    }

    /// Takes a cohort's unexpanded places as the fresh ones, and enters them in the table. Returns
    /// how many there are.
    fn settle(&mut self, cohort: usize, depth: u8) -> usize {
        let row = cohort * self.words..(cohort + 1) * self.words;
        let (reached, expanded) = (&self.reached[row.clone()], &mut self.expanded[row.clone()]);
        let slopes = &mut self.slopes.as_chunks_mut().0[row];
        let slope = if depth & 2 == 0 { 0 } else { u64::MAX };
        let (orders, mut count) = (&mut self.orders[..], 0);
        for (word, fresh) in self.fresh.iter_mut().enumerate() {
            *fresh = reached[word] & !expanded[word];
            expanded[word] = reached[word];
            slopes[word] = (u64::from_le_bytes(slopes[word]) | *fresh & slope).to_le_bytes();
            let mut left = *fresh;
            while left != 0 {
                orders[count] = (word * WORD) as u16 + left.trailing_zeros() as u16;
                (count, left) = (count + 1, left & (left - 1));
            }
        }
        count
    }

    /// Makes every move from the `count` fresh places of a cohort.
    fn spread(&mut self, cohort: usize, depth: u8, count: usize) {
        let orders = &self.orders[..count];
        for (slot, _, next) in self.cohorts.moves(cohort) {
            let reached = &mut self.reached[next.cohort() * self.words..][..self.words];
            if next.slot() == slot {
                for (word, &fresh) in reached.iter_mut().zip(&self.fresh) {
                    *word |= fresh;
                }
            } else {
                let shifted = self.cohorts.orders.all_shifted(slot, next.slot());
                // Consecutive orders mostly set bits in one word, so each write would wait for the
                // last. Taking them from both ends avoids that. A middle one is set twice, harmlessly.
                let ends = orders.iter().zip(orders.iter().rev());
                for (&low, &high) in ends.take(count.div_ceil(2)) {
                    for order in [low, high].map(|order| usize::from(shifted[usize::from(order)])) {
                        reached[order / WORD] |= 1 << (order % WORD);
                    }
                }
            }
            if self.depths[next.cohort()].is_none() {
                self.depths[next.cohort()] = Some(depth.wrapping_add(1));
                self.queue.push_back(next.cohort() as u32);
            }
        }
    }
}

impl Builder for Flood {
    type Product = Vec<u8>;

    fn advance(&mut self, mut fuel: u64) -> bool {
        /// Words cleared, and places expanded, for one unit of fuel.
        const CLEARED: usize = 8;
        const EXPANDED: usize = 16;
        if self.reached.len() < self.cohorts.count() * self.words {
            self.clear(fuel.min(1 << 20) as usize * CLEARED);
            return false;
        }
        while fuel > 0 {
            let Some(cohort) = self.queue.pop_front() else { return true };
            let cohort = cohort as usize;
            let depth = self.depths[cohort].take().expect("it was in the queue");
            let count = self.settle(cohort, depth);
            if count > 0 {
                self.spread(cohort, depth, count);
            }
            fuel = fuel.saturating_sub(1 + ((self.words + count) / EXPANDED) as u64);
        }
        false
    }

    fn finish(self: Box<Self>) -> Vec<u8> {
        self.slopes
    }
}
