//! One notation for each value: flags, links, JSON and worker messages all use its `Display` and
//! `FromStr`, so nothing invalid can be deserialised. Beside that, how numbers, lists and a user's
//! own text are written in messages.

use std::fmt::Display;

use rustc_hash::FxHashMap;
use thousands::Separable;

/// Implements `Serialize` through `Display`, and `Deserialize` through `FromStr`.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = <String as serde::Deserialize>::deserialize(deserializer)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

/// Joins items with a separator.
pub(crate) fn join<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

/// Lists items as a sentence does: `1`, `1 and 2`, `1, 2 and 3`.
pub(crate) fn list<T: ToString>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [rest @ .., last] if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// Lists the first few of any number of items: `4, 9, 12 and 80 more`.
pub(crate) fn short_list<T: ToString>(items: &[T]) -> String {
    let (named, rest) = items.split_at(items.len().min(3));
    let more = (!rest.is_empty()).then(|| format!("{} more", grouped(rest.len())));
    list(named.iter().map(T::to_string).chain(more), "and")
}

/// A count with its thousands grouped: `170,096`.
pub(crate) fn grouped(count: impl Display) -> String {
    count.separate_with_commas()
}

/// A count with its noun: `1 move`, `2,048 moves`.
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = grouped(count);
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// The runs of digits in a text, whatever lies between them.
pub(crate) fn digit_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty())
}

/// The start of a user's text, short and printable enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let printable = |c: char| if c.is_control() { '\u{fffd}' } else { c };
    let mut excerpt: String = text.chars().take(LONGEST).map(printable).collect();
    if text.chars().nth(LONGEST).is_some() {
        excerpt.push('…');
    }
    excerpt
}

/// The [`excerpt`] of each name. Where that would make different names alike, each shows its end
/// too, and failing that its number in the list.
pub(crate) fn distinct_excerpts(names: impl Iterator<Item = String>) -> Vec<String> {
    let both_ends = |name: &str| {
        let (head, last) = (name.chars().take(18), name.chars().count().saturating_sub(21));
        excerpt(&head.chain(['…']).chain(name.chars().skip(last)).collect::<String>())
    };
    let names: Vec<String> = names.collect();
    let mut shown: Vec<String> = names.iter().map(|name| excerpt(name)).collect();
    for index in mistakable(&names, &shown) {
        shown[index] = both_ends(&names[index]);
    }
    for index in mistakable(&names, &shown) {
        shown[index] = format!("{} ({})", excerpt(&names[index]), index + 1);
    }
    shown
}

/// The indices of the names that are shown just as some other name is.
fn mistakable(names: &[String], shown: &[String]) -> Vec<usize> {
    // For each text shown: the one name that it stands for, or none if there are several.
    let mut meant: FxHashMap<&String, Option<&String>> = FxHashMap::default();
    for (name, text) in names.iter().zip(shown) {
        meant.entry(text).or_insert(Some(name)).take_if(|other| *other != name);
    }
    (0..names.len()).filter(|&index| meant[&shown[index]].is_none()).collect()
}

/// The name that a misspelt `word` most likely meant, if one is close.
pub(crate) fn nearest<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = excerpt(word).to_ascii_lowercase();
    names
        .into_iter()
        .map(|name| (strsim::damerau_levenshtein(&word, name), name))
        .filter(|&(edits, name)| edits <= name.len().div_ceil(3))
        .min_by_key(|&(edits, _)| edits)
        .map(|(_, name)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_grouped() {
        let texts = [0, 999, 1_000, 93_973_245].map(grouped);
        assert_eq!(texts, ["0", "999", "1,000", "93,973,245"]);
    }

    #[test]
    fn a_list_ends_with_its_conjunction() {
        assert_eq!(list([1], "and"), "1");
        assert_eq!(list([1, 2, 3], "or"), "1, 2 or 3");
    }

    #[test]
    fn names_that_differ_anywhere_are_shown_differently() {
        let long = "x".repeat(45);
        let shown =
            |ends: [&str; 2]| distinct_excerpts(ends.map(|it| long.clone() + it).into_iter());
        assert_eq!(shown(["a", "a"]), [excerpt(&long), excerpt(&long)]);
        assert!(shown(["a", "b"])[1].ends_with("xb"));
        assert!(shown([&format!("a{long}"), &format!("b{long}")])[1].ends_with("x… (2)"));
    }

    #[test]
    fn only_a_close_name_is_suggested() {
        let names = ["manhattan", "misplaced"];
        assert_eq!(nearest("Manhatten", names), Some("manhattan"));
        assert_eq!(nearest("euclid", names), None);
    }
}
