//! The flags that the commands share.

use std::num::NonZeroUsize;

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};

use super::console::Failure;
use crate::input::GoalInFile;
use crate::job::{Experiment, Limit, Limits, Preset};
use crate::puzzle::{CostModel, Metric, Naming, Seed, Size};
use crate::report::{ExportFormat, ExportRequest, Figure, RecordWriter, Solutions};
use crate::search::{Convention, Conventions, Counter, Family, Method};

/// Which puzzle, and how to read its boards.
#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "The puzzle")]
pub(super) struct PuzzleFlags {
    /// last, first, snail, a board, a file that holds one, or letters: RATE/YOUR/MIND/PAL_ [default: the file's, else last]
    #[arg(long, value_name = "GOAL|FILE")]
    pub goal: Option<String>,
    /// Take a file's first or last board as its goal
    #[arg(long, value_name = "first|last")]
    pub goal_in_file: Option<GoalInFile>,
    /// unit, tile (a move costs its tile's number), or a cost for each tile: 3,1,4,… [default: unit]
    #[arg(long)]
    pub cost: Option<CostModel>,
    /// slides counts a straight run of tiles as one move, which only auto can minimise [default: moves]
    #[arg(long, value_name = "moves|slides")]
    pub metric: Option<Metric>,
    /// The boards' shape, width first, where the input doesn't show it: 4x3
    #[arg(long)]
    pub size: Option<Size>,
    /// Defaults for an exercise: weighted-8 or astar-15
    #[arg(long)]
    pub preset: Option<Preset>,
}

/// The help of `--method`.
fn method_help() -> String {
    format!("{}; repeatable [default: auto]", Family::all_written())
}

/// What `--help` adds to that.
const HEURISTIC_HELP: &str = "\n\nH is misplaced, manhattan, linear_conflict, weighted_misplaced, \
    weighted_manhattan, weighted_linear_conflict, gaschnig, walking_distance, pdb, learned, or a \
    formula such as 1.5*manhattan.";

/// How to search, and for how long.
#[derive(Debug, Args)]
#[command(next_help_heading = "The search")]
pub(super) struct SearchFlags {
    #[arg(long = "method", value_name = "METHOD", help = method_help(), long_help = method_help() + HEURISTIC_HELP)]
    methods: Vec<Method>,
    /// Give a run up after this long [default: 300, or 10 for auto above 16 cells]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    time_limit: Option<String>,
    /// Give a run up after popping this many nodes
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    node_limit: Option<String>,
    /// The memory for all runs together [default: a quarter of the machine's, at most 2048]
    #[arg(long, value_name = "MIB", allow_negative_numbers = true)]
    memory_limit: Option<String>,
    /// A number or any text: the same seed makes annealing, or hill's restarts, repeat [default: 1]
    #[arg(long)]
    seed: Option<Seed>,
    /// The number of threads [default: one for each core]
    #[arg(long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    #[command(flatten)]
    conventions: ConventionFlags,
}

/// The details on which textbooks differ.
#[derive(Debug, Args)]
#[command(next_help_heading = "Conventions")]
struct ConventionFlags {
    /// The order of successors, by where the blank goes [default: UDLR]
    #[arg(long)]
    order: Option<String>,
    /// Which of equally good nodes goes first [default: low-h]
    #[arg(long, value_name = "low-h|oldest|newest")]
    ties: Option<String>,
    /// When the goal is noticed [default: popped]
    #[arg(long, value_name = "popped|generated")]
    goal_test: Option<String>,
    /// Whether the move straight back is made [default: skip]
    #[arg(long, value_name = "skip|keep")]
    parent: Option<String>,
    /// What a successor is checked against [default: all, or none for ids and idastar]
    #[arg(long, value_name = "all|closed|late|path|none")]
    duplicates: Option<String>,
}

impl SearchFlags {
    /// An experiment with these methods, conventions and limits, and nothing else set.
    pub fn experiment(&self) -> Result<Experiment, Failure> {
        let mut experiment = Experiment { methods: self.methods.clone(), ..Experiment::default() };
        self.set_conventions(&mut experiment.conventions)?;
        experiment.limits = limits([&self.time_limit, &self.node_limit, &self.memory_limit])?;
        Ok(experiment)
    }

    /// Sets the seed and each convention that a flag gives, even to its default, over those of a saved
    /// experiment.
    pub fn set_conventions(&self, conventions: &mut Conventions) -> Result<(), Failure> {
        let ConventionFlags { order, ties, goal_test, parent, duplicates } = &self.conventions;
        let values = [order, ties, goal_test, parent, duplicates];
        for (convention, value) in Convention::ALL.iter().zip(values) {
            if let Some(value) = value {
                conventions.set(convention.key(), value).map_err(Failure::input)?;
            }
        }
        conventions.seed = self.seed.as_ref().map_or(conventions.seed, Seed::number);
        Ok(())
    }
}

