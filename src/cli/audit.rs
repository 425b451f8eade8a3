//! `slidelab audit`: is a heuristic admissible and consistent, and how strong is it?

use std::io::Write;

use serde_json::{Value, json};

use super::console::{Ending, ExitStatus, Failure, printable, tell};
use super::explain;
use super::files::load;
use super::goal::read_puzzle;
use super::progress::with_spinner;
use crate::audit::{
    DepthRequest, DepthStudy, Inspection, Study, StudyError, Subject, ValuesAudit, ValuesRequest,
    Worksheet, WorksheetRequest,
};
use crate::heuristic::{Heuristic, HeuristicError};
use crate::input::{InputError, ValueTable};
use crate::lab::Audit;
use crate::notation::join;
use crate::puzzle::{Board, CostModel, Puzzle, Seed, Size};
use crate::report::RecordWriter;
use crate::search::Method;

/// The arguments of `audit`.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
A formula has numbers, + - * /, < <= > >= == !=, parentheses, min, max, abs, sqrt, the named
heuristics, pdb(1,2,3,4) for the pattern database of those tiles, inversions, and sum(…) and
largest(…) over the tiles. Inside those two it has tile, cost, row, col, goal_row, goal_col, dx and dy.

Examples:
  slidelab audit manhattan+misplaced --goal snail
  slidelab audit \"sum(sqrt(dx*dx+dy*dy))\" --against manhattan --format json
  slidelab audit \"pdb(1,2,3,4)+pdb(5,6,7,8)\" --explain \"7 2 4/5 0 6/8 3 1\" --goal first
  slidelab audit pair_conflict --size 4x4
  slidelab audit walking_distance --depths 24 --format csv
  slidelab audit --depths 20 --by bfs --by ids --by astar:h1 --by astar:h2 -o table.tex
  slidelab audit --list-boards --goal snail -o boards.csv
  slidelab audit --values filled.csv --goal snail")]
#[command(group(clap::ArgGroup::new("subject").args(["heuristic", "values", "list_boards", "by"]).required(true)))]
pub(super) struct AuditArgs {
    /// A name, such as manhattan, or a formula, such as 1.5*manhattan
    heuristic: Option<String>,
    /// Audit a heuristic of your own code instead, from a table with the columns board and h
    #[arg(long, value_name = "FILE|-", conflicts_with = "depths")]
    values: Option<String>,
    /// List the boards for such a table, as CSV, with their true costs
    #[arg(long, conflicts_with_all = ["depths", "against"])]
    list_boards: bool,
    /// Instead of the audit, show how the heuristic reaches its value on this board
    #[arg(long, value_name = "BOARD", conflicts_with_all = ["values", "list_boards", "depths", "against", "size"])]
    explain: Option<Board>,
    /// The board's shape, width first [default: the table's or the goal's, else 3x3]
    #[arg(long)]
    size: Option<Size>,
    /// last, first, snail, a board, or a file that holds one [default: last]
    #[arg(long, value_name = "GOAL|FILE")]
    goal: Option<String>,
    /// unit, tile (a move costs its tile's number), or a cost for each tile: 3,1,4,…
    #[arg(long, default_value_t)]
    cost: CostModel,
    /// A heuristic to compare it with; repeatable [default: misplaced, manhattan and
    /// linear_conflict, weighted if the moves are]
    #[arg(long, value_name = "HEURISTIC")]
    against: Vec<String>,
    /// Instead of the audit, compare A*'s work on random boards at each depth up to this
    #[arg(long, value_name = "DEEPEST", value_parser = clap::value_parser!(u32).range(1..=DepthRequest::DEEPEST.into()))]
    depths: Option<u32>,
    /// A method for that table, in place of A* with each heuristic; repeatable, up to 12
    #[arg(
        long,
        visible_alias = "method",
        value_name = "METHOD",
        requires = "depths",
        conflicts_with = "against"
    )]
    by: Vec<Method>,
    /// The boards for each depth
    #[arg(long, value_name = "N", requires = "depths", default_value_t = DepthRequest::USUAL_BOARDS,
        value_parser = clap::value_parser!(u32).range(1..=DepthRequest::MOST_BOARDS.into()))]
    boards: u32,
    /// For the boards of each depth, and for the sample of a puzzle above 10 cells
    #[arg(long, default_value = "1")]
    seed: Seed,
    /// The form of the results
    #[arg(long, value_enum, default_value_t = AuditFormat::Text,
        requires_ifs = [("markdown", "depths"), ("latex", "depths")])]
    format: AuditFormat,
}

