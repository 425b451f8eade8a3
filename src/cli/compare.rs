//! `slidelab compare`: the table of boards against methods.

use std::io::{self, Write};

use super::console::{ExitStatus, printable};
use super::flags::TableFormat;
use super::results::{Batch, BoardResults, cells, headings, shortfall};
use crate::notation::{counted, grouped};
use crate::report::{self, Comparison, Solutions, TextTable, duration};

/// The end of its `--help`.
pub(super) const EXAMPLES: &str = "\
Examples:
  slidelab compare --preset weighted-8
  slidelab compare boards.txt --preset astar-15
  slidelab compare boards.txt --method bfs --method astar:manhattan --format csv
  slidelab compare --preset weighted-8 --output report.html";

/// Runs an experiment, and writes its table and findings.
pub(super) fn write_comparison(batch: &Batch, out: &mut dyn Write) -> io::Result<ExitStatus> {
    let format = batch.output.format;
    let solutions = if format == TableFormat::Html { Solutions::Cheapest } else { Solutions::None };
    let is_list = batch.experiment.methods().len() == 1 && batch.experiment.starts.len() > 1;
    let result = batch.run(solutions, out, |out, row| match is_list {
        true => Ok(()),
        false => write_board(out, row),
    })?;
    if let Some(comparison) = result.comparison.filter(|_| format == TableFormat::Text) {
        if is_list {
            write_list(out, &comparison)?;
        }
        write_findings(out, &comparison)?;
    }
    Ok(result.exit)
}

/// The averages, and what the numbers show. Each failure has been told beside its board.
fn write_findings(out: &mut dyn Write, comparison: &Comparison) -> io::Result<()> {
    if let Some(averages) = report::averages(comparison) {
        write!(out, "\nOver the boards that each method solved:\n\n{averages}")?;
    }
    let findings = report::findings(comparison);
    if comparison.experiment.methods().len() == 1 {
        report::success_rate(comparison, 0).map_or(Ok(()), |rate| writeln!(out, "\n{rate}"))?;
    } else if !findings.is_empty() {
        writeln!(out, "\nWhat the numbers show:\n")?;
        findings.iter().try_for_each(|finding| writeln!(out, "- {finding}"))?;
    }
    Ok(())
}

/// One board's table, then the short solutions and the reasons for any failures.
fn write_board(out: &mut dyn Write, row: &BoardResults) -> io::Result<()> {
    /// Longer solutions are left to `solve`.
    const MOST_MOVES: usize = 80;
    row.introduce(out)?;
    if !row.is_solvable() {
        return Ok(());
    }
    let mut notes = TextTable::new(2);
    for (task, outcome) in row.runs {
        let moves = outcome.moves.as_ref().filter(|moves| (1..=MOST_MOVES).contains(&moves.len()));
        let letters = moves.map(|moves| row.naming.letters(moves));
        for note in letters.into_iter().chain(shortfall(task, outcome)) {
            notes.push([format!("{}:", row.experiment.label(&task.method)), note]);
        }
    }
    write!(out, "\n{}\n{notes}", row.table())
}

/// Many boards by one method: a line for each, then the failures and the totals.
fn write_list(out: &mut dyn Write, comparison: &Comparison) -> io::Result<()> {
    let mut table = TextTable::headed(1, ["Start"].into_iter().chain(headings()));
    let (mut notes, mut solved, mut moves, mut cost, mut seconds) = (String::new(), 0, 0, 0, 0.0);
    let experiment = &comparison.experiment;
    for (index, (start, task, outcome)) in comparison.runs().enumerate() {
        let name = printable(&start.name(index));
        notes.extend(shortfall(task, outcome).map(|note| format!("{name}: {note}\n")));
        table.push([name].into_iter().chain(cells(outcome)));
        solved += u64::from(outcome.moves.is_some());
        moves += outcome.length().unwrap_or(0) as u64;
        cost += outcome.cost.unwrap_or(0);
        seconds += outcome.seconds;
    }
    write!(out, "Method: {}\n\n{table}\n{notes}", experiment.methods()[0])?;
    let (solved, boards) = (grouped(solved), counted(experiment.starts.len(), "board"));
    let (time, moves, cost) = (duration(seconds), counted(moves, "move"), grouped(cost));
    writeln!(out, "Solved {solved} of {boards} in {time}: {moves} in all, at a cost of {cost}.")
}
