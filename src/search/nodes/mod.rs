//! The search tree in memory: nodes linked by index, and a hash table that finds them by state.

mod index;
mod prefetch;

use std::ops::{Index, IndexMut};

use super::OutOfMemory;
use super::observer::{Event, Fate};
use super::state::State;
use crate::heuristic::Estimate;
use crate::puzzle::{Board, Move, Slide};
pub(super) use index::StateIndex;
pub(super) use prefetch::CAN_PREFETCH;

/// A node's position in [`Nodes`]. Ids count up from the start's, 0, in order of creation.
pub(super) type NodeId = u32;

/// A state, and the path by which the search reached it. With a `u64` state it takes 24 bytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node<S> {
    pub state: S,
    /// The start is its own parent.
    pub parent: NodeId,
    /// The path's cost. It saturates, which only DFS can cause, and DFS doesn't read it.
    pub g: u32,
    /// The node behind this one in its bucket of the frontier.
    pub next: NodeId,
    pub blank: u8,
    /// The move from the parent.
    pub arrival: Option<Move>,
    pub standing: Standing,
}

/// Where a node is in its life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    /// On the frontier.
    Open,
    /// Expanded.
    Closed,
    /// Another node stands for its state.
    Replaced,
}

impl<S: State> Node<S> {
    /// The root of the tree.
    pub fn start(board: &Board) -> Self {
        let (state, blank) = (S::pack(board.tiles()), board.blank() as u8);
        Self { state, parent: 0, g: 0, next: 0, blank, arrival: None, standing: Standing::Open }
    }

    /// The successor by a slide that costs `cost`, given that this node's id is `id`.
    #[inline(always)]
    pub fn child(&self, id: NodeId, slide: Slide, cost: u8) -> Self {
        Self {
            state: self.state.after(slide),
            parent: id,
            g: self.g.saturating_add(cost.into()),
            next: 0,
            blank: slide.from,
            arrival: Some(slide.direction),
            standing: Standing::Open,
        }
    }

    /// The event of this node's making.
    pub fn made(&self, h: Estimate, fate: Fate) -> Event {
        Event::Made { parent: self.parent, arrival: self.arrival, h, fate }
    }
}

/// Every node made so far. They lie in equal chunks, so growing never copies them.
#[derive(Debug)]
pub(super) struct Nodes<S> {
    chunks: Vec<Vec<Node<S>>>,
    len: usize,
}

impl<S: State> Nodes<S> {
    const CHUNK: usize = 1 << 12;
    /// What the budget is charged for a node: the same on every platform, so that a run ends at
    /// the same node on all of them.
    const NODE_BYTES: u64 = size_of::<S>() as u64 + 16;

    pub fn new() -> Self {
        Self { chunks: Vec::new(), len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> u64 {
        (self.chunks.len() * Self::CHUNK) as u64 * Self::NODE_BYTES
    }

    /// Makes room for `extra` more nodes, holding no more than `budget` bytes in all.
    #[inline(always)]
    pub fn reserve(&mut self, extra: usize, budget: u64) -> Result<(), OutOfMemory> {
        while self.len + extra > self.chunks.len() * Self::CHUNK {
            let too_many = self.len + extra > i32::MAX as usize;
            if too_many || self.bytes() + Self::CHUNK as u64 * Self::NODE_BYTES > budget {
                return Err(OutOfMemory);
            }
            let mut chunk = Vec::new();
            chunk.try_reserve_exact(Self::CHUNK).map_err(|_| OutOfMemory)?;
            self.chunks.push(chunk);
        }
        Ok(())
    }

    /// Adds a node, in room that [`Self::reserve`] made.
    #[inline(always)]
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

    /// The moves from the start to a node.
    pub fn path_to(&self, node: &Node<S>) -> Vec<Move> {
        let mut moves: Vec<Move> = self.ancestry(node).filter_map(|node| node.arrival).collect();
        moves.reverse();
        moves
    }
}

impl<S: State> Index<NodeId> for Nodes<S> {
    type Output = Node<S>;

    #[inline(always)]
    fn index(&self, id: NodeId) -> &Node<S> {
        &self.chunks.as_slice()[id as usize / Self::CHUNK].as_slice()[id as usize % Self::CHUNK]
    }
}

impl<S: State> IndexMut<NodeId> for Nodes<S> {
    #[inline(always)]
    fn index_mut(&mut self, id: NodeId) -> &mut Node<S> {
        &mut self.chunks.as_mut_slice()[id as usize / Self::CHUNK].as_mut_slice()
            [id as usize % Self::CHUNK]
    }
}
