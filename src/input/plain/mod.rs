//! Boards in free text: grids, flat lists or one number a line, among labels, titles and comments.
//!
//! [`token`] splits each line, [`line`] says what it means, and [`sheet`] gathers the rows of
//! numbers. [`cut`] then takes one board after another, [`seams`] gives up those that may have been
//! cut in the wrong place, and [`leftovers`] accounts for the rest.

mod by_row;
mod columns;
mod cut;
mod extent;
mod leftovers;
mod line;
mod seams;
mod sheet;
mod tiles;
mod token;

use std::cmp::Reverse;

use super::found::{Found, Slot};
use super::vocabulary::Role;
use super::{InputError, MAX_BOARDS};
use crate::notation::excerpt;
use crate::puzzle::{Board, BoardError, Goal, PuzzleError, Size};
use cut::Cut;
use sheet::{Sheet, Signs};

/// A way of writing tiles that can't be told from one line alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Dialect {
    /// Each number is a tile, and empty cells are padding.
    Usual,
    /// An empty cell is the blank, once this many at each side are taken as margins.
    EmptyBlank { left: usize, right: usize },
    /// Each digit of `134862705` is a tile.
    PackedBoards,
    /// Each digit of `134/862/705` is a tile.
    PackedRows,
    /// Tiles are written `T1`, `T2` and so on.
    Prefixed,
}

impl Dialect {
    /// The unusual dialects of which a text shows some sign.
    fn suggested_by(signs: Signs) -> Vec<Self> {
        let mut dialects = Vec::new();
        if signs.empty_cells {
            dialects.push(Self::EmptyBlank { left: 0, right: 0 });
            let margins = signs.margins.filter(|&margins| margins != (0, 0));
            dialects.extend(margins.map(|(left, right)| Self::EmptyBlank { left, right }));
        }
        if signs.packed {
            dialects.extend([Self::PackedBoards, Self::PackedRows]);
        }
        dialects.extend(signs.prefixed.then_some(Self::Prefixed));
        dialects
    }

    /// What the summary should say of it.
    fn detail(self) -> Option<&'static str> {
        match self {
            Self::Usual => None,
            Self::EmptyBlank { .. } => Some("an empty cell as the blank"),
            Self::PackedBoards | Self::PackedRows => Some("each digit as a tile"),
            Self::Prefixed => Some("the letter before each tile left out"),
        }
    }
}

/// The reading of a text in one dialect.
struct Attempt {
    found: Found,
    signs: Signs,
    /// Higher is better: the good boards, or failing any, the right tiles in the bad ones.
    merit: (usize, usize, Reverse<usize>),
}

/// Finds the boards of a text, in the usual dialect unless another finds more.
pub(super) fn find(text: &str, size: Option<Size>) -> Found {
    const SAMPLE_BYTES: usize = 1 << 16;
    let mut best_dialect = Dialect::Usual;
    let mut best = attempt(text, size, best_dialect);
    for dialect in Dialect::suggested_by(best.signs) {
        if is_clean(&best.found) || (best.found.is_overfull() && best.found.good() > 0) {
            break;
        }
        // A long text is read again only in a dialect that does better on its beginning.
        let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
        let merit = |dialect| attempt(sample, size, dialect).merit;
        if sample.len() < text.len() && merit(dialect) <= merit(best_dialect) {
            continue;
        }
        let other = attempt(text, size, dialect);
        if other.merit > best.merit {
            (best, best_dialect) = (other, dialect);
        }
    }
    best.found
}

/// Whether the first numbers of a text are two boards, whatever its lines are.
pub(super) fn opens_with_boards(text: &str, size: Option<Size>) -> bool {
    Cut::of(&Sheet::read(text, Dialect::Usual), size).opens_with_boards()
}

/// Whether a reading leaves nothing for another dialect to explain.
fn is_clean(found: &Found) -> bool {
    (!found.slots.is_empty() && found.good() == found.slots.len() && found.warnings.is_empty())
        && found.leading_number.is_none_or(|(_, number)| number as usize <= MAX_BOARDS)
}

/// Reads a text in one dialect.
fn attempt(text: &str, size: Option<Size>, dialect: Dialect) -> Attempt {
    let sheet = Sheet::read(text, dialect);
    let mut cut = Cut::of(&sheet, size);
    leftovers::explain(&sheet, &mut cut);
    let form = form(&sheet, &cut).to_owned();
    let Cut { mut found, tiles_right, .. } = cut;
    (found.goal, found.cost) = (sheet.goal, sheet.cost);
    found.details.extend(dialect.detail().map(str::to_owned));
    found.errors.extend(sheet.errors);
    let good = found.good();
    let merit = (good, if good == 0 { tiles_right } else { 0 }, Reverse(found.slots.len()));
    let (goal_mentioned, abandoned) = (sheet.goal_mentioned, sheet.abandoned);
    Attempt { found: Found { form, goal_mentioned, abandoned, ..found }, signs: sheet.signs, merit }
}

/// How the boards lie on their lines, if they all lie alike.
fn form(sheet: &Sheet, cut: &Cut) -> &'static str {
    let one = cut.spans.len() == 1;
    let mut forms =
        cut.spans.iter().map(|rows| match sheet.line(rows.end - 1) - sheet.line(rows.start) {
            0 if one => "",
            0 => "line by line",
            _ if sheet.cells(rows.clone()).len() == rows.len() => "written one number a line",
            _ if one => "from a grid",
            _ => "from grids",
        });
    let first = forms.next().unwrap_or_default();
    if forms.all(|form| form == first) { first } else { "from lines and grids" }
}

/// Reads the single board in a table's cell or a JSON value, which stands on `line`.
pub(super) fn one_board(text: &str, size: Option<Size>, line: usize) -> Slot {
    if let Ok(board) = text.parse::<Board>()
        && size.is_none_or(|size| size == board.size())
    {
        return Slot::new(line, Ok(board));
    }
    let mut found = find(text, size);
    match (found.slots.pop(), found.slots.len()) {
        (Some(Slot { board: Err(error), .. }), 0) => Slot::bad(line, error.message),
        (Some(Slot { board, count_as_blank, .. }), 0) if found.warnings.is_empty() => {
            Slot { count_as_blank, ..Slot::new(line, board) }
        }
        _ => match text.parse::<Board>() {
            Err(error @ BoardError::Empty) => Slot::bad(line, error),
            _ => Slot::bad(
                line,
                format!("\"{}\" is not one board: write it as 1 2 3/4 5 6/7 8 0", excerpt(text)),
            ),
        },
    }
}

/// Reads the goal in a table's cell or a JSON value: a name or a board.
pub(super) fn one_goal(text: &str, size: Option<Size>) -> Result<Goal, String> {
    if !text.contains(|c: char| c.is_ascii_digit()) {
        return text.parse().map_err(|error: PuzzleError| error.to_string());
    }
    let board = one_board(text, size, 1).board;
    board.map(Goal::Board).map_err(|InputError { message, .. }| format!("in the goal, {message}"))
}

/// What the lines above a table or a JSON text add to it: boards, and above all a goal.
pub(super) fn preamble(text: &str, size: Option<Size>) -> Found {
    let Found { mut slots, goal, cost, goal_mentioned, .. } = find(text, size);
    // Numbers that make no board are part of a title, unless a label says otherwise.
    slots.retain(|slot| slot.board.is_ok() || slot.role == Some(Role::Goal));
    let errors = Sheet::read(text, Dialect::Usual).errors;
    Found { slots, goal, cost, goal_mentioned, errors, ..Found::default() }
}
