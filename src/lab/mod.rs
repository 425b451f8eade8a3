//! The laboratory as a library: each question is one call on a [`Lab`], which returns its answer.
//!
//! The folders above this one work a slice at a time, as the page needs. Here those slices are run to
//! their end, by the system's clock. The command line and the Python package both ask here.
//!
//! [`bench`] holds the [`Lab`] itself, and each other file adds one question to it.

mod audit;
mod bench;
mod distance;
mod error;
mod estimate;
mod generate;
mod mark;
mod shelf;
#[cfg(test)]
mod tests;
mod trace;

pub use audit::Audit;
pub use bench::Lab;
pub use error::LabError;
pub use mark::Mark;
pub use trace::{Trace, TraceStep};
