//! `slidelab solve`: each solution, board by board.

use std::io::{self, Write};

use super::console::{Ending, ExitStatus};
use super::optima::write_optima;
use super::pool::memory_mib;
use super::results::{
    Batch, BoardResults, SearchArgs, counters, shortfall, verdict, warn_of_caveats,
};
use super::stream;
use crate::job::Task;
use crate::puzzle::{Board, Move, Naming};
use crate::report::{self, Provenance, RunRecord, Solutions};
use crate::search::{Method, stages_of};

/// The end of its `--help`.
pub(super) const EXAMPLES: &str = "\
Examples:
  slidelab solve \"13 2 10 3/1 12 8 4/5 0 9 6/15 14 11 7\"
  slidelab solve 134862705 --goal snail --cost tile --method ucs
  slidelab solve boards.txt --preset astar-15";

/// The arguments of `solve`.
#[derive(Debug, clap::Args)]
pub(super) struct SolveArgs {
    #[command(flatten)]
    searches: SearchArgs,
    /// List every optimal solution, up to 10,000 a board, as a JSON line each
    #[arg(long, help_heading = "Output")]
    all: bool,
    /// Answer each line of standard input, a board, as it arrives
    #[arg(long, help_heading = "Output", conflicts_with_all = ["arguments", "all", "jobs", "goal_in_file"])]
    stream: bool,
}

impl SolveArgs {
    /// Solves each board, and writes what was asked for.
    pub fn run(self, out: &mut dyn Write) -> Ending {
        if self.stream {
            return self.answer_lines(out);
        }
        let batch = self.searches.batch()?;
        if self.all { write_optima(&batch, out) } else { Ok(write_solutions(&batch, out)?) }
    }

    /// Solves each board as it arrives, on this thread.
    fn answer_lines(&self, out: &mut dyn Write) -> Ending {
        let SearchArgs { sources, search, output } = &self.searches;
        let (mut experiment, lab) = (search.experiment()?, stream::lab());
        sources.set_puzzle(&mut experiment)?;
        experiment.limits.memory_mib = Some(memory_mib(&experiment.limits));
        let (naming, mut has_warned) = (output.moves.unwrap_or(Naming::Tile), false);
        stream::answer_lines(out, stream::writer_of(output.format)?, |line, out, writer| {
            let tasks = sources.load_line(line.text, &mut experiment)?;
            if !std::mem::replace(&mut has_warned, true) {
                warn_of_caveats(&tasks);
            }
            let run = |task| lab.solve(&task).map(|outcome| (task, outcome));
            let runs = tasks.into_iter().map(run).collect::<Result<Vec<_>, _>>()?;
            let label = &mut experiment.starts[0].label;
            if let Some(writer) = writer {
                for (task, outcome) in &runs {
                    let provenance = Provenance::default();
                    writer.write(
                        out,
                        &RunRecord::new(label.as_deref(), &provenance, task, outcome),
                    )?;
                }
            } else {
                label.get_or_insert_with(|| line.number.to_string());
                write_board(
                    out,
                    &BoardResults { experiment: &experiment, naming, index: 0, runs: &runs },
                )?;
                writeln!(out)?;
            }
            let is_solved = runs.iter().any(|(_, outcome)| outcome.moves.is_some());
            Ok(if is_solved { ExitStatus::Done } else { ExitStatus::Negative })
        })
    }
}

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
            write_steps(out, task, moves, row.naming)?;
            report::by_hand(task, outcome).map_or(Ok(()), |slides| writeln!(out, "{slides}"))?;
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

/// Each board of a solution, under the move that led to it and the name of any stage that this begins.
fn write_steps(out: &mut dyn Write, task: &Task, moves: &[Move], naming: Naming) -> io::Result<()> {
    let (puzzle, start) = (task.puzzle(), task.start());
    let grid = |board: &Board| report::grid_of(board, |tile| puzzle.face(tile));
    let stages =
        if task.method == Method::Stages { stages_of(puzzle, start, moves) } else { vec![] };
    let mut stages = stages.into_iter().zip(1..).peekable();
    writeln!(out, "{}\n", grid(start))?;
    for (index, (step, board)) in report::replay(task, moves).enumerate() {
        if let Some((stage, number)) = stages.next_if(|(stage, _)| stage.moves.start == index) {
            writeln!(out, "Stage {number}: {}\n", stage.name)?;
        }
        writeln!(out, "{}\n\n{}\n", report::step_line(&step, naming), grid(&board))?;
    }
    if !moves.is_empty() {
        writeln!(out, "Moves: {}", naming.letters(moves))?;
    }
    Ok(())
}