/// The form of the results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum RecordFormat {
    /// For reading
    Text,
    /// One object a line
    Json,
    /// The same fields, under a header
    Csv,
}

impl RecordFormat {
    /// The writer of its lines, unless it is text.
    pub fn writer(self) -> Option<RecordWriter> {
        match self {
            Self::Text => None,
            Self::Json => Some(RecordWriter::Json),
            Self::Csv => Some(RecordWriter::csv()),
        }
    }
}

impl ValueEnum for Naming {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Tile, Self::Blank]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.word()))
    }
}

/// The form of a table of results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum TableFormat {
    /// For reading
    Text,
    /// One object a line
    Json,
    /// The same fields, under a header
    Csv,
    /// The tables and what they show
    Markdown,
    /// The same, as a document that compiles
    Latex,
    /// A report to print, in one file
    Html,
    /// The charts of one figure
    Svg,
}

impl TableFormat {
    /// The writer of its lines, if it has one for each result.
    pub fn writer(self) -> Option<RecordWriter> {
        match self {
            Self::Json => Some(RecordWriter::Json),
            Self::Csv => Some(RecordWriter::csv()),
            _ => None,
        }
    }
}

/// How to show the results of searches.
#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Output")]
pub(super) struct OutputFlags {
    /// The form of the results
    #[arg(long, value_enum, default_value_t = TableFormat::Text)]
    pub format: TableFormat,
    /// Name moves by where the tile or the blank goes; JSON and CSV always name the tile's [default: tile]
    #[arg(long, value_enum)]
    pub moves: Option<Naming>,
    /// The solutions that a report shows step by step [default: all for solve; cheapest for compare's HTML]
    #[arg(long, value_name = "cheapest|all|none|METHOD")]
    pub solutions: Option<Solutions>,
    /// What to chart: length, cost, popped, max_frontier, expanded, generated or seconds
    #[arg(long, value_name = "FIGURE", default_value = "popped")]
    chart: Figure,
    /// The address of a slidelab page, for the link in an HTML report
    #[arg(long, value_name = "URL", value_parser = site)]
    site: Option<String>,
}

/// A value of `--site` that is not on the web.
#[derive(Debug, thiserror::Error)]
#[error("give an address that starts with https://")]
struct SiteError;

/// The value of `--site`, up to any `#`.
fn site(text: &str) -> Result<String, SiteError> {
    let is_web = text.starts_with("https://") || text.starts_with("http://");
    let address = text.split('#').next().filter(|_| is_web);
    address.map(str::to_owned).ok_or(SiteError)
}

impl OutputFlags {
    /// A format, with the other flags at their defaults.
    pub fn plain(format: TableFormat) -> Self {
        let chart = Figure::Count(Counter::Popped);
        Self { format, moves: None, solutions: None, chart, site: None }
    }

    /// The export to make once all results are in, unless the format is written as they come.
    pub fn export(&self, default: Solutions) -> Option<ExportRequest> {
        let format = match self.format {
            TableFormat::Text | TableFormat::Json | TableFormat::Csv => return None,
            TableFormat::Markdown => ExportFormat::Markdown,
            TableFormat::Latex => ExportFormat::Latex,
            TableFormat::Html => ExportFormat::Html,
            TableFormat::Svg => ExportFormat::Svg,
        };
        let solutions = self.solutions.clone().unwrap_or(default);
        Some(ExportRequest { format, figure: self.chart, solutions, site: self.site.clone() })
    }
}

/// The limits of a command that searches only to prove an optimal cost.
#[derive(Debug, Args)]
#[command(next_help_heading = "Limits")]
pub(super) struct ProofFlags {
    /// The time for each board's proof [default: 60 for generate --depth or --effort; else as for solve]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    time_limit: Option<String>,
    /// The memory for it [default: a quarter of the machine's, at most 2048]
    #[arg(long, value_name = "MIB", allow_negative_numbers = true)]
    memory_limit: Option<String>,
}

impl ProofFlags {
    /// The limits that were given.
    pub fn limits(&self) -> Result<Limits, Failure> {
        limits([&self.time_limit, &None, &self.memory_limit])
    }
}

/// Limits from the values of their flags, in the order of [`Limit::ALL`].
fn limits(values: [&Option<String>; 3]) -> Result<Limits, Failure> {
    let mut limits = Limits::default();
    for (limit, value) in Limit::ALL.into_iter().zip(values) {
        if let Some(value) = value {
            limits.set(limit, value).map_err(Failure::input)?;
        }
    }
    Ok(limits)
}
