//! `slidelab solve`: each solution, board by board.

use std::io::{self, Write};

use super::console::ExitStatus;
use super::results::{Batch, BoardResults, counters, shortfall, verdict};
use crate::report::{self, Solutions};

/// The end of its `--help`.
pub(super) const EXAMPLES: &str = "\
Examples:
  slidelab solve \"13 2 10 3/1 12 8 4/5 0 9 6/15 14 11 7\"
  slidelab solve 134862705 --goal snail --cost tile --method ucs
  slidelab solve boards.txt --preset astar-15";

/// Runs an experiment and writes every solution. A board with none makes the status negative.
pub(super) fn write_solutions(batch: &Batch, out: &mut dyn Write) -> io::Result<ExitStatus> {
    let result = batch.run(Solutions::All, out, write_board)?;
    Ok(result.exit.max(if result.all_solved { ExitStatus::Done } else { ExitStatus::Negative }))
}

/// One board's solution by each method, in words.
fn write_board(out: &mut dyn Write, row: &BoardResults) -> io::Result<()> {
    row.introduce(out)?;
    if !row.is_solvable() {
        return Ok(());
    }
    for (task, outcome) in row.runs {
        writeln!(out, "\nMethod: {}\n", task.method)?;
        if let Some(moves) = &outcome.moves {
            writeln!(out, "{}\n", report::grid(task.start()))?;
            for (step, board) in report::replay(task, moves) {
                let line = report::step_line(&step, row.naming);
                writeln!(out, "{line}\n\n{}\n", report::grid(&board))?;
            }
            if !moves.is_empty() {
                writeln!(out, "Moves: {}", row.naming.letters(moves))?;
            }
        }
        writeln!(out, "{}", verdict(task, outcome, shortfall(task, outcome)))?;
        let time = report::duration(outcome.seconds);
        writeln!(out, "Nodes: {}. Wall time: {time}.", counters(task, outcome))?;
    }
    if row.runs.len() > 1 {
        write!(out, "\n{}", row.table())?;
    }
    Ok(())
}
