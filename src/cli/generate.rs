//! `slidelab generate`: seeded boards for an exercise, and their answer key.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use same_file::Handle;

use super::console::{Ending, ExitStatus, Failure, is_reader_gone, tell};
use super::files::load;
use super::flags::{OutputFlags, ProofFlags, TableFormat};
use super::goal::read_puzzle;
use super::output::{OutputFile, formats_of};
use super::pool::memory_mib;
use super::progress::with_spinner;
use super::results::Batch;
use super::solve::write_solutions;
use crate::exercise::{
    BoardKind, Effort, PopRange, Recipe, board_list, exercise_file, seed_comment, student_comments,
};
use crate::input::Roster;
use crate::job::{Clock, Experiment, Start, stopwatch};
use crate::notation::{counted, grouped};
use crate::puzzle::{Board, CostModel, Naming, Seed, Size};
use crate::report::{Provenance, RecordWriter};
use crate::search::Method;

/// The arguments of `generate`.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  slidelab generate --size 4x4 --count 100 --seed 1
  slidelab generate --size 3x3 --depth 20 --count 3 --seed 1042 --format exercise -o exercise.txt --key key.html
  slidelab generate --size 3x3 --roster class.csv --count 3 --effort 500-2000 --method astar:manhattan -o boards.csv
  slidelab generate --unsolvable --goal snail")]
#[command(group(clap::ArgGroup::new("searches").args(["key", "effort"]).multiple(true)))]
pub(super) struct GenerateArgs {
    /// The boards' shape, width first [default: the goal's, else 4x4]
    #[arg(long)]
    size: Option<Size>,
    /// How many boards, all different; with --roster, how many for each name
    #[arg(long, short = 'n', default_value_t = 1)]
    count: usize,
    /// Give each of a class its own boards: a name a line, or a CSV with a column student or name
    #[arg(long, value_name = "FILE|-")]
    roster: Option<String>,
    /// A number or any text: the same seed gives the same boards [default: a new one, which is shown]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Only boards whose shortest solution has exactly this many moves
    #[arg(long, value_name = "MOVES")]
    depth: Option<usize>,
    /// Only boards on which the one --method pops this many nodes, such as 500-2000
    #[arg(long, value_name = "LOW-HIGH", conflicts_with = "unsolvable")]
    effort: Option<PopRange>,
    /// Only boards that can't reach the goal
    #[arg(long, conflicts_with = "depth")]
    unsolvable: bool,
    /// last, first, snail, a board, or a file that holds one [default: last]
    #[arg(long, value_name = "GOAL|FILE")]
    goal: Option<String>,
    /// The cost model, for the file and the key
    #[arg(long, default_value = "unit")]
    cost: CostModel,
    /// The form of the boards
    #[arg(long, value_enum, default_value_t = BoardFormat::Text)]
    format: BoardFormat,
    /// Also solve them, into a file whose ending gives its format: .txt .csv .json .md .tex .html
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
    /// A method for the key, repeatable; or the one for --effort and the key [default: auto]
    #[arg(long = "method", value_name = "METHOD", requires = "searches")]
    methods: Vec<Method>,
    #[command(flatten)]
    proof: ProofFlags,
    #[arg(from_global)]
    output: Option<PathBuf>,
}

/// The form of generated boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum BoardFormat {
    /// One board a line
    Text,
    /// The n/goal/starts format: the number of boards, the goal, then the starts
    Exercise,
    /// One object a line
    Json,
    /// The same fields, under a header
    Csv,
}

impl GenerateArgs {
    /// Writes the boards, and then their key.
    pub fn run(&self, out: &mut dyn Write) -> Ending {
        let key = self.key.as_deref().map(|path| self.key_file(path)).transpose()?;
        let recipe = self.recipe()?;
        let (boards, exit) = make(recipe.clone(), &stopwatch())?;
        let boards = recipe.deal(boards);
        match self.write(out, &recipe, &boards).and_then(|()| out.flush()) {
            Err(error) if !is_reader_gone(&error) => return Err(error.into()),
            _ => {}
        }
        let Some(key) = key else { return Ok(exit) };
        let batch = self.key_batch(key_format(&key.path), recipe, boards)?;
        Ok(exit.max(match key.save(|out| Ok(write_solutions(&batch, out)?))? {
            ExitStatus::Negative if self.unsolvable => ExitStatus::Done,
            ExitStatus::Negative => {
                let path = key.path.display();
                tell(format_args!(
                    "error: {path}: some boards have no solution there: it says why"
                ));
                ExitStatus::Negative
            }
            other => other,
        }))
    }

    /// The key's file, unless the goal or the roster comes from there or the boards go there.
    fn key_file(&self, path: &Path) -> Result<OutputFile, Failure> {
        let is_csv = key_format(path) == TableFormat::Csv;
        let file = OutputFile { path: path.to_owned(), flag: "--key", is_csv };
        let inputs = self.goal.iter().chain(&self.roster).map(Path::new).filter(|it| it.exists());
        file.check_apart(inputs, &[Handle::stdin, Handle::stdout])?;
        Ok(file)
    }

    /// The runs that make the key of some boards.
    fn key_batch(
        &self,
        format: TableFormat,
        recipe: Recipe,
        starts: Vec<Start>,
    ) -> Result<Batch, Failure> {
        let experiment = Experiment {
            starts,
            goal: Some(recipe.puzzle.named_goal()),
            cost_model: Some(self.cost.clone()),
            methods: self.methods.clone(),
            limits: self.proof.limits()?,
            ..Experiment::default()
        };
        Ok(Batch {
            experiment,
            provenance: Provenance {
                seed: Some(recipe.seed),
                left_out: Vec::new(),
                is_class: self.roster.is_some(),
            },
            naming: Naming::Tile,
            jobs: None,
            output: OutputFlags::plain(format),
            exit: ExitStatus::Done,
        })
    }

