//! Records as JSON lines, or as CSV with the same fields.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use crate::input::json_text::{children, members, plain_text};
use crate::notation::join;

/// Writes records of one type, a line for each.
#[derive(Debug)]
pub(crate) struct RecordWriter {
    is_csv: bool,
    has_header: bool,
}

impl RecordWriter {
    /// One object a line.
    pub fn json() -> Self {
        Self { is_csv: false, has_header: false }
    }

    /// Rows under a header that the first record supplies. A list becomes one cell, and a nested
    /// object gives a column to each field.
    pub fn csv() -> Self {
        Self { is_csv: true, has_header: false }
    }

    /// Writes a record.
    pub fn write(&mut self, out: &mut dyn Write, record: &impl Serialize) -> io::Result<()> {
        let mut json = Vec::new();
        record.serialize(&mut Serializer::with_formatter(&mut json, Decimals))?;
        self.write_json(out, &String::from_utf8_lossy(&json))
    }

    /// Writes each of some records.
    pub fn write_all(
        &mut self,
        out: &mut dyn Write,
        mut records: impl Iterator<Item: Serialize>,
    ) -> io::Result<()> {
        records.try_for_each(|record| self.write(out, &record))
    }

    /// Writes a record that is given as JSON. Making CSV from that keeps the two formats alike.
    fn write_json(&mut self, out: &mut dyn Write, json: &str) -> io::Result<()> {
        if !self.is_csv {
            return writeln!(out, "{json}");
        }
        let (mut names, mut cells) = (Vec::new(), Vec::new());
        flatten(json, &mut names, &mut cells);
        if !std::mem::replace(&mut self.has_header, true) {
            writeln!(out, "{}", names.join(","))?;
        }
        writeln!(out, "{}", cells.join(","))
    }
}

/// Writes fractions as the standard library does. Serde's own way would add 10 KB to the page.
struct Decimals;

impl Formatter for Decimals {
    fn write_f64<W: Write + ?Sized>(&mut self, out: &mut W, value: f64) -> io::Result<()> {
        write!(out, "{value}{}", if value.fract() == 0.0 { ".0" } else { "" })
    }
}

/// Appends the name and the cell of each column that an object makes.
fn flatten(object: &str, names: &mut Vec<String>, cells: &mut Vec<String>) {
    for (name, value) in members(object) {
        match value.as_bytes() {
            [b'{', ..] => {
                flatten(value, names, cells);
                continue;
            }
            [b'[', ..] => cells.push(join(children(value), " ")),
            [b'"', ..] => cells.push(text_cell(plain_text(value))),
            b"null" => cells.push(String::new()),
            _ => cells.push(value.to_owned()),
        }
        names.push(plain_text(name));
    }
}

/// Text as a cell that no spreadsheet will split, or run as a formula.
fn text_cell(mut text: String) -> String {
    if text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']) {
        text.insert(0, '\'');
    }
    match text.contains([',', '"', '\r', '\n']) {
        true => format!("\"{}\"", text.replace('"', "\"\"")),
        false => text,
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::prelude::*;
    use serde_json::{Value, json};

    use super::*;

    proptest! {
        #[test]
        fn other_readers_get_back_what_was_written(text in "a(?s:.|[\",\r\n])*", number in 0.0..1e9_f64) {
            let number = (number * 1e3).round() / 1e6;
            let record = json!({"text": text, "inner": {"number": number, "none": null}, "list": [1, 2]});
            let (mut line, mut table) = (Vec::new(), Vec::new());
            RecordWriter::json().write(&mut line, &record)?;
            RecordWriter::csv().write(&mut table, &record)?;
            prop_assert_eq!(serde_json::from_slice::<Value>(&line)?, record);
            let mut reader = csv::Reader::from_reader(&table[..]);
            prop_assert_eq!(reader.headers()?, vec!["text", "number", "none", "list"]);
            let rows: Vec<(String, f64, String, String)> = reader.deserialize().collect::<Result<_, _>>()?;
            prop_assert_eq!(rows, [(text, number, String::new(), "1 2".to_owned())]);
        }
    }
}
