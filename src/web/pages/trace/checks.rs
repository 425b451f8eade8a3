//! The two cards for a student whose numbers differ: is my count right, and is my trace?

use web_sys::Element;
use yew::prelude::*;
use yew_autoprops::autoprops;

use crate::job::Task;
use crate::mark::{Matches, PopsVerdict};
use crate::trace::{Answer, Question, TraceService};
use crate::web::components::{
    Forward, NumberError, SharedState, reveal, sentence, small_board, text_of,
};
use crate::web::pool::{Fault, device, use_job};
use crate::web::state::Action;
use crate::web::state::trace::{CheckAction, without_conventions};

/// Draws the card on the count of the pane at an index. `range` is that of its correct counts, once settled.
#[autoprops]
#[component]
pub(super) fn CountCard(
    index: usize,
    task: &Task,
    range: &Option<String>,
    state: &SharedState,
    act: &Callback<Action>,
) -> Html {
    let checks = &state.get().checks[index];
    let send = act.reform(move |action| Action::Check(index, action));
    let (asked, number) = (checks.matches(task), checks.number());
    let is_wanted = asked.is_some_and(|so_far| so_far.is_none_or(|it| !it.done));
    let job = number.filter(|_| is_wanted).map(|count| (without_conventions(task), count));
    let explain = |(mut task, count): (Task, u64)| {
        task.limits.memory_mib.get_or_insert(device::memory_mib());
        Question::Count(task.into(), count)
    };
    let hear = send.forward(|answer: Result<Answer, Fault>| match answer {
        Ok(Answer::Matches(matches)) => Some(CheckAction::TakeMatches(matches)),
        Ok(_) => None,
        Err(fault) => Some(CheckAction::StopExplaining(sentence(&fault))),
    });
    let is_explaining = job.is_some();
    use_job::<TraceService, _>(job, explain, hear);
    let outcome = use_outcome(asked.is_some_and(|so_far| so_far.is_none()) && is_explaining);

    let (explained, is_refused) = (Box::new(task.clone()), asked.is_some() && number.is_none());
    let onsubmit = send.reform(move |event: SubmitEvent| {
        event.prevent_default();
        CheckAction::ExplainCount(explained.clone())
    });
    let oninput = send.reform(|event: InputEvent| CheckAction::TypeCount(text_of(&event)));
    html! {
        <div class="card stack">
            <h2>{"Is my count right?"}</h2>
            <p class="range">{range.as_deref().unwrap_or("Working out the range of correct counts…")}</p>
            <form class="count" {onsubmit}>
                <label class="field">
                    <b>{"My program's count"}</b>
                    <input type="text" inputmode="numeric" autocomplete="off" {oninput}
                        value={checks.count.clone()} aria-invalid={is_refused.to_string()} />
                </label>
                <button class="button">{"Check the count"}</button>
            </form>
            <div class="stack tight" role="status" ref={outcome}>
                if is_refused {
                    <p class="notice bad">{sentence(&NumberError::NotWhole(7))}</p>
                } else if let Some(found) = asked.flatten() {
                    {matches(found, &send, act)}
                } else if is_explaining {
                    <p class="hint">{"Checking…"}</p>
                } else {
                    <p class="hint">{"This finds the conventions, and the counter, that give exactly your number."}</p>
                }
            </div>
        </div>
    }
}

/// Draws the card on the order of pops of the pane at an index.
#[autoprops]
#[component]
pub(super) fn PopsCard(
    index: usize,
    task: &Task,
    state: &SharedState,
    act: &Callback<Action>,
) -> Html {
    let checks = &state.get().checks[index];
    let send = act.reform(move |action| Action::Check(index, action));
    let (asked, memory) = (checks.verdict(task), task.limits.memory_or(device::memory()));
    let is_checking = matches!(asked, Some(None));
    let check = move |(task, pops): (Task, _)| Question::Check(task.into(), pops, memory);
    let hear = send.forward(|answer: Result<Answer, Fault>| match answer {
        Ok(Answer::Verdict(verdict)) => Some(CheckAction::TakeVerdict(verdict)),
        Ok(_) => None,
        Err(fault) => Some(CheckAction::TakeVerdict(Err(fault.to_string()))),
    });
    use_job::<TraceService, _>(
        is_checking.then(|| (task.clone(), checks.pops.clone())),
        check,
        hear,
    );
    let outcome = use_outcome(is_checking);

    let judged = Box::new(task.clone());
    let oninput = send.reform(|event: InputEvent| CheckAction::TypePops(text_of(&event)));
    html! {
        <div class="card stack">
            <h2>{"Check my trace"}</h2>
            <label class="field">
                <span class="hint">{"The boards, in the order in which your program popped them"}</span>
                <textarea value={checks.pops.clone()} {oninput} rows="5" spellcheck="false"
                    placeholder={task.start().to_string()} />
            </label>
            <button class="button" onclick={send.reform(move |_| CheckAction::CheckPops(judged.clone()))}>
                {if is_checking { "Checking…" } else { "Check the order" }}
            </button>
            <div class="stack tight" role="status" ref={outcome}>{asked.flatten().map(verdict)}</div>
        </div>
    }
}

/// Marks the element that shows a check's outcome, and brings it into view when the wait for it ends.
#[hook]
fn use_outcome(is_awaited: bool) -> NodeRef {
    let outcome = use_node_ref();
    use_effect_with((is_awaited, outcome.clone()), |(is_awaited, outcome)| {
        let awaited = is_awaited.then(|| outcome.clone());
        move || awaited.and_then(|it| it.cast::<Element>()).iter().for_each(reveal)
    });
    outcome
}

/// The explanations of a count, each with a button that adopts its conventions.
fn matches(matches: &Matches, send: &Callback<CheckAction>, act: &Callback<Action>) -> Html {
    let stop = send.reform(|_| CheckAction::StopExplaining("Stopped.".to_owned()));
    let adopt = act.reform(|them| Action::edit(move |link| link.experiment.conventions = them));
    html! {
        <>
            <p class="match">
                {&matches.summary}
                if !matches.done { <button class="button small" onclick={stop}>{"Stop"}</button> }
            </p>
            for &(ref words, conventions) in &matches.explanations {
                <p class="match">
                    {words}
                    <button class="button small" onclick={adopt.reform(move |_| conventions)}>
                        {"Use these"}
                    </button>
                </p>
            }
        </>
    }
}

/// The judgement of a trace, with the boards of its first wrong step.
fn verdict(verdict: &Result<PopsVerdict, String>) -> Html {
    let (class, message, boards) = match verdict {
        Ok(PopsVerdict { legal: true, message, .. }) => ("notice good", message, [&None; 2]),
        Ok(PopsVerdict { message, taken, better, .. }) => ("notice bad", message, [taken, better]),
        Err(message) => ("notice warning", message, [&None; 2]),
    };
    let figures = boards.into_iter().zip(["taken", "waiting"]).filter_map(|(board, name)| {
        Some(html! { <figure>{small_board(board.as_ref()?, None, None)}{name}</figure> })
    });
    html! { <div {class}><p>{sentence(message)}</p><div class="nodes">{for figures}</div></div> }
}
