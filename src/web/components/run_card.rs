//! One run in full: what it is doing or has found, its counters, and what to try if it failed.

use yew::prelude::*;

use super::notice::sentence;
use super::result::{figure_term, remedy, result_element, status_badge};
use crate::job::{Outcome, Status, Task};
use crate::notation::grouped;
use crate::puzzle::Naming;
use crate::report::{Figure, activity, bounds, by_hand, failure, headline, optimality};
use crate::search::{Counter, Method};

/// A run, and the words round it.
pub(crate) struct RunCard<'a> {
    pub task: &'a Task,
    /// `None` until it is started.
    pub outcome: Option<&'a Outcome>,
    pub naming: Naming,
    /// What stands before its status.
    pub title: Html,
    pub figures: &'a [Figure],
    /// Further links and buttons.
    pub actions: Vec<Html>,
}

impl RunCard<'_> {
    /// The figures that a headline leaves to be told.
    pub const COUNTERS: [Figure; 5] = [
        Figure::Count(Counter::Popped),
        Figure::Count(Counter::MaxFrontier),
        Figure::Count(Counter::Expanded),
        Figure::Count(Counter::Generated),
        Figure::WallTime,
    ];

    /// Those, with the two more counters of a method that keeps them.
    pub fn all_figures(method: &Method) -> Vec<Figure> {
        let more = method.counters().iter().filter(|it| !Counter::MAIN.contains(it));
        let (counters, time) = Self::COUNTERS.split_at(Counter::MAIN.len());
        [counters, &Vec::from_iter(more.copied().map(Figure::Count)), time].concat()
    }

    /// Draws the run, with a link to any step that would get a better result.
    pub fn view(self) -> Html {
        let remedy = self.outcome.and_then(|outcome| remedy(self.task, outcome, self.naming));
        self.view_with(remedy)
    }

    /// Draws the run, with the caller's own offer of such a step.
    pub fn view_with(self, remedy: Option<Html>) -> Html {
        let Self { task, outcome, title, figures, actions, .. } = self;
        let content = html! {
            <>
                <div class="row spread">{title}{outcome.map(status_badge)}</div>
                <div class="findings">
                    {outcome.map(|outcome| findings(task, outcome))}
                    if remedy.is_some() || !actions.is_empty() { <div class="row">{remedy}{actions}</div> }
                </div>
                if outcome.is_none_or(|outcome| outcome.status != Status::Unsolvable) {
                    <dl class="figures">
                        for &it in figures {
                            <div><dt>{figure_term(it)}</dt><dd>{it.show(outcome)}</dd></div>
                        }
                    </dl>
                }
            </>
        };
        result_element("div", "run", task, outcome, content)
    }
}

/// What a run has to say so far. While its proven bound is below its best solution, a bar shows both.
fn findings(task: &Task, outcome: &Outcome) -> Html {
    if let Some(reason) = failure(task, outcome) {
        let stopped = outcome.was_stopped();
        return html! { <p class={if stopped { "notice warning" } else { "notice bad" }}>{reason}</p> };
    }
    let gap = outcome.lower_bound.zip(outcome.cost).filter(|(bound, cost)| bound < cost);
    html! {
        <>
            if outcome.has_ended() {
                <p class="headline">{headline(task, outcome)}</p>
                <p class="muted">{optimality(task, outcome)}{" "}{by_hand(task, outcome)}</p>
            } else {
                <p class="bounds">{bounds(task, outcome).map(|known| sentence(&known))}</p>
                <p class="muted">{format!("{}…", activity(outcome))}</p>
            }
            if let Some(fault) = &outcome.fault { <p class="notice bad">{fault}</p> }
            if let Some((bound, cost)) = gap {
                <div class="gap" aria-hidden="true" style={format!("--proven:{}%", bound * 100 / cost)}>
                    <span>{"Proven "}{grouped(bound)}</span><span>{"Found "}{grouped(cost)}</span>
                </div>
            }
        </>
    }
}
