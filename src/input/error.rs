//! Everything that can be wrong with a text.

use super::limits::{MAX_BOARDS, MAX_BYTES, MAX_LINE_BYTES, MAX_LINES, MAX_STUDENTS};
use crate::heuristic::Estimate;
use crate::notation::{counted, grouped};
use crate::puzzle::{BoardError, CostError, PuzzleError, Size};

/// The mend for a text with no boards.
const EXPECTED: &str =
    "write each board as a grid or on one line, with 0 for the blank, as in 1 2 3/4 5 6/7 8 0";

/// Something that could not be read: `line 3: tile 7 appears twice and 6 is missing`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub(crate) struct InputError {
    /// The line at fault, from 1, or `None` for a fault of the whole text.
    pub line: Option<usize>,
    pub(super) cause: Box<InputFault>,
}

impl InputError {
    /// A fault on one line.
    pub(super) fn at(line: usize, cause: impl Into<InputFault>) -> Self {
        Self { line: Some(line), cause: Box::new(cause.into()) }
    }

    /// A fault of the whole text.
    pub(super) fn whole(cause: InputFault) -> Self {
        Self { line: None, cause: Box::new(cause) }
    }
}

/// The cause of an [`InputError`], with its mend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum InputFault {
    // The file as a whole.
    #[error("this is {0}, not plain text: save the boards as CSV or text")]
    NotText(&'static str),
    #[error("the file holds more than {} MiB: split it into smaller files", MAX_BYTES >> 20)]
    TooManyBytes,
    #[error("the file holds more than {} lines: split it into smaller files", grouped(MAX_LINES))]
    TooManyLines,
    #[error("the file holds more than {} boards: split it into smaller files", grouped(MAX_BOARDS))]
    TooManyBoards,
    #[error(
        "{} of the first {} boards are bad, so none was read: check that this is the right file",
        grouped(bad),
        grouped(all)
    )]
    MostlyBad { bad: usize, all: usize },
    #[error("there is no board here: {EXPECTED}")]
    NoBoard,
    #[error("there is a goal but no start: add a board to solve")]
    NoStart,
    #[error("and {} more errors: mend these first", grouped(.0))]
    MoreErrors(usize),
    /// An error from outside the reader, or from a reader in another worker, as its message.
    #[error("{0}")]
    Relayed(String),

    // Text that holds no board.
    #[error("the line is over {} MiB long: put one board on a line", MAX_LINE_BYTES >> 20)]
    LongLine,
    #[error("one number is not a board: {EXPECTED}")]
    LoneNumber,
    #[error("\"{0}\" is not a board: {EXPECTED}")]
    OnlyWords(String),
    #[error("\"{0}\" is not one board: write it as 1 2 3/4 5 6/7 8 0")]
    NotOneBoard(String),
    #[error("the JSON is broken ({0}): check its quotes, commas and brackets")]
    BrokenJson(String),
    #[error("this object has no board: put one under the key \"start\" or \"board\"")]
    ObjectWithoutBoard,

    // One board.
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("{cause} (lines {first} to {last})")]
    InLines { cause: Box<InputFault>, first: usize, last: usize },
    #[error("tile {tile} is missing: add it to make {cells} cells")]
    MissingTile { tile: u32, cells: usize },
    #[error("the blank is missing: write it as 0 to make {cells} cells")]
    MissingBlank { cells: usize },
    #[error(
        "the blank is missing: write 0 in place of {cells}, as the other boards do, or add the \
         missing row"
    )]
    CountAsBlank { cells: usize },
    #[error("{}, or give its size, such as {}", BoardError::NotSquare { count: .0.cells() }, .0)]
    FlatRectangle(Size),
    #[error(
        "row {row} has {} but the board is {width} wide: make the rows equally long, with 0 for \
         the blank",
        counted(cells, "cell")
    )]
    RaggedRow { row: usize, cells: usize, width: usize },
    #[error(
        "a row is missing or extra in lines {first} to {last}, so the grids there can't be told \
         apart: put an empty line between them"
    )]
    AmbiguousGrids { first: usize, last: usize },
    #[error(
        "these rows make a {0} board, but seem to be what is left of a taller one: mend the \
         missing row, or else put / between the rows or give the size {0}"
    )]
    Remains(Size),

    // Goals and costs.
    #[error(transparent)]
    Goal(#[from] PuzzleError),
    #[error(transparent)]
    Cost(#[from] CostError),
    #[error("in the goal, {0}")]
    InGoal(Box<InputFault>),
    #[error("its goal, on line {0}, can't be read: mend that")]
    BadGoalAt(usize),
    #[error("no board follows this label: write the goal after it")]
    LabelWithoutGoal,
    #[error("no goal follows this start, though others have one: add its goal")]
    StartWithoutGoal,
    #[error("this board is {board} but its goal is {goal}: give both the same size")]
    GoalSize { board: Size, goal: Size },
    #[error("an earlier line says {0}: keep one, or use a table with goal and cost_model columns")]
    SecondSetting(String),

    // Rosters and tables of values.
    #[error("this is {0}, not plain text: save it as CSV")]
    NotATable(&'static str),
    #[error(
        "this row has {cells} cells but the header has {columns}: put quotes around a cell that \
         holds the separator"
    )]
    WideRow { cells: usize, columns: usize },
    #[error("there is no name here: put one on each line, or in a column headed student")]
    NoStudents,
    #[error("this is a table, but no column is headed student or name: give one that heading")]
    NoNameColumn,
    #[error("this row has no name: add one, or remove the row")]
    NoName,
    #[error("\"{0}\" has a character that can't be read: save the file as UTF-8")]
    GarbledName(String),
    #[error("\"{0}\" is too long for a name: put one on each line")]
    LongName(String),
    #[error("a roster may hold {} names: split the class", grouped(MAX_STUDENTS))]
    TooManyStudents,
    #[error(
        "\"{name}\" is on line {first} too: remove one, tell them apart, or head a column of ids \
         student"
    )]
    RepeatedName { name: String, first: usize },
    #[error(
        "the columns can't be told: head them board and h, or put a board and its value on each line"
    )]
    NoValueColumns,
    #[error("no board has a value: put each board's in the column h")]
    NoValues,
    #[error(
        "\"{0}\" is not a value of a heuristic: give a number from 0 to 1000000000, such as 12 or 4.5"
    )]
    NotAValue(String),
    #[error("this board has the value {0} on line {1}: a heuristic gives a board only one")]
    SecondValue(Estimate, usize),
    #[error("this board is {board}, but the puzzle is {size}: give them the same size")]
    OtherSize { board: Size, size: Size },
}

impl InputFault {
    /// The sizes that would make a board of what has this fault.
    pub fn mending_sizes(&self) -> Vec<Size> {
        match self {
            Self::InLines { cause, .. } => cause.mending_sizes(),
            Self::FlatRectangle(size) => vec![*size, size.transposed()],
            Self::Remains(size) => vec![*size],
            _ => Vec::new(),
        }
    }
}

/// A fault travels from a worker to the page as its message.
impl std::str::FromStr for InputFault {
    type Err = std::convert::Infallible;

    fn from_str(message: &str) -> Result<Self, Self::Err> {
        Ok(Self::Relayed(message.to_owned()))
    }
}

serde_as_text!(InputFault);
