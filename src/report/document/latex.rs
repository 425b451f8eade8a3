//! A document as LaTeX that compiles as it is, and whose tables can be copied into another.

use super::{Block, Document};
use crate::notation::join;
use crate::report::{TextTable, comparison_tables::steps};

const PREAMBLE: &str = r"% To use a table in your own document, copy it and load booktabs, graphicx and longtable.
% A table of several pages lines up once LaTeX has run twice.
\documentclass[10pt,a4paper]{article}
\usepackage[margin=18mm]{geometry}
\usepackage{booktabs,graphicx,longtable}
\setlength{\parindent}{0pt}
\setlength{\parskip}{4pt}
\begin{document}
\raggedright";

impl Document {
    /// The document, for pdfLaTeX or any later engine.
    pub fn latex(&self) -> String {
        let items = |kind: &str, items: Vec<String>| {
            let items = items.join("\n");
            format!("\\begin{{{kind}}}\\setlength{{\\itemsep}}{{0pt}}\n{items}\n\\end{{{kind}}}")
        };
        let item = |text: &String| format!("\\item {}", tex_text(text));
        let term = |(name, text): &(String, String)| {
            format!("\\item[{}] {}", tex_text(name), tex_text(text))
        };
        let blocks = self.blocks.iter().filter_map(|block| {
            Some(match block {
                Block::Heading(text) => format!("\\subsection*{{{}}}", tex_text(text)),
                Block::Subheading(text) => format!("\\subsubsection*{{{}}}", tex_text(text)),
                // TeX reads a line into a buffer of fixed size.
                Block::Note(text) if text.len() > 1000 => tex_text(text).replace(' ', "\n"),
                Block::Note(text) => tex_text(text),
                Block::List(list) => items("itemize", list.iter().map(item).collect()),
                Block::Terms(terms) => items("description", terms.iter().map(term).collect()),
                Block::Table(cells) => table(cells),
                Block::Steps(task, moves, naming) => table(&steps(task, moves, *naming)),
                Block::Boards(_) | Block::Chart(_) | Block::Link { .. } => return None,
            })
        });
        let (title, body) = (tex_text(&self.title), join(blocks, "\n\n"));
        format!("{PREAMBLE}\n\\section*{{{title}}}\n\n{body}\n\n\\end{{document}}\n")
    }
}

/// Text that stays text. A character that pdfLaTeX's default fonts lack is given by its number.
pub(crate) fn tex_text(text: &str) -> String {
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
            '≤' => escaped += r"$\le$",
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

/// A table that fits a page is a `tabular`, shrunk if it is too wide. A longer one is a `longtable`.
fn table(table: &TextTable) -> String {
    const LINES_A_PAGE: usize = 50;
    /// About how many characters a line holds.
    const LINE: usize = 130;
    let height = |row: &Vec<String>| row.iter().map(|cell| cell.len() / 44 + 1).max().unwrap_or(1);
    let (headings, rows) = (&table.rows[0], &table.rows[1..]);
    let is_long = rows.iter().map(height).sum::<usize>() > LINES_A_PAGE;
    // A column of words wraps if it would take more than this share of the line.
    let share = if is_long && headings.len() > 6 { 0.15 } else { 0.34 };
    let is_wide = |column: usize| {
        rows.iter().any(|row| row[column].chars().count() as f64 > share * LINE as f64)
    };
    let wraps: Vec<bool> = (0..headings.len()).map(|c| c < table.words && is_wide(c)).collect();
    let columns = wraps.iter().enumerate().map(|(column, wraps)| match column < table.words {
        true if *wraps => format!("p{{{share}\\linewidth}}"),
        true => "l".to_owned(),
        false => "r".to_owned(),
    });
    // A formula has no spaces at which to break.
    let cell = |(text, wraps): (&String, &bool)| match wraps {
        true => join(tex_text(text).split_inclusive(['_', ',', '(', '+']), r"\allowbreak{}"),
        false => tex_text(text),
    };
    let line = |row: &Vec<String>| join(row.iter().zip(&wraps).map(cell), " & ") + " \\\\\n";
    // A gloss goes under its heading, to save width.
    let headings = headings.iter().map(|heading| match tex_text(heading).split_once(" (") {
        Some((name, gloss)) => format!("\\shortstack[r]{{\\strut {name}\\\\({gloss}}}"),
        None => tex_text(heading),
    });
    let between = if table.groups().any(|group| group.len() > 1) { "\\midrule\n" } else { "" };
    let body = join(table.groups().map(|group| join(group.iter().map(line), "")), between);
    let (columns, headings) = (join(columns, ""), join(headings, " & "));
    let head = format!("{{@{{}}{columns}@{{}}}}\n\\toprule\n{headings} \\\\\n\\midrule");
    match is_long {
        true => format!(
            "{{\\footnotesize\\setlength{{\\tabcolsep}}{{3pt}}\n\\begin{{longtable}}[l]{head}\n\\endhead\n\
             {body}\\bottomrule\n\\end{{longtable}}}}"
        ),
        false => format!(
            "\\resizebox{{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}}{{!}}{{\\small\n\
             \\begin{{tabular}}{head}\n{body}\\bottomrule\n\\end{{tabular}}}}"
        ),
    }
}
