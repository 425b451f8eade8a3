//! The comparison of heuristics by A*'s work at each depth: two charts, a table, and their files.

use gloo::utils::document;
use yew::prelude::*;

use super::frame::{Axis, Frame};
use super::study::use_study;
use super::{StudyProps, set_key};
use crate::audit::{DepthTable, Depths, Trial};
use crate::web::app::Action;
use crate::web::components::markup::{Attribute, button, div, hint, region, text, wrap};
use crate::web::components::{Icon, save, save_png, text_field};

/// The depth to which the button compares.
const USUAL_DEEPEST: u32 = 24;
/// The ids of the charts, and the names of their files.
const CHARTS: [&str; 2] = ["expansions", "branching-factor"];

/// Draws the card. The comparison runs once the link has the key `depths`.
#[component]
pub(super) fn DepthsCard(StudyProps { form, subject }: &StudyProps) -> Html {
    let (view, act) = (&form.session.link.view, &form.act);
    let (deepest, boards) = (view.get("depths"), view.get("boards").unwrap_or(Trial::USUAL_BOARDS));
    let study = use_study::<Depths>(deepest.map(|deepest| Trial {
        subject: subject.clone(),
        deepest,
        boards,
    }));
    let fields = [
        (
            "Deepest",
            "depths",
            u64::from(deepest.unwrap_or(USUAL_DEEPEST)),
            1..=Trial::DEEPEST.into(),
        ),
        ("Boards", "boards", boards.into(), 1..=Trial::MOST_BOARDS.into()),
        ("Seed", "seed", subject.seed, 0..=u64::MAX),
    ];
    let fields = fields.map(|(label, key, value, range)| {
        let act = act.clone();
        let on_enter = move |text: String| {
            let number = text.trim().parse().ok().filter(|number| range.contains(number));
            let mend = || format!("use a whole number from {} to {}", range.start(), range.end());
            act.emit(set_key(key, vec![number.ok_or_else(mend)?.to_string()]));
            Ok(())
        };
        text_field(label, value.to_string(), "", "", on_enter.into())
    });
    let begin = act.reform(|_| set_key("depths", vec![USUAL_DEEPEST.to_string()]));
    let about = "A* solves the same random boards with each heuristic. A board's depth is the fewest \
        moves that solve it. The effective branching factor, b*, is that of a uniform tree as deep as \
        the solution, with as many nodes as were generated: the nearer 1, the better.";
    let words = div("stack tight", vec![text("h2", "", "Compare by depth"), hint(about)]);
    let mut parts = <[Html; 5]>::default();
    parts[0] = div("heading", vec![words, div("fields", fields.into())]);
    if deepest.is_none() {
        parts[1] =
            div("", vec![button("button primary", Icon::Play.before("Compare heuristics"), begin)]);
    }
    parts[2] = study.status();
    if let Some(found) = study.found() {
        let reached = found.rows.len();
        if study.activity().is_none() && deepest.is_some_and(|deepest| reached < deepest as usize) {
            parts[3] = hint(&format!("The table ends at depth {reached}."));
        }
        let charts = div("stack", vec![chart(found, 0, act), chart(found, 1, act)]);
        parts[4] = div("by-depth", vec![charts, table(found)]);
    }
    region("card stack depths", "Compare by depth", parts.into())
}

/// A small button that saves a file.
fn saver(label: &'static str, name: &str, onclick: Callback<MouseEvent>) -> Html {
    button("button small quiet", label.into(), onclick)
        .with("aria-label", &format!("Save {name} as {label}"))
}

/// Draws one of the [`CHARTS`].
fn chart(table: &DepthTable, index: usize, act: &Callback<Action>) -> Html {
    let series = table.heuristics.iter().enumerate().map(|(column, heuristic)| {
        let cells =
            (1..).zip(&table.rows).filter_map(|(depth, (_, cells))| Some((depth, cells[column]?)));
        let points = cells
            .map(|(depth, means)| [f64::from(depth), [means.expanded, means.branching][index]]);
        // At depth 1, b* is just the number of moves, and would flatten the rest of its chart.
        (heuristic.to_string(), points.skip(index).collect())
    });
    let series: Vec<(String, Vec<[f64; 2]>)> = series.collect();
    let most = series.iter().flat_map(|(_, points)| points).fold(1.0, |most, &[_, y]| y.max(most));
    let (title, axis) = match index {
        0 => ("Mean expansions", Axis::logarithmic("Nodes expanded, logarithmic", most)),
        _ => ("Effective branching factor", Axis::linear("b*", 1.0, most, 0.1)),
    };
    let frame = Frame(Axis::linear("Depth, in moves", 0.0, table.rows.len() as f64, 1.0), axis);
    let (id, complain) = (CHARTS[index], act.reform(Action::Complain));
    let svg = move || {
        document().get_element_by_id(id).map(|holder| holder.inner_html()).unwrap_or_default()
    };
    let as_svg = move |_| save(&format!("{id}.svg"), "image/svg+xml", &svg());
    let as_png = move |_| save_png(format!("{id}.png"), svg(), complain.clone());
    let name = id.replace('-', " ");
    let caption = vec![
        text("h3", "", title),
        saver("SVG", &name, as_svg.into()),
        saver("PNG", &name, as_png.into()),
    ];
    let plot = div("", vec![frame.view(title, Html::default(), &series)]).with("id", id);
    div("", vec![div("row caption", caption), plot])
}

/// Draws the table.
fn table(table: &DepthTable) -> Html {
    let mut names = vec![text("td", "", "").with("colspan", "2")];
    let mut headings = vec!["Depth", "Boards"];
    for heuristic in &table.heuristics {
        let name = wrap("th", "", vec![text("code", "", &heuristic.to_string())]);
        names.push(name.with("scope", "colgroup").with("colspan", "2"));
        headings.extend(["Expanded", "b*"]);
    }
    let headings = headings.iter().map(|heading| text("th", "", heading).with("scope", "col"));
    let rows = (1_u32..).zip(&table.rows).map(|(depth, (boards, means))| {
        let depth = text("th", "", &depth.to_string()).with("scope", "row");
        let mut cells = vec![depth, text("td", "", &boards.to_string())];
        for &means in means {
            cells.extend(DepthTable::texts(means).map(|mean| text("td", "", &mean)));
        }
        wrap("tr", "", cells)
    });
    let saved = table.clone();
    let as_csv = move |_| {
        let mut csv = Vec::new();
        if crate::report::RecordWriter::csv().write_all(&mut csv, saved.records()).is_ok() {
            save("depths.csv", "text/csv", &String::from_utf8_lossy(&csv));
        }
    };
    let head = wrap("thead", "", vec![wrap("tr", "", names), wrap("tr", "", headings.collect())]);
    let table = wrap("table", "", vec![head, wrap("tbody", "", rows.collect())]);
    let scroller = div("scroller", vec![table]).with("tabindex", "0").with("role", "group");
    let caption = vec![text("h3", "", "The means"), saver("CSV", "the table", as_csv.into())];
    div("", vec![div("row caption", caption), scroller.with("aria-label", "Means by depth")])
}
