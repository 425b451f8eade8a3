//! The Heuristics page: write one, see inside it, and have it proven or refuted.

mod depths;
mod diagram;
mod editor;
mod frame;
mod inside;
mod strength;
mod study;
mod verdicts;

use yew::prelude::*;

use super::app::{Action, FormProps, PageProps};
use super::components::markup::{div, region, spoken};
use super::components::{BoardsInput, rules, sentence, size_menu, text_field};
use super::state::Session;
use crate::audit::{Examination, Subject};
use crate::heuristic::Heuristic;
use crate::notation::join;
use depths::DepthsCard;
use editor::Editor;
use inside::Inside;
use study::use_study;

/// The properties of a part that studies the chosen heuristic.
#[derive(Clone, PartialEq, Properties)]
struct StudyProps {
    form: FormProps,
    subject: Subject,
}

/// The action that gives one of the page's link keys these values.
fn set_key(key: &'static str, values: Vec<String>) -> Action {
    Action::edit(move |link| link.view.set(key, values))
}

/// The heuristic that the link names.
fn chosen(session: &Session) -> Heuristic {
    session.link.view.get("heuristic").unwrap_or(Heuristic::Manhattan)
}

/// What the link asks to have studied, unless its goal or costs don't fit its board.
fn subject(session: &Session) -> Result<Subject, String> {
    let (experiment, view) = (&session.link.experiment, &session.link.view);
    let puzzle = experiment.puzzle(&experiment.starts[0]).map_err(|error| error.to_string())?;
    let seed = view.get("seed").unwrap_or(1);
    Ok(Subject::new(puzzle, chosen(session), view.all("against").collect(), seed))
}

/// Draws the page.
#[component]
pub(super) fn HeuristicsPage(PageProps { session, act, .. }: &PageProps) -> Html {
    let (form, subject) =
        (FormProps { session: session.clone(), act: act.clone() }, subject(session));
    let audit = use_study::<Examination>(subject.clone().ok());
    let props = subject.map(|subject| StudyProps { form: form.clone(), subject });
    let summary = verdicts::summary(&audit, props.as_ref().ok());
    let (mut misfit, mut studies) = Default::default();
    match props {
        Err(error) => misfit = spoken("alert", "notice bad", &sentence(&error)),
        Ok(props) => {
            let findings = audit.found().map(|findings| {
                let strength = strength::card(findings, &props.subject.heuristic);
                vec![verdicts::counterexamples(findings, &props), strength]
            });
            let findings = div("findings-of-audit", findings.unwrap_or_default());
            studies = html! { <><Inside ..props.clone() />{findings}<DepthsCard ..props /></> };
        }
    }
    let editor = vec![html! { <Editor ..form.clone() /> }, misfit, summary];
    div(
        "heuristics",
        vec![region("card stack editor", "Formula and verdicts", editor), setup(&form), studies],
    )
}

/// The card in which the puzzle and the rivals are chosen.
fn setup(form: &FormProps) -> Html {
    let FormProps { session, act } = form;
    let rivals = join(session.link.view.all::<Heuristic>("against"), "; ");
    let set_rivals = act.reform(|names| set_key("against", names));
    let on_enter = move |text: String| {
        let names = text.split(';').filter(|name| !name.trim().is_empty());
        let names = names.map(|name| name.trim().parse().map(|rival: Heuristic| rival.to_string()));
        set_rivals.emit(names.collect::<Result<_, _>>().map_err(|error| error.to_string())?);
        Ok(())
    };
    let how = "Names or formulas, with ; between them.";
    let fields = vec![
        html! { <BoardsInput ..form.clone() /> },
        size_menu(session.size(), act.reform(|size| Action::Shuffle { size, count: 1 })),
        rules(form),
        text_field("Compare with", rivals, "The usual three", how, on_enter.into()),
    ];
    region("card stack setup", "Puzzle", fields)
}
