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
use super::components::{BoardsInput, Rules, SizeMenu, TextField, sentence};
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
    let studied = subject.clone().ok().map(|subject| StudyProps { form: form.clone(), subject });
    html! {
        <div class="heuristics">
            <section class="card stack editor" aria-labelledby="heuristics-title">
                <Editor ..form.clone() />
                if let Err(error) = &subject {
                    <p class="notice bad" role="alert">{sentence(error)}</p>
                }
                {verdicts::summary(&audit)}
            </section>
            {setup(&form)}
            if let Some(props) = studied {
                <Inside ..props.clone() />
                <div class="findings-of-audit">
                    if let Some(findings) = audit.found() {
                        {verdicts::counterexamples(findings, &props)}
                        {strength::card(findings, &props.subject.heuristic)}
                    }
                </div>
                <DepthsCard ..props />
            }
        </div>
    }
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
    html! {
        <section class="card stack setup" aria-label="Puzzle">
            <BoardsInput ..form.clone() />
            <SizeMenu size={session.size()} on_choose={act.reform(|size| Action::Shuffle { size, count: 1 })} />
            <Rules ..form.clone() />
            <TextField label="Compare with" value={rivals} {on_enter} placeholder="The usual three"
                hint="Names or formulas, with ; between them." />
        </section>
    }
}
