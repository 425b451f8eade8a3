//! Expands many nodes at once, which is what makes `auto` fast.
//!
//! Taken one at a time, each successor waits for a table entry to arrive from main memory, and then
//! for a branch that the processor can't predict. Here a whole batch goes through one stage before
//! the next. The reads of a stage don't depend on each other, so they overlap, and successors are
//! dropped by arithmetic rather than by branching. Half of those that fall do so on the first side,
//! and never need the second.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::automaton::{Automaton, Edge};
use super::node::{MOST_CELLS, Node};
use crate::heuristic::{Database, Place};
use crate::puzzle::{Board, Move, Slide};
use crate::search::Counters;
use crate::search::graph::State;
use crate::search::prefetch::wanted;

/// The most nodes in a batch.
pub(super) const BATCH: usize = 64;
/// Room for their successors: four each.
const ROOM: usize = 4 * BATCH;

/// Something for each living successor.
type Each<T> = ArrayVec<T, ROOM>;

/// A successor, as far as it differs from its parent. The alignment makes its size a power of two,
/// which indexes faster.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub(super) struct Successor {
    /// The parent's position in its batch.
    pub parent: u8,
    edge: Edge,
    tile: u8,
    /// What the tile's slide wastes.
    detour: u8,
    /// By side: the value and the place of the tile's pattern, and the [least waste](Node::wastes).
    values: [u8; 2],
    places: [Place; 2],
    wastes: [u32; 2],
}

/// What expanding needs to know of a tile.
#[derive(Clone, Copy, Debug)]
struct Role {
    /// By cell, then by direction: what its slide wastes.
    detours: [[u8; 4]; MOST_CELLS],
    /// By side.
    patterns: [u8; 2],
}

/// The tables and the scratch space for expanding batches.
#[derive(Debug)]
pub(super) struct BatchExpander {
    pub database: Arc<Database>,
    automaton: Arc<Automaton>,
    /// By tile.
    roles: Box<[Role; MOST_CELLS]>,
    successors: Box<[Successor; ROOM]>,
    /// The positions of the successors that have not been dropped.
    alive: Box<[u8; ROOM]>,
    alive_count: usize,
}

impl BatchExpander {
    /// An expander for boards of up to [`MOST_CELLS`].
    pub fn new(database: Arc<Database>, automaton: Arc<Automaton>) -> Self {
        let (puzzle, size) = (&database.puzzle, database.puzzle.size());
        let mut roles = Box::new([Role { detours: [[0; 4]; _], patterns: [0; 2] }; MOST_CELLS]);
        for (tile, role) in (0..size.cells() as u8).zip(roles.iter_mut()) {
            let distance = |cell| size.distance(cell, puzzle.home(tile));
            for (cell, detours) in role.detours[..size.cells()].iter_mut().enumerate() {
                let is_away =
                    |way| size.neighbour(cell, way).is_some_and(|to| distance(to) > distance(cell));
                *detours = Move::ALL.map(|way| if is_away(way) { puzzle.cost(tile) } else { 0 });
            }
            role.patterns = database.sides.each_ref().map(|side| side.seat(tile).pattern);
        }
        let padding = Successor {
            parent: 0,
            tile: 0,
            values: [0; 2],
            places: Default::default(),
            edge: automaton.edges(0).list[0],
            wastes: [0; 2],
            detour: 0,
        };
        Self {
            roles,
            successors: Box::new([padding; ROOM]),
            alive: Box::new([0; ROOM]),
            alive_count: 0,
            database,
            automaton,
        }
    }

    /// The node for a board, from scratch.
    pub fn root<S: State, const P: usize>(&self, board: &Board) -> Node<S, P> {
        let (tiles, blank) = (board.tiles(), board.blank() as u8);
        let mut node = Node {
            board: S::pack(tiles),
            opening: 0,
            places: [[Place::default(); P]; 2],
            values: [[0; P]; 2],
            wastes: [0; 2],
            depth: 0,
            automaton_state: blank.into(),
            blank,
        };
        for (side, tables) in self.database.sides.iter().enumerate() {
            for (pattern, reading) in tables.read(tiles).enumerate() {
                node.places[side][pattern] = reading.place;
                node.values[side][pattern] = reading.value;
                node.wastes[side] += self.database.scale * u32::from(reading.waste);
            }
        }
        node
    }

    /// Expands at most [`BATCH`] nodes, and keeps as [`Self::survivors`] the successors through
    /// which a solution might waste no more than `limit`.
    #[inline(never)]
    pub fn expand<S: State, const P: usize>(
        &mut self,
        batch: &[Node<S, P>],
        limit: u32,
        counters: &mut Counters,
    ) {
        self.generate(batch);
        counters.popped += batch.len() as u64;
        counters.expanded += batch.len() as u64;
        counters.generated += self.alive_count as u64;
        self.sift(limit);
    }

