//! What the reader is told, and what it hands back.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::error::{InputError, InputFault};
use crate::job::Start;
use crate::notation::excerpt;
use crate::puzzle::{Board, CostModel, Goal, Size};
use crate::search::Method;

/// The summary of a text that gave no starts.
pub(super) const NO_BOARDS: &str = "Read no boards.";

/// What the user says about a file, where the file itself can't.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ReadOptions {
    /// Which board of the file is the goal, whatever the file's count or labels say.
    pub goal_in_file: Option<GoalInFile>,
    /// The shape of the boards, such as 4x3 for flat lists of 12.
    pub size: Option<Size>,
}

/// Which of a file's boards is the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, derive_more::Display)]
#[display(rename_all = "lowercase")]
pub(crate) enum GoalInFile {
    /// The goal, then the starts.
    First,
    /// The starts, then the goal.
    Last,
    /// Only starts.
    #[display("none")]
    Nowhere,
}

/// Another way in which a text can be read. It is worded to follow "Read it".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Rereading {
    /// With another board as the goal, or none.
    Goal(GoalInFile),
    /// With boards of this shape.
    Size(Size),
}

impl Rereading {
    /// Some options, changed so as to ask for it.
    pub fn applied_to(self, options: ReadOptions) -> ReadOptions {
        match self {
            Self::Goal(place) => ReadOptions { goal_in_file: Some(place), ..options },
            Self::Size(size) => ReadOptions { size: Some(size), ..options },
        }
    }
}

impl fmt::Display for Rereading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Goal(GoalInFile::Nowhere) => write!(f, "as starts only"),
            Self::Goal(place) => write!(f, "with the {place} board as the goal"),
            Self::Size(size) => write!(f, "as {} rows of {}", size.height(), size.width()),
        }
    }
}

/// Text that names no place.
#[derive(Debug, thiserror::Error)]
#[error("\"{0}\" is not a place in a file: use first, last or none")]
pub(crate) struct GoalInFileError(String);

impl FromStr for GoalInFile {
    type Err = GoalInFileError;

    fn from_str(text: &str) -> Result<Self, GoalInFileError> {
        let is_named = |place: &Self| text.trim().eq_ignore_ascii_case(&place.to_string());
        let mut places = [Self::First, Self::Last, Self::Nowhere].into_iter();
        places.find(is_named).ok_or(GoalInFileError(excerpt(text)))
    }
}

/// Everything that was found in one text. Good boards are kept beside the errors of bad ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reading {
    /// The boards to solve, in the file's order.
    pub starts: Vec<StartInFile>,
    /// How many more were meant as starts, but are bad.
    pub bad_starts: usize,
    /// The file's goal, if it gives one that holds for every start.
    pub goal: Option<Board>,
    /// The line on which that goal begins, if it stands among the boards.
    pub goal_line: Option<usize>,
    /// The file's cost model, if it gives one that holds for every start.
    pub cost: Option<CostModel>,
    /// The methods, if the file holds results.
    pub methods: Vec<Method>,
    /// How the text was read, in one sentence.
    pub summary: String,
    /// Where the reading may not be what the file's author meant.
    pub warnings: Vec<String>,
    /// Other readings that the text allows.
    pub alternatives: Vec<Rereading>,
    /// What could not be read, in the file's order. Never empty when `starts` is.
    pub errors: Vec<InputError>,
}

impl Reading {
    /// One of its starts, with the whole text's goal and cost model where that has none of its own.
    pub fn start(&self, entry: &StartInFile) -> Start {
        let mut start = entry.start();
        start.goal = start.goal.or_else(|| self.goal.clone().map(Goal::Board));
        start.cost_model = start.cost_model.or_else(|| self.cost.clone());
        start
    }

    /// The reading of a file of which nothing is read.
    pub(super) fn refused(cause: InputFault) -> Self {
        let errors = vec![InputError::whole(cause)];
        Self { summary: NO_BOARDS.to_owned(), errors, ..Self::default() }
    }

    /// Whether the text gives a goal to any start.
    pub fn gives_goals(&self) -> bool {
        self.goal.is_some() || self.starts.iter().any(|entry| entry.goal.is_some())
    }

    /// Whether it gives a cost model to any.
    pub fn gives_costs(&self) -> bool {
        self.starts.iter().any(|entry| entry.cost.is_some())
    }

    /// The starts of an experiment. Those after a bad board are labelled with their numbers, so
    /// that each is called what it would be if that board were mended.
    pub fn numbered_starts(&self) -> Vec<Start> {
        let numbered = |(entry, place): (&StartInFile, usize)| {
            let number = (entry.number != place).then(|| entry.number.to_string());
            Start { label: entry.label.clone().or(number), ..entry.start() }
        };
        self.starts.iter().zip(1..).map(numbered).collect()
    }
}

/// One start, with what its file says about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StartInFile {
    /// The start.
    pub board: Board,
    /// Its id, name or case.
    pub label: Option<String>,
    /// Its place among the starts, the bad ones included, from 1.
    pub number: usize,
    /// The line on which it begins, from 1.
    pub line: usize,
    /// Its own goal, which comes before [`Reading::goal`].
    pub goal: Option<Goal>,
    /// Its own cost model, which comes before [`Reading::cost`].
    pub cost: Option<CostModel>,
}

impl StartInFile {
    /// The start, with its own goal and cost model but not those of its whole file.
    pub fn start(&self) -> Start {
        let Self { board, label, goal, cost, .. } = self.clone();
        Start { board, label, goal, cost_model: cost }
    }
}
