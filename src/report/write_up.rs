//! A comparison as a file, and the parts of a report in their order.
//!
//! Markdown and LaTeX are for pasting, so they hold less than HTML.

use std::io::{self, Write};

use indexmap::IndexSet;

use super::comparison::BoardRuns;
use super::{
    Block, Chart, Comparison, Document, ExportFormat, ExportRequest, Figure, RecordWriter,
    RunRecord, Solutions, chart, comparison_tables, failures, findings, headline, optimality, text,
};
use crate::job::Preset;
use crate::link::LONGEST_LINK;
use crate::notation::{counted, excerpt, grouped, join};
use crate::puzzle::Solvability;
use crate::search::Counter;

/// Up to this many boards are drawn, each with the working of its solvability.
const MOST_DRAWN: usize = 12;
/// The cheapest solutions of the boards after this many are given as letters.
const MOST_STEPPED: usize = 100;
/// A longer solution is given as letters.
const MOST_STEPS: usize = 200;

impl ExportRequest {
    /// Writes the file. Every format has every run, ended or not.
    pub fn write(&self, comparison: &Comparison, out: &mut dyn Write) -> io::Result<()> {
        let document = || write_up(comparison, self);
        let records = comparison.runs().map(|(start, task, outcome)| {
            RunRecord::new(start.label.as_deref(), &comparison.provenance, task, outcome)
        });
        let text = match self.format {
            ExportFormat::Csv => return RecordWriter::csv().write_all(out, records),
            ExportFormat::Json => return RecordWriter::Json.write_all(out, records),
            ExportFormat::Markdown => document().markdown(),
            ExportFormat::Latex => document().latex(),
            ExportFormat::Html => document().html(),
            ExportFormat::Svg => chart::file(comparison, self.figure),
        };
        out.write_all(text.as_bytes())
    }
}

/// The report that an export asks for.
fn write_up(comparison: &Comparison, export: &ExportRequest) -> Document {
    let is_whole = export.format == ExportFormat::Html;
    let heading = |text: &str| Block::Heading(text.to_owned());
    let boards = counted(comparison.rows.len(), "board");
    let methods = counted(comparison.methods.len(), "method");
    let version = env!("CARGO_PKG_VERSION");
    let mut blocks = vec![
        Block::Note(format!("{boards} by {methods}. Made with slidelab {version}.")),
        heading("Settings"),
        Block::Terms(comparison_tables::settings(comparison)),
    ];
    if let left_out @ [_, ..] = &comparison.provenance.left_out[..] {
        blocks.extend([heading("Left out of the input"), Block::List(left_out.to_vec())]);
    }
    // A table of hundreds of rows goes after what is said about it.
    let is_long = comparison.rows.len() > MOST_DRAWN;
    let mut table = vec![heading("Results"), Block::Table(comparison_tables::results(comparison))];
    let listed = Block::Table(comparison_tables::boards(comparison));
    if is_long {
        table.extend([heading("Boards"), listed]);
    } else {
        blocks.push(pictures(comparison).filter(|_| is_whole).unwrap_or(listed));
        blocks.append(&mut table);
    }
    if let Some(averages) = comparison_tables::averages(comparison) {
        let note = "Each method's averages are over the boards that it solved.";
        blocks.extend([heading("Averages"), Block::Table(averages), Block::Note(note.to_owned())]);
    }
    let sentences = [findings(comparison), failures(comparison)].concat();
    if !sentences.is_empty() {
        blocks.extend([heading("What the numbers show"), Block::List(sentences)]);
    }
    if is_whole {
        blocks.extend(charts(comparison, export.figure));
    }
    blocks.append(&mut table);
    blocks.extend(solvability(comparison));
    blocks.extend(solutions(comparison, &export.solutions));
    if is_whole {
        blocks.extend([heading("Definitions"), Block::Terms(definitions(comparison))]);
        blocks.extend([heading("To reproduce this"), reproduction(comparison, export)]);
    }
    Document { title: comparison.title().to_owned(), blocks }
}

/// The starts and their goal as pictures, if they share one.
fn pictures(comparison: &Comparison) -> Option<Block> {
    let goal = ("Goal".to_owned(), comparison.common_puzzle()?.goal().clone());
    let starts = comparison.rows.iter().map(|row| (row.name.clone(), row.start.board.clone()));
    Some(Block::Boards(starts.chain([goal]).collect()))
}

