//! One board of a comparison with its runs: as rows of the table, or as two cards side by side.

use std::rc::Rc;

use yew::prelude::*;

use crate::job::{Outcome, Status, Task};
use crate::link::{Link, Page};
use crate::puzzle::Solvability;
use crate::report::{activity, bounds, failure, optimality};
use crate::search::{Activity, Counter};
use crate::trace::obstacle;
use crate::web::app::Action;
use crate::web::components::{
    BoardView, Figure, Icon, RunCard, Working, method_name, remedy, result_element, sentence,
    status_badge, verdict,
};
use crate::web::state::{Row, Session};

/// The figures of a comparison.
pub(super) const COLUMNS: [Figure; 6] = [
    Figure::Length,
    Figure::Cost,
    Figure::Count(Counter::Popped),
    Figure::Count(Counter::MaxFrontier),
    Figure::Count(Counter::Expanded),
    Figure::WallTime,
];

/// A run that has gone on for this many seconds says what it is doing.
const SLOW: f64 = 1.0;

/// A board and how its runs stand.
#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub row: Rc<Row>,
    /// One for each task.
    pub outcomes: Vec<Option<Rc<Outcome>>>,
    pub session: Rc<Session>,
    pub act: Callback<Action>,
}

impl Props {
    /// Each task with its outcome and its method's label.
    fn runs(&self) -> impl Iterator<Item = (&Task, &Option<Rc<Outcome>>, &str)> {
        let labelled = self.row.tasks.iter().flatten().zip(&self.session.sheet.methods);
        labelled
            .zip(&self.outcomes)
            .map(|((task, (_, label)), outcome)| (task, outcome, label.as_str()))
    }

    /// The address of a run on the Solve page.
    fn href(&self, task: &Task) -> String {
        Link::solving(task, self.row.start.label.clone(), self.session.link.naming).to_string()
    }

    /// The link to a run's trace, if it can be traced.
    fn trace(&self, task: &Task, label: &str, class: &'static str) -> Option<Html> {
        (obstacle(task).is_none() && self.is_solvable()?).then(|| {
            let link = Link::solving(task, self.row.start.label.clone(), self.session.link.naming);
            let href = Link { page: Page::Trace, ..link }.to_string();
            html! { <a {class} {href} aria-label={format!("Trace {} by {label}", self.row.name)}>{"Trace"}</a> }
        })
    }

    /// The board, small.
    fn board(&self) -> Html {
        let puzzle = self.row.task(0).map(|task| task.puzzle().clone());
        html! { <div class="board-fit"><BoardView board={self.row.start.board.clone()} {puzzle} /></div> }
    }

    /// Whether the board is solvable, if its goal fits it.
    fn is_solvable(&self) -> Option<bool> {
        self.row.task(0).map(|task| Solvability::of(task.start(), task.puzzle()).is_solvable())
    }

    /// The solvability working, or why the board has no runs.
    fn working(&self) -> Html {
        match &self.row.tasks {
            Ok(tasks) => {
                html! { <Working board={tasks[0].start().clone()} puzzle={tasks[0].puzzle().clone()} /> }
            }
            Err(error) => html! { <p class="notice bad">{sentence(&error.to_string())}</p> },
        }
    }

    /// The button that stops one slow run, and lets the others go on.
    fn skip(&self, task: &Task, outcome: &Outcome) -> Option<Html> {
        let task = task.clone();
        let onclick = self.act.reform(move |_| Action::Skip(task.clone().into()));
        (!outcome.has_ended() && outcome.seconds >= SLOW)
            .then(|| html! { <button type="button" class="button small" {onclick}>{"Skip this run"}</button> })
    }
}

