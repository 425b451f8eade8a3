//! The Trace page: one or two searches on one board, at one step.
//!
//! Each search is a [`pane`] with a worker of its own, which holds the recording and draws the part
//! of the tree that is in view. The page holds only the step.

mod charts;
mod examiner;
mod outlook;
mod pane;
mod panels;
mod setup;
mod transport;
mod tree;

use yew::prelude::*;

use super::app::{Action, PageProps};
use super::components::sentence;
use crate::heuristic::Heuristic;
use crate::job::{Experiment, Task};
use crate::link::Link;
use crate::puzzle::{Board, Goal};
use crate::search::Method;
use crate::trace::{obstacle, traceable};
use pane::Pane;
use transport::Transport;

/// Draws the page.
#[component]
pub(super) fn TracePage(PageProps { session, act, .. }: &PageProps) -> Html {
    let lengths = use_mut_ref(|| [0_u32; 2]);
    let pops = use_mut_ref(String::new);
    let redraw = use_force_update();
    let link = &session.link;
    // The only other value that a link lets through is `end`.
    let step = link.view.get::<String>("step").map_or(0, |step| step.parse().unwrap_or(u32::MAX));
    let quiz = link.view.get::<String>("quiz").is_some_and(|quiz| quiz != "0");
    let on_step = act.reform(|step: u32| {
        let value = (step > 0).then(|| step.to_string());
        Action::Adjust(Box::new(|link| link.view.set("step", value)))
    });
    let on_quiz = act.reform(move |()| {
        Action::edit(move |link| link.view.set("quiz", (!quiz).then(|| "1".to_owned())))
    });

    let traced = |task: &Task| Task { method: traceable(&task.method), ..task.clone() };
    let tasks: Vec<Task> = session.sheet.tasks().map(traced).collect();
    let misfit = session.sheet.rows.first().and_then(|row| row.tasks.as_ref().err());
    let problem = misfit.map(ToString::to_string).or_else(|| obstacle(tasks.first()?));
    let length = lengths.borrow().iter().take(tasks.len()).copied().max().unwrap_or_default();
    let panes = tasks.iter().enumerate().map(|(index, task)| {
        let (lengths, redraw) = (lengths.clone(), redraw.clone());
        let on_length = move |length| {
            lengths.borrow_mut()[index] = length;
            redraw.force_update();
        };
        // Another task is another pane, with nothing left over from the last.
        let key = format!("{index}{}", Link::solving(task, None, link.naming));
        html! {
            <Pane {key} task={task.clone()} {step} {quiz} naming={link.naming} panes={tasks.len()}
                pops={pops.clone()} {on_length} on_step={&on_step} {act} />
        }
    });
    html! {
        <div class="trace">
            <h1 class="visually-hidden">{"Trace"}</h1>
            <div class="stack watch">
                if let Some(problem) = problem {
                    <div class="notice warning" role="alert">
                        <p>{sentence(&problem)}</p>
                        <a href="#/trace">{"Trace an example instead"}</a>
                    </div>
                } else {
                    <Transport step={step.min(length)} {length} {quiz} on_step={&on_step} {on_quiz} />
                    <div class={classes!("panes", (tasks.len() > 1).then_some("two"))}>{for panes}</div>
                }
            </div>
            {setup::view(session, act)}
        </div>
    }
}

/// What to trace when a link gives no board: the example of Nilsson's textbook.
pub(super) fn example(mut experiment: Experiment) -> Experiment {
    experiment.starts.extend("283164705".parse::<Board>().map(Into::into));
    experiment.goal = Some(Goal::Snail);
    if experiment.methods.is_empty() {
        experiment.methods = vec![Method::AStar(Heuristic::Misplaced)];
    }
    experiment
}

/// The methods to trace on arriving from a page that showed these: a pair, or else the last.
pub(super) fn methods(shown: &[Method]) -> Vec<Method> {
    let mut methods: Vec<Method> = shown.iter().map(traceable).collect();
    methods.dedup();
    if methods.len() > 2 { methods.split_off(methods.len() - 1) } else { methods }
}
