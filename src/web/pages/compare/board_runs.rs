//! One board of a comparison with its runs: as rows of the table, or as two cards side by side.

use std::rc::Rc;

use yew::prelude::*;

use crate::job::{Outcome, Status, Task};
use crate::link::{Link, Page};
use crate::report::{Figure, activity, bounds, failure, optimality};
use crate::search::{Activity, Counter};
use crate::trace::obstacle;
use crate::web::components::{
    Icon, RunCard, SharedState, method_name, remedy, result_element, sentence, small_board,
    status_badge, verdict, working,
};
use crate::web::state::{Action, Session, TaskRow};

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

/// A board, by its index in the session's table.
#[derive(PartialEq, Properties)]
pub(super) struct BoardProps {
    pub session: Rc<Session>,
    pub index: usize,
    /// At the revision of this board's runs.
    pub state: SharedState,
    pub act: Callback<Action>,
}

impl BoardProps {
    /// The board's tasks.
    fn row(&self) -> &TaskRow {
        &self.session.table.rows[self.index]
    }

    /// Its label, or else its number.
    fn name(&self) -> String {
        self.row().start.name(self.index)
    }

    /// Each task with its method's label.
    fn tasks(&self) -> impl Iterator<Item = (&Task, &str)> {
        let labels = self.session.table.methods.iter().map(|(_, label)| label.as_str());
        self.row().tasks.iter().flatten().zip(labels)
    }

    /// The address of a run on another page.
    fn href(&self, page: Page, task: &Task) -> AttrValue {
        let link = Link::solving(task, self.row().start.label.clone(), self.session.link.naming);
        Link { page, ..link }.to_string().into()
    }

    /// The link to a run's trace, if it can be traced.
    fn trace(&self, task: &Task, label: &str, class: &'static str) -> Option<Html> {
        (obstacle(task).is_none() && self.is_solvable()?).then(|| {
            let purpose = format!("Trace {} by {label}", self.name());
            html! { <a {class} href={self.href(Page::Trace, task)} aria-label={purpose}>{"Trace"}</a> }
        })
    }

    /// The board, small.
    fn board(&self) -> Html {
        let (board, puzzle) = (&self.row().start.board, self.row().task().map(Task::puzzle));
        html! { <div class="board-fit">{small_board(board, puzzle, None)}</div> }
    }

    /// Whether the board is solvable, if its goal fits it.
    fn is_solvable(&self) -> Option<bool> {
        self.row().task().map(|task| task.solvability().is_solvable())
    }

    /// The solvability working, or why the board has no runs.
    fn working(&self) -> Html {
        match &self.row().tasks {
            Ok(tasks) => working(tasks[0].start(), tasks[0].puzzle()),
            Err(error) => html! { <p class="notice bad">{sentence(error)}</p> },
        }
    }

    /// The button that stops one slow run, and lets the others go on.
    fn skip(&self, task: &Task, outcome: &Outcome) -> Option<Html> {
        (!outcome.has_ended() && outcome.seconds >= SLOW).then(|| {
            let task = task.clone();
            let onclick = self.act.reform(move |_| Action::Skip(task.clone().into()));
            html! { <button class="button small" {onclick}>{"Skip this run"}</button> }
        })
    }

    /// A run's row of the table.
    fn run_row(&self, task: &Task, outcome: Option<&Outcome>, label: &str) -> Html {
        let href = self.href(Page::Solve, task);
        let cells = html! {
            <>
                <th class="method-cell" scope="row">{method_name(&task.method, label)}</th>
                // One link a row is enough for the keyboard.
                for column in COLUMNS { <td><a href={&href} tabindex="-1">{column.show(outcome)}</a></td> }
                <td class="status-cell">
                    {self.trace(task, label, "to-trace unembedded")}
                    <a href={&href}>
                        {outcome.map(status_badge)}
                        <span class="visually-hidden">{format!("Open {} by {label}", self.name())}</span>
                        {Icon::NEXT.view()}
                    </a>
                </td>
            </>
        };
        result_element("tr", "run-row", task, outcome, cells)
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
        _ if outcome.was_stopped() && outcome.counters.popped == 0 => None,
        _ => failure(task, outcome),
    }
}

/// A board with its solvability working, above its two runs.
#[component]
pub(super) fn RunPair(board: &BoardProps) -> Html {
    let (runs, naming) = (&board.state.get().runs, board.session.link.naming);
    let cards = board.tasks().map(|(task, label)| {
        let (outcome, href) = (runs.outcome(task), board.href(Page::Solve, task));
        let action = outcome.and_then(|outcome| match outcome.status {
            Status::Solved => Some(html! { <a class="button small" {href}>{"Show the steps"}</a> }),
            _ => board.skip(task, outcome),
        });
        let trace = board.trace(task, label, "button small unembedded");
        let (title, actions) = (method_name(&task.method, label), action.into_iter().chain(trace));
        RunCard { task, outcome, naming, title, figures: &COLUMNS, actions: actions.collect() }
            .view()
    });
    html! {
        <article class="pair">
            <div class="row"><h2>{board.name()}</h2>{board.is_solvable().map(verdict)}</div>
            {board.board()}
            {board.working()}
            <div class="runs">{for cards}</div>
        </article>
    }
}

/// A board's part of the table: a row for each run, and another under any that has a remark.
#[component]
pub(super) fn RunRows(board: &BoardProps) -> Html {
    let (runs, open) = (&board.state.get().runs, use_state(|| false));
    let wide_row = |class: &'static str, content: Html| {
        html! { <tr {class}><td colspan={(COLUMNS.len() + 2).to_string()}>{content}</td></tr> }
    };
    // A row that is absent keeps its place in the list, so that the others keep their elements.
    let mut rows = Vec::new();
    for (task, label) in board.tasks() {
        let outcome = runs.outcome(task);
        rows.push(Some(board.run_row(task, outcome, label)));
        rows.push(outcome.and_then(|outcome| {
            let remark = remark(task, outcome)?;
            let offer =
                remedy(task, outcome, board.session.link.naming).or(board.skip(task, outcome));
            Some(wide_row("remark", html! { <div><p>{remark}</p>{offer}</div> }))
        }));
    }
    let (solvable, is_open) = (board.is_solvable(), *open);
    rows.push((is_open || solvable.is_none()).then(|| wide_row("working", board.working())));
    let count = rows.iter().flatten().count();
    html! {
        <tbody style={format!("--lines:{count}")}>
            <tr class="board-row">
                <th class="board-cell board-label" scope="rowgroup" rowspan={(count + 1).to_string()}>
                    {board.board()}
                    <span class="name">{board.name()}</span>
                    if let Some(solvable) = solvable {
                        <button class={if solvable { "why" } else { "why bad" }}
                            aria-expanded={is_open.to_string()} onclick={move |_| open.set(!is_open)}>
                            {if solvable { "Solvable: why?" } else { "Unsolvable: why?" }}
                        </button>
                    }
                </th>
            </tr>
            {for rows.into_iter().map(Option::unwrap_or_default)}
        </tbody>
    }
}
