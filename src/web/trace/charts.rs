//! The card on the whole run: its result, and the two charts that cover every step of it.

use yew::prelude::*;

use super::outlook::Outlook;
use crate::job::Task;
use crate::notation::grouped;
use crate::report::Naming;
use crate::search::Method;
use crate::trace::Series;
use crate::web::components::RunCard;
use crate::web::components::markup::{Attribute, div, hint, path, svg_text, text, wrap};

/// The plot's left edge, width and height, in the units of a chart's `viewBox`.
const LEFT: u64 = 62;
const WIDTH: u64 = 250;
const HEIGHT: u64 = 110;

/// Draws the card.
pub(super) fn view(task: &Task, naming: Naming, outlook: &Outlook) -> Html {
    let Some(standing) = &outlook.standing else { return Html::default() };
    let (profile, popped) = (&standing.profile, standing.outcome.counters.popped);
    let (measure, held) = match task.method {
        Method::Ids => ("depth", "Length of the path"),
        Method::IdaStar(_) => ("f", "Length of the path"),
        _ => ("f", "Size of the frontier"),
    };
    let step = outlook.scene.as_ref().map(|scene| u64::from(scene.step));
    let (outcome, title) = (Some(&standing.outcome), text("h2", "", "The whole run"));
    let figures = &RunCard::COUNTERS[..4];
    let run = RunCard { task, outcome, naming, title, figures, actions: Vec::new() }.view();
    let cut_short = (u64::from(standing.steps) + 1 < popped).then(|| {
        let [drawn, all] = [standing.steps.into(), popped].map(grouped);
        hint(&format!("The tree covers the first {drawn} steps, and the charts all {all}."))
    });
    let parts = vec![
        div("stack tight", vec![run, cut_short.unwrap_or_default()]),
        chart(&format!("Nodes popped, by {measure}"), measure, &profile.by_f, true, None),
        chart(held, "steps taken", &profile.frontier, false, step),
    ];
    div("card whole", parts)
}

/// One series, as bars or as an area, with a line at `mark`. Bars that span magnitudes get a
/// logarithmic axis.
fn chart(title: &str, across: &str, series: &Series, bars: bool, mark: Option<u64>) -> Html {
    let skipped = series.bins.iter().take_while(|&&value| value == 0).count();
    let bins = &series.bins[skipped..];
    let Some(&most) = bins.iter().max() else { return Html::default() };
    let (count, decades) = (bins.len() as u64, most.ilog10() + 1);
    let logarithmic = bars && decades > 3;
    // A bar of 1 needs some height too, so a logarithmic axis begins half a decade lower.
    let height = |value: u64| match value {
        1.. if logarithmic => {
            (HEIGHT as f64 * ((value as f64).log10() + 0.5) / (f64::from(decades) + 0.5)) as u64
        }
        _ => HEIGHT * value / most,
    };
    let x = |bin: u64| LEFT * 10 + bin * WIDTH * 10 / count;
    let gap = if bars { WIDTH * 2 / count } else { 0 };
    // In tenths across, since there can be more bins than units.
    let bar = |(&value, bin): (&u64, u64)| {
        format!(
            "M{} {HEIGHT}v-{}H{}V{HEIGHT}",
            x(bin) + gap / 2,
            height(value),
            x(bin + 1) - gap / 2
        )
    };
    let outline: String = bins.iter().zip(0..).map(bar).collect();
    let levels: Vec<u64> = match logarithmic {
        true => (0..=decades)
            .step_by(decades.div_ceil(4) as usize)
            .map(|power| 10_u64.pow(power))
            .collect(),
        false => round_numbers(0, most).collect(),
    };
    let label = |x: u64, y: u64, anchor: &'static str, words: String| {
        svg_text(x as i32, y as i32, anchor, &words)
    };
    let value_at = |bin: u64| grouped((skipped as u64 + bin) << series.shift);
    let first = (skipped as u64) << series.shift;
    let ticks = round_numbers(first, first + (count << series.shift) - 1).map(|value| {
        // A bar is labelled at its middle.
        let halves = 2 * (value - first) + u64::from(bars);
        label(
            LEFT + halves * WIDTH / ((2 * count) << series.shift),
            HEIGHT + 15,
            "middle",
            grouped(value),
        )
    });
    let mut rules: String =
        levels.iter().map(|&level| format!("M{LEFT} {}h{WIDTH}", HEIGHT - height(level))).collect();
    rules += &format!("M{LEFT} 0V{HEIGHT}");
    let mark =
        mark.map(|step| format!("M{} 0V{HEIGHT}", x((step >> series.shift).min(count)) / 10));
    let summary = format!(
        "{title}: at most {}, for {across} from {} to {}",
        grouped(most),
        value_at(0),
        value_at(count - 1)
    );
    let mut marks = vec![
        path("rules", &rules),
        path("bars", &outline).with("transform", "scale(.1 1)"),
        path("mark", &mark.unwrap_or_default()),
        label(LEFT + WIDTH / 2, HEIGHT + 31, "middle", across.to_owned()),
    ];
    for level in levels {
        marks.push(label(LEFT - 5, HEIGHT - height(level) + 4, "end", grouped(level)));
    }
    marks.extend(ticks);
    let svg = wrap("svg", "", marks).with("viewBox", "0 -10 330 156");
    let caption = format!("{title}{}", if logarithmic { " (log scale)" } else { "" });
    wrap(
        "figure",
        "",
        vec![
            text("figcaption", "", &caption),
            svg.with("role", "img").with("aria-label", &summary),
        ],
    )
}

/// Up to five round numbers, evenly spaced, from `least` to `most`.
fn round_numbers(least: u64, most: u64) -> impl Iterator<Item = u64> {
    let wanted = (most - least) / 5 + 1;
    let power = 10_u64.pow(wanted.ilog10());
    let step = [power, 2 * power, 5 * power].into_iter().find(|&step| step >= wanted);
    let step = step.unwrap_or(10 * power);
    (least.div_ceil(step)..=most / step).map(move |multiple| multiple * step)
}
