//! Results as words, tables, charts and records. The page and the command line share all of it.
//!
//! A [`Comparison`] holds an experiment's results. [`findings`], [`comparison_tables`] and [`chart`]
//! each describe it, [`write_up`] puts those in order, and [`document`] writes that in each format.

mod by_depth;
mod chart;
mod comparison;
mod comparison_tables;
mod document;
mod export;
mod figure;
mod findings;
mod record;
mod record_writer;
mod sentences;
mod table;
mod text;
mod units;
mod write_up;
mod xml;

pub(crate) use chart::{Chart, tick_label, tick_step};
pub(crate) use comparison::{Comparison, Provenance};
pub(crate) use comparison_tables::averages;
pub(crate) use document::{Block, Document, tex_text};
pub(crate) use export::{ExportFormat, ExportRequest, Solutions};
pub(crate) use figure::Figure;
pub(crate) use findings::{failures, findings, success_rate};
pub(crate) use record::{CheckRecord, RunRecord};
pub(crate) use record_writer::{BYTE_ORDER_MARK, RecordWriter};
pub(crate) use sentences::{
    Remedy, activity, bounds, by_hand, failure, headline, optimality, replay, shortfall, step_line,
};
pub(crate) use table::TextTable;
pub(crate) use text::{grid, grid_of, working};
pub(crate) use units::{bytes, duration};
pub(crate) use xml::xml;
