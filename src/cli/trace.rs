//! `slidelab trace`.

use std::io::Write;

use super::console::{Exit, Failure};

#[derive(Debug, clap::Args)]
pub(super) struct Trace {}

impl Trace {
    pub fn run(&self, _out: &mut dyn Write) -> Result<Exit, Failure> {
        Err(Failure::input("trace is not built yet"))
    }
}
