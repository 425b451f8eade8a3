//! One run in full: what it is doing or has found, its counters, and what to try if it failed.

use std::rc::Rc;

use yew::prelude::*;

use super::{Figure, remedy, result_element, sentence, status_badge};
use crate::job::{Outcome, Status, Task};
use crate::notation::grouped;
use crate::report::{Naming, activity, bounds, failure, headline, optimality};
use crate::search::Counter;

/// A run, and the words round it.
#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub task: Task,
    /// `None` until it is started.
    pub outcome: Option<Rc<Outcome>>,
    pub naming: Naming,
    /// What stands before its status.
    pub title: Html,
    pub figures: &'static [Figure],
    /// Further buttons.
    #[prop_or_default]
    pub children: Html,
}

impl RunCard {
    /// The figures that a headline leaves to be told.
    pub const COUNTERS: [Figure; 5] = [
        Figure::Count(Counter::Popped),
        Figure::Count(Counter::MaxFrontier),
        Figure::Count(Counter::Expanded),
        Figure::Count(Counter::Generated),
        Figure::WallTime,
    ];
}

/// Draws the run.
#[component]
pub(crate) fn RunCard(props: &Props) -> Html {
    let Props { task, outcome, naming, title, figures, children } = props;
    let outcome = outcome.as_deref();
    let searched = outcome.is_none_or(|outcome| outcome.status != Status::Unsolvable);
    let offer = outcome.and_then(|outcome| remedy(task, outcome, *naming));
    let content = html! {
        <>
            <div class="row spread">{title.clone()}{for outcome.map(status_badge)}</div>
            <div class="findings">
                {for outcome.map(|outcome| findings(task, outcome))}
                if offer.is_some() || *children != Html::default() {
                    <div class="row">{for offer}{children.clone()}</div>
                }
            </div>
            if searched {
                <dl class="figures">
                    for figure in figures.iter() {
                        <div><dt>{figure.term()}</dt><dd>{figure.show(outcome)}</dd></div>
                    }
                </dl>
            }
        </>
    };
    result_element("div", "run", task, outcome, content)
}

/// What a run has to say so far.
fn findings(task: &Task, outcome: &Outcome) -> Html {
    if let Some(reason) = failure(task, outcome) {
        let stopped = outcome.status == Status::Stopped && outcome.fault.is_none();
        return html! { <p class={classes!("notice", if stopped { "warning" } else { "bad" })}>{reason}</p> };
    }
    if outcome.has_ended() {
        return html! {
            <>
                <p class="headline">{for headline(task, outcome)}</p>
                <p class="muted">{for optimality(task, outcome)}</p>
                if let Some(fault) = &outcome.fault {
                    <p class="notice bad">{fault}</p>
                }
                {for gap(outcome)}
            </>
        };
    }
    html! {
        <>
            <p class="bounds">{for bounds(task, outcome).map(|known| sentence(&known))}</p>
            <p class="muted">{activity(outcome)}{"…"}</p>
            {for gap(outcome)}
        </>
    }
}

/// A bar of how near the proven bound has come to the best solution, while they differ.
fn gap(outcome: &Outcome) -> Option<Html> {
    let (bound, cost) = (outcome.lower_bound?, outcome.cost?);
    (bound < cost).then(|| {
        html! {
            <div class="gap" aria-hidden="true" style={format!("--proven:{}%", bound * 100 / cost)}>
                <span>{format!("Proven {}", grouped(bound))}</span>
                <span>{format!("Found {}", grouped(cost))}</span>
            </div>
        }
    })
}
