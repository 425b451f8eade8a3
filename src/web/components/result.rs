//! The pieces of a run's result, whether a card or a table's row shows it.

use yew::prelude::*;

use super::markup::{element, link, wrap};
use super::{Icon, term};
use crate::job::{Limits, Outcome, Status, Task};
use crate::link::Link;
use crate::puzzle::letters;
pub(crate) use crate::report::Figure;
use crate::report::{Naming, Remedy, duration};
use crate::search::{Activity, Counters, Method};

/// The longest solution that is spelt out in an attribute.
const LONGEST_SPELT: usize = 1000;

impl Figure {
    /// Its heading, which explains itself.
    pub fn term(self) -> Html {
        term(self.title(), self.explanation())
    }
}

/// The element that shows a run, with the attributes that scripts read (see `docs/links.md`).
pub(crate) fn result_element(
    tag: &'static str,
    class: &'static str,
    task: &Task,
    outcome: Option<&Outcome>,
    content: Vec<Html>,
) -> Html {
    const KEYS: &[&str] = &[
        "class",
        "data-status",
        "data-method",
        "data-start",
        "data-length",
        "data-moves",
        "data-cost",
        "data-optimal",
        "data-lower-bound",
        "data-popped",
        "data-expanded",
        "data-generated",
        "data-max-frontier",
        "data-seconds",
    ];
    let mut values = vec![Some(class.to_owned())];
    if let Some(outcome) = outcome {
        let known = [outcome.status.to_string(), task.method.to_string(), task.start().to_string()];
        values.extend(known.map(Some));
    }
    if let Some(end) = outcome.filter(|outcome| outcome.has_ended()) {
        let number = |number: Option<u64>| number.map(|number| number.to_string());
        let Counters { popped, expanded, generated, max_frontier, .. } = end.counters;
        values.push(end.length().map(|length| length.to_string()));
        values.push(end.moves.as_deref().filter(|it| it.len() <= LONGEST_SPELT).map(letters));
        values.extend([number(end.cost), Some(end.is_optimal().to_string())]);
        values.push(number(end.lower_bound));
        values.extend([popped, expanded, generated, max_frontier].map(Some).map(number));
        values.push(Some(end.seconds.to_string()));
    }
    values.resize(KEYS.len(), None);
    element(tag, KEYS, values.into_iter().map(|value| value.map(Into::into)).collect(), content)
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
        Status::Stopped if outcome.fault.is_some() => ("badge bad", "Failed"),
        Status::Stopped => ("badge warning", "Stopped"),
    };
    let content = if words == "Optimal" { Icon::Check.before(words) } else { words.into() };
    wrap("span", class, vec![content])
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
    Some(link("button small", href, words.into()))
}
