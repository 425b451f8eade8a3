//! What is handed in: a program's output, or a sheet with a row for each answer.
//!
//! A row is written out as `heading: value` lines, and then read like any other text.

use std::error::Error;
use std::path::Path;

use super::assignment::Assignment;
use super::printed::is_label;
use crate::input::{self, MAX_BYTES};
use crate::notation::excerpt;

/// The headings of a sheet's columns, beside those of figures.
const STUDENT: [&str; 6] = ["student", "name", "student_name", "student_id", "id", "label"];
const BOARD: [&str; 4] = ["board", "start", "puzzle", "initial_state"];
const METHOD: [&str; 2] = ["method", "algorithm"];
const SOLUTION: [&str; 5] = ["moves", "solution", "path", "answer", "output"];
const OTHERS: [&str; 3] = ["heuristic", "status", "solvable"];
/// What a cell may hold in place of a number that there is none of.
const NOTHING: [&str; 5] = ["-", "–", "n/a", "N/A", "None"];

/// One text to mark.
#[derive(Debug)]
pub(crate) struct Submission {
    pub(super) source: String,
    pub(super) student: String,
    pub(super) text: Result<String, SubmissionError>,
    pub(super) row: Option<Row>,
}

/// What a sheet's row says beside its text. Each is empty unless its cell is filled.
#[derive(Debug, Default)]
pub(super) struct Row {
    goal: String,
    cost_model: String,
    pub board: String,
    pub method: String,
    pub solution: String,
}

/// Why there is nothing to mark.
#[derive(Debug, thiserror::Error)]
pub(super) enum SubmissionError {
    #[error("This is {0}, not plain text. Save the program's output as a .txt file.")]
    NotText(&'static str),
    #[error("This file holds more than {} MiB. Print less, or split it.", MAX_BYTES >> 20)]
    TooLarge,
    #[error("This is a program. Run it, and give what it prints.")]
    Program,
    #[error("This can't be read: {0}.")]
    Unreadable(String),
    #[error(
        "Row {0} has more cells than the sheet has columns. Put a cell that holds commas in quotes."
    )]
    Overfull(u64),
    #[error("Under {0}, \"{1}\" is not a number.")]
    NotANumber(String, String),
    #[error("This sheet has headings, but no rows.")]
    NoRows,
}

impl Submission {
    /// Those of a file. Its student is the first folder of `path`, or else its own name.
    pub fn all_in(path: &str, bytes: &[u8]) -> Vec<Self> {
        let text = match input::binary_kind(bytes) {
            _ if bytes.len() > MAX_BYTES => Err(SubmissionError::TooLarge),
            _ if Self::is_program(path) => Err(SubmissionError::Program),
            Some(kind) => Err(SubmissionError::NotText(kind)),
            None => Ok(input::decode(bytes)),
        };
        let file = Self::named(path, text);
        file.text.as_ref().ok().and_then(|text| rows(&file, text)).unwrap_or_else(|| vec![file])
    }

    /// Whether a file's ending is that of a program, whose boards and moves are no answer.
    pub fn is_program(path: &str) -> bool {
        const ENDINGS: &str =
            "py pyc ipynb java class jar c cc cpp h hpp o exe cs js ts rs go rb hs lisp pl m";
        path.rsplit_once('.').is_some_and(|(_, ending)| ENDINGS.split(' ').any(|it| it == ending))
    }

    /// That of a file that could not be opened.
    pub fn unreadable(path: &str, cause: impl ToString) -> Self {
        Self::named(path, Err(SubmissionError::Unreadable(cause.to_string())))
    }

    /// The same, from a place that is shown in another way than its student's name.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn found_at(self, source: &str) -> Self {
        if self.row.is_some() { self } else { Self { source: source.to_owned(), ..self } }
    }

    /// A whole file.
    fn named(path: &str, text: Result<String, SubmissionError>) -> Self {
        let stem = || Path::new(path).file_stem().and_then(|it| it.to_str()).unwrap_or(path);
        let student = path.split_once('/').map_or_else(stem, |(folder, _)| folder).to_owned();
        Self { source: path.to_owned(), student, text, row: None }
    }

    /// An assignment, with the goal and costs of its row where that has none.
    pub(super) fn assignment(&self, set: &Assignment) -> Result<Assignment, Box<dyn Error>> {
        let mut own = set.clone();
        let Some(Row { goal, cost_model, .. }) = &self.row else { return Ok(own) };
        if own.goal.is_none() && !goal.is_empty() {
            own.goal = Some(goal.parse()?);
        }
        if own.cost_model.is_none() && !cost_model.is_empty() {
            own.cost_model = Some(cost_model.parse()?);
        }
        Ok(own)
    }
}

