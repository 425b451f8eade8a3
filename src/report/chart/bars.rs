//! A figure as bars: a panel for each of a few boards, or one for the spread over many.

use super::canvas::Canvas;
use super::panel::{MUTED, Panel, axis, foot};
use crate::job::Status;
use crate::notation::{grouped, join};
use crate::puzzle::Board;
use crate::report::comparison::Spread;
use crate::report::{Comparison, Figure, xml};

/// The height of a bar with its label, in pixels.
const PITCH: usize = 32;

/// One method's mark.
#[derive(Default)]
struct Bar {
    value: Option<f64>,
    /// The least and the greatest value, where the bar is a median.
    range: Option<[f64; 2]>,
    /// Whether the run has no solution, so that its value is only how far it got.
    partial: bool,
    text: String,
}

/// The title of a panel, its board if it has one, and a bar for each method.
type Group = (String, Option<Board>, Vec<Bar>);

/// The bars of each board, under its name.
fn by_board(comparison: &Comparison, figure: Figure) -> Vec<Group> {
    let panels = comparison.rows.iter().map(|row| {
        let bars = row.runs.iter().map(|(_, outcome)| {
            let value = figure.of(outcome);
            let suffix = match value.map(|_| outcome.status) {
                None | Some(Status::Solved) => "",
                Some(Status::Running) => " so far",
                Some(_) => ", unsolved",
            };
            let text = figure.show(Some(outcome)) + suffix;
            Bar { value, range: None, partial: !suffix.is_empty(), text }
        });
        (row.name.clone(), Some(row.start.board.clone()), bars.collect())
    });
    panels.collect()
}

/// Each method's median and range over the boards that it solved.
fn over_boards(comparison: &Comparison, figure: Figure) -> Vec<Group> {
    let bars = (0..comparison.methods.len()).map(|method| {
        let Some(Spread { count, least, median, most, .. }) = comparison.spread(method, figure)
        else {
            return Bar { text: "–".to_owned(), ..Bar::default() };
        };
        let text = format!("{} ({} solved)", figure.average(median), grouped(count));
        Bar { value: Some(median), range: Some([least, most]), partial: false, text }
    });
    let title = "Median over the solved boards, with a line from the least to the most";
    vec![(title.to_owned(), None, bars.collect())]
}

/// The panels that have a value to show, on one scale.
pub(super) fn panels(comparison: &Comparison, figure: Figure, canvas: Canvas) -> Vec<Panel> {
    let lay_out = if comparison.is_small() { by_board } else { over_boards };
    let mut groups = lay_out(comparison, figure);
    groups.retain(|(.., bars)| bars.iter().any(|bar| bar.value.is_some()));
    let bars = groups.iter().flat_map(|(.., bars)| bars);
    let values = bars.flat_map(|bar| bar.range.into_iter().flatten().chain(bar.value));
    let (scale, unit) = axis(figure, values.collect());
    let canvas = canvas.shared_by(groups.len());
    let (end, x) = (canvas.x(100.0), |value: f64| canvas.x(scale.percent(value)));
    let panel = |(title, board, bars): Group| {
        let (mut marks, mut told) = (String::new(), Vec::new());
        for (index, (bar, (method, label))) in bars.iter().zip(&comparison.methods).enumerate() {
            let (paint, colour) = canvas.paint(method);
            told.push(format!("{label}: {}", bar.text));
            marks += &format!(
                r##"<g {paint} transform="translate(0 {})"><text y="13">{}</text><text {MUTED} x="{end}" y="13" text-anchor="end">{}</text><rect class="track" y="18" width="{end}" height="9" rx="2" fill="#f1eee4"/>"##,
                index * PITCH,
                xml(label),
                xml(&bar.text)
            );
            if let Some(width) = bar.value.map(x) {
                let dashes =
                    format!(r#" fill-opacity="0.3" stroke="{colour}" stroke-dasharray="3 2""#);
                let look = if bar.partial { &dashes } else { "" };
                marks += &format!(
                    r#"<rect class="bar" y="18" width="{width}" height="9" rx="2" fill="{colour}"{look}/>"#
                );
            }
            if let Some([least, most]) = bar.range.map(|ends| ends.map(x)) {
                marks += &format!(
                    r##"<line class="range" x1="{least}" x2="{most}" y1="22.5" y2="22.5" stroke="#18231f" stroke-width="1.5"/>"##
                );
            }
            marks += "</g>";
        }
        let bottom = bars.len() * PITCH + 4;
        marks += &foot(canvas, &scale, &unit, bottom);
        let (description, wide) = (join(told, "; "), !comparison.is_small());
        Panel { title, board, description, wide, height: bottom + 40, marks }
    };
    groups.into_iter().map(panel).collect()
}
