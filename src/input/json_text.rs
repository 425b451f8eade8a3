//! JSON handled as slices of its text, not as a tree. That keeps each value's line known, and a big
//! file small in memory.

use serde::de::IgnoredAny;

/// Rewrites what people take for JSON as JSON, keeping every line where it is: single quotes,
/// tuples, `None`, comments, code fences and trailing commas.
pub(super) fn strict(text: &str) -> String {
    let mut json = String::with_capacity(text.len());
    // The place of a comma that no value has followed yet.
    let mut comma = None;
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        let mut length = c.len_utf8();
        let python = [("None", "null"), ("True", "true"), ("False", "false")];
        if c.is_whitespace() {
            json.push(if c == '\n' { c } else { ' ' });
        } else if c == '#' || rest.starts_with("//") || rest.starts_with("```") {
            length = rest.find('\n').unwrap_or(rest.len());
        } else {
            if let (Some(at), ']' | ')' | '}') = (comma, c) {
                json.replace_range(at..=at, " ");
            }
            comma = (c == ',').then_some(json.len());
            match (c, python.iter().find(|(word, _)| rest.starts_with(word))) {
                ('"' | '\'', _) => length = copy_string(rest, c, &mut json),
                ('(', _) => json.push('['),
                (')', _) => json.push(']'),
                (_, Some((word, meaning))) => {
                    json.push_str(meaning);
                    length = word.len();
                }
                _ => json.push(c),
            }
        }
        rest = &rest[length..];
    }
    json
}

/// Copies the string at the start of `text` with double quotes, and returns its length there.
fn copy_string(text: &str, quote: char, json: &mut String) -> usize {
    json.push('"');
    let mut escaped = false;
    for (at, c) in text.char_indices().skip(1) {
        match c {
            '\n' => return at,
            _ if c == quote && !escaped => {
                json.push('"');
                return at + 1;
            }
            '"' if !escaped => json.push('\\'),
            '\'' if escaped => drop(json.pop()),
            _ => {}
        }
        json.push(c);
        escaped = c == '\\' && !escaped;
    }
    text.len()
}

/// The items of a valid array, or the keys and values in turn of a valid object.
pub(crate) fn children(value: &str) -> impl Iterator<Item = &str> {
    let mut rest = value.strip_prefix(['[', '{']).unwrap_or_default();
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches([' ', '\n', ',', ':']);
        rest.strip_prefix([']', '}']).is_none().then_some(())?;
        let mut stream = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
        stream.next()?.ok()?;
        let child;
        (child, rest) = rest.split_at(stream.byte_offset());
        Some(child)
    })
}

/// The keys and values of a valid object.
pub(crate) fn members(object: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut children = children(object);
    std::iter::from_fn(move || Some((children.next()?, children.next()?)))
}

/// A valid value as plain text: a string's contents, or anything else on one line.
pub(crate) fn plain_text(value: &str) -> String {
    let Some(mut rest) = value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) else {
        return value.replace('\n', " ");
    };
    // Escapes count in UTF-16, where one character may take two of them.
    let mut units = Vec::new();
    while let Some((plain, escape)) = rest.split_once('\\') {
        let code = escape.get(1..5).and_then(|digits| u16::from_str_radix(digits, 16).ok());
        let (unit, length) = match (escape.bytes().next().unwrap_or_default(), code) {
            (b'u', Some(code)) => (code, 5),
            (b'b', _) => (0x8, 1),
            (b't', _) => (0x9, 1),
            (b'n', _) => (0xa, 1),
            (b'f', _) => (0xc, 1),
            (b'r', _) => (0xd, 1),
            (sign, _) => (sign.into(), 1),
        };
        units.extend(plain.encode_utf16());
        units.push(unit);
        rest = escape.get(length..).unwrap_or_default();
    }
    String::from_utf16_lossy(&units) + rest
}