/// The working of solvability: for each of a few boards, and among many where it is the answer or
/// part of the exercise.
fn solvability(comparison: &Comparison) -> Vec<Block> {
    let is_for_all = comparison.rows.len() <= MOST_DRAWN
        || comparison.experiment.preset == Some(Preset::AStar15);
    let (mut rules, mut workings) = (IndexSet::new(), Vec::new());
    for row in comparison.rows.iter().filter(|row| is_for_all || row.is_unsolvable()) {
        let check = Solvability::of(&row.start.board, row.task().puzzle());
        rules.insert(check.rule());
        workings.extend([
            Block::Subheading(row.name.clone()),
            Block::Table(text::inversions(&row.start.board, &check)),
            Block::Note(format!("{} {}", text::totals(&check), check.conclusion())),
        ]);
    }
    if !workings.is_empty() {
        let meaning = "A tile's inversions are the smaller tiles that follow it.";
        let note = Block::Note(format!("{meaning} {}", join(rules, " ")));
        workings.splice(..0, [Block::Heading("Solvability".to_owned()), note]);
    }
    workings
}

/// The chosen figure's chart, then that of time or of space, under their heading.
fn charts(comparison: &Comparison, chosen: Figure) -> Vec<Block> {
    let [time, space] = [Counter::Popped, Counter::MaxFrontier].map(Figure::Count);
    let charts =
        [chosen, if chosen == space { time } else { space }].map(|f| Chart::of(comparison, f));
    let charts = charts.into_iter().filter(|chart| !chart.is_empty());
    let charts: Vec<Block> = charts.map(Block::Chart).collect();
    let heading = (!charts.is_empty()).then(|| Block::Heading("Charts".to_owned()));
    heading.into_iter().chain(charts).collect()
}

/// The indices of the methods whose solutions of a board are wanted.
fn chosen(row: &BoardRuns, wanted: &Solutions) -> Vec<usize> {
    let cheapest = row.solved().min_by_key(|(_, outcome)| (outcome.cost, !outcome.is_optimal()));
    let is_wanted = |&method: &usize| match wanted {
        Solutions::None => false,
        Solutions::All => true,
        Solutions::By(wanted) => row.runs[method].0.method == *wanted,
        Solutions::Cheapest => cheapest.is_some_and(|(best, _)| best == method),
    };
    row.solved().map(|(method, _)| method).filter(is_wanted).collect()
}

/// The wanted solutions, under their heading.
fn solutions(comparison: &Comparison, wanted: &Solutions) -> Vec<Block> {
    let (naming, mut blocks) = (comparison.naming, Vec::new());
    let stepped = if *wanted == Solutions::Cheapest { MOST_STEPPED } else { usize::MAX };
    for (index, row) in comparison.rows.iter().enumerate() {
        for method in chosen(row, wanted) {
            let ((task, outcome), label) = (&row.runs[method], comparison.label(method));
            let moves = outcome.moves.as_deref().unwrap_or_default();
            let gist = headline(task, outcome).unwrap_or_default();
            blocks.push(Block::Subheading(format!("{}, by {label}: {gist}", row.name)));
            let letters = join(moves.chunks(10).map(|moves| naming.letters(moves)), " ");
            let verdict = optimality(task, outcome).unwrap_or_default();
            blocks.push(Block::Note(match moves {
                [] => "The start is the goal.".to_owned(),
                _ => format!("{verdict} Moves: {letters}"),
            }));
            if index < stepped && (1..=MOST_STEPS).contains(&moves.len()) {
                blocks.push(Block::Steps(task.clone(), moves.to_vec(), naming));
            }
        }
    }
    if !blocks.is_empty() {
        blocks.insert(0, Block::Heading("Solutions, step by step".to_owned()));
        if comparison.rows.len() > stepped {
            let note = format!("After the first {stepped} boards, only the moves are given.");
            blocks.insert(1, Block::Note(note));
        }
    }
    blocks
}

/// What each figure counts, and what each method and heuristic does.
fn definitions(comparison: &Comparison) -> Vec<(String, String)> {
    let mut terms =
        IndexSet::from(Figure::ALL.map(|figure| (figure.title(), figure.explanation())));
    terms.insert(("Optimal", "The run itself proved that no solution costs less."));
    let methods = comparison.methods.iter().map(|(method, _)| method);
    let heuristics = methods.clone().filter_map(|method| method.heuristic());
    let families = methods.map(|method| (method.family().title, method.family().explanation));
    terms.extend(families.chain(heuristics.map(|h| (h.title(), h.explanation()))));
    terms.into_iter().map(|(term, meaning)| (excerpt(term), meaning.to_owned())).collect()
}

/// The link that runs the experiment again, or why there is none.
fn reproduction(comparison: &Comparison, export: &ExportRequest) -> Block {
    let fragment = comparison.link().to_string();
    if fragment.len() > LONGEST_LINK {
        return Block::Note(format!(
            "{} boards are too many for a link. Run the boards above with the settings above.",
            grouped(comparison.rows.len())
        ));
    }
    Block::Link { site: export.site.clone(), fragment }
}