    /// Lists every allowed move, as a successor that still has its parent's places, values and wastes.
    fn generate<S: State, const P: usize>(&mut self, batch: &[Node<S, P>]) {
        let (successors, mut count) = (&mut *self.successors, 0);
        for (parent, node) in batch.iter().enumerate() {
            let edges = self.automaton.edges(node.automaton_state);
            // All four are written, and those that are padding get overwritten.
            for (offset, &edge) in edges.list.iter().enumerate() {
                let successor = &mut successors[(count + offset) % ROOM];
                (successor.parent, successor.edge) = (parent as u8, edge);
            }
            count += usize::from(edges.count);
        }
        for (index, successor) in successors[..count].iter_mut().enumerate() {
            let parent = &batch[usize::from(successor.parent)];
            let tile = parent.board.tile(successor.edge.from.into());
            let role = &self.roles[usize::from(tile) % MOST_CELLS];
            let Edge { from, direction, .. } = successor.edge;
            successor.detour = role.detours[usize::from(from) % MOST_CELLS][direction as usize];
            (successor.tile, successor.wastes) = (tile, parent.wastes);
            let [first, second] = role.patterns.map(usize::from);
            successor.places = [parent.places[0][first], parent.places[1][second]];
            successor.values = [parent.values[0][first], parent.values[1][second]];
            self.alive[index] = index as u8;
        }
        self.alive_count = count;
    }

    /// Looks the living successors up on each side in turn, and drops those that pass the limit.
    ///
    /// The two reads that may miss the cache each get a loop that does nothing else. The shorter
    /// the loop, the more of its reads the processor has under way at once. Where it can prefetch,
    /// they begin a loop earlier still, as soon as they are known to be [`wanted`].
    #[inline(never)]
    fn sift(&mut self, limit: u32) {
        let Database { ref sides, scale, encoding, .. } = *self.database;
        let (successors, alive) = (&mut *self.successors, &mut *self.alive);
        for (side, tables) in sides.iter().enumerate() {
            let (mut begun, mut transitions) = (Each::new(), Each::new());
            let (mut found, mut bytes) = (Each::new(), Each::new());
            // Where each transition is kept, and then the transitions.
            begun.extend(alive[..self.alive_count].iter().map(|&index| {
                let Successor { tile, places, edge, .. } = &successors[usize::from(index)];
                let (halfway, next) = tables.seat(*tile).first_half(places[side], edge.direction);
                (halfway, wanted(next))
            }));
            transitions.extend(begun.iter().map(|&(_, &transition)| transition));
            // Each next place and where its entry is kept, and then the bytes that hold the entries.
            found.extend(begun.iter().zip(&transitions).map(|((halfway, _), &transition)| {
                let (place, byte, bit) = halfway.second_half(transition);
                (place, wanted(byte), bit)
            }));
            bytes.extend(found.iter().map(|&(_, &byte, _)| byte));

            let mut kept = 0;
            for (i, (&(place, _, bit), byte)) in found.iter().zip(&bytes).enumerate() {
                let index = alive[i % ROOM];
                let Successor { detour, values, places, wastes, .. } =
                    &mut successors[usize::from(index)];
                let value = encoding.follow(values[side], byte >> bit);
                let rise = encoding.rise([values[side], value], *detour, scale);
                let waste = wastes[side].wrapping_add_signed(rise);
                (places[side], values[side], wastes[side]) = (place, value, waste);
                alive[kept % ROOM] = index;
                kept += usize::from(waste <= limit);
            }
            self.alive_count = kept;
        }
    }

    /// The successors that the latest [`Self::expand`] kept.
    pub fn survivors(&self) -> impl Iterator<Item = &Successor> {
        self.alive[..self.alive_count].iter().map(|&index| &self.successors[usize::from(index)])
    }

    /// How many there are of those.
    pub fn survivor_count(&self) -> usize {
        self.alive_count
    }

    /// Turns a copy of a successor's parent into the successor.
    pub fn apply<S: State, const P: usize>(&self, successor: &Successor, node: &mut Node<S, P>) {
        let Edge { next, from, direction } = successor.edge;
        node.board =
            node.board.after(Slide { tile: successor.tile, from, to: node.blank, direction });
        node.opening |= (direction as u64).unbounded_shl(2 * u32::from(node.depth));
        let patterns = self.roles[usize::from(successor.tile) % MOST_CELLS].patterns;
        let [first, second] = patterns.map(usize::from);
        [node.places[0][first], node.places[1][second]] = successor.places;
        [node.values[0][first], node.values[1][second]] = successor.values;
        node.depth = node.depth.saturating_add(1);
        (node.wastes, node.automaton_state, node.blank) = (successor.wastes, next, from);
    }
}
