//! The numbers along the axes of the page's small charts.

use std::fmt::Display;

use yew::prelude::*;

use crate::report::tick_step;

/// Up to five round numbers, evenly spaced, from `least` to `most`.
pub(crate) fn ticks(least: u64, most: u64) -> impl Iterator<Item = u64> {
    let step = tick_step((most - least + 1) as f64, 5, 1.0) as u64;
    (least.div_ceil(step)..=most / step).map(move |multiple| multiple * step)
}

/// Some words on a chart, at the nearest whole pixel.
pub(crate) fn label(x: impl Display, y: impl Display, anchor: &'static str, words: &str) -> Html {
    html! { <text x={format!("{x:.0}")} y={format!("{y:.0}")} text-anchor={anchor}>{words}</text> }
}
