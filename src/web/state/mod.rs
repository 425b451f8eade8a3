//! All that the page knows. Nothing here touches the browser, so it is tested natively.

mod keepsake;
mod lab;
mod session;
mod sheet;
mod source;
mod tabs;

pub(crate) use keepsake::Keepsake;
pub(crate) use lab::Lab;
pub(crate) use session::{Session, refit};
pub(crate) use sheet::{Row, Sheet};
pub(crate) use source::Source;
