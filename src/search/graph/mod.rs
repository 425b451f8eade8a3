//! How the searches store what they have met. The loops and their policy decide what is stored.
//!
//! - [`store`]: a [`Graph`], made of [`nodes`], their [`frontier`] and an [`index`] by board.
//! - [`path`]: a [`Path`], which is all that a deepening search keeps.
//! - [`bounded`]: a [`BoundedTree`], whose leaves can be forgotten.
//! - [`state`] packs boards, and [`exits`] tabulates the moves from each cell.

mod bounded;
mod exits;
mod frontier;
mod index;
mod nodes;
mod path;
mod state;
mod store;

pub(super) use bounded::{BoundedTree, Place};
pub(super) use exits::Exits;
pub(super) use nodes::{Node, NodeId};
pub(super) use path::Path;
pub(super) use state::{State, with_state};
pub(super) use store::Graph;
