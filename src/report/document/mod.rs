//! A report as a list of blocks, and its three written forms.
//!
//! Blocks hold plain text. Each writer escapes all of it, so a user's label can never be markup.

mod html;
mod latex;
mod markdown;

use serde::{Deserialize, Serialize};

use super::{Align, Chart, TextTable};
use crate::job::Task;
use crate::puzzle::{Board, Move, Naming};
pub(crate) use html::xml;
pub(crate) use latex::tex_text;

/// A titled report.
#[derive(Debug)]
pub(crate) struct Document {
    pub title: String,
    pub blocks: Vec<Block>,
}

/// One part of a report.
#[derive(Debug)]
pub(crate) enum Block {
    Heading(String),
    Subheading(String),
    /// A paragraph.
    Note(String),
    List(Vec<String>),
    /// Names, each with its value or its meaning.
    Terms(Vec<(String, String)>),
    Table(Table),
    /// A solution: pictures in HTML, and else a table.
    Steps(Task, Vec<Move>, Naming),
    /// Captioned pictures. This and the rest are only in HTML.
    Boards(Vec<(String, Board)>),
    Chart(Chart),
    Link {
        site: Option<String>,
        fragment: String,
    },
}

/// Cells under headings. A row whose first cell is empty goes with the one above it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Table {
    /// How many of the first columns hold words. The others hold numbers, and keep right.
    pub words: usize,
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    /// A table with no rows yet.
    pub fn new<'a>(words: usize, headings: impl IntoIterator<Item = &'a str>) -> Self {
        Self {
            words,
            headings: headings.into_iter().map(str::to_owned).collect(),
            rows: Vec::new(),
        }
    }

    /// Adds a row, with a cell for each heading.
    pub fn push(&mut self, row: impl IntoIterator<Item = String>) {
        self.rows.push(row.into_iter().collect());
    }

    /// The rows that go together.
    fn groups(&self) -> impl Iterator<Item = &[Vec<String>]> {
        self.rows.chunk_by(|_, next| next[0].is_empty())
    }

    /// The same for a terminal.
    pub fn text(&self) -> TextTable {
        let mut table = TextTable::new(vec![Align::Left; self.words]);
        [&self.headings].into_iter().chain(&self.rows).for_each(|row| table.push(row));
        table
    }
}
