//! The fold in which a heuristic of the user's own code is audited, from a table of its values.

use yew::prelude::*;
use yew_autoprops::autoprops;

use super::study::{StudyProps, use_study};
use super::{strength, verdicts};
use crate::audit::{
    AuditResult, StudyProgress, StudyService, Subject, ValuesAudit, ValuesRequest, Worksheet,
    WorksheetRequest,
};
use crate::puzzle::Puzzle;
use crate::web::components::{SharedState, file_button, save};
use crate::web::pool::{Fault, is_paused, use_job};
use crate::web::state::{Action, Purpose};

/// Draws the fold, which begins open if a table has been opened.
#[autoprops]
#[component]
pub(super) fn ValuesCard(study: &StudyProps, state: &SharedState) -> Html {
    let StudyProps { session, subject: Subject { puzzle, seed, .. }, act } = study;
    let own = &state.get().own_values;
    let request = own.file.as_ref().map(|file| {
        let rivals = Subject::rivals(puzzle, session.link.view.all("against").collect());
        ValuesRequest { puzzle: puzzle.clone(), rivals, file: file.bytes.clone() }
    });
    let earlier = request.as_ref().and_then(|request| own.audit_of(request));
    let keep = act.reform(|it| Action::KeepValues(Box::new(it)));
    let audit = use_study::<ValuesAudit>(request, earlier, keep);
    let open = *use_ref(|| own.file.is_some());
    let about = format!(
        "Save the boards, have your program fill in the column h, and open the table here. Any lines \
         that hold a board and then its value will do too. It is judged for the puzzle chosen on \
         this page: {}, with the goal {} and {} costs.",
        puzzle.size(),
        puzzle.named_goal(),
        puzzle.cost_model(),
    );
    let sheet = WorksheetRequest { puzzle: puzzle.clone(), seed: *seed, as_json: false };
    html! {
        <details class="card own-values unembedded" {open}>
            <summary>{"Audit a heuristic in your own code"}</summary>
            <div class="stack">
                <p class="hint">{about}</p>
                <div class="row">
                    <WorksheetButton {sheet} {act} />
                    {file_button("Open the filled table", Purpose::Values, act)}
                </div>
                if let Some(name) = own.file.as_ref().and_then(|it| it.file.as_ref()) {
                    <h2>{"The values in "}<code>{name}</code></h2>
                }
                {audit.status()}
                <div class="verdicts" role="status">{audit.found().map(verdicts::tiles)}</div>
                {audit.found().map(|found| findings(found, puzzle))}
            </div>
        </details>
    }
}

/// What was found, beyond the two verdicts.
fn findings(found: &AuditResult, puzzle: &Puzzle) -> Html {
    let examples = verdicts::refutations(found, puzzle, &|_| Html::default());
    html! {
        <>
            <p>{found.remarks().join(" ")}</p>
            if !examples.is_empty() { <ul class="stack counterexamples">{examples}</ul> }
            if found.strength().is_finite() {
                {strength::figures(found)}
            } else {
                <p class="hint">{found.scope()}</p>
            }
        </>
    }
}

/// A button that has a worker list the boards, and saves them.
#[autoprops]
#[component]
fn WorksheetButton(sheet: &WorksheetRequest, act: &Callback<Action>) -> Html {
    let is_making = use_state(|| is_paused::<StudyService<Worksheet>, _>(sheet));
    let (making, act) = (is_making.clone(), act.clone());
    let on_answer = move |answer: Result<StudyProgress<String>, Fault>| {
        match answer.map(|progress| progress.found) {
            Ok(None) => return,
            Ok(Some(text)) => save("boards.csv", &text, &act),
            Err(fault) => act.emit(Action::Complain(fault.to_string())),
        }
        making.set(false);
    };
    let job = is_making.then(|| sheet.clone());
    use_job::<StudyService<Worksheet>, _>(job, |it| it, on_answer.into());
    let label = if *is_making { "Stop listing the boards" } else { "Save the boards" };
    html! { <button class="button small" onclick={move |_| is_making.set(!*is_making)}>{label}</button> }
}
