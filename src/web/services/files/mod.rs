//! The services for files: reading them, writing reports, making boards and marking answers.

mod exercise;
mod reader;
mod reporter;

use super::{Hosted, named};
pub(crate) use exercise::{Answer, BoardMaker, Made, Mark, Marker};
pub(crate) use reader::{Contents, Text, TextReader};
pub(crate) use reporter::{Digest, Download, Reporter, Update};

/// Starts the one of this name.
pub(super) fn open(name: &str) -> Option<Box<dyn Hosted>> {
    let services = [named::<TextReader>, named::<Reporter>, named::<BoardMaker>, named::<Marker>];
    services.into_iter().find_map(|named| named(name))
}
