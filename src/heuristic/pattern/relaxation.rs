//! Builds a table of [wastes](Encoding::Waste), for any costs.
//!
//! The entries of a cohort lie side by side, and a move takes the whole cohort to one other cohort.
//! So no priority queue is needed. It is Bellman-Ford over cohorts: whenever a cohort's entries
//! improve, each neighbouring cohort takes the element-wise minimum with them, in a loop that
//! compiles to vector instructions.

use std::collections::VecDeque;
use std::sync::Arc;

use super::builder::Builder;
use super::cohorts::{Cohorts, Place};
use super::encoding::{Description, Encoding};
use super::orders::SLOTS;
use crate::puzzle::Move;

/// Room for a cohort's entries. Its length lets a masked index go without a bounds check.
type Row = [u8; 1 << Place::ORDER_BITS];

/// A table of wastes being built, outwards from the goal.
#[derive(Debug)]
pub(super) struct Relaxation {
    cohorts: Arc<Cohorts>,
    /// By cohort, then by order.
    waste: Vec<u8>,
    tolls: Tolls,
    goal: Place,
    /// The cohorts whose neighbours have yet to see their latest entries.
    queue: VecDeque<u32>,
    /// By cohort: whether it is in the queue.
    queued: Vec<bool>,
    /// The entries of the cohort at hand, and the same in the orders that a move leads to.
    here: Box<Row>,
    shifted: Vec<u8>,
}

impl Relaxation {
    /// Reserves the table's memory. Returns `None` if the system refuses it.
    pub fn new(description: &Description, cohorts: Arc<Cohorts>) -> Option<Self> {
        let mut waste = Vec::new();
        waste.try_reserve_exact(Encoding::Waste.bytes(&cohorts)).ok()?;
        Some(Self {
            waste,
            tolls: Tolls::new(description),
            goal: cohorts.locate(&description.homes, description.blank.into()),
            queue: VecDeque::new(),
            queued: vec![false; cohorts.count()],
            here: Box::new([0; _]),
            shifted: vec![0; cohorts.orders.count()],
            cohorts,
        })
    }

    /// Marks more entries as unreached. After the last, starts from the goal.
    fn clear(&mut self, entries: usize) {
        let len = Encoding::Waste.bytes(&self.cohorts);
        self.waste.resize(len.min(self.waste.len() + entries), u8::MAX);
        if self.waste.len() == len {
            self.waste[self.goal.cohort() * self.cohorts.orders.count() + self.goal.order()] = 0;
            self.queue.push_back(self.goal.cohort() as u32);
        }
    }

    /// Offers a cohort's entries to each of its neighbours.
    fn spread(&mut self, cohort: usize) {
        let (cohorts, waste) = (&*self.cohorts, &mut self.waste);
        let count = cohorts.orders.count();
        self.queued[cohort] = false;
        self.here[..count].copy_from_slice(&waste[cohort * count..][..count]);
        for (slot, direction, next) in cohorts.moves(cohort) {
            let onward = if next.slot() == slot {
                &self.here[..count]
            } else {
                gather(
                    &mut self.shifted,
                    &self.here,
                    cohorts.orders.all_shifted(next.slot(), slot),
                );
                &self.shifted
            };
            let tolls =
                self.tolls.back_to(cohorts, cohorts.cell(cohort, slot), direction, next.slot());
            let improved = relax(&mut waste[next.cohort() * count..][..count], onward, tolls);
            if improved && !std::mem::replace(&mut self.queued[next.cohort()], true) {
                self.queue.push_back(next.cohort() as u32);
            }
        }
    }
}

/// Sets `target[i]` to `source[indices[i]]`.
fn gather(target: &mut [u8], source: &Row, indices: &[u16]) {
    for (entry, &index) in target.iter_mut().zip(indices) {
        *entry = source[usize::from(index) % source.len()];
    }
}

/// Lowers each entry to its toll plus the waste from there onward. Returns whether any changed.
fn relax(entries: &mut [u8], onward: &[u8], tolls: &[u8]) -> bool {
    let mut changes = 0;
    for ((entry, &onward), &toll) in entries.iter_mut().zip(onward).zip(tolls) {
        let least = onward.saturating_add(toll).min(*entry);
        changes |= least ^ *entry;
        *entry = least;
    }
    changes != 0
}

impl Builder for Relaxation {
    type Product = Vec<u8>;

    fn advance(&mut self, fuel: u64) -> bool {
        /// Entries cleared, and entries spread, for one unit of fuel.
        const CLEARED: usize = 256;
        const SPREAD: u64 = 48;
        if self.waste.len() < Encoding::Waste.bytes(&self.cohorts) {
            self.clear(fuel.min(1 << 20) as usize * CLEARED);
            return false;
        }
        let fuel_per_cohort = 1 + self.cohorts.orders.count() as u64 / SPREAD;
        for _ in 0..fuel.div_ceil(fuel_per_cohort) {
            let Some(cohort) = self.queue.pop_front() else { return true };
            self.spread(cohort as usize);
        }
        false
    }

    fn finish(self: Box<Self>) -> Vec<u8> {
        self.waste
    }
}

/// The waste of a move, for every order at once: it depends on which member makes it.
#[derive(Debug)]
struct Tolls {
    weights: Vec<u8>,
    /// By cell, then by direction: the members, as bits, that this move brings nearer home.
    homeward: Vec<[u8; 4]>,
    /// By such a set of members, then by slot. Few occur, so each is worked out on first use.
    rows: Vec<Vec<u8>>,
}

impl Tolls {
    /// Notes which moves bring which members nearer home.
    fn new(description: &Description) -> Self {
        let Description { size, homes, weights, .. } = description;
        let homeward = |cell: usize, direction: Move| {
            let to = size.neighbour(cell, direction).unwrap_or(cell);
            let nearer =
                |home: u8| size.distance(to, home.into()) < size.distance(cell, home.into());
            homes.iter().rev().fold(0, |set, &home| set << 1 | u8::from(nearer(home)))
        };
        Self {
            weights: weights.clone(),
            homeward: (0..size.cells())
                .map(|cell| Move::ALL.map(|way| homeward(cell, way)))
                .collect(),
            rows: vec![Vec::new(); SLOTS << homes.len()],
        }
    }

    /// By order: the waste of undoing the move that went from `cell` in `direction` into `slot`.
    fn back_to(&mut self, cohorts: &Cohorts, cell: usize, direction: Move, slot: usize) -> &[u8] {
        let wasteful = self.homeward[cell][direction as usize];
        let row = &mut self.rows[usize::from(wasteful) * SLOTS + slot];
        if row.is_empty() {
            let toll = |order| {
                let mut members = (0..).zip(&self.weights);
                let mover = members.find(|&(member, _)| {
                    usize::from(cohorts.orders.stance(order, member).slot) == slot
                });
                mover.map_or(0, |(member, &weight)| weight * (wasteful >> member & 1))
            };
            *row = (0..cohorts.orders.count()).map(toll).collect();
        }
        row
    }
}
