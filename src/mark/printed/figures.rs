//! Finding labelled numbers: `cost = 7`, `8 moves`, `expanded a total of 6 nodes`, or in a table.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::labels::{FILLERS, is_keyword, is_plain, label_of};
use super::lines::{BOARD, FIGURE, Line, Token, mentions};
use super::moves::directions;
use super::part::{Item, Part};
use crate::mark::answer::{Figure, Label, Place, is_amount};

/// A number before one of these is a time or an amount of memory, or a part of a name.
const UNITS: [&str; 25] = [
    "*",
    "s",
    "ms",
    "us",
    "µs",
    "μs",
    "ns",
    "sec",
    "secs",
    "second",
    "seconds",
    "milliseconds",
    "microseconds",
    "minutes",
    "bytes",
    "kb",
    "mb",
    "kib",
    "mib",
    "%",
    "x",
    "e",
    "/",
    "puzzle",
    "tiles",
];
/// The words that follow their number.
const NOUNS: [&str; 13] = [
    "move",
    "moves",
    "step",
    "steps",
    "actions",
    "node",
    "nodes",
    "states",
    "expansions",
    "expanded",
    "generated",
    "popped",
    "pops",
];
/// The most words of a label.
const LONGEST_LABEL: usize = 16;

/// A figure on its line.
struct Found {
    span: Range<usize>,
    label: Label,
    value: f64,
    wording: String,
}

/// Takes the figures out of a text.
pub(super) fn find(lines: &mut [Line]) -> Vec<Part> {
    let (mut parts, mut columns, mut announced) = (Vec::new(), Vec::new(), String::new());
    let mut is_of_many = false;
    for line in lines {
        let tokens = line.tokens();
        is_of_many =
            heads_aggregates(&line.text, &tokens) || is_of_many && !line.text.contains(BOARD);
        let found: Vec<Found> = match tokens[..] {
            [] => continue,
            [only] if let Some(value) = only.number() => {
                let label = label_of(&announced.split(' ').collect::<Vec<_>>());
                let (span, wording) = (only.start..only.end(), announced.clone());
                // Under "Moves:", a number may begin a list, or give a board's size.
                let label = label.filter(|label| matches!(label, Label::Work | Label::Frontier));
                label.map(|label| Found { span, label, value, wording }).into_iter().collect()
            }
            _ => table_row(&tokens, &columns).unwrap_or_else(|| labelled(&tokens)),
        };
        let has_number = tokens.iter().any(|token| token.number().is_some());
        announced = if has_number { String::new() } else { words(&tokens).join(" ") };
        if !has_number && let Some(headings) = headings(&line.text) {
            columns = headings;
        }
        let mut counts = FxHashMap::<(Label, String), (usize, usize)>::default();
        found
            .iter()
            .for_each(|it| counts.entry((it.label, it.wording.clone())).or_default().1 += 1);
        for Found { span, label, value, wording } in found {
            let count = counts.entry((label, wording.clone())).or_default();
            let among = std::mem::replace(count, (count.0 + 1, count.1));
            let is_sound = label.is_of_a_node() || label == Label::Cost || value.round() == value;
            line.take(span.clone(), FIGURE);
            let place = Place { line: line.number, column: span.start as u32 };
            let own =
                wording.rsplit(':').next().unwrap_or_default().split(|c: char| !c.is_alphabetic());
            let is_plain = is_plain(&own.filter(|word| !word.is_empty()).collect::<Vec<_>>());
            let figure =
                Figure { place, label, value, wording, is_beside_step: false, among, is_plain };
            if is_sound && !is_of_many {
                parts.push(Part::at(line.number, span, Item::Figure(figure)));
            }
        }
    }
    parts
}

/// Whether a line heads figures that sum up many boards, as "Averages over 100 runs:" does. They go
/// on until the next board.
fn heads_aggregates(line: &str, tokens: &[Token]) -> bool {
    const STEMS: [&str; 6] = ["averag", "avg", "median", "mean of", "over all", "across all"];
    let assigns =
        |pair: &[Token]| pair[0].is(&[":", "=", "is", "was"]) && pair[1].number().is_some();
    let begins = || {
        let first = line.trim_start_matches(|c: char| !c.is_alphabetic());
        STEMS.iter().any(|it| first.starts_with(it))
            && !first.contains(|c: char| c.is_ascii_digit())
    };
    mentions(line, &STEMS)
        && (line.trim_end().ends_with(':') || mentions(line, &[" over ", " across "]) || begins())
        && !tokens.windows(2).any(assigns)
        && tokens.last().is_some_and(|it| it.number().is_none())
}

/// The value of a token, given those before it. Only one that is assigned can be negative or
/// infinite, and `:-` is how some write a colon.
fn value_of(before: &[Token], token: &Token) -> Option<f64> {
    match before {
        [.., sign] if sign.is(&[":", "="]) && token.is(&["inf", "infinity"]) => Some(f64::INFINITY),
        [.., sign, dash] if sign.is(&[":", "="]) && dash.text == "-" => {
            let is_colon = sign.text == ":" && sign.end() == dash.start;
            let is_minus = dash.end() == token.start && !is_colon;
            token.number().map(|value| if is_minus { -value } else { value })
        }
        _ => token.number(),
    }
}

/// The words among some tokens.
fn words<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    tokens.iter().filter(|token| token.is_word()).map(|token| token.text).collect()
}

