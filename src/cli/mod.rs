//! The command line. Results go to standard output; progress and warnings go to standard error.

mod audit;
mod check;
mod compare;
mod console;
mod explain;
mod files;
mod flags;
mod generate;
mod goal;
mod interrupt;
mod mark;
mod optima;
mod output;
mod pool;
mod progress;
mod results;
mod solve;
mod sources;
mod stream;
mod table_folder;
mod trace;
mod verify;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use same_file::Handle;

use console::{Ending, ExitStatus, Failure};
use output::{OutputFile, formats_of, write_to};

const EXAMPLES: &str = "\
Examples:
  slidelab solve \"13 2 10 3/1 12 8 4/5 0 9 6/15 14 11 7\"
  slidelab solve 134862705 --goal snail --cost tile --method astar:manhattan
  slidelab compare --preset weighted-8
  slidelab compare boards.txt --preset astar-15 --format csv
  slidelab check \"1 2 3/4 6 5/7 8 0\"
  slidelab mark output.txt --goal snail --method astar:manhattan

Exit status: 0 done; 1 solve or a key left a board unsolved, or verify, trace or mark found a fault; 2 bad usage or input;
130 Ctrl-C.";

/// Solves sliding puzzles, and compares the ways of solving them.
#[derive(Debug, Parser)]
#[command(name = "slidelab", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Save the results in a file, whose ending gives the default format
    #[arg(long, short, global = true, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
}

/// Each variant's comment is its line in `--help`.
#[derive(Debug, Subcommand)]
enum Command {
    /// Show every step of a solution, with its cost
    #[command(after_help = solve::EXAMPLES)]
    Solve(solve::SolveArgs),
    /// Show the table of boards against methods
    #[command(after_help = compare::EXAMPLES)]
    Compare(results::SearchArgs),
    /// Decide solvability and show the working, with no search
    Check(check::CheckArgs),
    /// Show the search, pop by pop
    Trace(trace::TraceArgs),
    /// Find out whether a heuristic is admissible and consistent
    Audit(audit::AuditArgs),
    /// Make random boards, from a seed
    Generate(generate::GenerateArgs),
    /// Find out whether a list of moves is a solution, and an optimal one
    Verify(verify::VerifyArgs),
    /// Check what a program printed, name its bug, or mark a class
    Mark(mark::MarkArgs),
    /// Print a completion script for a shell
    Completions {
        /// The shell that will read the script
        shell: clap_complete::Shell,
    },
}

impl Command {
    /// Carries the command out, with its results going to `out`.
    fn run(self, out: &mut dyn Write) -> Ending {
        match self {
            Self::Solve(command) => command.run(out),
            Self::Compare(searches) => Ok(compare::write_comparison(&searches.batch()?, out)?),
            Self::Check(command) => command.run(out),
            Self::Trace(command) => command.run(out),
            Self::Audit(command) => command.run(out),
            Self::Generate(command) => command.run(out),
            Self::Verify(command) => command.run(out),
            Self::Mark(command) => command.run(out),
            Self::Completions { shell } => {
                // The generator panics if it can't write, so it doesn't get the real output.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Arguments::command(), "slidelab", &mut script);
                out.write_all(&script)?;
                Ok(ExitStatus::Done)
            }
        }
    }
}

/// The grammar of the arguments, in which `--format` has by default what a file's ending suggests.
fn grammar(output: Option<&Path>) -> clap::Command {
    let suggested = output.map(formats_of).unwrap_or_default();
    let suit = |flag: clap::Arg| {
        let offered = flag.get_possible_values();
        let format = suggested.iter().find(|name| offered.iter().any(|it| it.get_name() == **name));
        match format {
            Some(format) if flag.get_id() == "format" => flag.default_value(format),
            _ => flag,
        }
    };
    Arguments::command().mut_subcommands(|command| command.mut_args(suit))
}

/// The file that a command is to write, unless one of its other arguments names it too.
fn output_file(path: PathBuf, matches: &ArgMatches) -> Result<OutputFile, Failure> {
    let (name, given) = matches.subcommand().expect("a command is required");
    let grammar = Arguments::command();
    let flags = grammar.find_subcommand(name).into_iter().flat_map(clap::Command::get_arguments);
    let values = |id: &str| given.try_get_raw(id).ok().flatten().into_iter().flatten();
    let is_csv = values("format").any(|format| format == "csv");
    let file = OutputFile { path, flag: "--output", is_csv };
    let open_ended = flags.filter(|flag| flag.get_possible_values().is_empty());
    let arguments = open_ended.flat_map(|flag| values(flag.get_id().as_str())).map(Path::new);
    file.check_apart(arguments, &[Handle::stdin])?;
    Ok(file)
}

/// Runs the command that the process's arguments give.
pub fn main() -> ExitCode {
    run(&std::env::args_os().collect::<Vec<_>>()).into()
}

/// Runs the command that some words give, of which the first names the program, and gives its exit
/// status. Bad usage, `--help` and Ctrl-C end the process.
pub fn run(words: &[OsString]) -> u8 {
    let output = Arguments::parse_from(words).output.filter(|path| path != Path::new("-"));
    let matches = grammar(output.as_deref()).get_matches_from(words);
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let run = |out: &mut dyn Write| arguments.command.run(out);
    console::conclude(match output {
        Some(path) => output_file(path, &matches).and_then(|file| file.save(run)),
        None => write_to(io::stdout().lock(), run),
    })
}
