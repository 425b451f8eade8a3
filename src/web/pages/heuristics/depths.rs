//! The comparison of heuristics or methods by their work at each depth: two charts, a table, and their files.

use gloo::utils::document;
use yew::prelude::*;
use yew_autoprops::autoprops;

use super::plot::{PlotAxis, PlotFrame};
use super::study::{StudyProps, use_study};
use crate::audit::{DepthRequest, DepthStudy, DepthTable, Quantity};
use crate::notation::{distinct_excerpts, join};
use crate::puzzle::Seed;
use crate::search::Method;
use crate::web::components::{
    Icon, NumberError, SharedState, TextField, csv, go_to, parsed, save, several,
};
use crate::web::state::Action;
use crate::web::state::heuristics::{choose_seed, chosen_seed};

/// The depth to which the button compares.
const USUAL_DEEPEST: u32 = 24;
/// The methods of the textbook's table.
const TEXTBOOK: [&str; 4] = ["bfs", "ids", "astar:misplaced", "astar:manhattan"];

/// Draws the card. The comparison runs once the link has the key `depths`.
#[autoprops]
#[component]
pub(super) fn DepthsCard(study: &StudyProps, state: &SharedState) -> Html {
    let StudyProps { session, subject, act } = study;
    let view = &session.link.view;
    let (deepest, boards) =
        (view.get("depths"), view.get("boards").unwrap_or(DepthRequest::USUAL_BOARDS));
    let listed: Vec<Method> = view.all("by").collect();
    let trial = deepest.map(|deepest| DepthRequest::new(subject, &listed, deepest, boards));
    let earlier = trial.as_ref().and_then(|trial| state.get().studies.depths.get(trial));
    let study =
        use_study::<DepthStudy>(trial, earlier, act.reform(|it| Action::KeepDepths(Box::new(it))));
    // A link that lists methods is for this card, which lies far down the page.
    let is_wanted = deepest.is_some() && !listed.is_empty() && !session.link.embed;
    let (has_rows, is_awaited) = (study.found().is_some(), use_mut_ref(|| is_wanted));
    use_effect_with(has_rows, move |&has_rows| {
        if is_awaited.replace_with(|is_awaited| *is_awaited && !has_rows) {
            go_to(".depths");
        }
    });
    let field = |label: &'static str, key, value: u64, least, most| {
        let parse = move |text: &str| {
            let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
            number.ok_or(NumberError::OutOfRange(least, most))
        };
        let on_enter = parsed(parse, act.reform(move |number: u64| Action::set_key(key, [number])));
        html! { <TextField {label} value={value.to_string()} {on_enter} /> }
    };
    let about = "Each method solves the same random boards. A board's depth is the fewest \
        moves that solve it. The effective branching factor, b*, is that of a uniform tree as deep as \
        the solution, with as many nodes as were generated: the nearer 1, the better.";
    let on_seed = act.reform(|seed| Action::edit(move |link| choose_seed(link, &seed)));
    let depth = deepest.unwrap_or(USUAL_DEEPEST);
    let as_in_textbook = act.reform(move |_| {
        Action::edit(move |link| {
            link.view.set("depths", [depth]);
            link.view.set("by", TEXTBOOK);
        })
    });
    html! {
        <section class="card stack depths" aria-label="Compare by depth">
            <div class="heading">
                <div class="stack tight"><h2>{"Compare by depth"}</h2><p class="hint">{about}</p></div>
                <div class="fields">
                    {field("Deepest", "depths", depth.into(), 1, DepthRequest::DEEPEST.into())}
                    {field("Boards", "boards", boards.into(), 1, DepthRequest::MOST_BOARDS.into())}
                    <TextField label="Seed" value={chosen_seed(&session.link).to_string()}
                        on_enter={parsed(str::parse::<Seed>, on_seed)} />
                    <TextField label="Methods" value={join(&listed, "; ")}
                        placeholder="A* with each heuristic" hint="Up to 12, with ; between them."
                        on_enter={parsed(several::<Method>, act.reform(|it| Action::set_key("by", it)))} />
                </div>
            </div>
            if deepest.is_none() || listed.is_empty() {
                <div class="row">
                    if deepest.is_none() {
                        <button class="button primary"
                            onclick={act.reform(move |_| Action::set_key("depths", [depth]))}>
                            {Icon::PLAY.view()}
                            {if listed.is_empty() { "Compare heuristics" } else { "Compare methods" }}
                        </button>
                    }
                    if listed.is_empty() {
                        <button class="button" onclick={as_in_textbook}>{"The textbook's table: BFS, IDS and A*"}</button>
                    }
                </div>
            }
            {study.status()}
            if let Some(found) = study.found() {
                if study.activity().is_none() && found.rows.len() < depth as usize {
                    <p class="hint">{format!("The table ends at depth {}.", found.rows.len())}</p>
                }
                <div class="by-depth">
                    <div class="stack">{chart(found, found.work(), act)}{chart(found, Quantity::Branching, act)}</div>
                    {table(found, act)}
                </div>
            }
        </section>
    }
}

