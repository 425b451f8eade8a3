//! Results as words, tables and records. The page and the command line share all of it.

mod record;
mod sentences;
mod spreadsheet;
mod text;
mod units;

pub(crate) use record::{CheckRecord, Record};
pub(crate) use sentences::{
    Naming, Remedy, activity, bounds, failure, headline, optimality, step_line,
};
pub(crate) use spreadsheet::CsvWriter;
pub(crate) use text::{Align, TextTable, grid, working};
pub(crate) use units::{bytes, duration};
