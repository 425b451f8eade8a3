//! What textbooks and assignments call the heuristics.

/// Each with the name that it stands for. The numbers are Russell and Norvig's.
const ALIASES: [(&str, &str); 6] = [
    ("h1", "misplaced"),
    ("hamming", "misplaced"),
    ("misplaced_tiles", "misplaced"),
    ("h2", "manhattan"),
    ("manhattan_distance", "manhattan"),
    ("linear_conflicts", "linear_conflict"),
];

/// The name that a word in lower case stands for: the word itself, unless it is an alias.
pub(super) fn resolve(word: &str) -> &str {
    ALIASES.iter().find(|(alias, _)| *alias == word).map_or(word, |(_, name)| name)
}

/// The aliases that a misspelling can resemble. `h3` is no slip for `h1`.
pub(super) fn spelt_out<'a>() -> impl Iterator<Item = &'a str> {
    ALIASES.into_iter().map(|(alias, _)| alias).filter(|alias| alias.len() > 2)
}
