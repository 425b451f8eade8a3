//! What the reader is told, and what it hands back.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::job::Start;
use crate::notation::excerpt;
use crate::puzzle::{Board, CostModel, Goal, Size};

/// What the user says about a file, where the file itself can't.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Options {
    /// Which board of the file is the goal, whatever the file's count or labels say.
    pub goal_in_file: Option<GoalInFile>,
    /// The shape of the boards, such as 4x3 for flat lists of 12.
    pub size: Option<Size>,
}

/// Which of a file's boards is the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum GoalInFile {
    /// The goal, then the starts.
    First,
    /// The starts, then the goal.
    Last,
}

impl fmt::Display for GoalInFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::First => "first",
            Self::Last => "last",
        })
    }
}

impl FromStr for GoalInFile {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let place = [Self::First, Self::Last]
            .into_iter()
            .find(|place| text.trim().eq_ignore_ascii_case(&place.to_string()));
        place.ok_or_else(|| {
            format!("\"{}\" is not a place in a file: use first or last", excerpt(text))
        })
    }
}

/// Everything that was found in one text. Good boards are kept beside the errors of bad ones.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reading {
    /// The boards to solve, in the file's order.
    pub starts: Vec<Entry>,
    /// The file's goal, if it gives one that holds for every start.
    pub goal: Option<Board>,
    /// The line on which that goal begins, if it stands among the boards.
    pub goal_line: Option<usize>,
    /// The file's cost model, if it gives one that holds for every start.
    pub cost: Option<CostModel>,
    /// How the text was read, in one sentence.
    pub summary: String,
    /// Where the reading may not be what the file's author meant.
    pub warnings: Vec<String>,
    /// Other readings that the user can ask for. The wording suits the page and the command line.
    pub hints: Vec<String>,
    /// What could not be read, in the file's order. Never empty when `starts` is.
    pub errors: Vec<InputError>,
}

/// One start, with what its file says about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    /// The start.
    pub board: Board,
    /// Its id, name or case.
    pub label: Option<String>,
    /// The line on which it begins, from 1.
    pub line: usize,
    /// Its own goal, which comes before [`Reading::goal`].
    pub goal: Option<Goal>,
    /// Its own cost model, which comes before [`Reading::cost`].
    pub cost: Option<CostModel>,
}

impl Entry {
    /// The start, with its own goal and cost model but not those of its whole file.
    pub fn start(&self) -> Start {
        let Self { board, label, goal, cost, .. } = self.clone();
        Start { board, label, goal, cost_model: cost }
    }
}

/// Something that could not be read: `line 3: tile 7 appears twice and 6 is missing`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct InputError {
    /// The line at fault, from 1, or `None` for a fault of the whole text.
    pub line: Option<usize>,
    /// The cause and the mend.
    pub message: String,
}

impl InputError {
    /// A fault on one line.
    pub(super) fn at(line: usize, message: impl ToString) -> Self {
        Self { line: Some(line), message: message.to_string() }
    }

    /// A fault of the whole text.
    pub(super) fn whole(message: impl ToString) -> Self {
        Self { line: None, message: message.to_string() }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

impl std::error::Error for InputError {}
