//! The keys of the Trace page.

use super::Key;

pub(in crate::link) const KEYS: &[Key] = &[];
