//! The results of a comparison, a page of boards at a time.

use yew::prelude::*;

use super::entry::{COLUMNS, Props, Rows};
use crate::web::app::PageProps;
use crate::web::components::markup::{Attribute, keyed, text, wrap};
use crate::web::components::{Figure, term, use_pages};

/// About how many runs are drawn at once.
const RUNS_A_PAGE: usize = 100;
/// About how many more runs are drawn in each frame, until the page is full.
const RUNS_A_FRAME: usize = 4;
/// About how many tiles are drawn at once.
const TILES_A_PAGE: usize = 1600;
/// Two methods stand side by side, with each board's working in view, for up to this many boards.
const MOST_PAIRED: usize = 12;

/// Draws the boards of the present page.
#[component]
pub(super) fn Table(PageProps { session, results, act }: &PageProps) -> Html {
    let (sheet, lab) = (&session.sheet, results.lab());
    let methods = sheet.methods.len();
    let per_page = (RUNS_A_PAGE / methods).min(TILES_A_PAGE / session.size().cells());
    let is_paired = methods == 2 && sheet.rows.len() <= MOST_PAIRED;
    let per_frame = if is_paired { 1 } else { RUNS_A_FRAME / methods };
    let (drawn, pager) = use_pages(sheet.rows.len(), per_page, per_frame);
    let entries = sheet.rows[drawn].iter().map(|row| Props {
        row: row.clone(),
        outcomes: row.tasks.iter().flatten().map(|task| lab.outcome(task).cloned()).collect(),
        session: session.clone(),
        act: act.clone(),
    });
    let entries: Vec<Props> = entries.collect();
    if is_paired {
        let pair = |(key, entry): (usize, &Props)| keyed(key, entry.pair());
        let pairs = entries.iter().enumerate().map(pair).collect();
        return [pager, pairs].into_iter().collect();
    }
    let longest = sheet.methods.iter().map(|(_, label)| label.len()).fold(6, usize::max);
    let mut widths = format!("--method:minmax(0,{}fr);--figures:", longest.min(20) + 4);
    for column in COLUMNS {
        widths += &format!(" minmax(0,{}fr)", width(column, &entries));
    }
    let title = |class, words| text("th", class, words).with("scope", "col");
    let mut titles = vec![title("board-cell", "Board"), title("method-cell", "Method")];
    titles.extend(COLUMNS.map(heading));
    titles.push(title("status-cell", "Result"));
    let mut parts = vec![
        text("caption", "visually-hidden", "Each board against each method"),
        wrap("thead", "", vec![wrap("tr", "", titles)]),
    ];
    parts.push(
        entries
            .into_iter()
            .enumerate()
            .map(|(key, entry)| html! { <Rows {key} ..entry /> })
            .collect(),
    );
    let table = wrap("table", if methods < 4 { "results compact" } else { "results" }, parts);
    [pager, table.with("style", &widths)].into_iter().collect()
}

/// The characters that a column needs. With the widths given, a browser lays out only the rows that
/// have changed and are in view, where a plain table would have it measure every cell again.
fn width(column: Figure, entries: &[Props]) -> usize {
    let outcomes = entries.iter().flat_map(|entry| entry.outcomes.iter().flatten());
    let most = outcomes.filter_map(|outcome| column.of(outcome)).fold(0.0, f64::max);
    let (title, gloss) = column.title().split_at(column.short_title().len());
    // A heading's letters are smaller than the figures.
    (column.text(most).len() + 2).max(title.len().min(8) + 1).max(gloss.len().min(8))
}

/// A column's heading. A narrow table leaves out its gloss.
fn heading(column: Figure) -> Html {
    let name = column.short_title();
    let gloss = text("span", "gloss", &column.title()[name.len()..]);
    wrap("th", "", vec![term(name, column.explanation()), gloss]).with("scope", "col")
}