/// The delimiter and the headings of a line, if it heads a sheet of answers.
fn header(line: &str) -> Option<(u8, Vec<String>)> {
    let delimiter = [',', ';', '\t'].into_iter().max_by_key(|&it| line.matches(it).count())?;
    let heading = |cell: &str| cell.trim().trim_matches('"').to_lowercase().replace(' ', "_");
    let headings: Vec<String> = line.split(delimiter).map(heading).collect();
    let has = |names: &[&str]| headings.iter().any(|it| names.contains(&it.as_str()));
    let is_plain = headings.len() > 1 && !line.contains([':', '=']);
    // A program's own table of steps has a column of boards too.
    let is_of_answers = has(&STUDENT) || has(&BOARD) && !has(&["step", "g", "h", "f"]);
    (is_plain && is_of_answers).then_some((delimiter as u8, headings))
}

/// The rows of a text, if it is a sheet. A title may stand above its headings.
fn rows(file: &Submission, text: &str) -> Option<Vec<Submission>> {
    const LONGEST_TITLE: usize = 10;
    let mut lines = text.lines().take(LONGEST_TITLE).enumerate();
    let (above, (delimiter, headings)) =
        lines.find_map(|(index, line)| Some((index, header(line)?)))?;
    let body = text.splitn(above + 2, '\n').nth(above + 1).unwrap_or_default();
    // The reader places a record before any empty lines that lead up to it.
    let line = |at: &csv::Position| {
        let empty = body.bytes().skip(at.byte() as usize).take_while(|&byte| byte == b'\n');
        above as u64 + 1 + at.line() + empty.count() as u64
    };
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    let mut reader = reader.from_reader(body.as_bytes());
    let records =
        reader.records().flatten().filter(|record| record.iter().any(|cell| !cell.is_empty()));
    let rows: Vec<Submission> =
        records.map(|it| row(file, &headings, &it, it.position().map_or(0, line))).collect();
    Some(if rows.is_empty() {
        vec![Submission::named(&file.source, Err(SubmissionError::NoRows))]
    } else {
        rows
    })
}

/// A cell's number. A comma is a decimal one, unless it groups thousands: `17,0` or `1,700`.
pub(super) fn number(cell: &str) -> Option<f64> {
    let cell = cell.replace(char::is_whitespace, "");
    let groups: Vec<&str> = cell.split('.').next()?.split(',').collect();
    let is_grouped = matches!(groups[..], [first, .., last]
        if first.len() <= 3 && first != "0" && last.len() == 3 && last.parse::<u16>().is_ok());
    let plain = cell.replace(',', if is_grouped { "" } else { "." });
    plain.parse().ok().filter(|number: &f64| number.is_finite())
}

/// One row of a sheet, which begins on `line`.
fn row(
    file: &Submission,
    headings: &[String],
    record: &csv::StringRecord,
    line: u64,
) -> Submission {
    let filled =
        || headings.iter().map(String::as_str).zip(record).filter(|(_, cell)| !cell.is_empty());
    let cell = |names: &[&str]| {
        let mut cells =
            names.iter().filter_map(|name| filled().find(|(heading, _)| heading == name));
        cells.next().map_or("", |(_, cell)| cell)
    };
    let mut text = format!("{}\nstart:\n{}\n", cell(&METHOD), cell(&BOARD));
    let mut error = None;
    for (heading, value) in filled().filter(|(heading, _)| *heading != "cost_model") {
        let number = number(value);
        match number {
            _ if SOLUTION.contains(&heading) || OTHERS.contains(&heading) => {
                text += &format!("{heading}: {value}\n")
            }
            // A time may have its unit.
            _ if !is_label(heading)
                || heading == "time" && number.is_none()
                || NOTHING.contains(&value) => {}
            Some(number) => text += &format!("{heading}: {number}\n"),
            None => error = Some(SubmissionError::NotANumber(excerpt(heading), excerpt(value))),
        }
    }
    let is_overfull = record.iter().skip(headings.len()).any(|cell| !cell.is_empty());
    let (student, source) = match cell(&STUDENT) {
        "" => (file.student.clone(), format!("{}:{line}", file.source)),
        name => (name.to_owned(), name.to_owned()),
    };
    let [goal, cost_model] = [cell(&["goal"]), cell(&["cost_model"])].map(str::to_owned);
    let [board, method, solution] = [cell(&BOARD), cell(&METHOD), cell(&SOLUTION)].map(excerpt);
    let text =
        is_overfull.then_some(SubmissionError::Overfull(line)).or(error).map_or(Ok(text), Err);
    Submission {
        source,
        student,
        text,
        row: Some(Row { goal, cost_model, board, method, solution }),
    }
}