/// A small button that saves a file.
fn saver(label: &str, name: &str, onclick: impl Fn(MouseEvent) + 'static) -> Html {
    let purpose = format!("Save {} as {label}", name.replace('-', " "));
    html! { <button class="button small quiet" aria-label={purpose} {onclick}>{label}</button> }
}

/// Draws the chart of a mean.
fn chart(table: &DepthTable, quantity: Quantity, act: &Callback<Action>) -> Html {
    // At depth 1, b* is just the number of moves, and would flatten the rest of its chart.
    let rows = table.rows.iter().skip(usize::from(quantity == Quantity::Branching));
    let series = table.names().into_iter().enumerate().map(|(method, name)| {
        let points =
            rows.clone().filter_map(|row| Some([row.depth.into(), row.value(method, quantity)?]));
        (name, points.collect())
    });
    let series: Vec<(String, Vec<[f64; 2]>)> = series.collect();
    let most = series.iter().flat_map(|(_, points)| points).fold(1.0, |most, &[_, y]| y.max(most));
    // The id is also the name of its file.
    let (id, axis) = match quantity {
        Quantity::Expanded => {
            ("expansions", PlotAxis::logarithmic("Nodes expanded, logarithmic", most))
        }
        Quantity::Generated => {
            ("nodes-generated", PlotAxis::logarithmic("Nodes generated, logarithmic", most))
        }
        Quantity::Branching => ("branching-factor", PlotAxis::linear("b*", 1.0, most, 0.1)),
        Quantity::Solved => ("boards-solved", PlotAxis::linear("Boards", 0.0, most, 1.0)),
    };
    let depths = PlotAxis::linear("Depth, in moves", 0.0, table.rows.len() as f64, 1.0);
    let title = quantity.title();
    let savers = ["SVG", "PNG"].map(|label| {
        let (name, act) = (format!("{id}.{}", label.to_ascii_lowercase()), act.clone());
        let svg = move || document().get_element_by_id(id).map(|it| it.inner_html());
        saver(label, id, move |_| save(&name, &svg().unwrap_or_default(), &act))
    });
    html! {
        <div>
            <div class="row caption"><h3>{title}</h3>{for savers}</div>
            <div {id}>{PlotFrame(depths, axis).view(title, Html::default(), &series)}</div>
        </div>
    }
}

/// Draws the table.
fn table(table: &DepthTable, act: &Callback<Action>) -> Html {
    let files = [
        ("LaTeX", "depths.tex", (|table| table.document().latex()) as fn(&DepthTable) -> String),
        ("Markdown", "depths.md", |table| table.document().markdown()),
        ("CSV", "depths.csv", |table| csv(table.records())),
    ];
    let savers = files.map(|(label, name, write)| {
        let (table, act) = (table.clone(), act.clone());
        saver(label, "the table", move |_| save(name, &write(&table), &act))
    });
    let (columns, names) = (table.columns(), distinct_excerpts(table.names().into_iter()));
    let groups: Vec<_> = columns.chunk_by(|(_, one), (_, next)| one == next).collect();
    html! {
        <div>
            <div class="row caption"><h3>{"The means"}</h3>{for savers}</div>
            <div class="scroller" tabindex="0" role="group" aria-label="Means by depth">
                <table>
                    <thead>
                        <tr>
                            <td colspan="2" />
                            for group in &groups {
                                <th scope="colgroup" colspan={group.len().to_string()}>{group[0].1.title()}</th>
                            }
                        </tr>
                        <tr>
                            <th scope="col">{"Depth"}</th><th scope="col">{"Boards"}</th>
                            for (method, _) in &columns { <th scope="col">{&names[*method]}</th> }
                        </tr>
                    </thead>
                    <tbody>
                        for row in &table.rows {
                            <tr>
                                <th scope="row">{row.depth}</th><td>{row.boards}</td>
                                for (method, quantity) in &columns { <td>{row.text(*method, *quantity)}</td> }
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
            for remark in table.remarks() { <p class="hint">{remark}</p> }
        </div>
    }
}
