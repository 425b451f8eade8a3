//! What the words before each board call it.

use super::lines::{Line, mentions};
use super::part::{Item, Part, Role};

const POPPED: [&str; 9] = [
    "expand",
    "pop",
    "visiting",
    "exploring",
    "dequeu",
    "examining",
    "processing",
    "best state",
    "best node",
];
const ASIDE: [&str; 15] = [
    "fringe",
    "frontier",
    "open",
    "closed",
    "queue",
    "successor",
    "child",
    "neighbo",
    "generat",
    "adding",
    "added",
    "push",
    "parent",
    "skip",
    "gives",
];
const START: [&str; 6] = ["start", "initial", "input", "original", "given", "scrambled"];
/// The words of a heading such as "Test case 2:".
const CASE: [&str; 5] = ["", "test", "case", "problem", "instance"];
const GOAL: [&str; 4] = ["goal", "target", "final", "desired"];
/// In "Path to the goal" and "Goal reached!", the word doesn't name the next board.
const PATH: [&str; 8] = ["path", "solution", "steps", "moves", "sequence", "reached", "found", "!"];

/// Gives each of a text's boards its role.
pub(super) fn assign(lines: &[Line], boards: &mut [Part]) {
    let (mut previous, mut role) = ((0, 0), Role::Plain);
    for part in boards {
        let (line, column) = (part.place.line, part.place.column as usize);
        let from = if previous.0 == line { previous.1.min(column) } else { 0 };
        let beside = &lines[line as usize - 1].text[from..column];
        let above = lines[previous.0.min(line - 1) as usize..line as usize - 1].iter().rev();
        let above = above.take(3).map(|it| it.text.as_str()).find(|it| has_words(it));
        role = match (has_words(beside), above) {
            (true, _) => role_of(beside, true),
            (_, Some(above)) => role_of(above, above.trim_end().ends_with(':')),
            // One heading serves a whole list.
            (_, None) if matches!(role, Role::Aside | Role::Popped) => role,
            (_, None) => Role::Plain,
        };
        if let Item::Board(_, own) = &mut part.item {
            *own = role;
        }
        previous = part.pieces.last().map_or(previous, |(line, span)| (*line, span.end));
    }
}

/// Whether a text has a letter.
fn has_words(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// The role that some words give. Unless they surely `introduce` the board, they may be a line of
/// statistics that happens to stand above it.
fn role_of(words: &str, introduce: bool) -> Role {
    // The words before a number belong to that number.
    let last = words.rsplit(|c: char| c.is_ascii_digit()).next().unwrap_or_default();
    let is_tally = mentions(words, &["nodes", "states", "total"]) && !introduce;
    let numbers_a_case =
        last != words && words.split(|c: char| !c.is_alphabetic()).all(|it| CASE.contains(&it));
    match (mentions(last, &START), mentions(last, &GOAL)) {
        _ if mentions(words, &POPPED) && !is_tally => Role::Popped,
        _ if numbers_a_case => Role::OfCase,
        _ if mentions(last, &PATH) => Role::Plain,
        (true, false) => Role::Start,
        (false, true) if last.contains("final") && introduce && !mentions(last, &ASIDE) => {
            Role::Final
        }
        (false, true) => Role::Goal,
        _ if introduce && mentions(words, &ASIDE) && !words.contains("size") => Role::Aside,
        _ => Role::Plain,
    }
}
