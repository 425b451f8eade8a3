//! The charts of one figure, as SVG. The page, the report and the exported file show the same panels.
//!
//! Colours are attributes, which any SVG program reads and which the page's style sheet overrides by
//! class.

mod bars;
mod canvas;
mod depth;
mod panel;
mod scale;

use super::comparison_tables::costs;
use super::{Comparison, Figure, xml};
use crate::notation::{counted, excerpt, join};
use crate::puzzle::Board;
use canvas::{Canvas, GAP, MOST_ACROSS};
use panel::{MUTED, Panel, TEXT};
pub(crate) use scale::{tick_label, tick_step};

/// One figure of a comparison: bars for each of a few boards or for the spread over many, and the
/// figure against solution depth.
#[derive(Debug)]
pub(crate) struct Chart {
    pub(super) figure: Figure,
    panels: Vec<Panel>,
}

impl Chart {
    /// Draws a figure. There are no panels until some run has a value for it.
    pub fn of(comparison: &Comparison, figure: Figure) -> Self {
        Self { figure, panels: panels(comparison, figure, Canvas::Fluid) }
    }

    /// Whether there is nothing to draw.
    pub(super) fn is_empty(&self) -> bool {
        self.panels.is_empty()
    }

    /// A `figure` element for each panel, for a grid to lay out.
    pub fn html(&self) -> String {
        let figures = self.panels.iter().map(|panel| {
            let Panel { height, marks, .. } = panel;
            let (title, label) = (xml(&panel.title), xml(&panel.description));
            let class = if panel.wide { r#" class="wide""# } else { "" };
            format!(
                r#"<figure{class}><figcaption>{title}</figcaption><svg role="img" aria-label="{label}" width="100%" height="{height}" overflow="visible" {TEXT}>{marks}</svg></figure>"#
            )
        });
        join(figures, "")
    }
}

/// The panels of one figure.
fn panels(comparison: &Comparison, figure: Figure, canvas: Canvas) -> Vec<Panel> {
    let mut panels = bars::panels(comparison, figure, canvas);
    panels.extend(depth::panel(comparison, figure, canvas));
    panels
}

/// An SVG file of all the panels of one figure, under a title and the puzzle.
pub(super) fn file(comparison: &Comparison, figure: Figure) -> String {
    const WIDTH: usize = 960;
    const LINE: usize = 18;
    let title = format!("{}: {}", comparison.title(), figure.title());
    let mut body =
        format!(r#"<text x="{GAP}" y="34" font-size="18" font-weight="bold">{title}</text>"#);
    let mut y = 38;
    for line in [figure.explanation().to_owned(), puzzle(comparison)] {
        y += LINE;
        body += &format!(r#"<text {MUTED} x="{GAP}" y="{y}">{}</text>"#, xml(&line));
    }
    y += 2 * LINE;
    let panels = panels(comparison, figure, Canvas::Fixed(WIDTH - 2 * GAP));
    for panels in panels.chunk_by(|a, b| !a.wide && !b.wide) {
        let across = panels.len().min(MOST_ACROSS);
        for row in panels.chunks(across) {
            let top = if row[0].board.is_some() { 8 + LINE } else { 8 };
            for (column, panel) in row.iter().enumerate() {
                let x = GAP + column * ((WIDTH - GAP) / across);
                let board = panel.board.as_ref().map(|board| {
                    format!(r#"<text {MUTED} y="{LINE}">{}</text>"#, excerpt(&board.to_string()))
                });
                body += &format!(
                    r#"<g role="img" aria-label="{}" transform="translate({x} {y})"><text font-size="14" font-weight="bold">{}</text>{}<g class="plot" transform="translate(0 {top})">{}</g></g>"#,
                    xml(&panel.description),
                    xml(&panel.title),
                    board.unwrap_or_default(),
                    panel.marks
                );
            }
            y += top + row[0].height + 32;
        }
    }
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y}" viewBox="0 0 {WIDTH} {y}" font-family="Helvetica, Arial, sans-serif" {TEXT}><title>{title}</title><rect width="{WIDTH}" height="{y}" fill="#fff"/>{body}</svg>"##
    ) + "\n"
}

/// The boards, their goal and their costs, in one line.
fn puzzle(comparison: &Comparison) -> String {
    let mut boards = counted(comparison.rows.len(), "board");
    if let Some(seed) = &comparison.provenance.seed {
        boards += &format!(" from seed {}", excerpt(&seed.to_string()));
    }
    let Some(puzzle) = comparison.common_puzzle() else {
        return format!("{boards}, which differ in size, goal or costs.");
    };
    let goal = Some(puzzle.goal()).filter(|goal| goal.size().cells() <= 16);
    let goal = goal.map_or_else(|| puzzle.named_goal().to_string(), Board::to_string);
    let costs = excerpt(&costs(puzzle.cost_model()));
    format!("{boards} ({}). Goal: {}. {costs}.", puzzle.size(), excerpt(&goal))
}
