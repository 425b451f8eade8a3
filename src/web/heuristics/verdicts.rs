//! The audit's two verdicts, and the boards that refute a heuristic.

use yew::prelude::*;

use super::StudyProps;
use super::study::Standing;
use crate::audit::{Findings, Trap, Verdict};
use crate::heuristic::Census;
use crate::link::{Link, Page, View};
use crate::puzzle::{Board, Size};
use crate::search::Method;
use crate::web::app::{Action, FormProps};
use crate::web::components::markup::{self, Attribute, button, div, text, titled, wrap};
use crate::web::components::{Icon, focus, small_board};

/// The verdicts, or how far the audit has got. Its data attributes are named as the JSON fields.
pub(super) fn summary(audit: &Standing<Findings>, props: Option<&StudyProps>) -> Html {
    let findings = audit.found();
    let verdicts = findings.map(Findings::verdicts);
    let holds = |index: usize| {
        let holds = verdicts.as_ref()?[index].holds;
        Some(holds.map_or("null".to_owned(), |holds| holds.to_string()))
    };
    let tiles = verdicts.iter().flatten().map(|Verdict { holds, headline, reason }| {
        let (class, icon) = match holds {
            Some(true) => ("verdict good", Some(Icon::Check)),
            Some(false) => ("verdict bad", Some(Icon::Cross)),
            None => ("verdict", None),
        };
        let headline = icon.map_or((*headline).into(), |icon| icon.before(headline));
        div(class, vec![wrap("b", "", vec![headline]), text("p", "", reason)])
    });
    let onward = props.zip(findings).filter(|_| audit.activity().is_none()).map(onward);
    let verdicts = div("verdicts", tiles.collect()).with("role", "status");
    let parts = vec![verdicts, audit.status(), onward.unwrap_or_default()];
    let is_sampled = props.is_some_and(|it| it.subject.puzzle.size().cells() > Census::MOST_CELLS);
    div(if is_sampled { "audit sampled" } else { "audit" }, parts)
        .with("data-audit", if audit.activity().is_some() { "running" } else { "ended" })
        .with_some("data-admissible", holds(0))
        .with_some("data-consistent", holds(1))
        .with_some("data-states", findings.map(|findings| findings.states.to_string()))
        .with_some("data-overestimates", findings.map(|it| it.overestimates.to_string()))
}

/// What can be done with a heuristic once it has been audited.
fn onward((props, findings): (&StudyProps, &Findings)) -> Html {
    let FormProps { session, act } = &props.form;
    let start = &session.link.experiment.starts[0].board;
    let mut parts =
        Vec::from([(Page::Solve, "Solve with it"), (Page::Trace, "Trace it")].map(
            |(page, label)| markup::link("button small", href(page, start, props), label.into()),
        ));
    if let Some(size) = Size::square_of(9).filter(|_| !findings.exhaustive) {
        let onclick = act.reform(move |_| {
            focus("#formula");
            Action::Shuffle { size, count: 1 }
        });
        parts.push(button("button small", "Check every 3×3 state".into(), onclick));
    }
    div("row unembedded", parts)
}

/// The address of a board on a page: searched by A* with the heuristic, or else seen inside.
fn href(page: Page, board: &Board, StudyProps { form, subject }: &StudyProps) -> String {
    let mut link = Link { page, embed: false, ..Link::clone(&form.session.link) };
    link.experiment.starts = vec![board.clone().into()];
    if page != Page::Heuristics {
        // The audit's searches kept the default conventions, so these must too.
        (link.view, link.experiment.conventions) = (View::default(), Default::default());
        link.experiment.methods = vec![Method::AStar(subject.heuristic.clone())];
    }
    link.to_string()
}

/// The card of counterexamples, if there are any.
pub(super) fn counterexamples(findings: &Findings, props: &StudyProps) -> Html {
    let mut examples = Vec::new();
    if let Some(found) = &findings.overestimate {
        let title = "The overestimate nearest the goal";
        examples.push(example(title, found.account(), &[&found.board], None, props));
    }
    if let Some(found) = &findings.inconsistency {
        let (title, fall) = ("The inconsistency nearest the goal", found.fall.as_ref());
        let boards: Vec<_> =
            [&found.board].into_iter().chain(fall.map(|fall| &fall.board)).collect();
        examples.push(example(title, found.account(), &boards, fall.map(|fall| fall.tile), props));
    }
    match (&findings.trap, findings.trap.account()) {
        (Trap::Found { board, .. }, Some(account)) => {
            examples.push(example("A start that misleads A*", account, &[board], None, props));
        }
        (_, Some(account)) => examples.push(text("li", "notice", &account)),
        (_, None) => {}
    }
    if examples.is_empty() {
        return Html::default();
    }
    let list = wrap("ul", "stack counterexamples", examples);
    titled("card stack", "Counterexamples", Html::default(), vec![list])
}

/// A board, perhaps with the one after a move, and links that search from it with the heuristic.
fn example(
    title: &str,
    account: String,
    boards: &[&Board],
    lit: Option<u8>,
    props: &StudyProps,
) -> Html {
    let links = [Page::Solve, Page::Trace, Page::Heuristics].map(|page| {
        let label = if page == Page::Heuristics { "See inside" } else { page.title() };
        markup::link("button small", href(page, boards[0], props), label.into())
    });
    let boards = (boards.iter())
        .map(|board| div("board-fit", vec![small_board(board, Some(&props.subject.puzzle), lit)]));
    let words = vec![text("h3", "", title), text("p", "", &account), div("row", links.into())];
    wrap("li", "counterexample", vec![div("stack tight", words), div("boards", boards.collect())])
}
