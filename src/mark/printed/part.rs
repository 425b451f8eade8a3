//! A recognised part of a text, and how it is pointed out to the user.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::mark::answer::{Figure, MethodName, Place, SolvabilityClaim, WrittenMove};
use crate::notation::{counted, join};
use crate::puzzle::Board;

/// Something that was recognised.
#[derive(Debug)]
pub(super) struct Part {
    pub place: Place,
    /// The line and the bytes of each of its pieces. A grid has one for each row.
    pub pieces: Vec<(u32, Range<usize>)>,
    pub item: Item,
}

/// What a part says.
#[derive(Debug)]
pub(super) enum Item {
    Board(Board, Role),
    /// What would be a board, but for holding this value twice.
    Damaged(u8),
    Moves(Vec<WrittenMove>),
    Figure(Figure),
    Method(MethodName),
    Solvability(SolvabilityClaim),
    /// The words of a program that has died.
    Crash,
    /// An ellipsis, where something was left out.
    Gap,
}

/// What the words before a board call it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Plain,
    Start,
    /// The first of a numbered case: its start, unless its path runs backwards or leaves that out.
    OfCase,
    Goal,
    /// The goal if it comes before the steps, and otherwise where they end.
    Final,
    Popped,
    /// A successor, or a member of the frontier or the closed list.
    Aside,
}

/// A piece of a line, with what it was taken for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Highlight {
    pub line: u32,
    pub span: Range<usize>,
    pub kind: PartKind,
    pub meaning: String,
}

/// The kinds of part that look different on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, derive_more::Display)]
#[display(rename_all = "lowercase")]
pub(crate) enum PartKind {
    Board,
    Move,
    Claim,
    Method,
}

impl Item {
    /// Its board, if it is a sound one.
    pub fn board(&self) -> Option<&Board> {
        if let Self::Board(board, _) = self { Some(board) } else { None }
    }
}

impl Part {
    /// A part that lies on one line.
    pub fn at(line: u32, span: Range<usize>, item: Item) -> Self {
        Self { place: Place { line, column: span.start as u32 }, pieces: vec![(line, span)], item }
    }

    /// One for each of its pieces.
    pub fn highlights(&self) -> impl Iterator<Item = Highlight> {
        let (kind, meaning) = match &self.item {
            Item::Board(board, role) => {
                let name = match role {
                    Role::Plain => "board",
                    Role::Start => "start",
                    Role::OfCase => "first board of a case",
                    Role::Goal => "goal",
                    Role::Final => "final board",
                    Role::Popped => "popped board",
                    Role::Aside => "board shown in passing",
                };
                (PartKind::Board, format!("{name} {board}"))
            }
            Item::Damaged(_) => (PartKind::Board, "a damaged board".to_owned()),
            Item::Moves(moves) => (PartKind::Move, counted(moves.len(), "move")),
            Item::Figure(it) => (PartKind::Claim, format!("{} {}", it.label.words(), it.value)),
            Item::Method(MethodName { family, heuristic, .. }) => {
                let words =
                    [family.map(str::to_owned), heuristic.as_ref().map(|it| it.to_string())];
                (PartKind::Method, join(words.into_iter().flatten(), ":"))
            }
            Item::Solvability(claim) => {
                (PartKind::Claim, ["solvable", "unsolvable", "none found"][*claim as usize].into())
            }
            Item::Crash => (PartKind::Claim, "a crash".to_owned()),
            Item::Gap => (PartKind::Claim, "something left out".to_owned()),
        };
        let pieces = self.pieces.iter().cloned();
        pieces.map(move |(line, span)| Highlight { line, span, kind, meaning: meaning.clone() })
    }
}
