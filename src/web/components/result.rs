//! The pieces of a run's result, whether a card or a table's row shows it.

use yew::prelude::*;

use super::{Icon, Term};
use crate::job::{Limits, Outcome, Status, Task};
use crate::link::Link;
use crate::notation::grouped;
use crate::puzzle::letters;
use crate::report::{Naming, Remedy, duration};
use crate::search::{Activity, Counter, Method};

/// The longest solution that is spelt out in an attribute.
const LONGEST_SPELT: usize = 1000;

/// One of the numbers that describe a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    Length,
    Cost,
    Count(Counter),
    WallTime,
}

impl Figure {
    /// Its heading.
    pub fn title(self) -> &'static str {
        match self {
            Self::Length => "Length",
            Self::Cost => "Cost",
            Self::Count(counter) => counter.title(),
            Self::WallTime => "Wall time",
        }
    }

    /// Its heading without the gloss in brackets.
    pub fn short_title(self) -> &'static str {
        self.title().split(" (").next().unwrap_or_default()
    }

    /// What it measures, in one sentence.
    pub fn explanation(self) -> &'static str {
        match self {
            Self::Length => "The number of moves in the solution.",
            Self::Cost => "The costs of the solution's moves, added up.",
            Self::Count(counter) => counter.explanation(),
            Self::WallTime => {
                "The time that the run took on this device, building tables included."
            }
        }
    }

    /// Its heading, which explains itself.
    pub fn term(self) -> Html {
        html! { <Term name={self.title()} meaning={self.explanation()} /> }
    }

    /// Its value, if the run has one. A run that has made no search has no counters.
    pub fn of(self, outcome: &Outcome) -> Option<f64> {
        let searched =
            outcome.moves.is_some() || outcome.counters.popped > 0 || outcome.seconds > 0.0;
        match self {
            Self::Length => outcome.length().map(|length| length as f64),
            Self::Cost => outcome.cost.map(|cost| cost as f64),
            _ if !searched || outcome.status == Status::Unsolvable => None,
            Self::Count(counter) => Some(counter.of(&outcome.counters) as f64),
            Self::WallTime => Some(outcome.seconds),
        }
    }

    /// A value of it as text.
    pub fn text(self, value: f64) -> String {
        match self {
            // Browsers tell the time in steps of 0.1 ms, or of 1 ms.
            Self::WallTime if value < 0.001 => "<1 ms".to_owned(),
            Self::WallTime => duration(value),
            _ => grouped(value.round() as u64),
        }
    }

    /// A run's value as text, or a dash.
    pub fn show(self, outcome: Option<&Outcome>) -> String {
        let value = outcome.and_then(|outcome| self.of(outcome));
        value.map_or_else(|| "–".to_owned(), |value| self.text(value))
    }
}

/// The element that shows a run, with the attributes that scripts read (see `docs/links.md`).
pub(crate) fn result_element(
    tag: &'static str,
    class: &'static str,
    task: &Task,
    outcome: Option<&Outcome>,
    content: Html,
) -> Html {
    let ended = outcome.filter(|outcome| outcome.has_ended());
    let number = |of: fn(&Outcome) -> Option<u64>| ended.and_then(of).map(|n| n.to_string());
    let moves = ended.and_then(|outcome| outcome.moves.as_deref());
    html! {
        <@{tag} {class}
            data-status={outcome.map(|outcome| outcome.status.to_string())}
            data-method={outcome.map(|_| task.method.to_string())}
            data-start={outcome.map(|_| task.start().to_string())}
            data-length={moves.map(|moves| moves.len().to_string())}
            data-moves={moves.filter(|moves| moves.len() <= LONGEST_SPELT).map(letters)}
            data-cost={number(|outcome| outcome.cost)}
            data-optimal={ended.map(|outcome| outcome.is_optimal().to_string())}
            data-lower-bound={number(|outcome| outcome.lower_bound)}
            data-popped={number(|outcome| Some(outcome.counters.popped))}
            data-expanded={number(|outcome| Some(outcome.counters.expanded))}
            data-generated={number(|outcome| Some(outcome.counters.generated))}
            data-max-frontier={number(|outcome| Some(outcome.counters.max_frontier))}
            data-seconds={ended.map(|outcome| outcome.seconds.to_string())}>
            {content}
        </@>
    }
}

/// How a run stands, in a word or two.
pub(crate) fn status_badge(outcome: &Outcome) -> Html {
    let waiting = matches!(outcome.activity, Activity::Waiting | Activity::WaitingForMemory);
    let (tone, words) = match outcome.status {
        Status::Running if waiting => ("", "Waiting"),
        Status::Running => ("busy", "Running"),
        Status::Solved if outcome.is_optimal() => ("good", "Optimal"),
        Status::Solved => ("", "Solved"),
        Status::Unsolvable => ("bad", "Unsolvable"),
        Status::TimeLimit => ("bad", "Out of time"),
        Status::MemoryLimit => ("bad", "Out of memory"),
        Status::NodeLimit => ("bad", "Node limit"),
        Status::Stopped if outcome.fault.is_some() => ("bad", "Failed"),
        Status::Stopped => ("warning", "Stopped"),
    };
    html! {
        <span class={classes!("badge", tone)}>
            if tone == "good" { {Icon::Check.view()} }
            {words}
        </span>
    }
}

/// A link to the step that would get a better result, if there is one.
pub(crate) fn remedy(task: &Task, outcome: &Outcome, naming: Naming) -> Option<Html> {
    let mut next = task.clone();
    let words = match Remedy::of(task, outcome).filter(|_| outcome.fault.is_none())? {
        Remedy::UseAuto => {
            next.method = Method::Auto;
            next.limits = Limits { memory_mib: task.limits.memory_mib, ..Limits::default() };
            "Solve it with auto".to_owned()
        }
        Remedy::GoOn(seconds) => {
            next.limits.seconds = Some(seconds);
            format!("Go on for {}", duration(seconds).trim_end_matches(" 0 s"))
        }
    };
    let href = Link::solving(&next, None, naming).to_string();
    Some(html! { <a class="button small" {href}>{words}</a> })
}
