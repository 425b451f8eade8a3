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
use crate::web::components::markup::{Attribute, button, div, element, link, text, wrap};
use crate::web::components::{
    Figure, Icon, RunCard, method_name, remedy, result_element, sentence, small_board,
    status_badge, use_store, verdict, working,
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
    fn runs(&self) -> impl Iterator<Item = (&Task, Option<&Outcome>, &str)> {
        let labelled = self.row.tasks.iter().flatten().zip(&self.session.sheet.methods);
        labelled
            .zip(&self.outcomes)
            .map(|((task, (_, label)), outcome)| (task, outcome.as_deref(), label.as_str()))
    }

    /// The address of a run on another page.
    fn href(&self, page: Page, task: &Task) -> String {
        let link = Link::solving(task, self.row.start.label.clone(), self.session.link.naming);
        Link { page, ..link }.to_string()
    }

    /// The link to a run's trace, if it can be traced.
    fn trace(&self, task: &Task, label: &str, class: &'static str) -> Option<Html> {
        (obstacle(task).is_none() && self.is_solvable()?).then(|| {
            link(class, self.href(Page::Trace, task), "Trace".into())
                .with("aria-label", &format!("Trace {} by {label}", self.row.name()))
        })
    }

    /// The board, small.
    fn board(&self) -> Html {
        let puzzle = self.row.task(0).map(Task::puzzle);
        div("board-fit", vec![small_board(&self.row.start.board, puzzle, None)])
    }

    /// Whether the board is solvable, if its goal fits it.
    fn is_solvable(&self) -> Option<bool> {
        self.row.task(0).map(|task| Solvability::of(task.start(), task.puzzle()).is_solvable())
    }

    /// The solvability working, or why the board has no runs.
    fn working(&self) -> Html {
        match &self.row.tasks {
            Ok(tasks) => working(tasks[0].start(), tasks[0].puzzle()),
            Err(error) => text("p", "notice bad", &sentence(&error.to_string())),
        }
    }

    /// The button that stops one slow run, and lets the others go on.
    fn skip(&self, task: &Task, outcome: &Outcome) -> Option<Html> {
        (!outcome.has_ended() && outcome.seconds >= SLOW).then(|| {
            let task = task.clone();
            let onclick = self.act.reform(move |_| Action::Skip(task.clone().into()));
            button("button small", "Skip this run".into(), onclick)
        })
    }

    /// A run's row of the table.
    fn run_row(&self, task: &Task, outcome: Option<&Outcome>, label: &str) -> Html {
        let href = AttrValue::from(self.href(Page::Solve, task));
        let opener = |tabindex, content| {
            element("a", &["href", "tabindex"], vec![Some(href.clone()), tabindex], content)
        };
        let name = wrap("th", "method-cell", vec![method_name(&task.method, label)]);
        let mut cells = vec![name.with("scope", "row")];
        for column in COLUMNS {
            // One link a row is enough for the keyboard.
            let figure = opener(Some("-1".into()), vec![column.show(outcome).into()]);
            cells.push(wrap("td", "", vec![figure]));
        }
        let purpose = format!("Open {} by {label}", self.row.name());
        let badge = outcome.map(status_badge).unwrap_or_default();
        let open =
            opener(None, vec![badge, text("span", "visually-hidden", &purpose), Icon::Next.view()]);
        let trace = self.trace(task, label, "to-trace unembedded").unwrap_or_default();
        cells.push(wrap("td", "status-cell", vec![trace, open]));
        result_element("tr", "run-row", task, outcome, cells)
    }

    /// The board with its solvability working, above its two runs.
    pub fn pair(&self) -> Html {
        let cards = self.runs().map(|(task, outcome, label)| {
            let action = outcome.and_then(|outcome| match outcome.status {
                Status::Solved => Some(link(
                    "button small",
                    self.href(Page::Solve, task),
                    "Show the steps".into(),
                )),
                _ => self.skip(task, outcome),
            });
            let trace = self.trace(task, label, "button small unembedded");
            let (naming, title) = (self.session.link.naming, method_name(&task.method, label));
            let actions = action.into_iter().chain(trace).collect();
            RunCard { task, outcome, naming, title, figures: &COLUMNS, actions }.view()
        });
        let verdict = self.is_solvable().map(verdict).unwrap_or_default();
        let heading = div("row", vec![text("h2", "", &self.row.name()), verdict]);
        let parts = vec![heading, self.board(), self.working(), div("runs", cards.collect())];
        wrap("article", "pair", parts)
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
    let open = use_store::<bool>();
    let wide_row = |class, content| {
        let cell = wrap("td", "", vec![content]).with("colspan", &(COLUMNS.len() + 2).to_string());
        wrap("tr", class, vec![cell])
    };
    let mut rows = Vec::new();
    for (task, outcome, label) in props.runs() {
        rows.push(Some(props.run_row(task, outcome, label)));
        rows.push(outcome.and_then(|outcome| {
            let remark = text("p", "", &remark(task, outcome)?);
            let offer = remedy(task, outcome, props.session.link.naming);
            let offer = offer.or(props.skip(task, outcome)).unwrap_or_default();
            Some(wide_row("remark", div("", vec![remark, offer])))
        }));
    }
    let (solvable, is_open) = (props.is_solvable(), *open.get());
    rows.push((is_open || solvable.is_none()).then(|| wide_row("working", props.working())));

    let why = solvable.map(|solvable| {
        let (class, words) =
            if solvable { ("why", "Solvable: why?") } else { ("why bad", "Unsolvable: why?") };
        button(class, words.into(), open.on(|open, _| *open = !*open))
            .flag("aria-expanded", is_open)
    });
    let label =
        vec![props.board(), text("span", "name", &props.row.name()), why.unwrap_or_default()];
    let count = rows.iter().flatten().count();
    let heading = wrap("th", "board-cell board-label", label)
        .with("scope", "rowgroup")
        .with("rowspan", &(count + 1).to_string());
    rows.insert(0, Some(wrap("tr", "board-row", vec![heading])));
    // A row that is absent keeps its place in the list, so that the others keep their elements.
    wrap("tbody", "", rows.into_iter().map(Option::unwrap_or_default).collect())
        .with("style", &format!("--lines:{count}"))
}
