//! The comparison of heuristics by A*'s work at each depth: two charts, a table, and their files.

use gloo::utils::document;
use yew::prelude::*;

use super::frame::{Axis, Frame};
use super::study::use_study;
use super::{StudyProps, set_key};
use crate::audit::{DepthTable, Depths, Trial};
use crate::web::app::Action;
use crate::web::components::{Icon, TextField, save, save_png};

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
        html! { <TextField {label} value={value.to_string()} {on_enter} /> }
    });
    let begin = act.reform(|_| set_key("depths", vec![USUAL_DEEPEST.to_string()]));
    html! {
        <section class="card stack depths" aria-labelledby="depths-title">
            <div class="heading">
                <div class="stack tight">
                    <h2 id="depths-title">{"Compare by depth"}</h2>
                    <p class="hint">{"A* solves the same random boards with each heuristic. A board's depth is the \
                        fewest moves that solve it. The effective branching factor, b*, is that of a uniform tree as \
                        deep as the solution, with as many nodes as were generated: the nearer 1, the better."}</p>
                </div>
                <div class="fields">{for fields}</div>
            </div>
            if deepest.is_none() {
                <div><button type="button" class="button primary" onclick={begin}>{Icon::Play.view()}{"Compare heuristics"}</button></div>
            }
            {study.status()}
            if let Some(found) = study.found() {
                if study.activity().is_none() && deepest.is_some_and(|deepest| found.rows.len() < deepest as usize) {
                    <p class="hint">{format!("The table ends at depth {}.", found.rows.len())}</p>
                }
                <div class="by-depth">
                    <div class="stack">{for [0, 1].map(|index| chart(found, index, act))}</div>
                    {table(found)}
                </div>
            }
        </section>
    }
}

/// A small button that saves a file.
fn saver(label: &'static str, name: String, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" class="button small quiet" aria-label={format!("Save {name} as {label}")} {onclick}>{label}</button> }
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
    html! {
        <div>
            <div class="row caption">
                <h3>{title}</h3>
                {saver("SVG", id.replace('-', " "), as_svg.into())}
                {saver("PNG", id.replace('-', " "), as_png.into())}
            </div>
            <div {id}>{frame.view(title, Html::default(), &series)}</div>
        </div>
    }
}

/// Draws the table.
fn table(table: &DepthTable) -> Html {
    let names = table
        .heuristics
        .iter()
        .map(|h| html! { <th scope="colgroup" colspan="2"><code>{h.to_string()}</code></th> });
    let headings =
        ["Depth", "Boards"].into_iter().chain(["Expanded", "b*"].repeat(table.heuristics.len()));
    let rows = (1_u32..).zip(&table.rows).map(|(depth, (boards, cells))| {
        let cells = [boards.to_string()].into_iter().chain(cells.iter().flat_map(|&means| DepthTable::texts(means)));
        html! { <tr><th scope="row">{depth}</th>{for cells.map(|cell| html! { <td>{cell}</td> })}</tr> }
    });
    let saved = table.clone();
    let as_csv = move |_| {
        let mut csv = Vec::new();
        if crate::report::RecordWriter::csv().write_all(&mut csv, saved.records()).is_ok() {
            save("depths.csv", "text/csv", &String::from_utf8_lossy(&csv));
        }
    };
    html! {
        <div>
            <div class="row caption"><h3>{"The means"}</h3>{saver("CSV", "the table".to_owned(), as_csv.into())}</div>
            <div class="scroller" tabindex="0" role="group" aria-label="Means by depth">
                <table>
                    <thead>
                        <tr><td colspan="2" />{for names}</tr>
                        <tr>{for headings.map(|heading| html! { <th scope="col">{heading}</th> })}</tr>
                    </thead>
                    <tbody>{for rows}</tbody>
                </table>
            </div>
        </div>
    }
}
