//! Messages on standard error, and the exit status.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};

use super::interrupt;
use crate::input::MAX_BYTES;
use crate::lab::LabError;
use crate::notation::{counted, grouped};
use crate::search::Method;

/// How a command ended. Of two, the greater is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ExitStatus {
    Done = 0,
    /// The answer is no: a board has no solution, for instance.
    Negative = 1,
    /// Some input was bad. The rest may have been used.
    BadInput = 2,
}

/// How a command ended, or why it could not go on.
pub(super) type Ending = Result<ExitStatus, Failure>;

/// Why a command could not go on.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    /// The library has refused some input.
    #[error(transparent)]
    Input(Box<dyn Error>),
    #[error(transparent)]
    Lab(#[from] LabError),
    #[error("{0}: {1}")]
    InFile(String, Box<dyn Error>),
    #[error("{0}: there is no such file, and it is not a board either")]
    NoSuchFile(String),
    #[error("{0}: can't be read: {1}")]
    Unreadable(String, io::Error),
    #[error("{0}: can't be written: {1}")]
    Unwritable(String, io::Error),
    #[error("{0}: this command also reads or writes that file: give {1} another name")]
    OwnFile(String, &'static str),
    #[error("{}: it holds more than {} MiB", .0, MAX_BYTES >> 20)]
    TooLarge(String),
    #[error("{0}: it holds several boards and none is marked as the goal: keep just one")]
    SeveralGoals(String),
    #[error("{} holds {}: give just one", .0, counted(.1, "start"))]
    SeveralStarts(String, usize),
    #[error("no board: give one such as \"1 2 3/4 5 6/7 0 8\", or a file, or --preset weighted-8")]
    NoBoard,
    #[error("--solutions names {0}, which is not run: add --method {0}")]
    MethodNotRun(Method),
    #[error(
        "{0}: there is no such file. If it is a board of letters, give its goal too, with --goal"
    )]
    NoFaces(String),
    #[error("--all lists a record for each solution: use --format json or csv")]
    AllAsRecords,
    #[error("--all needs one method, to prove the least cost: give --method once, or not at all")]
    AllByOneMethod,
    #[error("trace follows one method: give --method once")]
    SeveralMethods,
    #[error("nothing to mark: give a file, a folder, or - for standard input")]
    NothingToMark,
    #[error("it is a folder with no output in it")]
    NoOutput,
    #[error("{0}: there is no such file or folder")]
    NoSuchPath(String),
    #[error("{}: it holds more than {} files: mark it in parts", .0, grouped(.1))]
    TooManyFiles(String, usize),
    #[error("--effort counts the pops of one method: give --method once, such as astar:manhattan")]
    EffortMethods,
    #[error("check has no chart: use another format, or compare")]
    NoChart,
    #[error(
        "--against and --count give a verdict, not a tree or a table: use --format text or json"
    )]
    NoTree,
    #[error("{0}, with --steps")]
    TreeTooLarge(io::Error),
    #[error("a tree of so many steps doesn't fit in the memory limit: draw fewer, with --steps")]
    TreeOutOfMemory,
    #[error(
        "--stream answers line by line, which a document can't: use --format text, json or csv"
    )]
    NoStream,
    #[error("the line holds more than {0} MiB: give one board a line")]
    LongLine(usize),
    #[error("the line has no semicolon: write the board, a semicolon, and the moves")]
    NoMoves,
    /// Bad input of which the user has been told already.
    #[error("there is no board to work on")]
    Reported,
    #[error("could not write the results: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    /// Bad input, described by any error.
    pub fn input(error: impl Into<Box<dyn Error>>) -> Self {
        Self::Input(error.into())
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

/// Whether a write failed only because its reader has all that it wanted, as `head` soon has.
pub(super) fn is_reader_gone(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

/// Reports a failure, if there was one, and gives the exit status.
pub(super) fn conclude(result: Ending) -> u8 {
    let exit = result.unwrap_or_else(|failure| match failure {
        Failure::Output(error) if is_reader_gone(&error) => ExitStatus::Done,
        Failure::Reported => ExitStatus::BadInput,
        failure => {
            tell(format_args!("error: {failure}"));
            ExitStatus::BadInput
        }
    });
    if interrupt::was_pressed() { interrupt::obey() } else { exit as u8 }
}
