//! The laboratory as a library: each question is one call on a [`Lab`], which returns its answer.
//!
//! The folders above this one work a slice at a time, as the page needs. Here those slices are run to
//! their end, by the system's clock. The Python package asks here, and so does the command line, which
//! uses the crate's own forms of some calls for batches and for files.
//!
//! [`workbench`] holds the [`Lab`] itself, and each other file adds one question to it.

mod audit;
mod distance;
mod error;
mod estimate;
mod generate;
mod mark;
mod shelf;
#[cfg(test)]
mod tests;
mod trace;
mod workbench;

pub use audit::Audit;
pub use error::LabError;
pub use mark::Mark;
pub use trace::{Trace, TraceStep};
pub use workbench::Lab;
