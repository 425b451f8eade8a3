//! The Compare page: boards against methods, as a table, findings, charts and files.

mod entry;
mod exports;
mod generate;
mod report;
mod setup;
mod table;
mod verify;

use yew::prelude::*;

use super::app::{Action, PageProps};
use super::components::Icon;
use super::state::Lab;
use crate::job::{Experiment, Preset, Status};
use crate::link::{Link, Page};
use crate::notation::{counted, grouped};
use report::Report;
use setup::Setup;
use table::Table;
pub(crate) use verify::Verify;

/// Draws the page.
#[component]
pub(super) fn ComparePage(props: &PageProps) -> Html {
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
    html! {
        <div class="compare">
            <div class="findings">
                <section class="card stack" aria-labelledby="compare-title">
                    <div class="heading">
                        <div>
                            <h1 id="compare-title">{preset.map_or("Compare methods", Preset::title)}</h1>
                            <p class="muted">{gist}</p>
                        </div>
                        if boards > 0 { <Progress ..props.clone() /> }
                    </div>
                    if boards > 0 { <Table ..props.clone() /> } else { {exercises()} }
                </section>
                if boards > 0 { <Report ..props.clone() /> }
            </div>
            <Setup session={session.clone()} act={act.clone()} />
        </div>
    }
}

/// The link that runs a preset.
fn exercise(preset: Preset) -> Link {
    let experiment = Experiment { preset: Some(preset), ..Experiment::default() };
    Link { page: Page::Compare, experiment, ..Link::default() }
}

/// What is offered while there are no boards.
fn exercises() -> Html {
    let cards = Preset::ALL.map(|preset| {
        let boards = preset.starts().into_iter().map(|start| {
            html! { <super::components::BoardView board={start.board} /> }
        });
        html! {
            <a href={exercise(preset).to_string()}>
                <div class="boards" aria-hidden="true">{for boards}</div>
                <b>{preset.title()}</b>
                <span class="muted">{preset.explanation()}</span>
            </a>
        }
    });
    html! {
        <>
            <div class="exercises">{for cards}</div>
            <p class="muted">{"Or bring your own boards: type or paste them, drop a file on this page, or make random ones."}</p>
        </>
    }
}

/// How many runs have ended, and the button that starts or stops them.
#[component]
fn Progress(PageProps { session, results, act }: &PageProps) -> Html {
    let lab = results.lab();
    let (mut runs, mut ended, mut solved, mut settled) = (0, 0, 0, 0);
    for task in session.sheet.tasks() {
        let outcome = lab.outcome(task);
        let status = outcome.map_or(Status::Running, |outcome| outcome.status);
        runs += 1;
        ended += u64::from(status != Status::Running);
        solved += u64::from(status == Status::Solved);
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
        _ => format!("{} of {} solved", grouped(solved), grouped(runs)),
    };
    let onclick = act.reform(move |_| if running { Action::Stop } else { Action::Run });
    html! {
        <div class="progress" data-runs={runs.to_string()} data-ended={ended.to_string()}>
            <div>
                <p role="status" aria-busy={running.to_string()}>{tally}</p>
                <progress aria-label="Runs done" max={runs.max(1).to_string()} value={ended.to_string()} />
            </div>
            <button type="button" {class} {onclick} disabled={!running && (runs == 0 || session.is_unread())}>
                {icon.view()}{label}
            </button>
        </div>
    }
}
