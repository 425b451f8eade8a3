//! All that the page knows, and how each [`Action`] changes it. Start at [`reducer`].
//!
//! Nothing here calls the browser, so it is tested natively.

mod action;
mod best;
pub(crate) mod compare;
mod effect;
mod experiment;
pub(crate) mod heuristics;
pub(crate) mod marking;
mod origin;
mod reducer;
mod runs;
mod saved;
mod saved_work;
mod session;
pub(crate) mod solve;
mod source;
mod stopwatch;
mod stored;
pub(crate) mod studies;
mod table;
mod tabs;
#[cfg(test)]
mod tabs_tests;
mod times;
pub(crate) mod trace;

pub(crate) use action::{Action, Purpose};
pub(crate) use effect::Effect;
pub(crate) use reducer::AppState;
pub(crate) use runs::{Runs, is_settled};
pub(crate) use saved::SavedSession;
pub(crate) use saved_work::SavedWork;
pub(crate) use session::Session;
pub(crate) use source::{GivenText, Source};
pub(crate) use stopwatch::{Elapsed, Stopwatch};
pub(crate) use stored::{STORED_KEY, with_line};
pub(crate) use table::{TaskRow, TaskTable};
pub(crate) use times::{Times, TimesChange};
