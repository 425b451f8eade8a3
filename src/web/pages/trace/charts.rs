//! The card on the whole run: its result, and the charts that cover every step of it.

use yew::prelude::*;

use crate::job::Task;
use crate::notation::{grouped, join};
use crate::puzzle::Naming;
use crate::trace::{Profile, Series, TraceProgress};
use crate::web::components::RunCard;
use crate::web::components::axis::{label, ticks};

/// The plot's left edge, width and height, in the units of a chart's `viewBox`.
const LEFT: u64 = 62;
const WIDTH: u64 = 250;
const HEIGHT: u64 = 110;

/// Draws the card, with a mark at the step that is shown.
pub(super) fn view(
    task: &Task,
    naming: Naming,
    progress: &TraceProgress,
    step: Option<u32>,
) -> Html {
    let (profile, popped) = (&progress.profile, progress.outcome.counters.popped);
    let policy = task.policy();
    let measure = match policy.bounds_depth() {
        true => "depth",
        false if policy.is_local() => "h",
        false => "f",
    };
    let held = match policy.deepens() {
        true => "Length of the path",
        false if policy.backs_up() => "Nodes held",
        false => "Size of the frontier",
    };
    let (outcome, title) = (Some(&progress.outcome), html! { <h2>{"The whole run"}</h2> });
    let figures = &RunCard::COUNTERS[..4];
    let run = RunCard { task, outcome, naming, title, figures, actions: Vec::new() }.view();
    let [drawn, all] = [progress.steps.into(), popped].map(grouped);
    html! {
        <div class="card whole">
            <div class="stack tight">
                {run}
                if u64::from(progress.steps) + 1 < popped {
                    <p class="hint">
                        {format!("The tree covers the first {drawn} steps, and the charts all {all}.")}
                    </p>
                }
            </div>
            {chart(&format!("Nodes popped, by {measure}"), measure, &profile.by_f, true, None)}
            if policy.is_local() {
                {descent(profile, step)}
            } else {
                {chart(held, "steps taken", &profile.frontier, false, step.map(u64::from))}
            }
        </div>
    }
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
        let (left, right) = (x(bin) + gap / 2, x(bin + 1) - gap / 2);
        format!("M{left} {HEIGHT}v-{}H{right}V{HEIGHT}", height(value))
    };
    let outline: String = bins.iter().zip(0..).map(bar).collect();
    let powers = (0..=decades).step_by(decades.div_ceil(4) as usize).map(|it| 10_u64.pow(it));
    let levels: Vec<u64> = if logarithmic { powers.collect() } else { ticks(0, most).collect() };
    let (first, span) = ((skipped as u64) << series.shift, count << series.shift);
    // A bar is labelled at its middle.
    let tick_x = |value| LEFT + (2 * (value - first) + u64::from(bars)) * WIDTH / (2 * span);
    let rules = levels.iter().map(|&level| format!("M{LEFT} {}h{WIDTH}", HEIGHT - height(level)));
    let rules = rules.collect::<String>() + &format!("M{LEFT} 0V{HEIGHT}");
    let mark =
        mark.map(|step| format!("M{} 0V{HEIGHT}", x((step >> series.shift).min(count)) / 10));
    let [top, from, to] = [most, first, first + span - (1 << series.shift)].map(grouped);
    let summary = format!("{title}: at most {top}, for {across} from {from} to {to}");
    html! {
        <figure>
            <figcaption>{title}{logarithmic.then_some(" (log scale)")}</figcaption>
            <svg viewBox="0 -10 330 156" role="img" aria-label={summary}>
                <path class="rules" d={rules} />
                <path class="bars" d={outline} transform="scale(.1 1)" />
                <path class="mark" d={mark} />
                {label(LEFT + WIDTH / 2, HEIGHT + 31, "middle", across)}
                for it in levels { {label(LEFT - 5, HEIGHT - height(it) + 4, "end", &grouped(it))} }
                for it in ticks(first, first + span - 1) {
                    {label(tick_x(it), HEIGHT + 15, "middle", &grouped(it))}
                }
            </svg>
        </figure>
    }
}

/// A local search's h against time, with any temperature on the same axis, whose units it has.
fn descent(Profile { h, temperature, .. }: &Profile, step: Option<u32>) -> Html {
    let values = h.means().chain(temperature.means()).map(|(_, value)| value);
    let (most, last) = (values.fold(1.0, f64::max).ceil() as u64, h.end.max(2) - 1);
    let x = |steps: f64| LEFT as f64 + WIDTH as f64 * steps / last as f64;
    let y = |value: f64| HEIGHT as f64 * (1.0 - value / most as f64);
    let line = |series: &Series| {
        join(series.means().map(|(steps, value)| format!("{:.1},{:.1}", x(steps), y(value))), " ")
    };
    let rules = ticks(0, most).map(|level| format!("M{LEFT} {:.0}h{WIDTH}", y(level as f64)));
    let rules = rules.collect::<String>() + &format!("M{LEFT} 0V{HEIGHT}");
    let mark = step.map(|step| format!("M{:.0} 0V{HEIGHT}", x(last.min(step.into()) as f64)));
    let is_warm = temperature.end > 0;
    let title = if is_warm { "h and temperature" } else { "h" };
    let ends = h.means().next().zip(h.means().last()).unwrap_or_default();
    let summary = format!("{title} against time: h goes from {:.0} to {:.0}", ends.0.1, ends.1.1);
    html! {
        <figure>
            <figcaption>
                <span class="key h">{"h"}</span>
                if is_warm { {" and "}<span class="key temperature">{"temperature"}</span> }
                {", against time"}
                if h.shift > 0 { {format!(" (means of {} steps)", grouped(1 << h.shift))} }
            </figcaption>
            <svg viewBox="0 -10 330 156" role="img" aria-label={summary}>
                <path class="rules" d={rules} />
                <polyline class="h" points={line(h)} />
                <polyline class="temperature" points={line(temperature)} />
                <path class="mark" d={mark} />
                {label(LEFT + WIDTH / 2, HEIGHT + 31, "middle", "steps taken")}
                for it in ticks(0, most) { {label(LEFT - 5, y(it as f64) + 4.0, "end", &grouped(it))} }
                for it in ticks(0, last) { {label(x(it as f64), HEIGHT + 15, "middle", &grouped(it))} }
            </svg>
        </figure>
    }
}