/// The form of the results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum AuditFormat {
    /// For reading
    Text,
    /// One object a line
    Json,
    /// The same fields, under a header
    Csv,
    /// The table of --depths, for pasting
    Markdown,
    /// That table, in a document that compiles as it is
    Latex,
}

impl AuditFormat {
    /// The writer of its lines, if it is for programs.
    fn writer(self) -> Option<RecordWriter> {
        match self {
            Self::Text | Self::Markdown | Self::Latex => None,
            Self::Json => Some(RecordWriter::Json),
            Self::Csv => Some(RecordWriter::csv()),
        }
    }
}

impl AuditArgs {
    /// Does what the flags ask, and writes the result.
    pub fn run(&self, out: &mut dyn Write) -> Ending {
        match (&self.heuristic, &self.values) {
            (Some(heuristic), _) if let Some(board) = &self.explain => {
                self.explain(read(heuristic)?, board, out)
            }
            (Some(heuristic), _) => self.study(read(heuristic)?, out),
            (None, Some(path)) => self.audit_values(path, out),
            (None, None) if self.list_boards => self.list_boards(out),
            // Listed methods bring their own heuristics.
            (None, None) => self.study(Heuristic::Manhattan, out),
        }
    }

    /// Audits a named heuristic or a formula, or makes its table of depths.
    fn study(&self, heuristic: Heuristic, out: &mut dyn Write) -> Ending {
        let (rivals, puzzle, seed) = (self.rivals()?, self.puzzle(self.size)?, self.seed.number());
        if let Some(deepest) = self.depths {
            let subject = Subject::new(puzzle, heuristic, rivals, seed);
            return self.by_depth(DepthRequest::new(&subject, &self.by, deepest, self.boards), out);
        }
        self.write(out, with_spinner(|lab| lab.audit(&puzzle, &heuristic, &rivals, seed))?)
    }

    /// Writes a table of work against depth.
    fn by_depth(&self, request: DepthRequest, out: &mut dyn Write) -> Ending {
        let table = complete::<DepthStudy>(request)?;
        let reach = table.rows.len();
        if reach < table.request.deepest as usize {
            let warning = "the boards of this puzzle can be listed only to depth";
            tell(format_args!("warning: {warning} {reach}"));
        }
        match self.format {
            AuditFormat::Text => out.write_all(table.text().as_bytes())?,
            AuditFormat::Json => RecordWriter::Json.write_all(out, table.records())?,
            AuditFormat::Csv => RecordWriter::csv().write_all(out, table.records())?,
            AuditFormat::Markdown => out.write_all(table.document().markdown().as_bytes())?,
            AuditFormat::Latex => out.write_all(table.document().latex().as_bytes())?,
        }
        Ok(ExitStatus::Done)
    }

