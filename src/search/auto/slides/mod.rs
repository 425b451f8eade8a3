//! `auto` in the multi-tile metric, where a straight run of tiles is one slide.
//!
//! Pattern databases don't add up here, since one slide moves the tiles of several patterns. But few
//! slides solve a board, and they must go across and down by turns, so a blind search gets far.
//!
//! - The [meeting](super::meeting) is breadth-first search from both ends. It proves the bound, and the optimum.
//! - [`beam`] looks for shorter solutions, and stops as soon as it touches the goal's tree.
//! - [`crossings`] is the first bound.
//! - [`turns`] shares the time among them.

mod beam;
mod crossings;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod turns;

pub(super) use turns::start;
