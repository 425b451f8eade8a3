//! Reading a picture puzzle from a screenshot.
//!
//! - [`image`] takes small thumbnails of any part of a picture.
//! - [`fit`] says where the pieces lie in the two pictures, and mends a frame that is a little off.
//! - [`matching`] gives each cell of the screenshot its home, and says which are in doubt.
//! - [`layout`] is the result, which the player can change, and which gives a board and a goal.

mod fit;
mod image;
mod layout;
mod matching;
#[cfg(test)]
mod tests;

pub(crate) use image::{Frame, Pixels};
pub(crate) use layout::{Layout, Piece};
pub(crate) use matching::read;
