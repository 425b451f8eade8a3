//! `slidelab generate`: seeded boards for an exercise, and their answer key.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use indicatif::ProgressBar;

use super::console::{Exit, Failure, tell};
use super::flags::{OutputFlags, ProofFlags, TableFormat};
use super::goal::read_puzzle;
use super::solve::write_solutions;
use crate::exercise::{Generator, Kind, Recipe, board_list, exercise_file};
use crate::job::{Experiment, Start};
use crate::puzzle::{Board, CostModel, Puzzle, Size};
use crate::report::RecordWriter;
use crate::search::Method;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  slidelab generate --size 4x4 --count 100 --seed 1
  slidelab generate --size 3x3 --depth 20 --count 3 --seed 1042 --format exercise --key key.html
  slidelab generate --unsolvable --goal snail")]
pub(super) struct Generate {
    /// The boards' shape, width first [default: the goal's, else 4x4]
    #[arg(long)]
    size: Option<Size>,
    /// How many boards, all different
    #[arg(long, short = 'n', default_value_t = 1)]
    count: usize,
    /// The same seed gives the same boards [default: a new one, which is shown]
    #[arg(long)]
    seed: Option<u64>,
    /// Only boards whose shortest solution has exactly this many moves
    #[arg(long, value_name = "MOVES")]
    depth: Option<usize>,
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
    /// A method for the key; repeatable [default: auto]
    #[arg(long = "method", value_name = "METHOD", requires = "key")]
    methods: Vec<Method>,
    #[command(flatten)]
    proof: ProofFlags,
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

/// One board's JSON line or CSV row.
#[derive(serde::Serialize)]
struct Record<'a> {
    start: &'a Board,
    goal: &'a Board,
    cost_model: &'a CostModel,
    solvable: bool,
    depth: Option<usize>,
    seed: u64,
}

impl Generate {
    pub fn run(&self, out: &mut dyn Write) -> Result<Exit, Failure> {
        let puzzle = read_puzzle(self.goal.as_deref(), &self.cost, self.size, 4)?;
        let seed = self.seed.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(()) % 1_000_000_000;
            tell(format_args!("note: --seed {seed} makes these boards again"));
            seed
        });
        let kind = match self.depth {
            Some(depth) => Kind::Depth(depth),
            None if self.unsolvable => Kind::Unsolvable,
            None => Kind::Solvable,
        };
        let (count, limits) = (self.count, self.proof.limits()?);
        let boards = make(Recipe { puzzle: puzzle.clone(), kind, count, seed, limits })?;
        self.write(out, &puzzle, &boards, seed)?;
        out.flush()?;
        if let Some(path) = &self.key {
            let experiment = Experiment {
                starts: boards.into_iter().map(Start::from).collect(),
                goal: Some(puzzle.named_goal()),
                cost_model: Some(self.cost.clone()),
                methods: self.methods.clone(),
                limits,
                ..Experiment::default()
            };
            let fault =
                |error| Failure::input(format!("{}: can't be written: {error}", path.display()));
            return write_key(path, &experiment).map_err(fault);
        }
        Ok(Exit::Done)
    }

    fn write(
        &self,
        out: &mut dyn Write,
        puzzle: &Puzzle,
        boards: &[Board],
        seed: u64,
    ) -> io::Result<()> {
        let (goal, cost_model) = (puzzle.goal(), &self.cost);
        let (solvable, depth) = (!self.unsolvable, self.depth);
        let records =
            boards.iter().map(|start| Record { start, goal, cost_model, solvable, depth, seed });
        match self.format {
            BoardFormat::Text => write!(out, "{}", board_list(puzzle, boards)),
            BoardFormat::Exercise => write!(out, "{}", exercise_file(goal, boards)),
            BoardFormat::Json => RecordWriter::json().write_all(out, records),
            BoardFormat::Csv => RecordWriter::csv().write_all(out, records),
        }
    }
}

/// Follows a recipe, with a bar on a terminal.
fn make(recipe: Recipe) -> Result<Vec<Board>, Failure> {
    let (bar, origin) = (ProgressBar::new(recipe.count as u64), Instant::now());
    let mut generator = Generator::new(recipe).map_err(Failure::input)?;
    while !generator.work(&|| origin.elapsed().as_secs_f64()).map_err(Failure::input)? {
        bar.set_position(generator.boards().len() as u64);
    }
    Ok(generator.boards().to_vec())
}

/// Writes what `solve` would, in the format that the file's ending names.
fn write_key(path: &Path, experiment: &Experiment) -> io::Result<Exit> {
    let format = match path.extension().and_then(|ending| ending.to_str()) {
        Some("csv") => TableFormat::Csv,
        Some("json" | "jsonl") => TableFormat::Json,
        Some("md") => TableFormat::Markdown,
        Some("tex") => TableFormat::Latex,
        Some("html") => TableFormat::Html,
        _ => TableFormat::Text,
    };
    let mut file = BufWriter::new(File::create(path)?);
    let exit = write_solutions(experiment, None, &OutputFlags::plain(format), &mut file)?;
    file.flush()?;
    // A board with no solution may be just what was asked for.
    Ok(if exit == Exit::Negative { Exit::Done } else { exit })
}
