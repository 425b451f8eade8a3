//! `slidelab verify`: whether a list of moves is a solution, and how far from optimal it is.

use std::io::Write;
use std::path::Path;

use super::console::{Ending, ExitStatus, Failure};
use super::files;
use super::flags::{ProofFlags, PuzzleFlags, RecordFormat};
use super::pool::{memory_mib, run_all};
use super::sources::Sources;
use super::stream;
use crate::input::{self, MAX_BYTES};
use crate::job::{Experiment, Task};
use crate::mark::MarkedMoves;
use crate::puzzle::Naming;
use crate::report::RecordWriter;
use crate::search::Method;

/// The arguments of `verify`.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  slidelab verify 134862705 DLDRU --goal snail --cost tile
  slidelab verify \"1 2 3/4 5 6/0 7 8\" L2
  slidelab verify \"1 2 3/4 5 6/0 7 8\" right right --moves blank
  slidelab verify start.txt answer.txt --format json")]
pub(super) struct VerifyArgs {
    /// A board, or a file that holds one
    #[arg(value_name = "BOARD|FILE", required_unless_present = "stream")]
    board: Option<String>,
    /// Letters (RRDL or R2DL), words, or tile numbers; or a file of them or of a program's output, or -
    #[arg(value_name = "MOVES", required_unless_present = "stream")]
    list: Vec<String>,
    /// Answer each line of standard input as it arrives: BOARD; MOVES, or just MOVES if the board is given
    #[arg(long, conflicts_with = "list")]
    stream: bool,
    /// Whether the list says where the tile or the blank goes
    #[arg(long, value_enum, default_value_t = Naming::Tile)]
    moves: Naming,
    /// The form of the verdict
    #[arg(long, value_enum, default_value_t = RecordFormat::Text)]
    format: RecordFormat,
    #[command(flatten)]
    puzzle: PuzzleFlags,
    #[command(flatten)]
    proof: ProofFlags,
}

impl VerifyArgs {
    /// Plays the list, searches for the least cost if that matters, and writes the verdict.
    pub fn run(&self, out: &mut dyn Write) -> Ending {
        let mut experiment = Experiment { limits: self.proof.limits()?, ..Experiment::default() };
        let given = self.board.as_deref().map(|board| self.task(board, &mut experiment));
        match given.transpose()? {
            Some((task, exit)) if !self.stream => {
                let mut verdict =
                    MarkedMoves::of(&task, &self.text()?, self.moves).map_err(Failure::input)?;
                if verdict.is_open() {
                    run_all(vec![task], &experiment.limits, None, |_, _, outcome| {
                        verdict.measure(outcome);
                        Ok(())
                    })?;
                }
                Ok(exit.max(write_verdict(out, &mut self.format.writer(), &verdict)?))
            }
            Some((task, exit)) => Ok(exit.max(self.answer_lines(out, experiment, Some(task))?)),
            None => self.answer_lines(out, experiment, None),
        }
    }

    /// The task of proving the least cost of a board, and the status that its reading has earned.
    fn task(
        &self,
        board: &str,
        experiment: &mut Experiment,
    ) -> Result<(Task, ExitStatus), Failure> {
        let exit = Sources::of(board, &self.puzzle).load(experiment)?.exit;
        experiment.methods = vec![Method::Auto];
        let tasks: Vec<_> = experiment.tasks().into_iter().flatten().flatten().collect();
        let [task] = &tasks[..] else {
            return Err(Failure::SeveralStarts(board.to_owned(), tasks.len()));
        };
        Ok((task.clone(), exit))
    }

    /// Judges each line as it arrives: a list for the `given` task, or else a board and a list.
    fn answer_lines(
        &self,
        out: &mut dyn Write,
        mut experiment: Experiment,
        given: Option<Task>,
    ) -> Ending {
        let (sources, lab) = (Sources::streamed(&self.puzzle), stream::lab());
        sources.set_puzzle(&mut experiment)?;
        experiment.methods = vec![Method::Auto];
        let memory = Some(memory_mib(&experiment.limits));
        stream::answer_lines(out, self.format.writer(), |line, out, writer| {
            let (mut task, list) = match (&given, line.text.rsplit_once(';')) {
                (Some(task), _) => (task.clone(), line.text),
                (None, Some((board, list))) => {
                    (sources.load_line(board, &mut experiment)?.swap_remove(0), list)
                }
                (None, None) => return Err(Failure::NoMoves),
            };
            task.limits.memory_mib = memory;
            let mut verdict = MarkedMoves::of(&task, list, self.moves).map_err(Failure::input)?;
            if verdict.is_open() {
                verdict.measure(&lab.solve(&task)?);
            }
            write_verdict(out, writer, &verdict)
        })
    }

    /// The list, from the arguments or from the file that they name.
    fn text(&self) -> Result<String, Failure> {
        let is_file = |name: &str| {
            let path = Path::new(name);
            path.is_file() || path.extension().is_some_and(|ending| ending == "txt")
        };
        let (name, bytes) = match &self.list[..] {
            [name] if name == "-" || is_file(name) => files::load(name)?,
            words => return Ok(words.join(" ")),
        };
        if bytes.len() > MAX_BYTES {
            return Err(Failure::TooLarge(name.to_owned()));
        }
        Ok(input::decode(&bytes))
    }
}

/// Writes a verdict as a record, or else in words. A list that fails makes the status negative.
fn write_verdict(
    out: &mut dyn Write,
    writer: &mut Option<RecordWriter>,
    verdict: &MarkedMoves,
) -> Ending {
    if let Some(writer) = writer {
        writer.write(out, verdict)?;
    } else {
        writeln!(out, "{}", verdict.sentences().join("\n"))?;
        if let Some(mover) = verdict.solves_if_named_by {
            writeln!(out, "To read it that way, use --moves {mover}.")?;
        }
    }
    let is_good = verdict.solved && verdict.false_claims == 0;
    Ok(if is_good { ExitStatus::Done } else { ExitStatus::Negative })
}
