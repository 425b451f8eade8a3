//! Where each node of a tree goes: parents centred over their children, subtrees as close as their
//! outlines allow. It takes time in proportion to the nodes, and no recursion, however deep.

use std::ops::Range;

use crate::puzzle::Size;
use crate::trace::Recording;
use crate::trace::recording::Id;

/// The lengths, in pixels, that follow from a board's size.
#[derive(Clone, Copy, Debug)]
pub(super) struct Metrics {
    /// The side of a cell, and the board's width and height with its frame.
    pub cell: i32,
    pub width: i32,
    pub height: i32,
    /// From one node to the next, across and down.
    pub across: i32,
    pub down: i32,
}

impl Metrics {
    /// The frame round a board's cells.
    pub const FRAME: i32 = 3;
    /// The room for the numbers under a board.
    pub const CAPTION: i32 = 21;

    /// The lengths for boards of a size, under which stand captions of so many letters.
    fn new(size: Size, caption_letters: usize) -> Self {
        const LETTER: i32 = 7;
        const GAP: i32 = 34;
        const EDGE: i32 = 37;
        let cell = if size.cells() > 10 { 21 } else { 20 };
        let [width, height] =
            [size.width(), size.height()].map(|n| n as i32 * cell + 2 * Self::FRAME);
        let across = (width + GAP).max(caption_letters as i32 * LETTER + 10).max(84);
        Self { cell, width, height, across, down: height + Self::CAPTION + EDGE }
    }

    /// The [bounds](Layout::bounds) of nodes with these centres and depths.
    pub fn bounds(self, nodes: impl Iterator<Item = (i32, u32)>) -> [i32; 4] {
        let (left, right, deepest) = nodes.fold((0, 0, 0), |(left, right, deepest), (x, depth)| {
            (x.min(left), x.max(right), depth.max(deepest))
        });
        let (side, bottom) = (self.across / 2 + 12, (deepest as i32 + 1) * self.down - 14);
        [left - side, -22, right + side, bottom]
    }
}

/// The tree after one step, laid out. The top of the first root is centred on the origin.
#[derive(Debug)]
pub(in crate::trace) struct Layout {
    pub step: u32,
    pub folded: Vec<Id>,
    pub(super) metrics: Metrics,
    root: Id,
    /// From the root's id on: a node's centre, unless it is folded away.
    xs: Vec<Option<i32>>,
    /// From the root's id on: whether a node is on the solution, once that is found.
    on_solution: Vec<bool>,
    /// Where two trees have met, if they have.
    pub(super) meeting: Option<[Id; 2]>,
    /// Left, top, right and bottom, with a margin.
    pub bounds: [i32; 4],
}

impl Layout {
    /// The nodes that are shown, parents first.
    pub fn shown(&self) -> impl Iterator<Item = Id> {
        self.xs.iter().zip(self.root..).filter_map(|(x, id)| x.map(|_| id))
    }

    /// A node's centre, if it is shown.
    pub(super) fn x(&self, id: Id) -> Option<i32> {
        *self.xs.get(id.checked_sub(self.root)?)?
    }

    /// Gives the nodes that are shown other centres, in a picture with other lengths and bounds.
    pub(super) fn rearrange(
        &mut self,
        metrics: Metrics,
        bounds: [i32; 4],
        centre: impl Fn(Id) -> Option<i32>,
    ) {
        (self.metrics, self.bounds) = (metrics, bounds);
        self.xs.iter_mut().zip(self.root..).for_each(|(x, id)| *x = x.and_then(|_| centre(id)));
    }

    /// Whether a node is on the solution, once that is found.
    pub(super) fn is_on_solution(&self, id: Id) -> bool {
        id.checked_sub(self.root).and_then(|index| self.on_solution.get(index)) == Some(&true)
    }
}

/// The leftmost and rightmost centre on each level of a subtree, from the deepest up.
#[derive(Default)]
struct Outline {
    levels: Vec<(i32, i32)>,
    /// To be added to all of them, so that moving a subtree takes one addition.
    shift: i32,
}

