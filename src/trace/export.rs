//! A recording as a file: its steps as a table or in words, or its tree as a picture or as slides.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::account::Account;
use super::picture::{Deck, Layout, MOST_DECK_STEPS, Picture};
use super::{FrameArchive, Recording};
use crate::heuristic::Estimate;
use crate::job::Task;
use crate::notation::{grouped, join};
use crate::puzzle::Naming;
use crate::search::PopOrder;

/// The forms in which a trace can be taken away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
pub(crate) enum Export {
    /// Each step in words
    Text,
    /// One object a step
    Json,
    /// The same fields, under a header
    Csv,
    /// The tree as a picture
    Svg,
    /// The tree for Graphviz
    Dot,
    /// The tree as a LaTeX document
    Tikz,
    /// Slides in LaTeX, with an overlay for each step
    Beamer,
    /// A ZIP file with an SVG slide for each step
    Frames,
}

impl Export {
    /// Whether it draws the tree, and does not list the steps.
    pub fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Dot | Self::Tikz) || self.is_deck()
    }

    /// Whether it draws the tree after each step, and not just after the last.
    pub fn is_deck(self) -> bool {
        matches!(self, Self::Beamer | Self::Frames)
    }
}

/// Why a tree can't be exported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum TreeError {
    #[error("there is no tree to draw, because no search was made")]
    Empty,
    #[error(
        "this tree has {} nodes, and at most {} are drawn in this form: export it after fewer steps",
        grouped(*count), grouped(*most)
    )]
    Nodes { count: u64, most: u64 },
    #[error("this tree is larger than any page that TeX can make: export it after fewer steps")]
    Page,
    #[error("a deck of slides has at most {MOST_DECK_STEPS} steps: export it after fewer")]
    Steps,
}

impl From<TreeError> for io::Error {
    fn from(why: TreeError) -> Self {
        Self::new(io::ErrorKind::InvalidInput, why)
    }
}

/// The columns of the table. None holds a user's text, or anything that needs escaping.
const COLUMNS: [&str; 7] = ["step", "board", "g", "h", "f", "depth", "frontier"];

/// Writes the steps up to `last`, or the tree as it stands then, less what lies below the
/// nodes at the `folded` paths. In a `quiz`, a tree hides what the page hides.
/// A tree that is too large to draw is an error of the kind `InvalidInput`.
pub(crate) fn write_export(
    out: &mut dyn Write,
    recording: &Recording,
    export: Export,
    last: u32,
    folded: &[String],
    naming: Naming,
    quiz: bool,
) -> io::Result<()> {
    let last = last.min(recording.len());
    let draw = match export {
        Export::Svg => Picture::svg,
        Export::Dot => Picture::dot,
        Export::Tikz => Picture::tikz,
        Export::Beamer => {
            return out.write_all(deck(recording, last, folded, naming, quiz)?.beamer().as_bytes());
        }
        Export::Frames => {
            let mut archive = FrameArchive::new("svg");
            for frame in deck(recording, last, folded, naming, quiz)?.frames() {
                archive.add(frame.as_bytes())?;
            }
            return out.write_all(&archive.finish()?);
        }
        Export::Text | Export::Json | Export::Csv => {
            write_header(out, &recording.task, export)?;
            let mut steps = (1..=last).filter_map(|step| recording.account(step));
            return steps
                .try_for_each(|step| write_step(out, &recording.task, export, &step, naming));
        }
    };
    let layout = recording.lay_out(last, &recording.find(folded, last));
    let picture = Picture { recording, layout: &layout, naming, quiz };
    check_size(&layout, export)?;
    out.write_all(draw(&picture).as_bytes())
}

/// The slides of the steps up to `last`, unless there are none or too many.
pub(super) fn deck<'a>(
    recording: &'a Recording,
    last: u32,
    folded: &[String],
    naming: Naming,
    quiz: bool,
) -> Result<Deck<'a>, TreeError> {
    match last.min(recording.len()) {
        _ if recording.nodes.is_empty() => Err(TreeError::Empty),
        last if last > MOST_DECK_STEPS => Err(TreeError::Steps),
        last => Ok(Deck::new(recording, last, folded, naming, quiz)),
    }
}

/// Refuses a tree that can't be exported whole in a form.
fn check_size(layout: &Layout, export: Export) -> Result<(), TreeError> {
    /// TeX has no length above 16,383 points, and little memory.
    const TEX_SIDE: i32 = 16_000;
    let (is_tex, [left, top, right, bottom]) = (export == Export::Tikz, layout.bounds);
    let most = if is_tex { 500 } else { 5000 };
    match layout.shown().count() as u64 {
        0 => Err(TreeError::Empty),
        count if count > most => Err(TreeError::Nodes { count, most }),
        _ if is_tex && (right - left).max(bottom - top) > TEX_SIDE => Err(TreeError::Page),
        _ => Ok(()),
    }
}

/// Writes what comes before the steps in a form that lists them.
pub(crate) fn write_header(out: &mut dyn Write, task: &Task, export: Export) -> io::Result<()> {
    if export == Export::Csv { writeln!(out, "{}", join(columns(task), ",")) } else { Ok(()) }
}

/// The columns of a task's table: the common ones, and any of its method's own.
fn columns(task: &Task) -> impl Iterator<Item = &'static str> {
    COLUMNS.into_iter().chain(match task.policy() {
        policy if policy.is_bidirectional() => Some("side"),
        policy if policy.backs_up() => Some("backed_up_f"),
        policy => (policy.order == PopOrder::Annealing).then_some("temperature"),
    })
}

/// Writes one step's line, or its lines of text.
pub(crate) fn write_step(
    out: &mut dyn Write,
    task: &Task,
    export: Export,
    step: &Account,
    naming: Naming,
) -> io::Result<()> {
    let Account { number, board, g, h, depth, frontier, .. } = step;
    if export == Export::Text {
        let story = step.story(task, naming).join("\n    ");
        return writeln!(out, "Step {}. {story}", grouped(number));
    }
    let (quote, null) = if export == Export::Json { ("\"", "null") } else { ("", "") };
    let (board, f) = (format!("{quote}{board}{quote}"), Estimate::whole(*g) + *h);
    let own = match task.policy() {
        policy if policy.is_bidirectional() => format!("{quote}{}{quote}", step.side),
        policy if policy.backs_up() => step.backed_up.unwrap_or(f).to_string(),
        _ => step.draw().map_or(null.to_owned(), |(temperature, _)| temperature.to_string()),
    };
    let cells: [&dyn std::fmt::Display; 8] = [number, &board, g, h, &f, depth, frontier, &own];
    let fields = columns(task).zip(cells);
    if export == Export::Csv {
        return writeln!(out, "{}", join(fields.map(|(_, cell)| cell), ","));
    }
    let fields = fields.map(|(name, cell)| format!("\"{name}\":{cell}"));
    writeln!(out, "{{{}}}", join(fields, ","))
}
