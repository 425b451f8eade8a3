//! `slidelab audit`.

use std::io::Write;

use super::console::{Exit, Failure};

#[derive(Debug, clap::Args)]
pub(super) struct Audit {}

impl Audit {
    pub fn run(&self, _out: &mut dyn Write) -> Result<Exit, Failure> {
        Err(Failure::input("audit is not built yet"))
    }
}
