//! Finding what a text says of solvability, and where it leaves something out or breaks off.

use super::lines::{Line, Token, mentions};
use super::part::{Item, Part};
use crate::mark::answer::SolvabilityClaim;

const DENIALS: [&str; 15] = [
    "unsolvable",
    "not solvable",
    "t solvable",
    "insoluble",
    "no solution",
    "no path",
    "t be solved",
    "t be reached",
    "not possible",
    "impossible to solve",
    "is impossible",
    "not reachable",
    "unreachable",
    "solvable false",
    "solvable no ",
];
const ASSERTIONS: [&str; 3] = ["is solvable", "solvable true", "solvable yes"];
/// How a local search says that it gave up, unless it goes on to restart.
const IMPASSES: [&str; 4] = [" stuck ", "local minimum", "local maximum", "local optimum"];
/// The whole lines with which a search says that it failed.
const FAILURES: [&str; 6] =
    [" failure ", " failed ", " search failed ", " cutoff ", " result cutoff ", " status cutoff "];
/// With these, a line is about something else: "no solution within depth 3", "checking if it is solvable".
const CONDITIONS: [&str; 12] = [
    "limit",
    "depth",
    "within",
    "time",
    "memory",
    "bound",
    " if ",
    "whether",
    "costs less",
    "shorter",
    "unsolvable false",
    "unsolvable no ",
];

/// A claim has one of these, unless it speaks of solving.
const STEMS: [&str; 7] = ["path", "reach", "possible", "fail", "stuck", "local", "cutoff"];

/// The claims and the gaps of a text.
pub(super) fn find(lines: &[Line]) -> Vec<Part> {
    let part = |line: &Line| {
        let text = line.text.trim();
        if mentions(text, &["...", "…"]) && !text.contains(char::is_alphanumeric)
            || mentions(text, &["omitted", "truncated", " ...", ",...", " …"])
            || text.starts_with("first ") && mentions(text, &["moves", "steps"])
        {
            let start = line.text.find(['.', '…']).unwrap_or_default();
            return Some(Part::at(line.number, start..start, Item::Gap));
        }
        if mentions(text, &["traceback", "segmentation fault", "exception", "error:", "panicked"]) {
            return Some(Part::at(line.number, 0..0, Item::Crash));
        }
        (mentions(text, &["solv", "solu"]) || mentions(text, &STEMS)).then_some(())?;
        let words: Vec<Token> = line.tokens().into_iter().filter(Token::is_word).collect();
        // Beside a number, a cutoff is the bound of an iteration.
        (!text.contains("cutoff") || !text.contains(char::is_numeric)).then_some(())?;
        let claim = claim_of(&words.iter().fold(" ".to_owned(), |all, it| all + it.text + " "))?;
        let word = words.iter().find(|it| it.text.contains("sol") || mentions(it.text, &STEMS))?;
        Some(Part::at(line.number, word.start..word.end(), Item::Solvability(claim)))
    };
    lines.iter().filter_map(part).collect()
}

/// What some words claim. Each has a space on either side.
fn claim_of(words: &str) -> Option<SolvabilityClaim> {
    match mentions(words, &DENIALS) {
        _ if mentions(words, &CONDITIONS) => None,
        _ if words == " impossible " => Some(SolvabilityClaim::Unsolvable),
        _ if words.starts_with(" failure ") && mentions(words, &["empty", "exhausted"])
            || mentions(words, &IMPASSES) && !mentions(words, &["restart", "sideways"])
            || FAILURES.contains(&words) =>
        {
            Some(SolvabilityClaim::NoneFound)
        }
        true if words.contains("found") && !words.contains("solvable") => {
            Some(SolvabilityClaim::NoneFound)
        }
        true => Some(SolvabilityClaim::Unsolvable),
        false => (words == " solvable " || mentions(words, &ASSERTIONS))
            .then_some(SolvabilityClaim::Solvable),
    }
}
