//! The shell. Its [`root`] owns the state, and joins it to the browser, the workers and the pages.

mod address;
mod double_press;
mod intake;
mod masthead;
mod reader;
mod reading;
mod refused_field;
mod root;
mod share;
mod storage;

pub use root::start_page;
