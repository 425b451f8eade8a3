//! The pieces of a run's result, whether a card or a table's row shows it.

use yew::prelude::*;

use super::icon::Icon;
use super::term::term;
use crate::job::{Limits, Outcome, Status, Task};
use crate::link::Link;
use crate::puzzle::{Naming, letters};
use crate::report::{Figure, Remedy, duration};
use crate::search::{Activity, Counter, Method};

/// The longest solution that is spelt out in an attribute.
const LONGEST_SPELT: usize = 1000;

/// A figure's heading, which explains itself.
pub(crate) fn figure_term(figure: Figure) -> Html {
    term(figure.title(), figure.explanation())
}

/// The element that shows a run, with the attributes that scripts read (see `docs/links.md`).
pub(crate) fn result_element(
    tag: &'static str,
    class: &'static str,
    task: &Task,
    outcome: Option<&Outcome>,
    content: Html,
) -> Html {
    let end = outcome.filter(|outcome| outcome.has_ended());
    let number = |of: fn(&Outcome) -> Option<u64>| end.and_then(of).map(|it| it.to_string());
    let count = |counter: Counter| {
        end.filter(|_| task.method.counters().contains(&counter))
            .map(|end| counter.of(&end.counters).to_string())
    };
    let moves = end.and_then(|end| end.moves.as_deref());
    html! {
        <@{tag} {class}
            data-status={outcome.map(|outcome| outcome.status.to_string())}
            data-method={outcome.map(|_| task.method.to_string())}
            data-start={outcome.map(|_| task.start().to_string())}
            data-length={moves.map(|moves| moves.len().to_string())}
            data-moves={moves.filter(|moves| moves.len() <= LONGEST_SPELT).map(letters)}
            data-cost={number(|end| end.cost)}
            data-optimal={end.map(|end| end.is_optimal().to_string())}
            data-lower-bound={number(|end| end.lower_bound)}
            data-popped={number(|end| Some(end.counters.popped))}
            data-expanded={number(|end| Some(end.counters.expanded))}
            data-generated={number(|end| Some(end.counters.generated))}
            data-max-frontier={number(|end| Some(end.counters.max_frontier))}
            data-slides={end.and_then(Outcome::slides).map(|it| it.to_string())}
            data-max-depth={count(Counter::MaxDepth)}
            data-final-frontier={count(Counter::FinalFrontier)}
            data-seconds={end.map(|end| end.seconds.to_string())}>
            {content}
        </@>
    }
}

/// How a run stands, in a word or two.
pub(crate) fn status_badge(outcome: &Outcome) -> Html {
    let waiting = matches!(outcome.activity, Activity::Waiting | Activity::WaitingForMemory);
    let (class, words) = match outcome.status {
        Status::Running if waiting => ("badge", "Waiting"),
        Status::Running => ("badge busy", "Running"),
        Status::Solved if outcome.is_optimal() => ("badge good", "Optimal"),
        Status::Solved => ("badge", "Solved"),
        Status::Unsolvable => ("badge bad", "Unsolvable"),
        Status::TimeLimit => ("badge bad", "Out of time"),
        Status::MemoryLimit => ("badge bad", "Out of memory"),
        Status::NodeLimit => ("badge bad", "Node limit"),
        Status::Cutoff => ("badge bad", "Cut off"),
        Status::Stuck => ("badge bad", "Stuck"),
        Status::Stopped if outcome.fault.is_some() => ("badge bad", "Failed"),
        Status::Stopped => ("badge warning", "Stopped"),
    };
    html! { <span {class}>if words == "Optimal" { {Icon::CHECK.view()} }{words}</span> }
}

/// The step that would get a better result, if there is one: its words, and the task that takes it.
pub(crate) fn next_try(task: &Task, outcome: &Outcome) -> Option<(String, Task)> {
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
    Some((words, next))
}

/// A link that takes that step on the Solve page.
pub(crate) fn remedy(task: &Task, outcome: &Outcome, naming: Naming) -> Option<Html> {
    let (words, next) = next_try(task, outcome)?;
    let href = Link::solving(&next, None, naming).to_string();
    Some(html! { <a class="button small" {href}>{words}</a> })
}
