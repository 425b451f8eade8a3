//! What can be wrong with the text of a formula.

use crate::heuristic::pattern::ChosenTiles;
use crate::notation::excerpt;
use crate::puzzle::MAX_CELLS;

/// The most characters in a formula.
pub(super) const LONGEST: usize = 500;
/// The most parentheses and minus signs that anything may be inside.
pub(super) const DEEPEST: usize = 32;

/// Why some text is not a formula, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("at character {} of the formula, {cause}", before.chars().count() + 1)]
pub struct SyntaxError {
    /// The text before the fault, and the text from there on.
    pub(super) before: String,
    pub(super) after: String,
    pub(super) cause: Cause,
}

impl SyntaxError {
    /// Two lines: the text round the fault, and a caret under it.
    pub(crate) fn pointer(&self) -> [String; 2] {
        const CONTEXT: usize = 24;
        let skipped = self.before.chars().count().saturating_sub(CONTEXT);
        let before: String = self.before.chars().skip(skipped).collect();
        let before = if skipped > 0 { format!("…{before}") } else { before };
        let caret = " ".repeat(before.chars().count()) + "^";
        let shown = |text: &str| excerpt(&text.replace(char::is_whitespace, " "));
        [shown(&before) + &shown(&self.after), caret]
    }
}

/// The fault, with its mend. Each `String` is a word of the formula.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("it passes the limit of {LONGEST} characters: shorten it")]
    TooLong,
    #[error("it is nested more than {DEEPEST} deep: simplify it")]
    TooDeep,
    #[error("a ( is still open: add )")]
    Unclosed,
    #[error("this ) closes nothing: remove it")]
    Unopened,
    #[error("= is not a comparison: did you mean ==?")]
    SingleEquals,
    #[error("there are no powers: multiply, as in dx*dx, or use sqrt")]
    Power,
    #[error("only min, max and pdb take several values: for a fraction, write 1.5")]
    Comma,
    #[error("comparisons don't chain: write (a<b)*(b<c)")]
    Chained,
    #[error("\"{0}\" can't come next: put + - * or / before it")]
    NoOperator(String),
    #[error("a value is missing: add a number or a name")]
    NoValue,
    #[error("\"{0}\" is not a value: use a number, a name or (")]
    NotAValue(String),
    #[error("\"{0}\" is not a number")]
    NotANumber(String),
    #[error("{0} needs parentheses: write {0}(…)")]
    NoParentheses(String),
    #[error("{0} needs two values or more: add another")]
    OneValue(String),
    #[error(
        "a pattern needs a tile from 1 to {} here: write it as pdb(1,2,3,4), with no blank",
        MAX_CELLS - 1
    )]
    NoTile,
    #[error("a pattern is a list of tiles: put commas between them, as in pdb(1,2,3,4)")]
    NoComma,
    #[error("tile {0} is in this pattern already: remove it")]
    RepeatedTile(u8),
    #[error(
        "the pattern passes the limit of {} tiles: split it in two, and add them up",
        ChosenTiles::MOST
    )]
    TooManyTiles,
    #[error("{0} belongs to one tile: write sum({0}) or largest({0})")]
    OneTile(String),
    #[error("{0} is about the whole board: move it out of sum or largest")]
    WholeBoard(String),
    #[error("\"{0}\" is unknown: did you mean {1}?")]
    Misspelt(String, String),
    #[error("\"{0}\" is unknown: use tile, cost, row, col, goal_row, goal_col, dx or dy")]
    UnknownVariable(String),
    #[error(
        "\"{0}\" is unknown: use a heuristic such as manhattan, inversions, sum(…) or largest(…)"
    )]
    UnknownName(String),
}
