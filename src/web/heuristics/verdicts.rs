//! The audit's two verdicts, and the boards that refute a heuristic.

use yew::prelude::*;

use super::StudyProps;
use super::study::Standing;
use crate::audit::{Findings, Trap, Verdict};
use crate::link::{Link, Page, View};
use crate::puzzle::Board;
use crate::search::Method;
use crate::web::components::{BoardView, Icon};

/// The verdicts, or how far the audit has got. Its data attributes are named as the JSON fields.
pub(super) fn summary(audit: &Standing<Findings>) -> Html {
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
        html! { <div {class}><b>{for icon.map(Icon::view)}{*headline}</b><p>{reason}</p></div> }
    });
    html! {
        <div class="stack tight audit" data-audit={if audit.activity().is_some() { "running" } else { "ended" }}
            data-admissible={holds(0)} data-consistent={holds(1)}
            data-states={findings.map(|findings| findings.states.to_string())}
            data-overestimates={findings.map(|findings| findings.overestimates.to_string())}>
            <div class="verdicts" role="status">{for tiles}</div>
            {audit.status()}
        </div>
    }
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
        (_, Some(account)) => examples.push(html! { <li class="notice">{account}</li> }),
        (_, None) => {}
    }
    html! {
        if !examples.is_empty() {
            <section class="card stack" aria-labelledby="refutation-title">
                <h2 id="refutation-title">{"Counterexamples"}</h2>
                <ul class="stack counterexamples">{for examples}</ul>
            </section>
        }
    }
}

/// A board, perhaps with the one after a move, and links that search from it with the heuristic.
fn example(
    title: &str,
    account: String,
    boards: &[&Board],
    lit: Option<u8>,
    props: &StudyProps,
) -> Html {
    let StudyProps { form, subject } = props;
    let links = [Page::Solve, Page::Trace, Page::Heuristics].map(|page| {
        let mut link = Link { page, ..form.session.link.clone() };
        link.experiment.starts = vec![boards[0].clone().into()];
        if page != Page::Heuristics {
            // The audit's searches kept the default conventions, so these must too.
            (link.view, link.experiment.conventions) = (View::default(), Default::default());
            link.experiment.methods = vec![Method::AStar(subject.heuristic.clone())];
        }
        let label = if page == Page::Heuristics { "See inside" } else { page.title() };
        html! { <a class="button small" href={link.to_string()}>{label}</a> }
    });
    let boards = boards.iter().map(|&board| {
        html! { <div class="board-fit"><BoardView board={board.clone()} puzzle={subject.puzzle.clone()} {lit} /></div> }
    });
    html! {
        <li class="counterexample">
            <div class="stack tight"><h3>{title}</h3><p>{account}</p><div class="row">{for links}</div></div>
            <div class="boards">{for boards}</div>
        </li>
    }
}
