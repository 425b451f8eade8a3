//! The keys of the Solve page.

use super::Key;

pub(in crate::link) const KEYS: &[Key] = &[];
