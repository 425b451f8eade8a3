//! Watching a textbook search, and judging someone else's. The page and the command line share it.
//!
//! A [`Tracer`] runs the real engine with a tap on it, and keeps a [`Recording`] of what it hears.
//! Everything shown of a step is worked out from that recording and the step's number alone, so
//! stepping back restores a view exactly:
//!
//! - [`story`] and [`pseudocode`] tell the step, and [`quiz`] asks about the next.
//! - [`picture`] draws the tree, and [`export`] writes it or the steps to a file.
//! - [`scene`] gathers those for the page, which reaches them through the [`desk`].
//!
//! For a student whose numbers differ, [`range`] bounds a correct count, [`hunt`] seeks the
//! conventions behind a count, and [`check`] judges an order of pops, with a [`referee`].

mod caveats;
mod check;
mod desk;
mod discipline;
mod export;
mod hunt;
mod picture;
mod profile;
mod pseudocode;
mod quiz;
mod range;
mod recording;
mod referee;
mod scene;
mod story;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod tracer;

pub(crate) use caveats::caveats;
pub(crate) use check::{Verdict, check};
pub(crate) use desk::{Answer, Desk, Question, Standing, Watch};
pub(crate) use discipline::{deepens, obstacle, traceable};
pub(crate) use export::{Export, write_export};
pub(crate) use hunt::{Hunt, Matches};
pub(crate) use picture::{Aim, Camera};
pub(crate) use profile::Series;
pub(crate) use range::RangeCount;
pub(crate) use recording::Recording;
pub(crate) use scene::{Entry, NodeRecord, Scene, Viewpoint};
pub(crate) use tracer::Tracer;
