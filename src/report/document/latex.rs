//! A document as LaTeX that compiles as it is, and whose tables can be copied into another.

use super::{Block, Document, Table};
use crate::notation::join;
use crate::report::tables;

const PREAMBLE: &str = r"% To use a table in your own document, copy it and load booktabs and longtable.
\documentclass[10pt,a4paper]{article}
\usepackage[margin=18mm]{geometry}
\usepackage{booktabs,longtable}
\setlength{\parindent}{0pt}
\setlength{\parskip}{4pt}
\begin{document}
\raggedright";

impl Document {
    /// The document, for pdfLaTeX or any later engine.
    pub fn latex(&self) -> String {
        let items = |kind: &str, items: Vec<String>| {
            format!(
                "\\begin{{{kind}}}\\setlength{{\\itemsep}}{{0pt}}\n{}\n\\end{{{kind}}}",
                items.join("\n")
            )
        };
        let blocks = self.blocks.iter().filter_map(|block| {
            Some(match block {
                Block::Heading(text) => format!("\\subsection*{{{}}}", escape(text)),
                Block::Subheading(text) => format!("\\subsubsection*{{{}}}", escape(text)),
                // TeX reads a line into a buffer of fixed size.
                Block::Note(text) if text.len() > 1000 => escape(text).replace(' ', "\n"),
                Block::Note(text) => escape(text),
                Block::List(list) => items(
                    "itemize",
                    list.iter().map(|item| format!("\\item {}", escape(item))).collect(),
                ),
                Block::Terms(terms) => {
                    let term = |(name, text): &(String, String)| {
                        format!("\\item[{}] {}", escape(name), escape(text))
                    };
                    items("description", terms.iter().map(term).collect())
                }
                Block::Table(cells) => table(cells),
                Block::Steps(task, moves, naming) => table(&tables::steps(task, moves, *naming)),
                Block::Boards(_) | Block::Chart(_) | Block::Link { .. } => return None,
            })
        });
        let (title, body) = (escape(&self.title), join(blocks, "\n\n"));
        format!("{PREAMBLE}\n\\section*{{{title}}}\n\n{body}\n\n\\end{{document}}\n")
    }
}

/// Text that stays text. A character that pdfLaTeX's default fonts lack is given by its number.
fn escape(text: &str) -> String {
    // After `\\`, a star would be read as part of that command.
    let mut escaped = String::from(if text.trim_start().starts_with('*') { "{}" } else { "" });
    for c in text.chars() {
        match c {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => escaped.extend(['\\', c]),
            '[' | ']' | '`' => escaped.extend(['{', c, '}']),
            '-' if escaped.ends_with('-') => escaped += "{}-",
            '\\' => escaped += r"\textbackslash{}",
            '^' => escaped += r"\^{}",
            '~' => escaped += r"\~{}",
            '<' => escaped += r"\textless{}",
            '>' => escaped += r"\textgreater{}",
            '|' => escaped += r"\textbar{}",
            '–' => escaped += "--",
            '…' => escaped += r"\dots{}",
            '×' => escaped += r"$\times$",
            _ if c.is_whitespace() => escaped.push(' '),
            ' '..='~' => escaped.push(c),
            'À'..='ÿ' if !"ÐÞðþ÷".contains(c) => escaped.push(c),
            _ if "ĀāĂăĆćČčĎďĒēĚěĞğĪīİıŁłŃńŇňŌōŐőŒœŘřŚśŞşŠšŤťŪūŮůŰűŹźŻżŽž‘’“”—".contains(c) => {
                escaped.push(c)
            }
            _ => escaped += &format!("(U+{:04X})", u32::from(c)),
        }
    }
    escaped
}

fn table(table: &Table) -> String {
    /// A column with a longer cell than this wraps.
    const WIDEST: usize = 44;
    let columns = (0..table.headings.len()).map(|column| match column < table.words {
        true if table.rows.iter().any(|row| row[column].chars().count() > WIDEST) => {
            r"p{0.36\linewidth}"
        }
        true => "l",
        false => "r",
    });
    let line = |row: &Vec<String>| join(row.iter().map(|cell| escape(cell)), " & ") + " \\\\\n";
    // A gloss goes under its heading, so that the table fits the page.
    let headings = table.headings.iter().map(|heading| match escape(heading).split_once(" (") {
        Some((name, gloss)) => format!("\\shortstack[r]{{{name}\\\\({gloss}}}"),
        None => escape(heading),
    });
    let between = if table.groups().any(|group| group.len() > 1) { "\\midrule\n" } else { "" };
    format!(
        "{{\\footnotesize\\setlength{{\\tabcolsep}}{{4pt}}\n\\begin{{longtable}}[l]{{@{{}}{}@{{}}}}\n\\toprule\n\
         {} \\\\\n\\midrule\n\\endhead\n{}\\bottomrule\n\\end{{longtable}}}}",
        join(columns, ""),
        join(headings, " & "),
        join(table.groups().map(|group| join(group.iter().map(line), "")), between)
    )
}
