//! The keys of the Compare page.

use super::Key;

pub(in crate::link) const KEYS: &[Key] = &[];
