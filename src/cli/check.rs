//! `slidelab check`: solvability with its working, and the heuristics' values.

use std::io::{self, Write};

use super::console::{Exit, Failure, printable};
use super::flags::Format;
use super::sources::Sources;
use crate::job::Experiment;
use crate::notation::join;
use crate::puzzle::{Puzzle, Solvability};
use crate::report::{self, CheckRecord, CsvWriter};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  slidelab check \"6 13 7 10/8 9 11 0/15 2 12 5/14 3 1 4\"
  slidelab check boards.txt --goal snail --format json")]
pub(super) struct Check {
    /// The form of the results
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    sources: Sources,
}

impl Check {
    pub fn run(&self, out: &mut dyn Write) -> Result<Exit, Failure> {
        let mut experiment = Experiment::default();
        let exit = self.sources.load(&mut experiment)?;
        let mut csv = CsvWriter::default();
        for (index, start) in experiment.starts.iter().enumerate() {
            let puzzle = experiment.puzzle(start).map_err(Failure::input)?;
            let record = CheckRecord::new(start.label.as_deref(), &start.board, &puzzle);
            match self.format {
                Format::Json => {
                    writeln!(out, "{}", serde_json::to_string(&record).map_err(io::Error::from)?)?
                }
                Format::Csv => csv.write(out, &record)?,
                Format::Text => {
                    let gap = if index > 0 { "\n" } else { "" };
                    writeln!(out, "{gap}{}: {}", printable(&start.name(index)), start.board)?;
                    write_working(out, &record, &puzzle)?;
                }
            }
        }
        Ok(exit)
    }
}

fn write_working(out: &mut dyn Write, record: &CheckRecord, puzzle: &Puzzle) -> io::Result<()> {
    writeln!(out, "Goal: {}\n\n{}\n", puzzle.goal(), report::grid(record.start))?;
    writeln!(out, "{}", report::working(record.start, puzzle))?;
    if !record.solvable {
        writeln!(out, "{}", Solvability::of(record.start, puzzle).alternatives())?;
    }
    let estimates = record.estimates.iter().map(|(name, value)| format!("{name} {value}"));
    writeln!(out, "Estimates: {}.", join(estimates, ", "))
}