/// What a run has to say beyond its figures, if anything.
fn remark(task: &Task, outcome: &Outcome) -> Option<String> {
    match outcome.status {
        Status::Running
            if outcome.seconds >= SLOW || outcome.activity == Activity::WaitingForMemory =>
        {
            let known = bounds(task, outcome).map(|known| sentence(&known)).unwrap_or_default();
            Some(format!("{}… {known}", activity(outcome)))
        }
        Status::Solved if outcome.cut_short.is_some() => optimality(task, outcome),
        // The board's own cell says that it is unsolvable, and a run that never began has no story.
        Status::Unsolvable => None,
        Status::Stopped if outcome.counters.popped == 0 && outcome.fault.is_none() => None,
        _ => failure(task, outcome),
    }
}

/// A board's part of the table: a row for each run, and another under any that has a remark.
#[component]
pub(super) fn Rows(props: &Props) -> Html {
    let open = use_state_eq(|| false);
    let span = (COLUMNS.len() + 2).to_string();
    let mut rows = Vec::new();
    for (index, (task, outcome, label)) in props.runs().enumerate() {
        let (outcome, href) = (outcome.as_deref(), AttrValue::from(props.href(task)));
        let cells = html! {
            <>
                <th scope="row" class="method-cell">{method_name(&task.method, label)}</th>
                for column in COLUMNS {
                    // One link a row is enough for the keyboard.
                    <td><a href={&href} tabindex="-1">{column.show(outcome)}</a></td>
                }
                <td class="status-cell"><div>
                    {for props.trace(task, label, "to-trace unembedded")}
                    <a {href}>
                        {for outcome.map(status_badge)}
                        <span class="visually-hidden">{format!("Open {} by {label}", props.row.name)}</span>
                        {Icon::Next.view()}
                    </a>
                </div></td>
            </>
        };
        rows.push((2 * index, result_element("tr", "run-row", task, outcome, cells)));
        if let Some(outcome) = outcome
            && let Some(remark) = remark(task, outcome)
        {
            let offer =
                remedy(task, outcome, props.session.link.naming).or(props.skip(task, outcome));
            let remark = html! {
                <tr class="remark"><td colspan={span.clone()}><div><p>{remark}</p>{for offer}</div></td></tr>
            };
            rows.push((2 * index + 1, remark));
        }
    }
    let solvable = props.is_solvable();
    if *open || solvable.is_none() {
        rows.push((
            usize::MAX,
            html! { <tr class="working"><td colspan={span}>{props.working()}</td></tr> },
        ));
    }
    let (expanded, toggle) = (*open, open.setter());
    html! {
        <tbody>
            <tr class="board-row">
                <th scope="rowgroup" class="board-cell" rowspan={(rows.len() + 1).to_string()}>
                    <div class="board-label">
                        {props.board()}
                        <span class="name">{&props.row.name}</span>
                        if let Some(solvable) = solvable {
                            <button type="button" class={classes!("why", (!solvable).then_some("bad"))}
                                aria-expanded={expanded.to_string()} onclick={move |_| toggle.set(!expanded)}>
                                {if solvable { "Solvable: why?" } else { "Unsolvable: why?" }}
                            </button>
                        }
                    </div>
                </th>
            </tr>
            <>for (key, row) in rows { <key={key}>{row}</> }</>
        </tbody>
    }
}

/// A board with its solvability working, above its two runs.
#[component]
pub(super) fn Pair(props: &Props) -> Html {
    let cards = props.runs().map(|(task, outcome, label)| {
        let action = outcome.as_deref().and_then(|outcome| match outcome.status {
            Status::Solved => Some(html! { <a class="button small" href={props.href(task)}>{"Show the steps"}</a> }),
            _ => props.skip(task, outcome),
        });
        html! {
            <RunCard task={task.clone()} outcome={outcome.clone()} naming={props.session.link.naming}
                title={method_name(&task.method, label)} figures={&COLUMNS[..]}
                children={html! { <div class="row">{for action}{for props.trace(task, label, "button small unembedded")}</div> }} />
        }
    });
    html! {
        <article class="pair">
            <div class="row"><h2>{&props.row.name}</h2>{for props.is_solvable().map(verdict)}</div>
            {props.board()}
            {props.working()}
            <div class="runs">{for cards}</div>
        </article>
    }
}
