//! A comparison as a file, in each format.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::{Chart, Comparison, Figure, Record, RecordWriter, write_up};
use crate::search::Method;

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Format {
    Csv,
    /// One object a line.
    Json,
    Markdown,
    Latex,
    /// The whole report.
    Html,
    /// The charts of one figure.
    Svg,
}

/// Which solutions a report shows step by step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Solutions {
    None,
    /// One of the least cost for each board.
    Cheapest,
    All,
    By(Method),
}

impl std::str::FromStr for Solutions {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text {
            "none" => Ok(Self::None),
            "cheapest" => Ok(Self::Cheapest),
            "all" => Ok(Self::All),
            _ => text.parse().map(Self::By).map_err(|error| {
                format!("use cheapest, all, none or one of the methods ({error})")
            }),
        }
    }
}

/// What to write.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Export {
    pub format: Format,
    /// What the chart shows.
    pub figure: Figure,
    pub solutions: Solutions,
    /// The address of the page, up to its `#`. Without it, a report gives only the fragment.
    pub site: Option<String>,
}

impl Export {
    /// Writes the file. CSV and JSON leave out the runs that have not ended.
    pub fn write(&self, comparison: &Comparison, out: &mut dyn Write) -> io::Result<()> {
        let document = || write_up::write_up(comparison, self);
        let text = match self.format {
            Format::Csv => return write_records(comparison, RecordWriter::csv(), out),
            Format::Json => return write_records(comparison, RecordWriter::json(), out),
            Format::Markdown => document().markdown(),
            Format::Latex => document().latex(),
            Format::Html => document().html(),
            Format::Svg => Chart::of(comparison, self.figure).svg(),
        };
        out.write_all(text.as_bytes())
    }
}

/// Writes a line for each run that has ended.
fn write_records(
    comparison: &Comparison,
    mut writer: RecordWriter,
    out: &mut dyn Write,
) -> io::Result<()> {
    for row in &comparison.rows {
        for (task, outcome) in row.runs.iter().filter(|(_, outcome)| outcome.has_ended()) {
            writer.write(out, &Record::new(row.start.label.as_deref(), task, outcome))?;
        }
    }
    Ok(())
}
