//! The Compare page: boards against methods, as a table, findings, charts and files.

mod entry;
mod exports;
mod generate;
mod report;
mod setup;
mod table;

use yew::prelude::*;

use super::app::{Action, PageProps, Purpose};
use super::components::markup::{Attribute, button, div, link, region, spoken, text};
use super::components::{Icon, file_button, file_notice, goal_offer, jump, small_board};
use super::state::Lab;
use crate::job::{Experiment, Preset, Status};
use crate::link::{Link, Page};
use crate::notation::{counted, grouped};
use report::Report;
use setup::Setup;
use table::Table;

/// Draws the page.
pub(super) fn view(props: &PageProps) -> Html {
    let PageProps { session, act, .. } = props;
    let preset = session.link.experiment.preset;
    let (boards, methods) = (session.sheet.rows.len() as u64, session.sheet.methods.len() as u64);
    let gist = match preset {
        Some(preset) if session.link.experiment == exercise(preset).experiment => {
            preset.explanation().to_owned()
        }
        _ if boards == 0 => {
            "Run several methods on several boards, and see what each costs.".to_owned()
        }
        _ => format!("{} by {}.", counted(boards, "board"), counted(methods, "method")),
    };
    let title = preset.map_or("Compare methods", Preset::title);
    let words = div("", vec![text("h1", "", title), text("p", "muted", &gist)]);
    let [progress, body, report] = match boards {
        0 => [Html::default(), exercises(), Html::default()],
        _ => [
            progress(props),
            html! { <Table ..props.clone() /> },
            html! { <Report ..props.clone() /> },
        ],
    };
    let shortcuts = vec![
        file_button("Open your file", Purpose::Boards, act),
        jump("Settings", ".setup"),
        if boards > 0 { jump("Report", ".exports") } else { Html::default() },
    ];
    let parts = vec![
        div("heading", vec![words, progress]),
        div("row shortcuts unembedded", shortcuts),
        file_notice(session, act).unwrap_or_default(),
        goal_offer(session, act),
        body,
    ];
    let card = region("card stack", title, parts);
    let setup = html! { <Setup session={session.clone()} act={act.clone()} /> };
    div("compare", vec![div("findings", vec![card, report]), setup])
}

/// The link that runs a preset.
fn exercise(preset: Preset) -> Link {
    let experiment = Experiment { preset: Some(preset), ..Experiment::default() };
    Link { page: Page::Compare, experiment, ..Link::default() }
}

/// What is offered while there are no boards.
fn exercises() -> Html {
    let cards = Preset::ALL.map(|preset| {
        let boards = preset.starts().iter().map(|it| small_board(&it.board, None, None)).collect();
        let content = [
            div("boards", boards).flag("aria-hidden", true),
            text("b", "", preset.title()),
            text("span", "muted", preset.explanation()),
        ];
        link("", exercise(preset).to_string(), content.into_iter().collect())
    });
    let own = "Or bring your own boards: type or paste them, drop a file on this page, or make random ones.";
    [div("exercises", cards.into()), text("p", "muted", own)].into_iter().collect()
}

/// How many runs have ended, and the button that starts or stops them.
fn progress(PageProps { session, results, act }: &PageProps) -> Html {
    let lab = results.lab();
    let (mut runs, mut ended, mut solved, mut unsolvable, mut settled) = (0, 0, 0, 0, 0);
    for task in session.sheet.tasks() {
        let outcome = lab.outcome(task);
        let status = outcome.map_or(Status::Running, |outcome| outcome.status);
        runs += 1;
        ended += u64::from(status != Status::Running);
        solved += u64::from(status == Status::Solved);
        unsolvable += u64::from(status == Status::Unsolvable);
        settled += u64::from(outcome.is_some_and(|outcome| Lab::settles(outcome)));
    }
    let running = lab.is_running(&session.sheet);
    let (class, icon, label) = match settled {
        _ if running => ("button large stop", Icon::Stop, "Stop"),
        0 => ("button large primary", Icon::Play, "Run"),
        _ if settled < runs => ("button large primary", Icon::Play, "Run the rest"),
        _ => ("button large", Icon::Play, "Run again"),
    };
    let tally = match ended {
        0 if !running => counted(runs, "run"),
        _ if ended < runs => format!("{} of {} done", grouped(ended), grouped(runs)),
        _ if unsolvable > 0 && solved + unsolvable == runs => {
            format!("{} solved, {}\u{a0}unsolvable", grouped(solved), grouped(unsolvable))
        }
        _ => format!("{} of {} solved", grouped(solved), grouped(runs)),
    };
    let onclick = act.reform(move |_| if running { Action::Stop } else { Action::Run });
    let is_idle = !running && (runs == 0 || session.is_unread());
    let start =
        button(class, icon.before(label), onclick).with_some("disabled", is_idle.then(String::new));
    let bar = html! {
        <progress aria-label="Runs done" max={runs.max(1).to_string()} value={ended.to_string()} />
    };
    let tally = spoken("status", "", &tally).flag("aria-busy", running);
    div("progress", vec![div("", vec![tally, bar]), start])
        .with("data-runs", &runs.to_string())
        .with("data-ended", &ended.to_string())
}
