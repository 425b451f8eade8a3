//! The page and its worker.
//!
//! - [`state`] is all that the page knows, as plain Rust: the experiment and its results.
//! - [`app`] owns that state, and joins it to the address bar, the [`pool`] of workers and the pages.
//! - [`solve`], [`compare`], [`trace`] and [`heuristics`] are the pages. They and their
//!   [`components`] only draw.
//! - [`worker`] is the other end of the [`protocol`], and all that the `worker` feature builds.
//!   Beside solving, a worker can host one of the [`services`].
//!
//! A new page needs a `link::Page`, a folder here, an arm in `App::view`, and its place in
//! `state::Session::tab`. Its style sheet goes in `www/styles/pages`.

mod archive;
mod protocol;
mod services;
mod worker;

#[cfg(feature = "web")]
mod app;
#[cfg(feature = "web")]
mod compare;
#[cfg(feature = "web")]
mod components;
#[cfg(feature = "web")]
mod heuristics;
#[cfg(feature = "web")]
mod pool;
#[cfg(feature = "web")]
mod solve;
#[cfg(feature = "web")]
mod state;
#[cfg(feature = "web")]
mod trace;

#[cfg(feature = "web")]
pub use app::start_page;
pub use worker::start_worker;
