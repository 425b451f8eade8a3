//! The card of the page's one run.

use yew::prelude::*;

use crate::job::{Outcome, Status, Task};
use crate::link::{Link, Page, View};
use crate::trace::obstacle;
use crate::web::components::{RunCard, method_name, next_try};
use crate::web::state::Action;

/// Draws the card, with a link to the run's trace if it has one.
pub(super) fn view(task: &Task, outcome: &Outcome, link: &Link, act: &Callback<Action>) -> Html {
    let trace = (obstacle(task).is_none() && outcome.status != Status::Unsolvable).then(|| {
        let href = Link { page: Page::Trace, view: View::default(), ..link.clone() }.to_string();
        html! { <a class="button small unembedded" {href}>{"Trace this search"}</a> }
    });
    // A button, unlike a link, keeps the mode and stays inside a frame.
    let remedy = next_try(task, outcome).map(|(words, next)| {
        let onclick = act.reform(move |_| {
            let (method, limits) = (next.method.clone(), next.limits);
            Action::run_edited(move |Link { experiment, .. }| {
                (experiment.methods, experiment.limits) = (vec![method], limits);
            })
        });
        html! { <button class="button small" {onclick}>{words}</button> }
    });
    let (title, actions) = (method_name(&task.method, &task.method.title()), Vec::from_iter(trace));
    let (outcome, naming, figures) =
        (Some(outcome), link.naming, RunCard::all_figures(&task.method));
    RunCard { task, outcome, naming, title, figures: &figures, actions }.view_with(remedy)
}
