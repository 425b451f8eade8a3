//! The pieces of a run's result, whether a card or a table's row shows it.

use yew::prelude::*;

use super::{Icon, Term};
use crate::job::{Limits, Outcome, Status, Task};
use crate::link::Link;
use crate::puzzle::letters;
pub(crate) use crate::report::Figure;
use crate::report::{Naming, Remedy, duration};
use crate::search::{Activity, Method};

/// The longest solution that is spelt out in an attribute.
const LONGEST_SPELT: usize = 1000;

impl Figure {
    /// Its heading, which explains itself.
    pub fn term(self) -> Html {
        html! { <Term name={self.title()} meaning={self.explanation()} /> }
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
            format!("Go on to {}", duration(seconds).trim_end_matches(" 0 s"))
        }
    };
    let href = Link::solving(&next, None, naming).to_string();
    Some(html! { <a class="button small" {href}>{words}</a> })
}
