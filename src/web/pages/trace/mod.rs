//! The Trace page: one or two searches on one board, at one step.
//!
//! Each search is a [`pane`] with a worker of its own, which holds the recording and draws the part
//! of the tree that is in view.

mod charts;
mod checks;
mod pane;
mod panels;
mod quiz;
mod setup;
mod stepper;
mod tree;

use yew::prelude::*;

use crate::job::{Experiment, Task};
use crate::link::{Link, Page, View};
use crate::trace::{is_drawable, obstacle, traceable};
use crate::web::components::{PageProps, jump, sentence};
use crate::web::state::Action;
use crate::web::state::trace::{LinkedView, without_conventions};
use pane::Pane;
use setup::TraceSetup;
use stepper::Stepper;

/// Draws the page.
#[component]
pub(super) fn TracePage(PageProps { session, state, act }: &PageProps) -> Html {
    // By pane: how many steps it can show.
    let lengths = use_state_eq(|| [0_u32; 2]);
    let view = LinkedView::of(&session.link);
    let on_step = act.reform(|step: u32| {
        Action::adjust(move |link| link.view.set("step", (step > 0).then_some(step)))
    });
    let traced = |task: &Task| Task { method: traceable(&task.method), ..task.clone() };
    let tasks: Vec<Task> = session.table.tasks().map(traced).collect();
    let problem = match &session.table.rows[0].tasks {
        Ok(_) => obstacle(&tasks[0]).map(|obstacle| sentence(&obstacle.to_string())),
        Err(misfit) => Some(sentence(misfit)),
    };
    let length = lengths.iter().take(tasks.len()).copied().max().unwrap_or_default();
    let score = state.get().score.sentence(&session.table);
    let panes = tasks.iter().enumerate().map(|(index, task)| {
        let lengths = lengths.clone();
        let on_length = move |length| {
            let mut all = *lengths;
            all[index] = length;
            lengths.set(all);
        };
        // Another task is another pane, with nothing left over from the last. Other conventions keep
        // the pane, and with it the search for a count's explanations.
        let key =
            format!("{index}{}", Link::solving(&without_conventions(task), None, view.naming));
        html! {
            <Pane {key} {index} panes={tasks.len()} task={task.clone()} view={view.clone()}
                score={score.clone()} {state} {on_length} on_step={&on_step} {act} />
        }
    });
    html! {
        <div class="trace">
            <h1 class="visually-hidden">{"Trace"}</h1>
            <div class="watch">
                <div class="row unembedded shortcuts">{jump("Examples, board and method", ".setup")}</div>
                {session.set_aside().map(way_back)}
                if let Some(problem) = problem {
                    <div class="notice warning" role="alert">
                        <p>{problem}</p><a href="#/trace">{"Trace an example instead"}</a>
                    </div>
                } else {
                    <Stepper step={view.step.min(length)} {length} quiz={view.quiz}
                        on_step={&on_step} {act} />
                    <div class={if tasks.len() > 1 { "panes two" } else { "panes" }}>{for panes}</div>
                }
            </div>
            <TraceSetup {session} {act} />
        </div>
    }
}

/// Says that an example stands in for the user's own board, and offers that board's trace.
fn way_back(own: &Link) -> Html {
    let Some(start) = own.experiment.starts.first() else { return Html::default() };
    let experiment = Experiment {
        starts: vec![start.clone()],
        methods: own.experiment.methods().pop().into_iter().collect(),
        goal: own.experiment.goal.clone(),
        cost_model: own.experiment.cost_model.clone(),
        ..own.experiment
    };
    let href = Link { page: Page::Trace, experiment, view: View::default(), ..*own }.to_string();
    let (size, page) = (start.board.size(), own.page.title());
    html! {
        <p class="hint unembedded set-aside">
            {format!("This is an example. Your {size} board waits on {page}. ")}
            if is_drawable(size) { <a {href}>{"Trace my board"}</a> }
        </p>
    }
}
