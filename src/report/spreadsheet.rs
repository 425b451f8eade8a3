//! Records as CSV, with the same fields as their JSON.

use std::io::{self, Write};

use serde_json::Value;

use crate::notation::join;

/// Writes records of one type as rows, under a header that the first supplies.
#[derive(Debug, Default)]
pub(crate) struct CsvWriter {
    has_header: bool,
}

impl CsvWriter {
    /// Writes a record. A list becomes one cell, and a nested object gives a column to each field.
    pub fn write(&mut self, out: &mut dyn Write, record: &impl serde::Serialize) -> io::Result<()> {
        let mut columns = Vec::new();
        flatten("", &serde_json::to_value(record)?, &mut columns);
        let mut writer = csv::Writer::from_writer(Vec::new());
        if !std::mem::replace(&mut self.has_header, true) {
            writer.write_record(columns.iter().map(|(name, _)| name))?;
        }
        writer.write_record(columns.iter().map(|(_, cell)| cell))?;
        out.write_all(&writer.into_inner().map_err(|error| error.into_error())?)
    }
}

/// Appends the name and the cell of each column that a value makes.
fn flatten(name: &str, value: &Value, columns: &mut Vec<(String, String)>) {
    let cell = match value {
        Value::Object(fields) => {
            return fields.iter().for_each(|(name, value)| flatten(name, value, columns));
        }
        Value::Null => String::new(),
        Value::String(text) => inert(text),
        Value::Array(items) => join(items, " "),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
    };
    columns.push((name.to_owned(), cell));
}

/// Text that no spreadsheet will run as a formula.
fn inert(text: &str) -> String {
    let is_formula =
        text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{text}") } else { text.to_owned() }
}
