//! The search tree in memory: nodes linked to their parents by index.

use std::ops::{Index, IndexMut};

use super::State;
use crate::puzzle::{Board, Move, Slide};
use crate::search::{OutOfMemory, Stored};

/// A node's position in [`Nodes`]. Ids count up from the start's, 0, in order of creation.
pub(in crate::search) type NodeId = u32;

/// A state, and the path by which the search reached it. With a `u64` state it takes 24 bytes.
#[derive(Clone, Copy, Debug)]
pub(in crate::search) struct Node<S> {
    pub state: S,
    /// The start is its own parent.
    pub parent: NodeId,
    /// The path's cost. It saturates, which only DFS can cause, and DFS doesn't read it.
    g: u32,
    /// The node behind this one in its bucket of the frontier. Once it is closed, its depth.
    pub(super) next: NodeId,
    pub blank: u8,
    /// The move from the parent.
    pub arrival: Option<Move>,
    pub(super) status: NodeStatus,
}

/// Where a node is in its life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NodeStatus {
    /// On neither list: it is only stored, or has been popped and not yet closed.
    Unlisted,
    /// On the frontier.
    Open,
    /// Expanded.
    Closed,
    /// Another node stands for its state.
    Retired,
}

impl<S: State> Node<S> {
    /// The root of the tree.
    pub fn start(board: &Board) -> Self {
        let (state, blank) = (S::pack(board.tiles()), board.blank() as u8);
        Self { state, parent: 0, g: 0, next: 0, blank, arrival: None, status: NodeStatus::Unlisted }
    }

    /// The successor by a slide that costs `cost`, given that this node's id is `id`.
    pub fn child(&self, id: NodeId, slide: Slide, cost: u8) -> Self {
        Self {
            state: self.state.after(slide),
            parent: id,
            g: self.g.saturating_add(cost.into()),
            next: 0,
            blank: slide.from,
            arrival: Some(slide.direction),
            status: NodeStatus::Unlisted,
        }
    }

    /// The cost of its path.
    pub fn g(&self) -> u64 {
        self.g.into()
    }

    /// What a trace may ask of it.
    pub fn stored(&self) -> Stored {
        Stored { origin: self.arrival.map(|arrival| (self.parent, arrival)), g: self.g() }
    }
}

/// Every node made so far. They lie in equal chunks, so growing never copies them.
#[derive(Debug)]
pub(super) struct Nodes<S> {
    chunks: Vec<Vec<Node<S>>>,
    len: usize,
    /// The nodes that the budget has been charged for.
    room: usize,
}

impl<S: State> Nodes<S> {
    /// A browser is slow to grow a page's memory, however little, so chunks are large. The part of
    /// one that holds no nodes yet is never touched, and takes only addresses.
    const CHUNK: usize = 1 << 16;
    /// The budget is charged for this many nodes at a time.
    const INSTALMENT: usize = 1 << 12;
    /// What the budget is charged for a node: the same on every platform, so that a run ends at
    /// the same node on all of them.
    const NODE_BYTES: u64 = size_of::<S>() as u64 + 16;

    /// No nodes, and no room for any.
    pub fn new() -> Self {
        Self { chunks: Vec::new(), len: 0, room: 0 }
    }

    /// The number of nodes.
    pub fn len(&self) -> usize {
        self.len
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> u64 {
        self.room as u64 * Self::NODE_BYTES
    }

    /// Whether it can take `extra` more nodes.
    pub fn has_room(&self, extra: usize) -> bool {
        self.len + extra <= self.room
    }

    /// Makes room for `extra` more nodes, holding no more than `budget` bytes in all.
    pub fn reserve(&mut self, extra: usize, budget: u64) -> Result<(), OutOfMemory> {
        while !self.has_room(extra) {
            let too_many = self.len + extra > i32::MAX as usize;
            if too_many || self.bytes() + Self::INSTALMENT as u64 * Self::NODE_BYTES > budget {
                return Err(OutOfMemory);
            }
            if self.room.is_multiple_of(Self::CHUNK) {
                let mut chunk = Vec::new();
                chunk.try_reserve_exact(Self::CHUNK).map_err(|_| OutOfMemory)?;
                self.chunks.push(chunk);
            }
            self.room += Self::INSTALMENT;
        }
        Ok(())
    }

    /// Adds a node, in room that [`Self::reserve`] made.
    pub fn push(&mut self, node: Node<S>) -> NodeId {
        self.chunks[self.len / Self::CHUNK].push(node);
        self.len += 1;
        (self.len - 1) as NodeId
    }

    /// Forgets every node, and keeps their memory for the next.
    pub fn clear(&mut self) {
        self.chunks[..self.len.div_ceil(Self::CHUNK)].iter_mut().for_each(Vec::clear);
        self.len = 0;
    }

    /// A node, its parent, and so on up to the start.
    pub fn ancestry<'a>(&'a self, node: &'a Node<S>) -> impl Iterator<Item = &'a Node<S>> {
        std::iter::successors(Some(node), |node| node.arrival.map(|_| &self[node.parent]))
    }
}

impl<S: State> Index<NodeId> for Nodes<S> {
    type Output = Node<S>;

    fn index(&self, id: NodeId) -> &Node<S> {
        &self.chunks[id as usize / Self::CHUNK][id as usize % Self::CHUNK]
    }
}

impl<S: State> IndexMut<NodeId> for Nodes<S> {
    fn index_mut(&mut self, id: NodeId) -> &mut Node<S> {
        &mut self.chunks[id as usize / Self::CHUNK][id as usize % Self::CHUNK]
    }
}
