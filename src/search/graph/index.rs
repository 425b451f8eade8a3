//! The hash table that answers "have I met this state?".
//!
//! A slot is four bytes: a node's id in its low bits, and in the bits left over a *tag* from the
//! state's hash. Comparing tags first spares most probes a trip to the node.
//!
//! Since the nodes hold the states, the table grows by being thrown away and refilled from them. It
//! never needs the memory for two tables, and the refill can pause like the rest of a search.

use arrayvec::ArrayVec;

use super::nodes::{NodeStatus, Nodes};
use super::{Node, NodeId, State};
use crate::search::OutOfMemory;
use crate::search::prefetch::prefetch;

/// Open addressing with linear probing, at most three quarters full.
#[derive(Debug, Default)]
pub(super) struct StateIndex {
    /// 0 is an empty slot, so ids are stored plus 1.
    slots: Vec<u32>,
    /// The number of slots, a power of two. `slots` is shorter while it is being cleared.
    capacity: usize,
    /// The nodes that have yet to be entered again after growing.
    refill: std::ops::Range<NodeId>,
}

impl StateIndex {
    const FIRST_CAPACITY: usize = 1 << 8;
    /// A slot holds a node's id, and at least one bit of a tag.
    const MOST_SLOTS: u64 = 1 << 31;
    const SLOT_BYTES: u64 = size_of::<u32>() as u64;
    /// Slots cleared, and nodes entered, for one unit of fuel.
    const CLEARED: usize = 1024;
    const ENTERED: usize = 128;

    /// The memory that it holds.
    pub fn bytes(&self) -> u64 {
        self.capacity as u64 * Self::SLOT_BYTES
    }

    /// Whether it can be used, and can take `extra` more nodes.
    pub fn is_ready<S: State>(&self, nodes: &Nodes<S>, extra: usize) -> bool {
        self.refill.is_empty()
            && self.slots.len() == self.capacity
            && nodes.len() + extra <= self.capacity / 4 * 3
    }

    /// Does one unit of the work that makes it ready, holding no more than `budget` bytes.
    /// `belongs` tells which nodes the table is meant to hold.
    pub fn grow<S: State>(
        &mut self,
        nodes: &Nodes<S>,
        budget: u64,
        belongs: impl Fn(&Node<S>) -> bool,
    ) -> Result<(), OutOfMemory> {
        if self.slots.len() < self.capacity {
            self.slots.resize(self.capacity.min(self.slots.len() + Self::CLEARED), 0);
        } else if !self.refill.is_empty() {
            let end = self.refill.end.min(self.refill.start + Self::ENTERED as NodeId);
            let ids = std::mem::replace(&mut self.refill.start, end)..end;
            let kept = ids.filter(|&id| belongs(&nodes[id]));
            let entries: ArrayVec<_, { Self::ENTERED }> =
                kept.map(|id| (self.place(&nodes[id].state), id)).collect();
            // Their slots lie far apart. Asked for together, they take one wait and not one each.
            entries.iter().for_each(|&((slot, _), _)| prefetch(&self.slots[slot]));
            entries.into_iter().for_each(|(place, id)| self.enter(place, id));
        } else {
            let capacity =
                self.capacity.checked_mul(2).ok_or(OutOfMemory)?.max(Self::FIRST_CAPACITY);
            if capacity as u64 * Self::SLOT_BYTES > budget || capacity as u64 > Self::MOST_SLOTS {
                return Err(OutOfMemory);
            }
            *self = Self { slots: Vec::new(), capacity, refill: 0..nodes.len() as NodeId };
            self.slots.try_reserve_exact(capacity).map_err(|_| OutOfMemory)?;
        }
        Ok(())
    }

    /// Hears that a state will soon be looked up, so that the wait for its slot can begin now.
    pub fn prefetch<S: State>(&self, state: &S) {
        self.slots.get(self.place(state).0).inspect(|slot| prefetch(*slot));
    }

    /// The node that stands for a state. A retired one keeps its slot, and is passed over.
    #[inline]
    pub fn find<S: State>(&self, nodes: &Nodes<S>, state: &S) -> Option<NodeId> {
        let ((mut slot, tag), mask) = (self.place(state), self.capacity - 1);
        loop {
            let id = (self.slots[slot] & mask as u32).checked_sub(1)?;
            if self.slots[slot] & !mask as u32 == tag
                && nodes[id].state == *state
                && nodes[id].status != NodeStatus::Retired
            {
                return Some(id);
            }
            slot = (slot + 1) & mask;
        }
    }

    /// Makes a node stand for its state, which no other does.
    #[inline]
    pub fn insert<S: State>(&mut self, state: &S, id: NodeId) {
        self.enter(self.place(state), id);
    }

    /// Puts a node's id and tag in the first empty slot from its [place](Self::place) on.
    fn enter(&mut self, (mut slot, tag): (usize, u32), id: NodeId) {
        while self.slots[slot] != 0 {
            slot = (slot + 1) & (self.capacity - 1);
        }
        self.slots[slot] = tag | (id + 1);
    }

    /// The slot at which the search for a state begins, and its tag.
    fn place<S: State>(&self, state: &S) -> (usize, u32) {
        let (hash, mask) = (state.digest(), self.capacity.wrapping_sub(1));
        (hash as usize & mask, (hash >> 32) as u32 & !mask as u32)
    }
}
