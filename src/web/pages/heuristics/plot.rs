//! The axes of a plot. Its colours are attributes too, so that a saved copy needs no style sheet.

use yew::prelude::*;

use super::diagram::tint;
use crate::notation::distinct_excerpts;
use crate::report::{tick_label, tick_step};
use crate::web::components::axis::label;

/// The edges of the area inside the axes.
const LEFT: f64 = 50.0;
const RIGHT: f64 = 408.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 236.0;
/// The height of a line of the legend.
const LINE: usize = 17;
/// The colours of the series in a saved copy, in the order of `diagram::tint`.
const INKS: [&str; 6] = ["#2f6fc4", "#c2462f", "#4f8f22", "#8553bd", "#d4670f", "#1690ab"];
/// So that series differ by more than colour.
const DASHES: [&str; 6] = ["none", "7 4", "1 4", "9 4 1 4", "3 4", "14 4"];

/// An axis with at most eight ticks, at round values.
pub(super) struct PlotAxis {
    title: &'static str,
    start: f64,
    step: f64,
    ticks: u32,
    /// Whether `start` and `step` are exponents of 10.
    logarithmic: bool,
}

impl PlotAxis {
    /// From `start` to at least `end`.
    pub fn linear(title: &'static str, start: f64, end: f64, least_step: f64) -> Self {
        let step = tick_step(end - start, 7, least_step);
        let ticks = (((end - start) / step).ceil() as u32).max(1);
        Self { title, start, step, ticks, logarithmic: false }
    }

    /// From 1 to at least `end`.
    pub fn logarithmic(title: &'static str, end: f64) -> Self {
        Self { logarithmic: true, ..Self::linear(title, 0.0, end.log10(), 1.0) }
    }

    /// How far along a value is, from 0 to 1.
    fn share(&self, value: f64) -> f64 {
        let value = if self.logarithmic { value.log10() } else { value };
        ((value - self.start) / (self.step * f64::from(self.ticks))).clamp(0.0, 1.0)
    }

    /// How far along each tick is, and its label.
    fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        (0..=self.ticks).map(|tick| {
            let value = self.start + self.step * f64::from(tick);
            let value = if self.logarithmic { 10_f64.powi(value as i32) } else { value };
            (f64::from(tick) / f64::from(self.ticks), tick_label(value))
        })
    }
}

/// Two axes.
pub(super) struct PlotFrame(pub PlotAxis, pub PlotAxis);

impl PlotFrame {
    /// A point, as a path names it.
    pub fn at(&self, x: f64, y: f64) -> String {
        format!("{:.1} {:.1}", across(self.0.share(x)), up(self.1.share(y)))
    }

    /// Draws the axes, then `under`, then a line and a legend entry for each series.
    pub fn view(&self, summary: &str, under: Html, series: &[(String, Vec<[f64; 2]>)]) -> Html {
        let mut grid = String::new();
        let mut texts = vec![label(229.0, BOTTOM + 33.0, "middle", self.0.title)];
        for (share, words) in self.0.ticks() {
            grid += &format!("M{:.1} {TOP}V{BOTTOM}", across(share));
            texts.push(label(across(share), BOTTOM + 16.0, "middle", &words));
        }
        for (share, words) in self.1.ticks() {
            grid += &format!("M{LEFT} {:.1}H{RIGHT}", up(share));
            texts.push(label(LEFT - 6.0, up(share) + 4.0, "end", &words));
        }
        let names = distinct_excerpts(series.iter().map(|(name, _)| name.clone()));
        let lines = series.iter().enumerate().map(|(index, (_, points))| {
            let y = BOTTOM + (52 + index * LINE) as f64;
            let points: Vec<String> = points.iter().map(|&[x, y]| self.at(x, y)).collect();
            let line =
                if points.is_empty() { String::new() } else { format!("M{}", points.join("L")) };
            html! {
                <g style={tint(index)}>
                    <path class="series" d={format!("M{LEFT} {}h30{line}", y - 4.0)} fill="none"
                        stroke={INKS[index % 6]} stroke-dasharray={DASHES[(index + index / 6) % 6]} />
                    {label(LEFT + 38.0, y, "start", &names[index])}
                </g>
            }
        });
        let height = BOTTOM as usize + 44 + series.len() * LINE;
        html! {
            <svg class="plot" xmlns="http://www.w3.org/2000/svg" role="img" aria-label={summary.to_owned()}
                width="420" height={height.to_string()} viewBox={format!("0 0 420 {height}")}
                font-family="system-ui, sans-serif" font-size="12" fill="#55615c">
                <rect class="ground" width="100%" height="100%" fill="#fff" />
                <path class="grid" d={grid} stroke="#e0dbcd" />
                <g>{texts}</g>
                <g transform="rotate(-90)">{label(-123.0, 11.0, "middle", self.1.title)}</g>
                {under}
                <g stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round">{for lines}</g>
            </svg>
        }
    }
}

/// The x of a share of the way along.
fn across(share: f64) -> f64 {
    LEFT + share * (RIGHT - LEFT)
}

/// The y of a share of the way up.
fn up(share: f64) -> f64 {
    BOTTOM - share * (BOTTOM - TOP)
}
