//! `slidelab generate`.

use std::io::Write;

use super::console::{Exit, Failure};

#[derive(Debug, clap::Args)]
pub(super) struct Generate {}

impl Generate {
    pub fn run(&self, _out: &mut dyn Write) -> Result<Exit, Failure> {
        Err(Failure::input("generate is not built yet"))
    }
}
