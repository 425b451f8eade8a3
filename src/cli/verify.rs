//! `slidelab verify`.

use std::io::Write;

use super::console::{Exit, Failure};

#[derive(Debug, clap::Args)]
pub(super) struct Verify {}

impl Verify {
    pub fn run(&self, _out: &mut dyn Write) -> Result<Exit, Failure> {
        Err(Failure::input("verify is not built yet"))
    }
}
