//! The page and its worker.
//!
//! - [`state`] is all that the page knows, as plain Rust: the experiment and its results.
//! - [`app`] owns that state, and joins it to the address bar, the [`pool`] of workers and the pages.
//! - [`solve`], [`compare`], [`trace`] and [`heuristics`] are the pages. They and their
//!   [`components`] only draw.
//! - [`worker`] is the other end of the [`protocol`]. Beside solving, a worker can host one of the
//!   [`services`].
//!
//! A new page needs a `link::Page`, a folder here, an arm in `App::view`, and its place in
//! `state::Session::tab`. Its style sheet goes in `www/styles/pages`.

mod app;
mod archive;
mod compare;
mod components;
mod heuristics;
mod pool;
mod protocol;
mod services;
mod solve;
mod state;
mod trace;
mod worker;

pub use app::start_page;
pub use worker::start_worker;
