//! The audit's two verdicts, and the boards that refute a heuristic.

use yew::prelude::*;

use super::study::{StudyProps, StudyStatus};
use crate::audit::{AuditResult, CostlierStart, PropertyResult};
use crate::heuristic::TrueCosts;
use crate::link::{Link, Page, View};
use crate::puzzle::{Board, Puzzle, Size};
use crate::search::Method;
use crate::web::components::{Card, Icon, focus, go_to, small_board};
use crate::web::state::Action;
use crate::web::state::heuristics::{comparison_in_hand, comparison_with};

/// The verdicts, or how far the audit has got. Its data attributes are named as the JSON fields.
pub(super) fn summary(audit: &StudyStatus<AuditResult>, props: Option<&StudyProps>) -> Html {
    let (findings, is_running) = (audit.found(), audit.activity().is_some());
    let verdicts = findings.map(AuditResult::verdicts);
    let holds = |index: usize| {
        let holds = verdicts.as_ref()?[index].holds;
        Some(holds.map_or("null".to_owned(), |holds| holds.to_string()))
    };
    let is_sampled =
        props.is_some_and(|it| it.subject.puzzle.size().cells() > TrueCosts::MOST_CELLS);
    html! {
        <div class={if is_sampled { "audit sampled" } else { "audit" }}
            data-audit={if is_running { "running" } else { "ended" }}
            data-admissible={holds(0)} data-consistent={holds(1)}
            data-states={findings.map(|findings| findings.states.to_string())}
            data-overestimates={findings.map(|findings| findings.overestimates.to_string())}>
            <div class="verdicts" role="status">{findings.map(tiles)}</div>
            {audit.status()}
            {props.zip(findings).filter(|_| !is_running).map(|(props, it)| onward(it, props))}
        </div>
    }
}

/// A tile for each of the two verdicts.
pub(super) fn tiles(findings: &AuditResult) -> Html {
    let tiles = findings.verdicts().map(|PropertyResult { holds, headline, reason }| {
        let (class, icon) = match holds {
            Some(true) => ("verdict good", Some(Icon::CHECK)),
            Some(false) => ("verdict bad", Some(Icon::CROSS)),
            None => ("verdict", None),
        };
        html! { <div {class}><b>{icon.map(Icon::view)}{headline}</b><p>{reason}</p></div> }
    });
    tiles.into_iter().collect()
}

/// What can be done with a heuristic once it has been audited.
fn onward(findings: &AuditResult, props: &StudyProps) -> Html {
    let start = &props.session.link.experiment.starts[0].board;
    let onclick = props.act.reform(|_| {
        focus("#formula");
        Action::Shuffle(Size::square_of(9).expect("9 is a square"))
    });
    html! {
        <div class="row unembedded">
            {link("Solve with it", Page::Solve, start, props)}
            {link("Trace it", Page::Trace, start, props)}
            {compare(props)}
            if !findings.exhaustive {
                <button class="button small" {onclick}>{"Check every 3×3 state"}</button>
            }
        </div>
    }
}

/// A link to a page on which A* searches from a board with the heuristic.
fn link(label: &str, page: Page, board: &Board, props: &StudyProps) -> Html {
    let mut link = Link { page, embed: false, ..Link::clone(&props.session.link) };
    link.experiment.starts = vec![board.clone().into()];
    // The audit's searches kept the default conventions, so these must too.
    (link.view, link.experiment.conventions) = (View::default(), Default::default());
    link.experiment.methods = vec![Method::AStar(props.subject.heuristic.clone())];
    html! { <a class="button small" href={link.to_string()}>{label}</a> }
}

/// A button that draws the heuristic's working on a board, and goes there.
fn see_inside(board: &Board, act: &Callback<Action>) -> Html {
    let board = board.clone();
    let onclick = act.reform(move |_| {
        go_to(".inside");
        let start = board.clone().into();
        Action::edit(|link| {
            link.experiment.starts = vec![start];
            link.view.remove("show");
        })
    });
    html! { <button class="button small" {onclick}>{"See inside"}</button> }
}

/// A button that runs A* with the heuristic on the Compare page.
fn compare(StudyProps { session, subject, act }: &StudyProps) -> Html {
    let label =
        if comparison_in_hand(session).is_some() { "Add it to Compare" } else { "Compare it" };
    let (session, subject) = (session.clone(), subject.clone());
    let onclick = act.reform(move |_| {
        focus("main");
        let comparison = comparison_with(&subject, &session);
        Action::run_edited(|link| *link = comparison)
    });
    html! { <button class="button small" {onclick}>{label}</button> }
}

/// The card of counterexamples, if there are any.
pub(super) fn counterexamples(findings: &AuditResult, props: &StudyProps) -> Html {
    let links = |board: &Board| {
        html! {
            <div class="row">
                {link("Solve", Page::Solve, board, props)}
                {link("Trace", Page::Trace, board, props)}
                {see_inside(board, &props.act)}
            </div>
        }
    };
    let examples = refutations(findings, &props.subject.puzzle, &links);
    html! {
        if !examples.is_empty() {
            <Card title="Counterexamples"><ul class="stack counterexamples">{examples}</ul></Card>
        }
    }
}

/// A list item for each counterexample, with the `links` that lead on from its board.
pub(super) fn refutations(
    findings: &AuditResult,
    puzzle: &Puzzle,
    links: &dyn Fn(&Board) -> Html,
) -> Vec<Html> {
    // A board, perhaps with a tile and the board after its move.
    let example = |title: &str, account: String, board: &Board, fall: Option<(u8, &Board)>| {
        let (lit, after) = fall.unzip();
        html! {
            <li class="counterexample">
                <div class="stack tight"><h3>{title}</h3><p>{account}</p>{links(board)}</div>
                <div class="boards">
                    for board in [board].into_iter().chain(after) {
                        <div class="board-fit">{small_board(board, Some(puzzle), lit)}</div>
                    }
                </div>
            </li>
        }
    };
    let mut examples = Vec::new();
    if let Some(it) = &findings.overestimate {
        examples.push(example("The overestimate nearest the goal", it.account(), &it.board, None));
    }
    if let Some(it) = &findings.inconsistency {
        let fall = it.fall.as_ref().map(|fall| (fall.tile, &fall.board));
        examples.push(example("The inconsistency nearest the goal", it.account(), &it.board, fall));
    }
    examples.extend(findings.costlier_start.account().map(
        |account| match &findings.costlier_start {
            CostlierStart::Found { board, .. } => {
                example("A start that misleads A*", account, board, None)
            }
            _ => html! { <li class="notice">{account}</li> },
        },
    ));
    examples
}
