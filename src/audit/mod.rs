//! Studies of heuristics, shared by the Heuristics page and `slidelab audit`.
//!
//! Each is a [`Study`], which works a step at a time.
//!
//! - [`run`] is the audit: it tests admissibility and consistency, and gives a [`result`].
//! - [`values`] does the same for a table of values, whose boards a [`worksheet`] lists.
//! - [`depths`] compares the work of methods or heuristics, depth by depth, in a [`depth_table`].
//! - [`inspection`] shows how heuristics reach their values on one board, beside its true cost.

mod appraisal;
mod checker;
mod costlier_start;
mod depth_table;
mod depths;
mod inspection;
mod plot;
mod result;
mod run;
mod sample;
mod study;
mod subject;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod values;
mod worksheet;

pub(crate) use depth_table::{DepthRequest, DepthRow, DepthTable, Quantity};
pub(crate) use depths::DepthStudy;
pub(crate) use inspection::{BoardEstimates, Inspection};
pub(crate) use plot::Plot;
pub(crate) use result::{AuditResult, CostlierStart, PropertyResult};
pub(crate) use run::AuditRun;
pub(crate) use study::{Study, StudyError, StudyProgress, StudyService, Tools};
pub(crate) use subject::Subject;
pub(crate) use values::{ValuesAudit, ValuesRequest};
pub(crate) use worksheet::{Worksheet, WorksheetRequest};
