//! Finding the names of methods and heuristics.

use std::ops::Range;

use super::lines::{Line, METHOD, mentions};
use super::part::{Item, Part};
use crate::heuristic::Heuristic;
use crate::mark::answer::MethodName;
use crate::search::Method;

/// The families whose names may be a part of a longer one's, as in "bidirectional BFS".
const ANY_PLAIN: &[&str] = &["idastar", "ids", "astar", "greedy", "ucs", "bfs", "dfs"];

/// Each family, its names, and the families whose names may be a part of its own.
const FAMILIES: [(&str, &[&str], &[&str]); 14] = [
    (MethodName::OTHER, &["beam", "weighted a*"], ANY_PLAIN),
    ("bidirectional", &["bidirectional", "bi directional", "meet in the middle"], ANY_PLAIN),
    ("dls", &["depth limited", "dls"], ANY_PLAIN),
    ("rbfs", &["recursive best first", "rbfs"], ANY_PLAIN),
    ("smastar", &["sma*", "smastar", "sma star", "memory bounded"], ANY_PLAIN),
    ("hill", &["hill climbing", "hillclimbing", "steepest descent", "steepest ascent"], ANY_PLAIN),
    ("annealing", &["annealing"], ANY_PLAIN),
    (
        "idastar",
        &["ida*", "ida star", "idastar", "ida", "iterative deepening a*"],
        &["ids", "astar"],
    ),
    ("ids", &["iterative deepening", "ids", "iddfs", "id dfs"], &["dfs"]),
    ("astar", &["a*", "a star", "astar", "ast"], &[]),
    ("greedy", &["greedy", "gbfs", "gbf", "best first"], &["bfs"]),
    ("ucs", &["uniform cost", "ucs", "dijkstra"], &[]),
    ("bfs", &["breadth first", "bfs"], &[]),
    ("dfs", &["depth first", "dfs"], &[]),
];

/// Each heuristic by a word of its name. Linear conflict includes Manhattan distance, so it is first.
const HEURISTICS: [(&str, &str); 7] = [
    ("conflict", "linear_conflict"),
    ("manhattan", "manhattan"),
    ("misplaced", "misplaced"),
    ("hamming", "misplaced"),
    ("euclidean", "sum(sqrt(dx*dx+dy*dy))"),
    ("nilsson", "nilsson"),
    ("gaschnig", "gaschnig"),
];

/// With one of these, a method says that it needn't be optimal.
const INFLATED: [&str; 8] =
    ["weight =", "weight=", "(w=", " w=", " w =", "not admissible", "inadmissible", "squared"];

/// Takes the name of a method out of each line that has just one.
pub(super) fn find(lines: &mut [Line]) -> Vec<Part> {
    let part = |line: &mut Line| {
        line.text.contains(char::is_alphabetic).then_some(())?;
        let (name, spans) = as_we_write_it(&line.text).or_else(|| in_words(&line.text))?;
        spans.iter().for_each(|span| line.take(span.clone(), METHOD));
        let pieces = spans.iter().map(|span| (line.number, span.clone())).collect();
        Some(Part { pieces, ..Part::at(line.number, spans[0].clone(), Item::Method(name)) })
    };
    lines.iter_mut().filter_map(part).collect()
}

/// A method that is written as in a flag, such as `astar:1.5*manhattan`.
fn as_we_write_it(line: &str) -> Option<(MethodName, Vec<Range<usize>>)> {
    let words = line.split([' ', '\t', '"']).map(|word| word.trim_end_matches([':', ',', '.']));
    words.filter(|word| word.find(':').is_some_and(|colon| colon > 1)).find_map(|word| {
        let (method, start) = (word.parse::<Method>().ok()?, line.find(word)?);
        let (family, heuristic) = (Some(method.family().name), method.heuristic().cloned());
        let span = start..start + word.len();
        Some((
            MethodName { family, heuristic, values: Some(method.values()), variant: None },
            vec![span],
        ))
    })
}

