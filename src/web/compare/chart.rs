//! One figure of a comparison as bars: a panel for each of a few boards, or the spread over many.

use yew::prelude::*;

use super::entry::COLUMNS;
use super::scale::{Scale, brief};
use crate::job::{Outcome, Status};
use crate::notation::grouped;
use crate::search::Method;
use crate::web::app::PageProps;
use crate::web::components::{Figure, Segments, colour};
use crate::web::state::{Lab, Sheet};

/// Up to this many boards get a panel each.
const MOST_PANELS: usize = 6;
/// The height of a bar with its label, in pixels.
const PITCH: usize = 34;

/// One method's mark in a panel.
struct Bar<'a> {
    method: &'a (Method, String),
    value: Option<f64>,
    /// The least and the greatest value, where the bar is a median.
    range: Option<(f64, f64)>,
    /// Whether the run has no solution, so that its value is only how far it got.
    partial: bool,
    text: String,
}

/// A titled group of bars.
type Panel<'a> = (String, Vec<Bar<'a>>);

/// A panel for each board that was searched.
fn by_board<'a>(sheet: &'a Sheet, lab: &Lab, figure: Figure) -> Vec<Panel<'a>> {
    let panels = sheet.rows.iter().map(|row| {
        let bars = sheet.methods.iter().enumerate().map(|(index, method)| {
            let outcome =
                row.task(index).and_then(|task| lab.outcome(task)).map(|outcome| &**outcome);
            let value = outcome.and_then(|outcome| figure.of(outcome));
            let suffix = match outcome.filter(|_| value.is_some()).map(|outcome| outcome.status) {
                None | Some(Status::Solved) => "",
                Some(Status::Running) => " so far",
                Some(_) => ", unsolved",
            };
            Bar {
                method,
                value,
                range: None,
                partial: !suffix.is_empty(),
                text: figure.show(outcome) + suffix,
            }
        });
        (row.name.clone(), bars.collect::<Vec<_>>())
    });
    panels.filter(|(_, bars)| bars.iter().any(|bar| bar.value.is_some())).collect()
}

/// One panel of each method's median and range over the boards that it solved.
fn over_boards<'a>(sheet: &'a Sheet, lab: &Lab, figure: Figure) -> Vec<Panel<'a>> {
    let bars = sheet.methods.iter().enumerate().map(|(index, method)| {
        let outcomes = sheet.rows.iter().filter_map(|row| lab.outcome(row.task(index)?));
        let solved = outcomes.filter(|outcome| outcome.status == Status::Solved);
        let mut values: Vec<f64> =
            solved.filter_map(|outcome| figure.of(outcome as &Outcome)).collect();
        values.sort_unstable_by(f64::total_cmp);
        let count = values.len();
        let value = (count > 0).then(|| f64::midpoint(values[(count - 1) / 2], values[count / 2]));
        let text = value.map_or("–".to_owned(), |median| {
            format!("{} ({} solved)", figure.text(median), grouped(count as u64))
        });
        let range = values.first().copied().zip(values.last().copied());
        Bar { method, value, range, partial: false, text }
    });
    let bars: Vec<Bar> = bars.collect();
    let title = "Median over the solved boards, with a line from the least to the most".to_owned();
    if bars.iter().any(|bar| bar.value.is_some()) { vec![(title, bars)] } else { Vec::new() }
}

/// Draws the chart, once there is something to show.
#[component]
pub(super) fn Chart(PageProps { session, results, .. }: &PageProps) -> Html {
    let chosen = use_state_eq(|| COLUMNS[2]);
    let (figure, sheet) = (*chosen, &session.sheet);
    let lay_out = if sheet.rows.len() <= MOST_PANELS { by_board } else { over_boards };
    let panels = lay_out(sheet, &results.lab(), figure);
    if sheet.tasks().all(|task| results.lab().outcome(task).is_none()) {
        return Html::default();
    }
    let bars = panels.iter().flat_map(|(_, bars)| bars);
    let values = bars.flat_map(|bar| [bar.value, bar.range.map(|r| r.0), bar.range.map(|r| r.1)]);
    let scale =
        Scale::fitting(values.flatten(), if figure == Figure::WallTime { 0.001 } else { 1.0 });
    let options =
        COLUMNS.map(|column| (column.title().to_owned(), column.short_title().to_owned()));
    let on_choose = move |title: String| {
        chosen.set(COLUMNS.into_iter().find(|column| column.title() == title).unwrap_or(figure));
    };
    html! {
        <section class="card stack chart" aria-labelledby="chart-title">
            <div class="row spread">
                <h2 id="chart-title">{figure.title()}</h2>
                <Segments label="Figure to chart" value={figure.title()} options={options.to_vec()} {on_choose} />
            </div>
            <p class="hint">{if panels.is_empty() { "No run has a value for this yet." } else { figure.explanation() }}</p>
            <div class="panels">{for panels.iter().map(|each| panel(each, &scale, figure))}</div>
        </section>
    }
}

/// Draws one panel. Its x is in per cent and its y in pixels, so text keeps its size at any width.
fn panel((title, bars): &Panel, scale: &Scale, figure: Figure) -> Html {
    let x = |value: f64| format!("{:.2}%", scale.percent(value));
    let bottom = bars.len() * PITCH + 4;
    let ticks = scale.ticks.iter().enumerate().map(|(index, &tick)| {
        let anchor = match index {
            0 => "start",
            _ if index + 1 == scale.ticks.len() => "end",
            _ => "middle",
        };
        html! {
            <g class="tick">
                <line x1={x(tick)} x2={x(tick)} y1={bottom.to_string()} y2={(bottom + 4).to_string()} />
                <text x={x(tick)} y={(bottom + 17).to_string()} text-anchor={anchor}>{brief(tick)}</text>
            </g>
        }
    });
    let marks = bars.iter().enumerate().map(|(index, bar)| {
        html! {
            <g style={colour(&bar.method.0)} transform={format!("translate(0 {})", index * PITCH)}>
                <text y="13">{&bar.method.1}</text>
                <text class="value" x="100%" y="13" text-anchor="end">{&bar.text}</text>
                <rect class="track" y="18" width="100%" height="9" rx="2" />
                if let Some(value) = bar.value {
                    <rect class={classes!("bar", bar.partial.then_some("partial"))} y="18" width={x(value)} height="9" rx="2" />
                }
                if let Some((least, most)) = bar.range {
                    <line class="range" x1={x(least)} x2={x(most)} y1="22.5" y2="22.5" />
                }
            </g>
        }
    });
    let unit = match figure {
        Figure::Length => "Moves",
        Figure::Cost => "Cost",
        Figure::Count(_) => "Nodes",
        Figure::WallTime => "Seconds",
    };
    let told: Vec<String> =
        bars.iter().map(|bar| format!("{}: {}", bar.method.1, bar.text)).collect();
    html! {
        <figure>
            <figcaption>{title}</figcaption>
            <svg role="img" aria-label={told.join("; ")} width="100%" height={(bottom + 40).to_string()}>
                <g>{for marks}</g>
                <line class="axis" x1="0" x2="100%" y1={bottom.to_string()} y2={bottom.to_string()} />
                <g>{for ticks}</g>
                <text class="unit" x="50%" y={(bottom + 35).to_string()} text-anchor="middle">
                    {unit}{if scale.logarithmic { ", logarithmic" } else { "" }}
                </text>
            </svg>
        </figure>
    }
}