    /// Writes the working of a heuristic on one board, and of each pattern that it names.
    fn explain(&self, heuristic: Heuristic, board: &Board, out: &mut dyn Write) -> Ending {
        let puzzle = self.puzzle(Some(board.size()))?;
        heuristic.check(&puzzle).map_err(|error| Failure::input(StudyError::from(error)))?;
        let mut all = heuristic.patterns();
        all.retain(|pattern| *pattern != heuristic);
        all.insert(0, heuristic);
        let found = complete::<Inspection>((puzzle, board.clone(), all))?;
        if let Some(fault) = found.workings.iter().find_map(|it| it.value.clone().err()) {
            return Err(Failure::input(StudyError::NoValue(fault.into())));
        }
        match self.format.writer() {
            Some(mut writer) => writer.write_all(out, explain::records(&found))?,
            None => explain::write_workings(out, &found)?,
        }
        Ok(ExitStatus::Done)
    }

    /// Audits the table of values in a file.
    fn audit_values(&self, path: &str, out: &mut dyn Write) -> Ending {
        let (rivals, (name, bytes)) = (self.rivals()?, load(path)?);
        let report = |errors: Vec<InputError>| {
            errors.iter().for_each(|error| tell(format_args!("error: {name}: {error}")));
            Failure::Reported
        };
        let size = ValueTable::read(&bytes, self.size).map_err(report)?.rows[0].board.size();
        let puzzle = self.puzzle(Some(size))?;
        let rivals = Subject::rivals(&puzzle, rivals);
        let request = ValuesRequest { puzzle: puzzle.clone(), rivals, file: bytes.into() };
        let result = complete::<ValuesAudit>(request)
            .map_err(|failure| Failure::InFile(name.to_owned(), failure.into()))?;
        self.write(out, Audit { name: name.to_owned(), puzzle, result })
    }

    /// Writes the boards whose values an audit would like to have.
    fn list_boards(&self, out: &mut dyn Write) -> Ending {
        let (puzzle, as_json) = (self.puzzle(self.size)?, self.format == AuditFormat::Json);
        let request = WorksheetRequest { puzzle, seed: self.seed.number(), as_json };
        out.write_all(complete::<Worksheet>(request)?.as_bytes())?;
        Ok(ExitStatus::Done)
    }

    /// Writes the audit of a heuristic, or of a file.
    fn write(&self, out: &mut dyn Write, audit: Audit) -> Ending {
        match self.format {
            AuditFormat::Text | AuditFormat::Markdown | AuditFormat::Latex => {
                write!(out, "{}", Audit { name: printable(&audit.name), ..audit })?
            }
            AuditFormat::Json => RecordWriter::Json.write(out, &audit)?,
            AuditFormat::Csv => RecordWriter::csv().write(out, &flat(json!(audit)))?,
        }
        Ok(ExitStatus::Done)
    }

    /// The rivals that the flags give.
    fn rivals(&self) -> Result<Vec<Heuristic>, Failure> {
        self.against.iter().map(|text| read(text)).collect()
    }

    /// The puzzle that the flags give, in a size if that is known.
    fn puzzle(&self, size: Option<Size>) -> Result<Puzzle, Failure> {
        read_puzzle(self.goal.as_deref(), &self.cost, size, 3)
    }
}

/// Reads a heuristic. A fault in a formula is shown with a caret under it.
fn read(text: &str) -> Result<Heuristic, Failure> {
    text.parse().map_err(|error| {
        tell(format_args!("error: {error}"));
        if let HeuristicError::Syntax(error) = error {
            error.pointer().iter().for_each(|line| tell(format_args!("  {line}")));
        }
        Failure::Reported
    })
}

/// Runs a study to its end.
fn complete<S: Study>(question: S::Question) -> Result<S::Found, Failure> {
    Ok(with_spinner(|lab| lab.study::<S>(question))?)
}

/// A record with the same columns whatever was found: each example is just its board.
fn flat(mut record: Value) -> Value {
    for example in ["counterexample", "inconsistency", "costlier_start"] {
        record[example] = record[example]["board"].clone();
    }
    if let Some(Value::Array(names)) = record.get("equals") {
        record["equals"] = join(names.iter().filter_map(Value::as_str), " ").into();
    }
    record.as_object_mut().and_then(|fields| fields.shift_remove("against"));
    record
}
