//! The services of the Heuristics page.

use super::{Hosted, named};
use crate::audit::{Depths, Examination, Host, Inspection};

/// Starts the one of this name.
pub(super) fn open(name: &str) -> Option<Box<dyn Hosted>> {
    named::<Host<Examination>>(name)
        .or_else(|| named::<Host<Inspection>>(name))
        .or_else(|| named::<Host<Depths>>(name))
}
