//! The card in which a list of moves is marked against the board.

use yew::prelude::*;

use crate::job::Task;
use crate::search::Method;
use crate::web::components::{Card, PageProps, messages, text_of, use_local};
use crate::web::pool::{Fault, device, use_job};
use crate::web::services::exercise::{Marker, MoveListMark};
use crate::web::state::Action;
use crate::web::state::solve::SolveAction;

/// Draws the card. The list is marked as it is typed.
#[component]
pub(super) fn MoveListCard(PageProps { session, state, act }: &PageProps) -> Html {
    let (moves, send) = (&state.get().solve.typed_moves, act.reform(Action::Solve));
    let task = session.task().filter(|_| !moves.trim().is_empty());
    let job = task.map(|task| (task.clone(), moves.clone(), session.link.naming));
    let mark = use_local(job.is_some(), MoveListMark::default());
    let stopped = use_local(job.clone(), false);
    let question = |(mut task, moves, naming): (Task, _, _)| {
        (task.method, task.limits.nodes) = (Method::Auto, None);
        task.limits.memory_mib.get_or_insert(device::memory_mib());
        (task, moves, naming)
    };
    let on_answer = mark.on(|mark, answer: Result<_, Fault>| {
        let failed =
            |it: Fault| MoveListMark { sentences: vec![it.to_string()], ..Default::default() };
        *mark = answer.unwrap_or_else(failed);
    });
    use_job::<Marker, _>(job.filter(|_| !*stopped.get()), question, on_answer);

    let MoveListMark { sentences, solved, searching } = &*mark.get();
    let searching = *searching && !*stopped.get();
    let oninput = send.reform(|event: InputEvent| SolveAction::TypeMoves(text_of(&event)));
    let about = "Find out whether a list is legal, whether it reaches the goal, what it costs and \
        how far from optimal it is.";
    html! {
        <Card class="verify unembedded" title="Check your own solution">
            <div class="field">
                <label for="verify-moves">{"Your moves"}</label>
                <textarea id="verify-moves" rows="2" value={moves.clone()} {oninput}
                    placeholder="RRDL, R2DL, right right down left, or the tiles' numbers"
                    spellcheck="false" autocomplete="off" autocapitalize="off" />
            </div>
            <div role="status" aria-busy={searching.to_string()}>
                if sentences.is_empty() {
                    <p class="hint">{about}</p>
                } else {
                    <div class={if *solved { "notice good" } else { "notice bad" }}>
                        {messages(sentences)}
                        if searching {
                            <div class="row spread">
                                {"Searching for the least cost…"}
                                <button class="button small stop" onclick={stopped.on(|it, _| *it = true)}>
                                    {"Stop searching"}
                                </button>
                            </div>
                        }
                    </div>
                }
            </div>
        </Card>
    }
}
