//! One run in full: what it is doing or has found, its counters, and what to try if it failed.

use yew::prelude::*;

use super::markup::{Attribute, definition, div, text, wrap};
use super::{Figure, remedy, result_element, sentence, status_badge};
use crate::job::{Outcome, Status, Task};
use crate::notation::grouped;
use crate::report::{Naming, activity, bounds, failure, headline, optimality};
use crate::search::Counter;

/// A run, and the words round it.
pub(crate) struct RunCard<'a> {
    pub task: &'a Task,
    /// `None` until it is started.
    pub outcome: Option<&'a Outcome>,
    pub naming: Naming,
    /// What stands before its status.
    pub title: Html,
    pub figures: &'static [Figure],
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

    /// Draws the run.
    pub fn view(self) -> Html {
        let Self { task, outcome, naming, title, figures, mut actions } = self;
        let mut told = outcome.map(|outcome| findings(task, outcome)).unwrap_or_default();
        if let Some(remedy) = outcome.and_then(|outcome| remedy(task, outcome, naming)) {
            actions.insert(0, remedy);
        }
        told.extend((!actions.is_empty()).then(|| div("row", actions)));
        let badge = outcome.map(status_badge).unwrap_or_default();
        let figures = figures.iter().map(|it| definition(it.term(), &it.show(outcome)));
        let searched = outcome.is_none_or(|outcome| outcome.status != Status::Unsolvable);
        let figures =
            if searched { wrap("dl", "figures", figures.collect()) } else { Html::default() };
        let content = vec![div("row spread", vec![title, badge]), div("findings", told), figures];
        result_element("div", "run", task, outcome, content)
    }
}

/// What a run has to say so far.
fn findings(task: &Task, outcome: &Outcome) -> Vec<Html> {
    if let Some(reason) = failure(task, outcome) {
        let stopped = outcome.status == Status::Stopped && outcome.fault.is_none();
        return vec![text("p", if stopped { "notice warning" } else { "notice bad" }, &reason)];
    }
    let (class, first, second) = if outcome.has_ended() {
        ("headline", headline(task, outcome), optimality(task, outcome).unwrap_or_default())
    } else {
        let known = bounds(task, outcome).map(|known| sentence(&known));
        ("bounds", known, format!("{}…", activity(outcome)))
    };
    let mut told = vec![text("p", class, &first.unwrap_or_default()), text("p", "muted", &second)];
    told.extend(outcome.fault.as_ref().map(|fault| text("p", "notice bad", fault)));
    told.extend(gap(outcome));
    told
}

/// A bar of how near the proven bound has come to the best solution, while they differ.
fn gap(outcome: &Outcome) -> Option<Html> {
    let (bound, cost) = outcome.lower_bound.zip(outcome.cost).filter(|(low, cost)| low < cost)?;
    let end = |word, number| text("span", "", &format!("{word} {}", grouped(number)));
    let bar = div("gap", vec![end("Proven", bound), end("Found", cost)]).flag("aria-hidden", true);
    Some(bar.with("style", &format!("--proven:{}%", bound * 100 / cost)))
}