/// Where a name stands in a line as a word of its own.
fn place_of(name: &str, line: &str) -> Option<Range<usize>> {
    let mut spans = line.match_indices(name).map(|(start, _)| start..start + name.len());
    spans.find(|it| {
        // After a slash it is a folder's name, as in a shell's prompt.
        !line[..it.start].ends_with(|c: char| c.is_alphanumeric() || matches!(c, '/' | '\\'))
            && !line[it.end..].starts_with(char::is_alphabetic)
    })
}

/// The one method or heuristic that a line's words name.
fn in_words(line: &str) -> Option<(MethodName, Vec<Range<usize>>)> {
    let line = line.replace(['-', '_'], " ");
    let (mut families, mut included) = (Vec::new(), Vec::<&str>::new());
    for (family, names, parts) in FAMILIES {
        let span = names.iter().find_map(|name| place_of(name, &line));
        // A* is a best-first search too.
        let is_kind = family == "greedy" && !families.is_empty() && !mentions(&line, &names[..3]);
        if let Some(span) = span.filter(|_| !included.contains(&family) && !is_kind) {
            families.push((family, span));
            included.extend(parts);
        }
    }
    let named = |&(word, name): &(&str, &'static str)| Some((name, place_of(word, &line)?));
    let mut heuristics: Vec<_> = HEURISTICS.iter().filter_map(named).collect();
    heuristics.dedup_by(|later, first| later.0 == first.0 || first.0 == "linear_conflict");
    // "Manhattan distance: 8" gives a value, and needn't be the search's heuristic.
    let is_value = line.contains(|c: char| c.is_ascii_digit())
        && !mentions(&line, &["node", "state", "expan", "move", "step", "depth"]);
    let heuristic = heuristics.first().filter(|_| !(is_value && families.is_empty()));
    if families.len() > 1 || heuristics.len() > 1 || families.is_empty() && heuristic.is_none() {
        return None;
    }

    let (mut name, mut spans) = (MethodName::default(), Vec::new());
    if let Some((family, mut span)) = families.pop() {
        name.variant = line[span.end..].chars().next().filter(char::is_ascii_digit);
        span.end += usize::from(name.variant.is_some());
        name.family = Some(family);
        spans.push(span);
    }
    if let Some((written, span)) = heuristic {
        let before = &line[..span.start];
        let weighted = format!("weighted_{written}").parse::<Heuristic>().ok();
        name.heuristic = weighted.filter(|_| before.contains("weighted")).or(written.parse().ok());
        // A multiple of a heuristic promises nothing.
        if before.strip_suffix('*').is_some_and(|it| it.ends_with(|c: char| c.is_ascii_digit())) {
            name.family = Some(MethodName::OTHER);
        }
        spans.push(span.clone());
    }
    // Guided from both ends in some way of its own, it need not be MM.
    let is_guided = name.heuristic.is_some() || mentions(&line, &["a*", "star", "greedy", "best"]);
    if name.family.is_some() && mentions(&line, &INFLATED)
        || name.family == Some("bidirectional") && is_guided
    {
        name.family = Some(MethodName::OTHER);
    }
    Some((name, spans))
}

/// Drops the names of a menu: different methods on neighbouring lines that say nothing else.
pub(super) fn drop_menus(parts: &mut Vec<Part>) {
    let is_alone = |index: usize| {
        parts.get(index + 1).is_none_or(|it| it.place.line > parts[index].place.line)
    };
    let are_choices = |index: usize| match (&parts[index].item, &parts[index + 1].item) {
        (Item::Method(one), Item::Method(next)) => {
            let is_near = parts[index + 1].place.line <= parts[index].place.line + 1;
            is_near && is_alone(index + 1) && one.contradicts(next)
        }
        _ => false,
    };
    let mut kept = vec![true; parts.len()];
    for index in (0..parts.len().saturating_sub(1)).filter(|&index| are_choices(index)) {
        kept[index..=index + 1].fill(false);
    }
    let mut kept = kept.into_iter();
    parts.retain(|_| kept.next() == Some(true));
}
