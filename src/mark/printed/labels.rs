//! The many names of each figure.

use super::lines::mentions;
use crate::mark::answer::Label;

/// Words that may stand between a label and its number.
pub(super) const FILLERS: [&str; 14] =
    ["n", "x", "s", "of", "is", "was", "are", "were", "a", "the", "total", "value", "score", "at"];
/// With one of these, a number is a setting, a rate or a part, and no claim about the answer.
const NO_CLAIM: [&str; 24] = [
    "limit",
    "bound",
    "threshold",
    "average",
    "avg",
    "median",
    "branching",
    "expected",
    "shuffl",
    "scrambl",
    "random",
    "remaining",
    "trying",
    "searching",
    "current",
    "duplicate",
    "pruned",
    "skipped",
    "repeated",
    "iteration",
    "inversion",
    "complexity",
    "enter",
    "reopened",
];
const FRONTIER: [&str; 6] = ["fringe", "frontier", "queue", "open", "stack", "heap"];
const WORK: [&str; 14] = [
    "expanded",
    "expansion",
    "popped",
    "pops",
    "explored",
    "visited",
    "closed",
    "examined",
    "processed",
    "generated",
    "created",
    "dequeued",
    "enqueued",
    "searched",
];
const RESOURCES: [&str; 7] = ["time", "second", "elapsed", "memory", "usage", "duration", "size"];

/// The other words that a label may have, and still surely mean what it seems to.
const HARMLESS: &str = "number no num count minimum min optimal best final path solution solved solve solving goal \
    found in with to this problem puzzle it took takes has required needed for and node state search algorithm \
    size max maximum largest least so far move list set";

/// Whether a label has only words that we know.
pub(super) fn is_plain(words: &[&str]) -> bool {
    let is_known = |word: &&str| {
        is_keyword(word) || FILLERS.contains(word) || HARMLESS.split(' ').any(|it| it == *word)
    };
    // In the textbook, "search cost" is the work done. A depth may be a limit, or a shuffle's.
    let is_of_solution = words.iter().any(|it| mentions(it, &["sol", "goal", "found", "path"]));
    words.iter().all(is_known)
        && !words.ends_with(&["search", "cost"])
        && (is_of_solution || !words.contains(&"depth"))
}

/// Whether some words, such as a column's heading, name a figure.
pub(in crate::mark) fn is_label(text: &str) -> bool {
    label_of(&text.split(|c: char| !c.is_alphabetic()).collect::<Vec<_>>()).is_some()
}

/// The label that one word gives, apart from those that can overrule their neighbours.
fn plain_label(word: &str) -> Option<Label> {
    match word {
        _ if word.contains("cost") => Some(Label::Cost),
        _ if mentions(word, &["length", "depth"]) || word == "len" => Some(Label::Length),
        _ if mentions(word, &["moves", "actions", "movecount"]) => Some(Label::Moves),
        _ if word.contains("steps") => Some(Label::Steps),
        _ => None,
    }
}

/// The label of g, h or f, which is the last word but for fillers and "cost".
fn node_label(words: &[&str]) -> Option<Label> {
    let last = words.iter().rev().find(|it| !FILLERS.contains(it) && **it != "cost")?;
    let ending = last.get(1..).unwrap_or_default();
    let is_letter = ["", "n", "x", "score", "cost", "val", "value"].contains(&ending);
    match last.chars().next() {
        Some('g') if is_letter => Some(Label::G),
        Some('h') if is_letter || *last == "heuristic" => Some(Label::H),
        Some('e') if words.ends_with(&["initial", "estimate"]) => Some(Label::H),
        Some('f') if is_letter => Some(Label::F),
        _ => None,
    }
}

/// Whether a word can be the heart of a label.
pub(super) fn is_keyword(word: &str) -> bool {
    label_of(&[word]).is_some()
}

/// What a number is, by the words that go with it.
pub(super) fn label_of(words: &[&str]) -> Option<Label> {
    let has = |stems: &[&str]| words.iter().any(|word| mentions(word, stems));
    let has_word = |wanted: &[&str]| words.iter().any(|word| wanted.contains(word));
    let plain = words.iter().rev().find_map(|word| plain_label(word));
    match words {
        ["time"] => Some(Label::Time),
        ["space"] => Some(Label::Space),
        _ if let Some(label) = node_label(words) => Some(label),
        _ if has(&NO_CLAIM) || has_word(&["per", "left", "mean", "not"]) => None,
        _ if has(&["dequeued", "enqueued"]) => Some(Label::Work),
        // "Nodes popped from the queue" is a count of work, and "The size of the queue" is not.
        _ if has(&FRONTIER) && !has(&["popped", "removed", "added", "pushed"]) => {
            Some(Label::Frontier).filter(|_| !has(&["depth", "cost"]))
        }
        _ if has(&["max", "deepest", "estimat"]) => None,
        _ if has(&WORK) && plain != Some(Label::Cost) && !has(&["depth"]) => Some(Label::Work),
        _ if has(&RESOURCES) || has(&WORK) => None,
        _ if plain.is_some() => plain,
        _ if has_word(&["move"]) && has_word(&["count"]) => Some(Label::Moves),
        _ if has(&["nodes", "states"]) && has(&["path", "solution"]) => {
            Some(Label::Steps).filter(|_| !has(&["found"]))
        }
        _ => has(&["nodes", "states"]).then_some(Label::Work),
    }
}