impl Outline {
    /// Joins `right` on as closely as `gap` allows, and returns how far it had to move.
    fn join(&mut self, mut right: Self, gap: i32) -> i32 {
        let shared = self.levels.iter().rev().zip(right.levels.iter().rev());
        let overlap = shared.map(|(left, right)| left.1 - right.0).max();
        let moved = overlap.map_or(0, |overlap| overlap + self.shift - right.shift + gap);
        right.shift += moved;
        // Only the shallower of the two is read, which is what keeps the whole layout linear.
        if right.levels.len() > self.levels.len() {
            std::mem::swap(self, &mut right);
        }
        let offset = right.shift - self.shift;
        for (own, other) in self.levels.iter_mut().rev().zip(right.levels.iter().rev()) {
            *own = (own.0.min(other.0 + offset), own.1.max(other.1 + offset));
        }
        moved
    }
}

/// How far each of some numbered `nodes` stands to the right of its parent, or a root to the right of
/// the first. Neighbours are `gap` apart. A node that is neither a root nor a child has no offset.
pub(super) fn offsets<Children: Iterator<Item = usize>>(
    nodes: Range<usize>,
    roots: impl Iterator<Item = usize>,
    children: impl Fn(usize) -> Children,
    gap: i32,
) -> Vec<Option<i32>> {
    let first = nodes.start;
    let mut outlines: Vec<Outline> = nodes.clone().map(|_| Outline::default()).collect();
    let mut offsets = vec![None; nodes.len()];
    // Children come after their parents, so going backwards meets each subtree whole.
    for node in nodes.rev() {
        let (mut outline, mut last) = (Outline::default(), 0);
        for child in children(node) {
            last = outline.join(std::mem::take(&mut outlines[child - first]), gap);
            offsets[child - first] = Some(last);
        }
        for child in children(node) {
            offsets[child - first] = offsets[child - first].map(|offset| offset - last / 2);
        }
        outline.shift -= last / 2;
        outline.levels.push((-outline.shift, -outline.shift));
        outlines[node - first] = outline;
    }
    let mut forest = Outline::default();
    for root in roots {
        let outline = std::mem::take(&mut outlines[root - first]);
        offsets[root - first] = Some(forest.join(outline, 3 * gap / 2));
    }
    offsets
}

impl Recording {
    /// Lays out the tree after a step, without what lies below the nodes in `folded`.
    pub(in crate::trace) fn lay_out(&self, step: u32, folded: &[Id]) -> Layout {
        let tree = self.tree(step);
        let root = tree.start;
        let sample = tree.clone().rev().take(64).map(|id| self.caption(id, step).len());
        let metrics = Metrics::new(self.task.start.size(), sample.max().unwrap_or_default());

        let children = |id: Id| self.children(id, step).filter(move |_| !folded.contains(&id));
        let offsets = offsets(tree.clone(), self.roots(step), children, metrics.across);

        // A node that is folded away, or has been made again, has no offset.
        let mut xs: Vec<Option<i32>> = Vec::with_capacity(tree.len());
        let nodes = &self.nodes[tree.clone()];
        for (node, offset) in nodes.iter().zip(offsets) {
            let above = node.parent().map_or(Some(0), |parent| xs[parent - root]);
            xs.push(above.zip(offset).map(|(above, offset)| above + offset));
        }
        let mut on_solution = vec![false; tree.len()];
        let meeting = self.meeting(step);
        if let Some((goal, _)) = self.solution.filter(|&(_, found)| found <= step) {
            let ends = meeting.unwrap_or([goal; 2]).into_iter();
            ends.flat_map(|end| self.ancestry(end)).for_each(|id| on_solution[id - root] = true);
        }
        let bounds =
            metrics.bounds(xs.iter().zip(nodes).filter_map(|(x, it)| x.zip(Some(it.depth))));
        Layout { step, folded: folded.to_vec(), metrics, root, xs, on_solution, meeting, bounds }
    }
}
