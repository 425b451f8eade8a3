//! The Heuristics page: write one, see inside it, and have it proven or refuted.

mod depths;
mod diagram;
mod editor;
mod inside;
mod plot;
mod strength;
mod study;
mod values;
mod verdicts;

use yew::prelude::*;

use crate::audit::{AuditRun, Subject};
use crate::heuristic::Heuristic;
use crate::notation::join;
use crate::web::components::{
    BoardsInput, PageProps, TextField, parsed, rules, sentence, several, size_menu,
};
use crate::web::state::Action;
use crate::web::state::heuristics::{chosen_heuristic, chosen_seed};
use depths::DepthsCard;
use inside::InsideCard;
use study::{StudyProps, use_study};
use values::ValuesCard;

/// Draws the page.
#[component]
pub(super) fn HeuristicsPage(PageProps { session, state, act }: &PageProps) -> Html {
    let (link, view) = (&session.link, &session.link.view);
    let puzzle = link.experiment.puzzle(&link.experiment.starts[0]).map(|it| it.plain());
    let props = puzzle.clone().ok().map(|puzzle| {
        let (rivals, seed) = (view.all("against").collect(), chosen_seed(link).number());
        let subject = Subject::new(puzzle, chosen_heuristic(link), rivals, seed);
        StudyProps { session: session.clone(), subject, act: act.clone() }
    });
    let subject = props.as_ref().map(|props| props.subject.clone());
    let earlier = subject.as_ref().and_then(|subject| state.get().studies.audits.get(subject));
    let audit =
        use_study::<AuditRun>(subject, earlier, act.reform(|it| Action::KeepAudit(Box::new(it))));
    html! {
        <div class="heuristics">
            <section class="card stack editor" aria-label="Formula and verdicts">
                {editor::view(link, &state.get().formula, &act.reform(Action::Formula))}
                if let Err(misfit) = &puzzle { <p role="alert" class="notice bad">{sentence(misfit)}</p> }
                {verdicts::summary(&audit, props.as_ref())}
            </section>
            <section class="card stack setup" aria-label="Puzzle">
                <BoardsInput {session} {act} />
                {size_menu(session.size(), act.reform(Action::Shuffle))}
                {rules(session, act)}
                <TextField label="Compare with" value={join(view.all::<Heuristic>("against"), "; ")}
                    placeholder="The usual three" hint="Names or formulas, with ; between them."
                    on_enter={parsed(several::<Heuristic>, act.reform(|it| Action::set_key("against", it)))} />
            </section>
            if let Some(props) = &props {
                <InsideCard ..props.clone() />
                <div class="findings-of-audit">
                    if let Some(findings) = audit.found() {
                        {verdicts::counterexamples(findings, props)}
                        {strength::card(findings, &props.subject.heuristic)}
                    }
                </div>
                <DepthsCard study={props.clone()} {state} />
                <ValuesCard study={props.clone()} {state} />
            }
        </div>
    }
}
