//! Bytes to text, in whichever encoding and with whichever line ends they were saved.

/// The text of a file, with `\n` for every line end and ASCII for full-width digits.
///
/// UTF-8, UTF-16 and UTF-32 are told apart by their byte-order mark, or else by where their zero
/// bytes fall. Bytes that are none of them are taken as Windows-1252.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [1..=255, 0, 0, 0, 1..=255, 0, 0, 0, ..] => {
            utf32(bytes, u32::from_le_bytes)
        }
        [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=255, ..] => utf32(bytes, u32::from_be_bytes),
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8_or_windows_1252(bytes),
    };
    let mut clean = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\r' => {
                // A file converted twice ends its lines with `\r\r\n`.
                if chars.peek() == Some(&'\r') && chars.clone().nth(1) == Some('\n') {
                    chars.next();
                }
                chars.next_if_eq(&'\n');
                clean.push('\n');
            }
            '\u{85}' | '\u{2028}' | '\u{2029}' => clean.push('\n'),
            // Invisible: byte-order marks, zero-width and direction marks, and DOS's end of file.
            '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{1a}' => {}
            '０'..='９' => clean.extend(char::from_digit(c as u32 - '０' as u32, 10)),
            _ => clean.push(c),
        }
    }
    clean
}

/// Decodes four bytes a character.
fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let units = bytes.as_chunks().0.iter().map(|&chunk| unit(chunk));
    units.map(|unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Decodes two bytes a unit.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().map(|&chunk| unit(chunk));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Keeps what is valid UTF-8, and takes each other byte as Windows-1252.
fn utf8_or_windows_1252(bytes: &[u8]) -> String {
    /// Bytes 0x80 to 0x9f, the only ones at which Windows-1252 departs from Unicode's numbering.
    const DEPARTURES: &str = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| {
            DEPARTURES.chars().nth(usize::from(byte & 0x7f)).unwrap_or(char::from(byte))
        }));
    }
    text
}

/// What kind of file this is, if it is a common one that holds no plain text.
pub(super) fn binary_kind(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [b'P', b'K', 3, 4, ..] => Some("a workbook, a document or a zip archive"),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Some("an Excel or Word file"),
        [0x1f, 0x8b, ..] => Some("a gzip archive"),
        [b'%', b'P', b'D', b'F', ..] => Some("a PDF"),
        [b'{', b'\\', b'r', b't', b'f', ..] => Some("a rich-text document"),
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => Some("a picture"),
        _ => None,
    }
}
