//! The things on a line that could be cells of a board.

use std::ops::Range;

/// What programs print for the blank, beside 0.
const BLANKS: [&str; 17] = [
    "b", "x", "e", "_", "__", "*", "**", ".", "-", "--", "#", "-1", "none", "null", "blank", "□",
    "·",
];

/// A tile's number, or the blank as 0.
#[derive(Clone, Debug)]
pub(super) struct Cell {
    pub value: u32,
    pub span: Range<usize>,
    /// The column in which it ends, on a screen.
    pub column: usize,
    /// Whether a bracket or a slash comes just before it, as before a row.
    pub opens: bool,
}

/// Whether a character may stand between the cells of one board.
fn separates(c: char) -> bool {
    c.is_whitespace() || ",;|[](){}'\"/".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c)
}

/// The value of a word that is one cell. NumPy ends its numbers with a point.
fn value_of(word: &str) -> Option<u32> {
    let digits = word.strip_suffix(".0").or(word.strip_suffix('.')).unwrap_or(word);
    let number = digits.parse().ok().filter(|_| digits.bytes().all(|it| it.is_ascii_digit()));
    number.or(BLANKS.contains(&word).then_some(0))
}

/// The cells of a word with nothing between them, as in `134862705` or `8_4`.
fn glued(word: &str) -> Option<Vec<u32>> {
    let word = word.strip_suffix('.').unwrap_or(word);
    let cells = (0..word.len()).map(|index| value_of(word.get(index..=index)?));
    let cells: Vec<u32> =
        (3..=10).contains(&word.len()).then(|| cells.collect::<Option<_>>())??;
    (1..cells.len()).all(|index| !cells[..index].contains(&cells[index])).then_some(cells)
}

/// The runs of cells on a line. Unless `has_long_tiles`, a word of three digits is three cells.
pub(super) fn runs(line: &str, has_long_tiles: bool) -> Vec<Vec<Cell>> {
    /// So few digits before "nodes" are a count, and not a row.
    const SHORT: usize = 4;
    if !line.contains(|c: char| c.is_ascii_digit()) {
        return Vec::new();
    }
    // A quoted space is a blank. Each replacement keeps the length.
    let line = line.replace("' '", " _ ").replace("\" \"", " _ ").replace("''", "_ ");
    let (mut runs, mut word, mut opens, mut column) = (vec![Vec::new()], 0, false, 0);
    let is_digit_at = |index: usize| line.as_bytes().get(index).is_some_and(u8::is_ascii_digit);
    for (index, c) in line.char_indices().chain([(line.len(), ':')]) {
        let joins_digits =
            c == '-' && index > 0 && is_digit_at(index - 1) && is_digit_at(index + 1);
        let mut ends_run =
            matches!(c, ':' | '=' | '<' | '>' | '→') || line[index..].starts_with("->");
        if separates(c) || joins_digits || ends_run {
            let (text, run) = (&line[word..index], runs.last_mut().expect("there is one"));
            let is_count = [" nodes", " states"].iter().any(|it| line[index..].starts_with(it));
            let is_number = has_long_tiles || is_count && text.len() <= SHORT;
            if let Some(values) = glued(text).filter(|_| !is_number) {
                run.extend(values.into_iter().enumerate().map(|(at, value)| Cell {
                    value,
                    span: word + at..word + at + 1,
                    column: column + at + 1 - text.len(),
                    opens: at == 0,
                }));
            } else if let Some(value) = value_of(text) {
                run.push(Cell { value, span: word..index, column, opens });
            } else {
                ends_run |= !text.is_empty();
            }
            opens = opens && text.is_empty() || "[({/".contains(c);
            word = index + c.len_utf8();
            if ends_run && !run.is_empty() {
                runs.push(Vec::new());
            }
        }
        column = if c == '\t' { (column / 8 + 1) * 8 } else { column + 1 };
    }
    runs.pop();
    runs
}
