//! The page and its worker.
//!
//! - [`state`] is all that the page knows, as plain Rust: the experiment and its results.
//! - [`app`] owns that state, and joins it to the address bar, the [`pool`] of workers and the pages.
//! - [`solve`] and [`compare`] are the pages. They and their [`components`] only draw.
//! - [`worker`] is the other end of the [`protocol`], and all that the `worker` feature builds.
//!
//! A new page needs a `link::Page`, a folder here, an arm in `App::view`, and its place in
//! `state::Session::tab`. Its style sheet goes in `www/styles/pages`.

mod protocol;
mod worker;

#[cfg(feature = "web")]
mod app;
#[cfg(feature = "web")]
mod compare;
#[cfg(feature = "web")]
mod components;
#[cfg(feature = "web")]
mod pool;
#[cfg(feature = "web")]
mod solve;
#[cfg(feature = "web")]
mod state;

#[cfg(feature = "web")]
pub use app::start_page;
pub use worker::start_worker;
