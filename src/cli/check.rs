//! `slidelab check`: solvability with its working, and the heuristics' values.

use std::io::{self, Write};

use super::console::{Ending, ExitStatus, Failure, printable};
use super::flags::TableFormat;
use super::sources::Sources;
use super::stream;
use crate::job::Experiment;
use crate::notation::{distinct_excerpts, grouped, join};
use crate::puzzle::{Puzzle, Solvability};
use crate::report::{self, Block, CheckRecord, Document, TextTable};

/// The headings of the table of solvability.
const SOLVABILITY: [&str; 6] =
    ["Board", "Start", "Goal", "Solvable", "Inversions", "Blank's row (from bottom)"];

/// The arguments of `check`.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  slidelab check \"6 13 7 10/8 9 11 0/15 2 12 5/14 3 1 4\"
  slidelab check boards.txt --goal snail --format json")]
pub(super) struct CheckArgs {
    /// The form of the results
    #[arg(long, value_enum, default_value_t = TableFormat::Text)]
    format: TableFormat,
    /// Answer each line of standard input, a board, as it arrives
    #[arg(long, conflicts_with_all = ["arguments", "goal_in_file"])]
    stream: bool,
    #[command(flatten)]
    sources: Sources,
}

impl CheckArgs {
    /// Writes each board's verdict.
    pub fn run(&self, out: &mut dyn Write) -> Ending {
        if self.stream {
            return self.answer_lines(out);
        } else if self.format == TableFormat::Svg {
            return Err(Failure::NoChart);
        }
        let mut experiment = Experiment::default();
        let exit = self.sources.load(&mut experiment)?.exit;
        let mut writer = self.format.writer();
        let mut solvability = TextTable::headed(4, SOLVABILITY);
        let mut estimates = TextTable::headed(2, ["Board", "Heuristic", "Estimate"]);
        let starts = experiment.starts.iter().enumerate();
        let names = distinct_excerpts(starts.map(|(index, start)| start.name(index)));
        for (index, start) in experiment.starts.iter().enumerate() {
            let puzzle = experiment.puzzle(start).map_err(Failure::input)?;
            let record = CheckRecord::new(start.label.as_deref(), &start.board, &puzzle);
            if let Some(writer) = &mut writer {
                writer.write(out, &record)?;
            } else if self.format == TableFormat::Text {
                let gap = if index > 0 { "\n" } else { "" };
                writeln!(out, "{gap}{}: {}", printable(&start.name(index)), start.board)?;
                write_working(out, &record, &puzzle)?;
            } else {
                let mut name = names[index].clone();
                solvability.push([name.clone()].into_iter().chain(cells(&record)));
                for (heuristic, value) in record.known_estimates() {
                    estimates.push([std::mem::take(&mut name), heuristic.clone(), grouped(value)]);
                }
            }
        }
        let heading = Block::Heading("Estimates".to_owned());
        let blocks = vec![Block::Table(solvability), heading, Block::Table(estimates)];
        let document = Document { title: "Solvability".to_owned(), blocks };
        match self.format {
            TableFormat::Markdown => write!(out, "{}", document.markdown())?,
            TableFormat::Latex => write!(out, "{}", document.latex())?,
            TableFormat::Html => write!(out, "{}", document.html())?,
            _ => {}
        }
        Ok(exit)
    }

    /// Writes each board's verdict as it arrives.
    fn answer_lines(&self, out: &mut dyn Write) -> Ending {
        let mut experiment = Experiment::default();
        self.sources.set_puzzle(&mut experiment)?;
        stream::answer_lines(out, stream::writer_of(self.format)?, |line, out, writer| {
            let task = self.sources.load_line(line.text, &mut experiment)?.swap_remove(0);
            let start = &experiment.starts[0];
            let record = CheckRecord::new(start.label.as_deref(), &start.board, task.puzzle());
            if let Some(writer) = writer {
                writer.write(out, &record)?;
            } else {
                writeln!(out, "{}: {}", printable(&start.name(line.number - 1)), start.board)?;
                write_working(out, &record, task.puzzle())?;
                writeln!(out)?;
            }
            Ok(ExitStatus::Done)
        })
    }
}

/// What follows a board's name in the table of solvability.
fn cells(record: &CheckRecord) -> [String; 5] {
    let solvable = if record.solvable { "yes" } else { "no" };
    let [inversions, row] = [record.inversions, record.blank_row_from_bottom].map(u64::from);
    let [start, goal] = [record.start, record.goal].map(ToString::to_string);
    [start, goal, solvable.to_owned(), grouped(inversions), grouped(row)]
}

/// One board's verdict in words.
fn write_working(out: &mut dyn Write, record: &CheckRecord, puzzle: &Puzzle) -> io::Result<()> {
    writeln!(out, "Goal: {}\n\n{}\n", puzzle.goal(), report::grid(record.start))?;
    writeln!(out, "{}", report::working(record.start, puzzle))?;
    if !record.solvable {
        writeln!(out, "{}", Solvability::of(record.start, puzzle).alternatives())?;
    }
    let estimates = record.known_estimates().map(|(name, value)| format!("{name} {value}"));
    writeln!(out, "Estimates: {}.", join(estimates, ", "))
}
