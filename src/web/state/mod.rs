//! All that the page knows. Nothing here touches the browser, so it is tested natively.

mod lab;
mod session;
mod sheet;
mod source;

pub(crate) use lab::Lab;
pub(crate) use session::Session;
pub(crate) use sheet::{Row, Sheet};
pub(crate) use source::Source;
