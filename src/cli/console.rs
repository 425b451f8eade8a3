//! Messages on standard error, and the exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// How a command ended. Of two, the greater is reported.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    #[default]
    Done = 0,
    /// The answer is no: a board has no solution, for instance.
    Negative = 1,
    /// Some input was bad. The rest may have been used.
    BadInput = 2,
}

/// Why a command could not go on.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("{0}")]
    Input(String),
    /// Bad input of which the user has been told already.
    #[error("there is no board to work on")]
    Reported,
    #[error("could not write the results: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    /// Bad input, described by any error.
    pub fn input(error: impl Display) -> Self {
        Self::Input(error.to_string())
    }
}

/// Text that can't command the terminal. Labels and file names come from anywhere.
pub(super) fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control(), "\u{fffd}")
}

/// Writes a line to standard error. If that is closed, there is nobody to tell.
pub(super) fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// Reports a failure, if there was one, and gives the exit status.
pub(super) fn conclude(result: Result<Exit, Failure>) -> ExitCode {
    let exit = result.unwrap_or_else(|failure| match failure {
        // The reader has all that it wanted, as with `slidelab solve … | head`.
        Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => Exit::Done,
        Failure::Reported => Exit::BadInput,
        failure => {
            tell(format_args!("error: {failure}"));
            Exit::BadInput
        }
    });
    ExitCode::from(exit as u8)
}
