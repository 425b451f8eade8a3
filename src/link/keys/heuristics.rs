//! The keys of the Heuristics page.

use super::Key;

pub(in crate::link) const KEYS: &[Key] = &[];
