//! Where a pattern's tiles can stand, leaving aside which is which.
//!
//! A *cohort* is a set of cells for the members, together with the *region* of the other cells that
//! holds the blank. Within its region the blank roams for free, but members can wall it in. Knowing
//! that makes the tables stronger, and keeps them consistent.
//!
//! A cohort and an [order](super::orders) make a [`Place`]. A move changes each by one look-up, so
//! a search never has to rank a permutation. None of this depends on the goal or on costs.

use super::builder::Builder;
use super::orders::{MAX_MEMBERS, Orders, SLOTS, Stance, rank};
use crate::puzzle::{MAX_CELLS, Move, Size};

/// Occupied cells in rising order. Only the first few count.
type CellSet = [u8; SLOTS];

/// In place of a region: a member stands here.
const OCCUPIED: u8 = u8::MAX;

/// An arrangement of one pattern: a cohort in the high bits, and an order in the low ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place(u32);

impl Place {
    /// Enough for the 5,040 orders of [`MAX_MEMBERS`] tiles.
    pub(super) const ORDER_BITS: u32 = 13;

    /// Packs the two into one word.
    fn new(cohort: usize, order: usize) -> Self {
        Self((cohort as u32) << Self::ORDER_BITS | order as u32)
    }

    /// Its cohort.
    pub(super) fn cohort(self) -> usize {
        (self.0 >> Self::ORDER_BITS) as usize
    }

    /// Its order.
    pub(super) fn order(self) -> usize {
        (self.0 & ((1 << Self::ORDER_BITS) - 1)) as usize
    }
}

/// The result of sliding one member: the new cohort, and the member's new slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Transition(u32);

impl Transition {
    /// The cell is off the board, occupied, or out of the blank's reach.
    const BLOCKED: Self = Self(u32::MAX);

    /// The place that it leads to from a stance.
    pub(super) fn place(self, stance: &Stance) -> Place {
        Place::new(self.cohort(), stance.shifted[self.slot()].into())
    }

    /// The cohort that it leads to.
    pub(super) fn cohort(self) -> usize {
        self.0 as usize / SLOTS
    }

    /// The slot in which the member arrives.
    pub(super) fn slot(self) -> usize {
        self.0 as usize % SLOTS
    }
}

/// Every cohort of some number of members on boards of one size.
#[derive(Debug)]
pub(super) struct Cohorts {
    pub size: Size,
    pub members: usize,
    pub orders: Orders,
    /// By n, then by k: n choose k.
    binomials: Vec<[u32; SLOTS]>,
    /// By the rank of a cell set: its first cohort. Its others follow, one for each region.
    first_cohorts: Vec<u32>,
    /// By the rank of a cell set, then by cell.
    regions: Vec<u8>,
    /// By cohort.
    cell_sets: Vec<CellSet>,
    /// By cohort, then by slot, then by the direction in which the member slides.
    transitions: Vec<[Transition; 4]>,
}

impl Cohorts {
    /// The number of cohorts.
    pub fn count(&self) -> usize {
        self.cell_sets.len()
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> u64 {
        let per_cohort = size_of::<CellSet>() + self.members * size_of::<[Transition; 4]>();
        (self.regions.len() + self.count() * per_cohort) as u64
    }

    /// The cell of a cohort's slot.
    pub fn cell(&self, cohort: usize, slot: usize) -> usize {
        self.cell_sets[cohort][slot].into()
    }

    /// Every move out of a cohort, with the slot and the direction of the member that slides.
    pub fn moves(&self, cohort: usize) -> impl Iterator<Item = (usize, Move, Transition)> {
        let transitions = self.transitions[cohort * self.members..][..self.members].as_flattened();
        let open = transitions.iter().enumerate().filter(|&(_, &next)| next != Transition::BLOCKED);
        open.map(|(index, &next)| (index / 4, Move::ALL[index % 4], next))
    }

    /// The places that are one move from this one.
    pub fn neighbours(&self, place: Place) -> impl Iterator<Item = Place> {
        self.moves(place.cohort()).map(move |(slot, _, next)| self.after(place, slot, next))
    }

    /// A member's stance at a place, and where the transition of its slide is kept.
    pub fn transition(&self, place: Place, member: u8, direction: Move) -> (&Stance, &Transition) {
        let stance = self.orders.stance(place.order(), member);
        let slot = usize::from(stance.slot);
        (stance, &self.transitions[place.cohort() * self.members + slot][direction as usize])
    }

    /// The place to which the member in `slot` leads by a transition, for a caller that doesn't
    /// know which member that is.
    pub fn after(&self, place: Place, slot: usize, next: Transition) -> Place {
        Place::new(next.cohort(), self.orders.shifted(place.order(), slot, next.slot()))
    }

    /// The place at which member 0 stands in `cells[0]`, and so on.
    pub fn locate(&self, cells: &[u8], blank: usize) -> Place {
        let (mut set, mut standing) = ([0; SLOTS], [0; SLOTS]);
        for (member, &cell) in cells.iter().enumerate() {
            let slot = cells.iter().filter(|&&other| other < cell).count();
            (set[slot], standing[slot]) = (cell, member as u8);
        }
        Place::new(self.cohort_of(&set, blank), rank(&standing[..self.members]))
    }

    /// The cohort of a cell set with the blank in a free cell.
    fn cohort_of(&self, set: &CellSet, blank: usize) -> usize {
        // The sets that come before this one, in the combinatorial number system.
        let before = |slot: usize| self.binomials[usize::from(set[slot])][slot + 1] as usize;
        let rank: usize = (0..self.members).map(before).sum();
        self.first_cohorts[rank] as usize
            + usize::from(self.regions[rank * self.size.cells() + blank])
    }
}

/// Lists the cell sets with their regions, then links the cohorts by their moves.
#[derive(Debug)]
pub(super) struct CohortsBuilder {
    cohorts: Cohorts,
    /// By cell, then by direction.
    neighbours: Vec<[Option<u8>; 4]>,
    /// The next cell set to list.
    unlisted: Option<CellSet>,
    /// The number of cell sets that have been linked.
    linked: usize,
}

impl CohortsBuilder {
    /// A builder that has listed nothing yet.
    pub fn new(size: Size, members: usize) -> Self {
        debug_assert!(members <= MAX_MEMBERS);
        let mut binomials = vec![[0; SLOTS]; size.cells()];
        for n in 0..size.cells() {
            binomials[n][0] = 1;
            for k in 1..=members.min(n) {
                binomials[n][k] = binomials[n - 1][k - 1] + binomials[n - 1][k];
            }
        }
        let around = |cell| Move::ALL.map(|way| size.neighbour(cell, way).map(|next| next as u8));
        let cohorts = Cohorts {
            size,
            members,
            orders: Orders::new(members),
            binomials,
            first_cohorts: Vec::new(),
            regions: Vec::new(),
            cell_sets: Vec::new(),
            transitions: Vec::new(),
        };
        let first = std::array::from_fn(|slot| slot as u8);
        let neighbours = (0..size.cells()).map(around).collect();
        Self { cohorts, neighbours, unlisted: Some(first), linked: 0 }
    }

