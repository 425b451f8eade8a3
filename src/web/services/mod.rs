//! Slow work other than solving, which a worker does for the page. [`hosted`] lists it all.

pub(super) mod exercise;
pub(super) mod hosted;
pub(super) mod marking;
pub(super) mod play;
pub(super) mod reader;
pub(super) mod reporter;
pub(super) mod routes;
pub(super) mod scanner;
