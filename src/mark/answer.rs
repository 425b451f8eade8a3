//! What a program says about one board, once its printing has been read.

use crate::heuristic::Heuristic;
use crate::puzzle::{Board, Move};

/// Where something was printed. Lines count from 1, and columns are bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub line: u32,
    pub column: u32,
}

/// One board, solved by one method.
#[derive(Clone, Debug, Default)]
pub(super) struct Answer {
    /// The line on which it begins.
    pub line: u32,
    pub start: Option<Board>,
    /// Whether that is only the first board of a path, which may have left its start out.
    pub start_is_guessed: bool,
    /// The goal, if the text states one.
    pub goal: Option<Board>,
    pub method: MethodName,
    pub sequences: Vec<Sequence>,
    /// Boards that are shown in passing, as successors or as a frontier.
    pub asides: Vec<(Place, Board)>,
    /// The board that is called the final one, after the steps.
    pub ending: Option<(Place, Board)>,
    /// The line of the first thing that would be a board, but for holding this value twice.
    pub damage: Option<(u32, u8)>,
    pub lists: Vec<Vec<WrittenMove>>,
    pub figures: Vec<Figure>,
    pub solvability: Option<SolvabilityClaim>,
    /// Whether an ellipsis stands for some of it.
    pub is_abridged: bool,
    /// A sign that the program went wrong, which a solution would outweigh.
    pub ill_omen: Option<&'static str>,
}

impl Answer {
    /// Whether it lists any moves, or any boards one after another.
    pub fn has_steps(&self) -> bool {
        !self.lists.is_empty() || self.sequences.iter().any(Sequence::has_steps)
    }
}

/// Boards that follow one another: a path, or a log of pops.
#[derive(Clone, Debug, Default)]
pub(super) struct Sequence {
    /// From the start on, however they were printed. One may be printed twice running.
    pub boards: Vec<(Place, Board)>,
    /// How many of them are said to be popped or expanded.
    pub popped: usize,
    /// Whether it was printed from the goal back.
    pub is_backwards: bool,
}

impl Sequence {
    /// Its boards, without those that repeat the one before.
    pub fn distinct(&self) -> impl Iterator<Item = &(Place, Board)> {
        self.boards.chunk_by(|a, b| a.1 == b.1).map(|same| &same[0])
    }

    /// Whether each board is one move from the one before.
    pub fn is_walk(&self) -> bool {
        self.boards
            .windows(2)
            .all(|pair| pair[0].1 == pair[1].1 || adjacent(&pair[0].1, &pair[1].1))
    }

    /// Whether it goes anywhere.
    pub fn has_steps(&self) -> bool {
        self.distinct().nth(1).is_some()
    }

    /// Whether its words call it a log. Some programs use those words for their path.
    pub fn is_called_log(&self) -> bool {
        self.popped >= 2 && 2 * self.popped >= self.boards.len()
    }
}

/// The cell to which the blank has jumped, if two boards differ by nothing else.
pub(super) fn jump(before: &Board, after: &Board) -> Option<usize> {
    let differing = before.tiles().iter().zip(after.tiles()).filter(|(a, b)| a != b).count();
    let is_swap = before.size() == after.size() && differing == 2;
    Some(after.blank()).filter(|&cell| is_swap && cell != before.blank())
}

/// Whether one move leads from one board to another.
pub(super) fn adjacent(before: &Board, after: &Board) -> bool {
    jump(before, after).is_some_and(|cell| before.size().distance(cell, before.blank()) == 1)
}

/// A move as it was written. Its direction may be the tile's or the blank's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct WrittenMove {
    pub place: Place,
    pub tile: Option<u8>,
    pub direction: Option<Move>,
    /// The number in `R2`, which may be a count. Otherwise 1.
    pub count: u8,
}

/// A number with a label that we know.
#[derive(Clone, Debug)]
pub(super) struct Figure {
    pub place: Place,
    pub label: Label,
    pub value: f64,
    /// The words round it. Figures with the same wording come from one print statement.
    pub wording: String,
    /// Whether it shares its line with just one board or move.
    pub is_beside_step: bool,
    /// How many figures of its label come before it on its line, and how many there are.
    pub among: (usize, usize),
    /// Whether each word of its label is one that we know. "Moves tried" is no length.
    pub is_plain: bool,
}

/// Whether a number could be a cost or a count. Programs print -1 or infinity for "none".
pub(super) fn is_amount(value: f64) -> bool {
    (0.0..f64::INFINITY).contains(&value)
}

/// What a number is said to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Label {
    G,
    H,
    F,
    /// Of a step, of the path so far, or of the solution.
    Cost,
    /// The number of moves.
    Moves,
    /// The same, or one more if the start is counted.
    Length,
    /// A length, or else turns of the search's loop.
    Steps,
    /// Nodes popped, expanded or generated. Programs mix these words freely.
    Work,
    Frontier,
    /// Just "Time" and "Space". Together they are the counters that courses call so.
    Time,
    Space,
}

impl Label {
    /// Whether it belongs to one node, and never to a whole search.
    pub fn is_of_a_node(self) -> bool {
        matches!(self, Self::G | Self::H | Self::F)
    }

    /// What it was taken for, in a word or two.
    pub fn words(self) -> &'static str {
        match self {
            Self::G => "g",
            Self::H => "h",
            Self::F => "f",
            Self::Cost => "cost",
            Self::Moves | Self::Length | Self::Steps => "length",
            Self::Work | Self::Time => "count of nodes",
            Self::Frontier | Self::Space => "size of the frontier",
        }
    }
}

/// A method as a text names it. Either part may be left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct MethodName {
    /// Its family's name, or [`MethodName::OTHER`].
    pub family: Option<&'static str>,
    pub heuristic: Option<Heuristic>,
    /// The values of its parameters, if it is written in full, as in a flag.
    pub values: Option<Vec<f64>>,
    /// The digit in `A*2`.
    pub variant: Option<char>,
}

impl MethodName {
    /// Stands for every method that we can demand nothing of.
    pub const OTHER: &str = "other";

    /// Whether the two can't be names of one method.
    pub fn contradicts(&self, other: &Self) -> bool {
        /// Whether both are given, and are not the same.
        fn differ<T: PartialEq>(a: &Option<T>, b: &Option<T>) -> bool {
            a.is_some() && b.is_some() && a != b
        }
        differ(&self.family, &other.family)
            || differ(&self.heuristic, &other.heuristic)
            || differ(&self.values, &other.values)
            || differ(&self.variant, &other.variant)
    }
}

/// What a text says of whether its board can be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SolvabilityClaim {
    Solvable,
    Unsolvable,
    /// "No solution found", which may only mean that it gave up.
    NoneFound,
}
