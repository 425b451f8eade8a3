//! Watching a textbook search. The page and the command line share this.
//!
//! A [`Tracer`] runs the real search with an observer, and its [`recorder`] keeps a [`Recording`] of
//! the events. Everything shown of a step is worked out from that recording and the step's number
//! alone, so stepping back restores a view exactly:
//!
//! - [`story`] and [`pseudocode`] tell the step, and [`quiz`] asks about the next.
//! - [`picture`] draws the tree, and [`export`] writes it or the steps to a file or an [`archive`].
//! - [`scene`] gathers those for the page, which reaches them through the [`service`].
//!
//! A long [`listing`] gives the [`account`] of each step once, where it can from a [`stream`] that keeps
//! no recording.

mod account;
mod archive;
mod asides;
mod caveats;
mod export;
mod frontier_count;
mod listing;
mod obstacle;
mod picture;
mod profile;
mod pseudocode;
mod quiz;
mod recorder;
mod recording;
mod scene;
mod service;
mod story;
mod stream;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests;
mod tracer;

pub(crate) use archive::FrameArchive;
pub(crate) use caveats::caveats;
pub(crate) use export::{Export, write_export, write_header, write_step};
pub(crate) use listing::StepStream;
pub(crate) use obstacle::{is_drawable, obstacle, traceable};
pub(crate) use picture::{Aim, Camera, MOST_DECK_STEPS, USUAL_DECK_STEPS, strip};
pub(crate) use profile::{Profile, Series};
pub(crate) use recording::Recording;
pub(crate) use scene::{Entry, NodeRecord, Scene, Viewpoint};
pub(crate) use service::{Answer, Question, TraceProgress, TraceService, Watch};
pub(crate) use tracer::Tracer;
