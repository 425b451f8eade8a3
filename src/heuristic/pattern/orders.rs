//! The orders in which a pattern's tiles can stand.
//!
//! A pattern's tiles are its *members*, numbered from 0. Read off the board in reading order they
//! fill *slots* 0, 1, 2 and so on, and the permutation that they form is their *order*. A sideways
//! move keeps the order. A vertical move can carry a member past others, into another slot.

/// The most tiles in a pattern.
pub(super) const MAX_MEMBERS: usize = 7;

/// The length of an array with room for every member. A power of two indexes faster.
pub(super) const SLOTS: usize = MAX_MEMBERS + 1;

/// Where one member stands in one order, and what its moves make of that order. A search needs both
/// for each move, so the alignment keeps them in one line of the processor's cache.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(16))]
pub(super) struct Stance {
    pub slot: u8,
    /// By the slot that it takes: the new order.
    pub shifted: [u16; MAX_MEMBERS],
}

/// Every order of some number of members, numbered lexicographically.
#[derive(Debug)]
pub(super) struct Orders {
    count: usize,
    /// By member, then by order.
    stances: Box<[Stance]>,
    /// By the slot left and the slot taken, then by order: the new order. The stances say the same,
    /// but building a table goes by slots, and through many orders at once.
    shifts: Box<[u16]>,
}

/// The number of the order in which these members stand.
pub(super) fn rank(members: &[u8]) -> usize {
    members.iter().enumerate().fold(0, |rank, (slot, &member)| {
        let later = &members[slot + 1..];
        rank * (later.len() + 1) + later.iter().filter(|&&other| other < member).count()
    })
}

/// The members, slot by slot, of the order with this number.
fn unrank(mut rank: usize, members: usize) -> [u8; SLOTS] {
    let mut order = std::array::from_fn(|member| member as u8);
    for slot in 0..members {
        let later_orders: usize = (1..members - slot).product();
        order[slot..=slot + rank / later_orders].rotate_right(1);
        rank %= later_orders;
    }
    order
}

impl Orders {
    /// Tabulates the orders of so many members.
    pub fn new(members: usize) -> Self {
        let count = (1..=members).product();
        let mut stances = vec![Stance::default(); members * count];
        let mut shifts = vec![0; SLOTS * SLOTS * count];
        let row = |from: usize, to: usize| (from * SLOTS + to) * count;
        for order in 0..count {
            let standing = unrank(order, members);
            for slot in 0..members {
                stances[usize::from(standing[slot]) * count + order].slot = slot as u8;
                shifts[row(slot, slot) + order] = order as u16;
            }
            for slot in 1..members {
                let mut swapped = standing;
                swapped.swap(slot - 1, slot);
                let swapped = rank(&swapped[..members]) as u16;
                shifts[row(slot - 1, slot) + order] = swapped;
                shifts[row(slot, slot - 1) + order] = swapped;
            }
        }
        // A longer shift is a shorter one followed by one more swap.
        for gap in 2..members {
            for (low, high) in (0..).zip(gap..members) {
                for (from, via, to) in [(low, high - 1, high), (high, low + 1, low)] {
                    for order in 0..count {
                        let nearly = usize::from(shifts[row(from, via) + order]);
                        shifts[row(from, to) + order] = shifts[row(via, to) + nearly];
                    }
                }
            }
        }
        for (stance, order) in stances.iter_mut().zip((0..count).cycle()) {
            stance.shifted = std::array::from_fn(|to| shifts[row(stance.slot.into(), to) + order]);
        }
        Self { count, stances: stances.into(), shifts: shifts.into() }
    }

    /// The number of orders: the factorial of the number of members.
    pub fn count(&self) -> usize {
        self.count
    }

    /// A member's stance in an order.
    pub fn stance(&self, order: usize, member: u8) -> &Stance {
        &self.stances[usize::from(member) * self.count + order]
    }

    /// The order after the member in slot `from` has gone to slot `to`.
    pub fn shifted(&self, order: usize, from: usize, to: usize) -> usize {
        self.shifts[(from * SLOTS + to) * self.count + order].into()
    }

    /// [`Self::shifted`] for every order in turn.
    pub fn all_shifted(&self, from: usize, to: usize) -> &[u16] {
        &self.shifts[(from * SLOTS + to) * self.count..][..self.count]
    }
}
