//! The card from which a comparison is saved, in each format.

use std::rc::Rc;

use gloo::utils::window;
use yew::prelude::*;

use crate::link::saved;
use crate::report::{Export, Figure, Format, Solutions};
use crate::web::app::Action;
use crate::web::components::{Menu, save, save_png};
use crate::web::services::files::Download;
use crate::web::state::Session;

/// A kind of file: its button, its name, its media type, and the format in which the results go in.
type Kind = (&'static str, &'static str, &'static str, Option<Format>);

const REPORT: Kind = ("Save the report", "report.html", "text/html", Some(Format::Html));
const TABLES: [Kind; 4] = [
    ("CSV", "results.csv", "text/csv", Some(Format::Csv)),
    ("JSON", "results.jsonl", "application/jsonl", Some(Format::Json)),
    ("Markdown", "results.md", "text/markdown", Some(Format::Markdown)),
    ("LaTeX", "results.tex", "application/x-tex", Some(Format::Latex)),
];
const CHARTS: [Kind; 2] = [
    ("SVG", "chart.svg", "image/svg+xml", Some(Format::Svg)),
    ("PNG", "chart.png", "image/png", Some(Format::Svg)),
];
const EXERCISE: Kind = ("Exercise file", "exercise.txt", "text/plain", None);

/// A file that the user has asked for.
pub(super) struct Request {
    kind: Kind,
    solutions: Solutions,
}

impl Request {
    /// What the worker is to make.
    pub fn download(&self, figure: Figure) -> Download {
        let address = window().location().href().unwrap_or_default();
        let site = address.split('#').next().map(str::to_owned);
        let results = |format| {
            Download::Results(Export { format, figure, solutions: self.solutions.clone(), site })
        };
        self.kind.3.map_or(Download::Exercise, results)
    }

    /// Hands what it made to the user.
    pub fn deliver(&self, text: String, act: &Callback<Action>) {
        match self.kind {
            (_, name, "image/png", _) => {
                save_png(name.to_owned(), text, act.reform(Action::Complain))
            }
            (_, name, media_type, _) => save(name, media_type, &text),
        }
    }
}

/// The comparison, and who makes its files.
#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub session: Rc<Session>,
    pub has_results: bool,
    /// Whether a file is being made.
    pub busy: bool,
    pub on_request: Callback<Request>,
}

/// Draws the card.
#[component]
pub(super) fn Exports(Props { session, has_results, busy, on_request }: &Props) -> Html {
    let chosen = use_state_eq(String::new);
    let standard = [("cheapest", "The cheapest for each board"), ("all", "All"), ("none", "None")];
    let methods = session
        .sheet
        .methods
        .iter()
        .map(|(method, label)| (method.to_string(), format!("Those by {label}")));
    let options: Vec<_> = standard
        .iter()
        .map(|&(value, label)| (value.to_owned(), label.to_owned()))
        .chain(methods)
        .collect();
    let value =
        options.iter().find(|(value, _)| *value == *chosen).unwrap_or(&options[0]).0.clone();
    let button = |kind: Kind| {
        let is_report = kind == REPORT;
        let solutions = value.parse().ok().filter(|_| is_report).unwrap_or(Solutions::None);
        let onclick = on_request.reform(move |_| Request { kind, solutions: solutions.clone() });
        let class = if is_report { "button primary" } else { "button small" };
        html! { <button type="button" {class} disabled={!has_results && kind.3.is_some()} {onclick}>{kind.0}</button> }
    };
    let group = |title: &str, buttons: Vec<Html>| {
        html! { <fieldset class="field"><legend>{title}</legend><div class="row">{for buttons}</div></fieldset> }
    };
    let (kept, choose) = (session.clone(), chosen.setter());
    let onclick = move |_| save("experiment.slidelab.txt", "text/plain", &saved(kept.fragment()));
    let experiment =
        html! { <button type="button" class="button small" {onclick}>{"Experiment file"}</button> };
    html! {
        <section class="card stack exports unembedded" aria-labelledby="exports-title">
            <div class="row spread">
                <h2 id="exports-title">{"Save"}</h2>
                <span class="hint" role="status">{if *busy { "Making the file…" } else { "" }}</span>
            </div>
            <div class="report-offer">
                <p class="muted">{"The report is one page to print or hand in: settings, table, findings, charts, solutions, definitions and this link."}</p>
                <Menu label="Solutions in the report" value={value.clone()} options={options.clone()} on_choose={move |value| choose.set(value)} />
                {button(REPORT)}
            </div>
            <div class="downloads">
                {group("The table", TABLES.map(&button).into())}
                {group("The chart", CHARTS.map(&button).into())}
                {group("To open again", vec![experiment, button(EXERCISE)])}
            </div>
        </section>
    }
}