/// The columns of a table from its first labelled one on, if a line heads one.
fn headings(line: &str) -> Option<Vec<(Option<Label>, String)>> {
    let wide = line.replace(['|', '\t', '│'], "  ");
    let gap = if wide.trim().contains("  ") { "  " } else { " " };
    let cells = wide.split(gap).map(str::trim).filter(|cell| !cell.is_empty()).map(|cell| {
        let words: Vec<&str> =
            cell.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty()).collect();
        (label_of(&words), cell.to_owned())
    });
    let columns: Vec<_> = cells.skip_while(|(label, _)| label.is_none()).collect();
    (columns.iter().filter(|(label, _)| label.is_some()).count() >= 2).then_some(columns)
}

/// The figures of a line that has a method, a board or a move, and then a number for each column.
fn table_row(tokens: &[Token], columns: &[(Option<Label>, String)]) -> Option<Vec<Found>> {
    let heads_row =
        |token: &Token| token.is_mask() || token.is_word() && directions(token.text).is_some();
    let rest = &tokens[tokens.iter().rposition(heads_row)?..];
    let numbers: Vec<&Token> = rest.iter().filter(|token| token.number().is_some()).collect();
    let is_row = numbers.len() == columns.len() && !words(rest).into_iter().any(is_keyword);
    let found = |(token, (label, heading)): (&Token, &(Option<Label>, String))| {
        let (span, wording) = (token.start..token.end(), heading.clone());
        Some(Found { span, label: (*label)?, value: token.number()?, wording })
    };
    is_row.then(|| numbers.into_iter().zip(columns).filter_map(found).collect())
}

/// The figures that a line's own words label.
fn labelled(tokens: &[Token]) -> Vec<Found> {
    let (mut found, mut from, mut index) = (Vec::new(), 0, 0);
    let first_word = tokens.iter().find(|token| token.is_word()).map_or("", |token| token.text);
    let first_word = if directions(first_word).is_some() { "" } else { first_word };
    while let Some(token) = tokens.get(index) {
        index += 1;
        let Some(value) = value_of(&tokens[..index - 1], token) else {
            if token.is_mask() || token.is(&[",", ";", "|"]) {
                from = index;
            }
            continue;
        };
        let before = &tokens[from.max(index.saturating_sub(2 * LONGEST_LABEL))..index - 1];
        let (nouns, label) = read_label(before, &tokens[index..]);
        let (end, all) = (index + nouns, [before, &tokens[index..index + nouns]].concat());
        let start =
            before.iter().find(|it| it.is_word() && is_keyword(it.text)).unwrap_or(token).start;
        let wording = format!("{first_word}: {}", words(&all).join(" "));
        (from, index) = (end, end);
        // A program may well negate its priorities, or count from -1.
        let label = label.filter(|it| {
            is_amount(value) || [Label::Cost, Label::Moves, Label::Length].contains(it)
        });
        match (label, &tokens[end..]) {
            // f = 3 + 5 = 8
            (Some(Label::F), [plus, h, ..])
                if plus.text == "+"
                    && let Some(estimate) = h.number() =>
            {
                let mut term = |span, label, value| {
                    found.push(Found { span, label, value, wording: wording.clone() })
                };
                term(start..token.end(), Label::G, value);
                term(h.start..h.end(), Label::H, estimate);
                (from, index) = (end + 2, end + 2);
            }
            (Some(label), _) => {
                found.push(Found { span: start..tokens[end - 1].end(), label, value, wording })
            }
            (None, _) => {}
        }
    }
    found
}

/// The label of a number, and how many of the tokens after it belong to that.
fn read_label(before: &[Token], after: &[Token]) -> (usize, Option<Label>) {
    let sign = before.iter().rev().take(2).find(|it| it.text != "-");
    let is_assigned = sign.is_some_and(|it| it.is(&[":", "=", ">", "is", "was"]));
    let next = after.iter().take(2).find(|it| it.text != "-");
    let labels_next = |length: usize| after.get(length).is_some_and(|it| it.is(&[":", "=", "("]));
    if next.is_some_and(|it| it.is(&UNITS) && !labels_next(1)) {
        return (0, None);
    }
    let (mut said, mut nouns) = (words(before), 0);
    let trailing = after.iter().take(3).take_while(|it| it.is_word()).count();
    let heads_next = after.get(trailing).is_some_and(|it| it.is(&[":", "="]))
        && after.get(trailing + 1).is_some_and(|it| it.number().is_some());
    let has_own_label = is_assigned && label_of(&said).is_some();
    if after.first().is_some_and(|it| it.is(&NOUNS)) && !heads_next && !has_own_label {
        let is_singular = after[0].is(&["move", "step", "node"]);
        nouns = 1 + after[1..trailing]
            .iter()
            .take_while(|it| {
                it.is(&NOUNS) || it.is(&["were", "explored", "visited", "in", "path", "left"])
            })
            .count();
        // Of a sentence such as "expanded 5 nodes to find 3 moves", only the noun is about a length.
        said.retain(|word| {
            after[0].text.starts_with(['n', 'e', 'g', 'p'])
                || after[0].text == "states"
                || !is_keyword(word)
        });
        said.extend(words(&after[..nouns]));
        return (nouns, label_of(&said).filter(|_| !is_singular));
    }
    let last = said.iter().rev().find(|word| !FILLERS.contains(word));
    let is_named = is_assigned || last.is_some_and(|word| is_keyword(word));
    let label = label_of(&said).filter(|_| is_named);
    // "Moves: 6 8 1" and "Steps: 1. Up" begin lists.
    let following = after.iter().take(3).find(|it| it.is_word() || it.number().is_some());
    let begins_list =
        following.is_some_and(|it| it.number().is_some() || directions(it.text).is_some());
    match label {
        Some(Label::Moves | Label::Steps) if begins_list => (nouns, None),
        Some(Label::H) if before.iter().any(|it| it.text == "+") => (nouns, Some(Label::F)),
        _ => (nouns, label),
    }
}
