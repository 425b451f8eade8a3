//! Judging one answer. A fault is something that no correct program would print. Where a text has
//! several readings, the one that clears it is taken, and where it doesn't decide, that is a doubt.
//!
//! An [`examination`] of a [`case`] follows its [`route`], as a [`walk`] or a [`log`], checks the
//! numbers printed at its [`steps`], its [`totals`] and its [`counts`], looks for [`oddities`], and
//! seeks the [`causes`]. Some methods are allowed their [`giving_up`].

mod approach;
mod case;
mod causes;
mod counts;
mod examination;
mod giving_up;
mod log;
mod oddities;
mod placing;
mod route;
mod station;
mod steps;
mod totals;
mod walk;

pub(super) use approach::Approach;
pub(super) use case::Case;
pub(super) use examination::Examination;
pub(super) use walk::{Walk, end_of};