    /// Numbers a cell set's regions by flooding each, and adds a cohort for each.
    fn list(&mut self, set: CellSet) {
        const UNSEEN: u8 = OCCUPIED - 1;
        let Cohorts { size, members, first_cohorts, regions, cell_sets, .. } = &mut self.cohorts;
        first_cohorts.push(cell_sets.len() as u32);
        let start = regions.len();
        regions.resize(start + size.cells(), UNSEEN);
        let regions = &mut regions[start..];
        set[..*members].iter().for_each(|&cell| regions[usize::from(cell)] = OCCUPIED);

        let mut flood = [0; MAX_CELLS];
        for region in 0.. {
            let Some(seed) = regions.iter().position(|&mark| mark == UNSEEN) else { break };
            (regions[seed], flood[0]) = (region, seed as u8);
            let mut pending = 1;
            while pending > 0 {
                pending -= 1;
                for next in self.neighbours[usize::from(flood[pending])].into_iter().flatten() {
                    if regions[usize::from(next)] == UNSEEN {
                        (regions[usize::from(next)], flood[pending]) = (region, next);
                        pending += 1;
                    }
                }
            }
            cell_sets.push(set);
        }
    }

    /// The cell set of the next rank: the lowest member that can step up does, and those below it
    /// go back to the start.
    fn successor(&self, mut set: CellSet) -> Option<CellSet> {
        let Cohorts { size, members, .. } = self.cohorts;
        for slot in 0..members {
            let ceiling =
                if slot + 1 < members { usize::from(set[slot + 1]) } else { size.cells() };
            if usize::from(set[slot]) + 1 < ceiling {
                set[slot] += 1;
                return Some(set);
            }
            set[slot] = slot as u8;
        }
        None
    }

    /// Works out the transitions of the cohorts of the cell set with this rank.
    fn link(&mut self, rank: usize) {
        let cohorts = &mut self.cohorts;
        let (first, members) = (cohorts.first_cohorts[rank] as usize, cohorts.members);
        let end =
            cohorts.first_cohorts.get(rank + 1).map_or(cohorts.count(), |&next| next as usize);
        cohorts.transitions.resize(end * members, [Transition::BLOCKED; 4]);
        let set = cohorts.cell_sets[first];
        for (slot, &from) in set[..members].iter().enumerate() {
            for (way, to) in self.neighbours[usize::from(from)].into_iter().enumerate() {
                let Some(to) = to else { continue };
                let region = cohorts.regions[rank * cohorts.size.cells() + usize::from(to)];
                if region == OCCUPIED {
                    continue;
                }
                let (mut moved, mut new_slot) = (set, slot);
                while new_slot > 0 && set[new_slot - 1] > to {
                    (moved[new_slot], new_slot) = (set[new_slot - 1], new_slot - 1);
                }
                while new_slot + 1 < members && set[new_slot + 1] < to {
                    (moved[new_slot], new_slot) = (set[new_slot + 1], new_slot + 1);
                }
                moved[new_slot] = to;
                let next = cohorts.cohort_of(&moved, from.into());
                cohorts.transitions[(first + usize::from(region)) * members + slot][way] =
                    Transition((next * SLOTS + new_slot) as u32);
            }
        }
    }
}

impl Builder for CohortsBuilder {
    type Product = Cohorts;

    fn advance(&mut self, fuel: u64) -> bool {
        let fuel_per_set = 2 + self.cohorts.size.cells() as u64 / 16;
        for _ in 0..fuel.div_ceil(fuel_per_set) {
            if let Some(set) = self.unlisted {
                self.list(set);
                self.unlisted = self.successor(set);
            } else if self.linked < self.cohorts.first_cohorts.len() {
                self.link(self.linked);
                self.linked += 1;
            } else {
                return true;
            }
        }
        false
    }

    fn finish(self: Box<Self>) -> Cohorts {
        self.cohorts
    }
}
