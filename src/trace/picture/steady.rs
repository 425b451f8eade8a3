//! One layout for many steps, so that no node moves from one to the next.
//!
//! A place belongs to a path and not to a node. So a subtree that is forgotten and grown again, or
//! that a new iteration makes afresh, stands where it stood before.

use std::collections::BTreeSet;

use super::layout::{Layout, offsets};
use crate::trace::recording::{Id, Recording};

impl Recording {
    /// Lays out the tree after each step from 0 to `last`, less what lies below the `folded` paths.
    /// All have the same lengths and bounds.
    pub(super) fn lay_out_steadily(&self, last: u32, folded: &[String]) -> Vec<Layout> {
        let mut layouts: Vec<Layout> =
            (0..=last).map(|step| self.lay_out(step, &self.find(folded, step))).collect();
        let widest = layouts.iter().map(|layout| layout.metrics).max_by_key(|it| it.across);
        let metrics = widest.expect("there is a step 0");

        // In sorted order, parents come first and siblings go from left to right.
        let shown: BTreeSet<Id> = layouts.iter().flat_map(Layout::shown).collect();
        let branches: BTreeSet<Vec<usize>> = shown.into_iter().map(|id| self.branch(id)).collect();
        let branches = Vec::from_iter(branches);
        let place = |branch: &[usize]| branches.binary_search_by(|it| it[..].cmp(branch)).ok();
        let below = |branch: Vec<usize>| {
            (0..4).filter_map(move |slot| place(&[&branch[..], &[slot]].concat()))
        };
        let children = |parent: usize| below(branches[parent].clone());
        let offsets = offsets(0..branches.len(), below(Vec::new()), children, metrics.across);

        let mut xs = Vec::with_capacity(branches.len());
        for (branch, offset) in branches.iter().zip(offsets) {
            let above = place(&branch[..branch.len() - 1]).map_or(0, |parent| xs[parent]);
            xs.push(above + offset.unwrap_or_default());
        }
        let depths = branches.iter().map(|branch| branch.len() as u32 - 1);
        let bounds = metrics.bounds(xs.iter().copied().zip(depths));
        for layout in &mut layouts {
            layout.rearrange(metrics, bounds, |id| Some(xs[place(&self.branch(id))?]));
        }
        layouts
    }

    /// The way to a node: its tree, and then the place among its siblings of each node down to it.
    fn branch(&self, id: Id) -> Vec<usize> {
        let choice = |id: Id| match self.nodes[id].origin {
            Some((_, arrival, _)) => self.task.conventions.slot(arrival),
            None => self.nodes[id].side as usize,
        };
        let mut branch: Vec<usize> = self.ancestry(id).map(choice).collect();
        branch.reverse();
        branch
    }
}
