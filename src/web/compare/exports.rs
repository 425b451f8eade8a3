//! The card from which a comparison is saved, in each format.

use std::rc::Rc;

use gloo::utils::window;
use yew::prelude::*;

use crate::report::{Export, Figure, Format, Solutions};
use crate::web::app::Action;
use crate::web::components::markup::{Attribute, button, div, fieldset, spoken, text, titled};
use crate::web::components::{Store, menu, options, save, save_experiment, save_png};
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

/// Draws the card. `chosen` holds the solutions to report, and `busy` says that a file is being made.
pub(super) fn card(
    session: &Rc<Session>,
    chosen: &Store<String>,
    has_results: bool,
    busy: bool,
    on_request: Callback<Request>,
) -> Html {
    let mut options =
        options(&[("cheapest", "The cheapest for each board"), ("all", "All"), ("none", "None")]);
    for (method, label) in &session.sheet.methods {
        options.push((method.to_string(), format!("Those by {label}")));
    }
    let value = options.iter().find(|(value, _)| *value == *chosen.get());
    let value = value.unwrap_or(&options[0]).0.clone();
    let saver = |&kind: &Kind| {
        let is_report = kind == REPORT;
        let solutions = value.parse().ok().filter(|_| is_report).unwrap_or(Solutions::None);
        let onclick = on_request.reform(move |_| Request { kind, solutions: solutions.clone() });
        let class = if is_report { "button primary" } else { "button small" };
        let saver = button(class, kind.0.into(), onclick);
        if has_results || kind.3.is_none() { saver } else { saver.with("disabled", "") }
    };
    let group = |title, buttons| fieldset(title, div("row", buttons));
    let kept = session.clone();
    let experiment =
        button("button small", "Experiment file".into(), (move |_| save_experiment(&kept)).into());
    let gist = "The report is one page to print or hand in: settings, table, findings, charts, \
        solutions, definitions and this link.";
    let choice =
        menu("Solutions in the report", &value, options, "", chosen.on(|it, new| *it = new));
    let downloads = vec![
        group("The table", TABLES.iter().map(saver).collect()),
        group("The chart", CHARTS.iter().map(saver).collect()),
        group("To open again", vec![experiment, saver(&EXERCISE)]),
    ];
    let body = vec![
        div("report-offer", vec![text("p", "muted", gist), choice, saver(&REPORT)]),
        div("downloads", downloads),
    ];
    let status = spoken("status", "hint", if busy { "Making the file…" } else { "" });
    titled("card stack exports unembedded", "Save", status, body)
}