    /// What the flags ask for. Its searches get the memory that any other command's would.
    fn recipe(&self) -> Result<Recipe, Failure> {
        let puzzle = read_puzzle(self.goal.as_deref(), &self.cost, self.size, 4)?;
        let students = self.roster.as_deref().map(read_roster).transpose()?.unwrap_or_default();
        let effort = match (self.effort, &self.methods[..]) {
            (Some(pops), [method]) => Some(Effort { method: method.clone(), pops }),
            (Some(_), _) => return Err(Failure::EffortMethods),
            (None, _) => None,
        };
        let seed = self.seed.clone().unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(()) % 1_000_000_000;
            tell(format_args!("note: --seed {seed} makes these boards again"));
            Seed::Number(seed)
        });
        let kind = match self.depth {
            Some(depth) => BoardKind::Depth(depth),
            None if self.unsolvable => BoardKind::Unsolvable,
            None => BoardKind::Solvable,
        };
        let mut limits = self.proof.limits()?;
        limits.memory_mib = Some(memory_mib(&limits));
        Ok(Recipe { puzzle, kind, effort, count: self.count, students, seed, limits })
    }

    /// Writes the boards in the chosen format.
    fn write(&self, out: &mut dyn Write, recipe: &Recipe, boards: &[Start]) -> io::Result<()> {
        let Recipe { puzzle, seed, .. } = recipe;
        let records = boards.iter().map(|start| {
            let mut record = serde_json::json!({"start": start.board, "goal": puzzle.goal(),
                "cost_model": self.cost, "solvable": !self.unsolvable, "depth": self.depth,
                "seed": seed.field()});
            if let Some(name) = &start.label {
                record["student"] = name.as_str().into();
            }
            record
        });
        // A script may count on standard output to be just what it was in the first release.
        let is_saved = self.output.as_ref().is_some_and(|path| path != Path::new("-"));
        let end = if is_saved { seed_comment(seed) } else { String::new() };
        if self.format == BoardFormat::Exercise && !is_saved && self.seed.is_some() {
            tell(format_args!(
                "note: made from seed {seed}, which a file from --output also names"
            ));
        }
        match self.format {
            BoardFormat::Text => write!(out, "{}", board_list(puzzle, boards)),
            BoardFormat::Exercise => {
                write!(out, "{}{}{end}", exercise_file(puzzle, boards), student_comments(boards))
            }
            BoardFormat::Json => RecordWriter::Json.write_all(out, records),
            BoardFormat::Csv => RecordWriter::csv().write_all(out, records),
        }
    }
}

/// The names in a file, after a note of how it was read.
fn read_roster(path: &str) -> Result<Vec<String>, Failure> {
    let (name, bytes) = load(path)?;
    let roster = Roster::read(&bytes).map_err(|it| Failure::InFile(name.to_owned(), it.into()))?;
    tell(format_args!("{name}: {}", roster.summary));
    Ok(roster.names)
}

/// Follows a recipe. If it fails part of the way, the boards made so far
/// are kept, and the status tells that they are too few.
fn make(recipe: Recipe, clock: Clock) -> Result<(Vec<Board>, ExitStatus), Failure> {
    let wanted = recipe.total() as u64;
    let mut boards = Vec::new();
    let Err(error) = with_spinner(|lab| lab.follow(recipe, clock, &mut boards)) else {
        return Ok((boards, ExitStatus::Done));
    };
    if boards.is_empty() {
        return Err(error.into());
    }
    let (made, wanted) = (grouped(boards.len()), counted(wanted, "board"));
    tell(format_args!("error: made only {made} of {wanted}, because {error}"));
    Ok((boards, ExitStatus::BadInput))
}

/// The format that the ending of a key's file names. A chart is no key.
fn key_format(path: &Path) -> TableFormat {
    let named = formats_of(path).first().and_then(|name| TableFormat::from_str(name, false).ok());
    named.filter(|format| *format != TableFormat::Svg).unwrap_or(TableFormat::Text)
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use clap::Parser;

    use super::*;
    use crate::cli::{Arguments, Command};
    use crate::job::Limits;

    /// What some flags ask for.
    fn recipe(flags: &str) -> Recipe {
        match Arguments::parse_from(format!("slidelab generate {flags}").split(' ')).command {
            Command::Generate(generate) => generate.recipe().unwrap(),
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn the_boards_made_before_time_runs_out_are_kept() {
        let readings = Cell::new(0_u32);
        let stands_and_then_races =
            || f64::from(readings.replace(readings.get() + 1).saturating_sub(1000)) * 100.0;
        let (boards, exit) =
            make(recipe("--depth 20 --seed 1 -n 9999"), &stands_and_then_races).unwrap();
        assert_eq!(exit, ExitStatus::BadInput);
        assert!((2..9999).contains(&boards.len()), "{}", boards.len());
        assert_eq!(boards[..2], make(recipe("--depth 20 --seed 1 -n 2"), &|| 0.0).unwrap().0);
    }

    #[test]
    fn the_memory_is_the_flag_s_or_else_a_share_of_this_machine_s() {
        assert_eq!(recipe("--seed 1 --memory-limit 64").limits.memory_mib, Some(64));
        let share = memory_mib(&Limits::default());
        assert_eq!(recipe("--seed 1").limits.memory_mib, Some(share));
    }
}
