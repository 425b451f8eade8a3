//! One notation for each value: flags, links, JSON and worker messages all use its `Display` and
//! `FromStr`, so nothing invalid can be deserialised. Beside that, how numbers, lists and a user's
//! own text are written in messages.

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
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// A count with its thousands grouped: `170,096`.
pub(crate) fn grouped(count: u64) -> String {
    let digits = count.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A count with its noun: `1 move`, `2,048 moves`.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(count))
}

/// The value of `7`, `-1.5`, `.5`, `3.` or `1e-3`.
///
/// The standard library's reader would add 10 KB of tables to the page. This one agrees with it on
/// up to 15 digits and 22 places, and beyond that is off by a few parts in 10^16.
pub(crate) fn decimal(text: &str) -> Option<f64> {
    let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let unsigned = number.strip_prefix(['+', '-']).unwrap_or(number);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let places = fraction.trim_end_matches('0');
    let mut digits = (whole.len() + fraction.len() > 0).then_some(0.0)?;
    for digit in whole.chars().chain(places.chars()) {
        digits = 10.0 * digits + f64::from(digit.to_digit(10)?);
    }
    let power = i64::from(exponent.parse::<i32>().ok()?) - places.len() as i64;
    let scale = (0..power.abs().min(308)).fold(1.0, |scale, _| 10.0 * scale);
    let size = if power < 0 { digits / scale } else { digits * scale };
    Some(if number.starts_with('-') { -size } else { size })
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
    fn a_decimal_is_read_as_the_standard_library_reads_it() {
        let odd =
            ["", ".", "-", "+.5", "3.", "1.2.3", "1e", "e5", "1e+2", "1_0", "--1", "1e999", "٣"];
        let numpy = (0..256).map(|tile| format!("{:.18e}", f64::from(tile)));
        let fractions = (0..2000_u64).map(|n| format!("-{}.{:07}E-{}", n * n, n * 4999, n % 9));
        for text in odd.map(str::to_owned).into_iter().chain(numpy).chain(fractions) {
            let finite = |value: Option<f64>| value.filter(|value| value.abs() < 1e300);
            assert_eq!(finite(decimal(&text)), finite(text.parse().ok()), "{text}");
        }
    }

    #[test]
    fn a_list_ends_with_its_conjunction() {
        assert_eq!(list([1], "and"), "1");
        assert_eq!(list([1, 2, 3], "or"), "1, 2 or 3");
    }

    #[test]
    fn only_a_close_name_is_suggested() {
        let names = ["manhattan", "misplaced"];
        assert_eq!(nearest("Manhatten", names), Some("manhattan"));
        assert_eq!(nearest("euclid", names), None);
    }
}
