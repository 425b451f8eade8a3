//! The services for play.

use super::Hosted;

/// Starts the one of this name: `named::<A>(name).or_else(|| named::<B>(name))`.
pub(super) fn open(_name: &str) -> Option<Box<dyn Hosted>> {
    None
}
