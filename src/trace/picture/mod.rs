//! The search tree as lecture slides draw it.
//!
//! [`layout`] places the nodes, and [`tree`] decides what each says and which [`look`] it has.
//! [`svg`], [`dot`] and [`tikz`] each write that in their own language.
//!
//! A [`deck`] shows one step after another in a [`steady`] layout, as [`frames`] or in [`beamer`].
//! A [`strip`] shows only a solution.

mod beamer;
mod camera;
mod deck;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod deck_tests;
mod dot;
mod frames;
mod layout;
mod look;
mod steady;
mod strip;
mod svg;
mod tikz;
mod tree;

pub(crate) use camera::{Aim, Camera};
pub(super) use deck::Deck;
pub(crate) use deck::{MOST_DECK_STEPS, USUAL_DECK_STEPS};
pub(super) use layout::Layout;
pub(crate) use strip::strip;
pub(super) use tree::Picture;
