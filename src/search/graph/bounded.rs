//! A tree whose leaves can be forgotten, which knows its best node and its worst leaf.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Index;

use super::{Node, State};
use crate::heuristic::Estimate;
use crate::puzzle::Move;

/// Where a node is held. The place of a forgotten node is used again.
pub(in crate::search) type Place = usize;

/// A node of the tree.
pub(in crate::search) struct Branch<S> {
    pub node: Node<S>,
    pub depth: u32,
    /// The nodes that were added before it.
    age: u64,
    /// Its parent, and which of that node's successors it is.
    origin: Option<(Place, usize)>,
    /// For each successor, the f that is known of it; or infinity, while it is held.
    slots: [Estimate; Move::ALL.len()],
    /// The successors that are held.
    children: u8,
    is_expanded: bool,
}

/// The lower is better: by f, then the deeper, then the newer.
type Key = (Estimate, Reverse<u32>, Reverse<u64>, Place);

impl<S> Branch<S> {
    /// The least f of the successors that are not held.
    pub fn f(&self) -> Estimate {
        self.slots[self.next_slot()]
    }

    /// Which of them has it. Of several, it is the first.
    pub fn next_slot(&self) -> usize {
        (0..self.slots.len()).min_by_key(|&slot| self.slots[slot]).unwrap_or_default()
    }

    /// What the log calls it.
    pub fn name(&self) -> u32 {
        self.age as u32
    }
}

/// The nodes that SMA* holds.
pub(in crate::search) struct BoundedTree<S> {
    branches: Vec<Branch<S>>,
    /// The place that was last given up, until it is taken.
    vacant: Option<Place>,
    added: u64,
    /// The nodes with a finite f, and those with no successor held.
    waiting: BTreeSet<Key>,
    leaves: BTreeSet<Key>,
}

impl<S: State> BoundedTree<S> {
    /// An empty tree.
    pub fn new() -> Self {
        let (branches, waiting, leaves) = Default::default();
        Self { branches, vacant: None, added: 0, waiting, leaves }
    }

    /// The number of nodes held.
    pub fn len(&self) -> usize {
        self.branches.len() - usize::from(self.vacant.is_some())
    }

    /// What the budget is charged for so many nodes, in a list and two sets that may be half empty.
    pub fn bytes(nodes: usize) -> u64 {
        nodes as u64 * 2 * (size_of::<S>() as u64 + 160)
    }

    /// The node to pop next, with its f.
    pub fn best(&self) -> Option<(Place, Estimate)> {
        self.waiting.first().map(|&(f, .., place)| (place, f))
    }

    /// The worst leaf but `spared`, whose path must not be the whole tree.
    pub fn worst_leaf(&self, spared: Place) -> Place {
        let mut leaves = self.leaves.iter().rev().map(|&(.., place)| place);
        leaves.find(|&place| place != spared).expect("a node beside the path has a leaf below it")
    }

    /// Notes that a node has `count` successors, and tells whether that is news.
    pub fn expand(&mut self, place: Place, count: usize) -> bool {
        let branch = &mut self.branches[place];
        branch.slots[count..].fill(Estimate::INFINITE);
        !std::mem::replace(&mut branch.is_expanded, true)
    }

    /// Adds the root, or a node's successor in one of its slots.
    pub fn add(&mut self, node: Node<S>, origin: Option<(Place, usize)>, f: Estimate) -> Place {
        let depth = origin.map_or(0, |(parent, _)| self[parent].depth + 1);
        let (age, slots) = (self.added, [f; Move::ALL.len()]);
        let branch = Branch { node, depth, age, origin, slots, children: 0, is_expanded: false };
        let place = self.vacant.take().unwrap_or(self.branches.len());
        match self.branches.get_mut(place) {
            Some(vacant) => *vacant = branch,
            None => self.branches.push(branch),
        }
        self.added += 1;
        self.enlist(place);
        origin.inspect(|&(parent, slot)| self.set_slot(parent, slot, Estimate::INFINITE, 1));
        place
    }

    /// Forgets a leaf other than the root, backs its f up, and gives its parent. A node must be added
    /// before another is forgotten.
    pub fn forget(&mut self, leaf: Place) -> Place {
        let (parent, slot) = self[leaf].origin.expect("the root is on every path");
        self.unlist(leaf);
        self.set_slot(parent, slot, self[leaf].f(), -1);
        self.vacant = Some(leaf);
        parent
    }

    /// The moves from the root to a node.
    pub fn path_to(&self, place: Place) -> Vec<Move> {
        let ancestry = std::iter::successors(Some(place), |&it| Some(self[it].origin?.0));
        let mut moves: Vec<Move> = ancestry.filter_map(|it| self[it].node.arrival).collect();
        moves.reverse();
        moves
    }

    /// Changes what a node knows of a successor, which it has gained (1) or lost (-1).
    fn set_slot(&mut self, place: Place, slot: usize, f: Estimate, change: i8) {
        self.unlist(place);
        let branch = &mut self.branches[place];
        (branch.slots[slot], branch.children) = (f, branch.children.wrapping_add_signed(change));
        self.enlist(place);
    }

    /// A node's place in both sets.
    fn key(&self, place: Place) -> Key {
        (self[place].f(), Reverse(self[place].depth), Reverse(self[place].age), place)
    }

    /// Puts a node in the sets that it belongs to.
    fn enlist(&mut self, place: Place) {
        let key = self.key(place);
        self.waiting.extend((key.0 < Estimate::INFINITE).then_some(key));
        self.leaves.extend((self[place].children == 0).then_some(key));
    }

    /// Takes it out of them.
    fn unlist(&mut self, place: Place) {
        let key = self.key(place);
        self.waiting.remove(&key);
        self.leaves.remove(&key);
    }
}

impl<S> Index<Place> for BoundedTree<S> {
    type Output = Branch<S>;

    fn index(&self, place: Place) -> &Branch<S> {
        &self.branches[place]
    }
}
