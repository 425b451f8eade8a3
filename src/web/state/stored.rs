//! What the device keeps for each board, so that it outlives the tab. `docs/page.md` has the format.
//!
//! It is one text of lines, the latest first. A line is a kind, a space, and fields between
//! semicolons. All but its last field say what it is about, so tabs that write in turn lose none of
//! each other's lines.

use std::fmt::Display;

use crate::puzzle::{Board, Move, Puzzle};

/// Its key in the browser's storage. That ends with the format's version, so a format that follows
/// must take another key, and go on reading this one.
pub(crate) const STORED_KEY: &str = "slidelab-boards-1";
/// Past either of these, the oldest lines go.
const MOST_LINES: usize = 200;
const MOST_BYTES: usize = 1_000_000;

/// What a line holds.
#[derive(Clone, Copy, derive_more::Display)]
pub(super) enum StoredKind {
    #[display("game")]
    Game,
    #[display("entry")]
    Entry,
    #[display("followed")]
    Followed,
    #[display("best")]
    Best,
}

impl StoredKind {
    /// The line of this kind with some fields.
    pub fn line(self, fields: &str) -> String {
        format!("{self} {fields}")
    }

    /// The fields of each line of this kind, the oldest first.
    pub fn read(self, text: &str) -> impl Iterator<Item = &str> {
        let prefix = self.line("");
        text.lines().rev().filter_map(move |line| line.strip_prefix(&prefix))
    }
}

/// The fields that say something of a start under a puzzle's goal and costs.
pub(super) fn about(start: &Board, puzzle: &Puzzle, value: impl Display) -> String {
    let (goal, costs) = puzzle.written();
    format!("{start};{goal};{costs};{value}")
}

/// The start, the puzzle and the words of the value, in fields made by [`about`].
pub(super) fn split(fields: &str) -> Option<(Board, Puzzle, impl Iterator<Item = &str>)> {
    let [start, goal, costs, value] = fields.split(';').collect::<Vec<_>>().try_into().ok()?;
    let (start, puzzle): (Board, _) = (start.parse().ok()?, Puzzle::read(goal, costs).ok()?);
    (start.size() == puzzle.size()).then(|| (start, puzzle, value.split_whitespace()))
}

/// The moves that a word spells.
pub(super) fn moves(word: &str) -> Option<Vec<Move>> {
    word.chars().map(|letter| Move::try_from(letter).ok()).collect()
}

/// A stored text with a line at its top, in place of any about the same thing.
pub(crate) fn with_line(text: &str, line: &str) -> String {
    let subject = &line[..line.rfind(';').map_or(0, |last| last + 1)];
    let mut stored = format!("{line}\n");
    for other in text.lines().filter(|other| !other.starts_with(subject)).take(MOST_LINES - 1) {
        if stored.len() + other.len() < MOST_BYTES {
            stored.extend([other, "\n"]);
        }
    }
    stored
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_replaces_only_the_one_about_the_same_thing() {
        let text = "game a;1\nbest a;2\nunknown b;3\n";
        assert_eq!(with_line(text, "best a;4"), "best a;4\ngame a;1\nunknown b;3\n");
    }

    #[test]
    fn the_oldest_lines_make_room() {
        let text = (0..300).fold(String::new(), |text, n| with_line(&text, &format!("game {n};")));
        let kept: Vec<&str> = StoredKind::Game.read(&text).collect();
        assert_eq!((kept.len(), kept[0]), (MOST_LINES, "100;"));
        let long = |name| format!("best {name};{}", "U".repeat(MOST_BYTES / 2));
        assert_eq!(
            with_line(&with_line("game c;", &long("a")), &long("b")),
            long("b") + "\ngame c;\n"
        );
    }
}
