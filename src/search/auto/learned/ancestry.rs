//! How the nodes of a beam were reached.

use crate::puzzle::Move;

/// A node's parent, as its position at the depth before, and the move from there.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link(u32);

impl Link {
    /// Packs the two into one word.
    pub fn new(parent: usize, direction: Move) -> Self {
        Self((parent as u32) << 2 | direction as u32)
    }

    /// The parent's position.
    pub fn parent(self) -> usize {
        self.0 as usize >> 2
    }

    /// The move from the parent.
    pub fn direction(self) -> Move {
        Move::ALL[self.0 as usize % 4]
    }
}

/// The tree above the nodes of the present depth. Each depth is in the order of its parents.
#[derive(Debug, Default)]
pub(super) struct Ancestry {
    /// By depth less one, then by position.
    depths: Vec<Vec<Link>>,
    /// Scratch space for [`Self::travel`].
    way_down: Vec<Move>,
}

impl Ancestry {
    /// The present depth.
    pub fn depth(&self) -> usize {
        self.depths.len()
    }

    /// Goes one deeper, to the nodes with these links.
    pub fn push(&mut self, links: Vec<Link>) {
        /// Most nodes die out within a few moves, so pruning at every depth would gain little.
        const DEPTHS_BETWEEN_PRUNINGS: usize = 8;
        self.depths.push(links);
        if self.depth().is_multiple_of(DEPTHS_BETWEEN_PRUNINGS) {
            self.prune();
        }
    }

    /// Forgets the nodes that have no descendant left. What stays is a few times the beam's width,
    /// and not the width times the depth.
    fn prune(&mut self) {
        for depth in (1..self.depths.len()).rev() {
            let [parents, children] = &mut self.depths[depth - 1..=depth] else { unreachable!() };
            let (mut kept, mut latest) = (0, usize::MAX);
            for child in children {
                kept += usize::from(child.parent() != latest);
                latest = child.parent();
                parents[kept - 1] = parents[latest];
                *child = Link::new(kept - 1, child.direction());
            }
            if kept == parents.len() {
                return;
            }
            parents.truncate(kept);
            parents.shrink_to_fit();
        }
    }

    /// The moves from the start to a node of the present depth.
    pub fn path(&self, mut position: usize) -> Vec<Move> {
        let step = |links: &Vec<Link>| {
            let link = links[position];
            position = link.parent();
            link.direction()
        };
        let mut moves: Vec<Move> = self.depths.iter().rev().map(step).collect();
        moves.reverse();
        moves
    }

    /// Makes the moves from one node of the present depth to another: up to the ancestor that they
    /// share, and down again. Neighbours are close kin, so that takes few.
    #[inline]
    pub fn travel(&mut self, mut from: usize, mut to: usize, mut make: impl FnMut(Move)) {
        for links in self.depths.iter().rev() {
            if from == to {
                break;
            }
            make(links[from].direction().opposite());
            self.way_down.push(links[to].direction());
            (from, to) = (links[from].parent(), links[to].parent());
        }
        while let Some(direction) = self.way_down.pop() {
            make(direction);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn branches_that_have_died_are_forgotten_and_paths_are_not() {
        let mut ancestry = Ancestry::default();
        ancestry.push(Move::ALL.map(|way| Link::new(0, way)).into());
        for _ in 1..8 {
            ancestry.push(Move::ALL.map(|way| Link::new(2, way)).into());
        }
        assert!(ancestry.depths.iter().map(Vec::len).eq([1, 1, 1, 1, 1, 1, 1, 4]));
        assert_eq!(ancestry.path(2), [Move::ALL[2]; 8]);
    }
}
