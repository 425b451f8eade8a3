//! The Trace page: one or two searches on one board, at one step.
//!
//! Each search is a [`pane`] with a worker of its own, which holds the recording and draws the part
//! of the tree that is in view. The link holds the step, the folds and whether the tree is fitted.

mod charts;
mod examiner;
mod outlook;
mod pane;
mod panels;
mod setup;
mod stepper;
mod tree;

use yew::prelude::*;

use super::app::{Action, PageProps};
use super::components::markup::{self, Attribute, div, text};
use super::components::{jump, sentence, use_store};
use crate::heuristic::Heuristic;
use crate::job::{Experiment, Task};
use crate::link::Link;
use crate::puzzle::{Board, Goal};
use crate::search::Method;
use crate::trace::{obstacle, traceable};
use pane::Pane;
use stepper::use_stepper;

/// Draws the page.
#[component]
pub(super) fn TracePage(PageProps { session, act, .. }: &PageProps) -> Html {
    let lengths = use_store::<[u32; 2]>();
    let pops = use_mut_ref(String::new);
    let link = &session.link;
    // The only other value that a link lets through is `end`.
    let step = link.view.get::<String>("step").map_or(0, |step| step.parse().unwrap_or(u32::MAX));
    let quiz = link.view.get::<String>("quiz").is_some_and(|quiz| quiz != "0");
    let (fit, folded) = (link.view.is_on("fit"), Vec::from_iter(link.view.all::<String>("fold")));
    let on_step = act.reform(|step: u32| {
        let value = (step > 0).then(|| step.to_string());
        Action::Adjust(Box::new(|link| link.view.set("step", value)))
    });
    let on_quiz = act.reform(move |_| {
        Action::edit(move |link| link.view.set("quiz", (!quiz).then(|| "1".to_owned())))
    });

    let traced = |task: &Task| Task { method: traceable(&task.method), ..task.clone() };
    let tasks: Vec<Task> = session.sheet.tasks().map(traced).collect();
    let misfit = session.sheet.rows.first().and_then(|row| row.tasks.as_ref().err());
    let problem = misfit.map(ToString::to_string).or_else(|| obstacle(tasks.first()?));
    let length = lengths.get().iter().take(tasks.len()).copied().max().unwrap_or_default();
    let panes = tasks.iter().enumerate().map(|(index, task)| {
        let on_length = lengths.on(move |lengths, length| lengths[index] = length);
        // Another task is another pane, with nothing left over from the last.
        let key = format!("{index}{}", Link::solving(task, None, link.naming));
        html! {
            <Pane {key} task={task.clone()} {step} {quiz} {fit} folded={folded.clone()}
                naming={link.naming} panes={tasks.len()}
                pops={pops.clone()} {on_length} on_step={&on_step} {act} />
        }
    });
    let stepper = use_stepper(step.min(length), length, quiz, on_step.clone(), on_quiz);
    let watch = match problem {
        Some(problem) => {
            let example = markup::link("", "#/trace".to_owned(), "Trace an example instead".into());
            let told = vec![text("p", "", &sentence(&problem)), example];
            vec![div("notice warning", told).with("role", "alert")]
        }
        None => {
            vec![stepper, div(if tasks.len() > 1 { "panes two" } else { "panes" }, panes.collect())]
        }
    };
    let top = div("row unembedded shortcuts", vec![jump("Examples, board and method", ".setup")]);
    let title = text("h1", "visually-hidden", "Trace");
    div(
        "trace",
        vec![
            title,
            div("stack watch", vec![top, watch.into_iter().collect()]),
            setup::view(session, act),
        ],
    )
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
