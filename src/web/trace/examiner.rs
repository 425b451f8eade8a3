//! The two cards for a student whose numbers differ: is my count right, and is my trace?

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::job::MIB;
use crate::job::Task;
use crate::trace::{Answer, Desk, Matches, Question, Verdict};
use crate::web::app::Action;
use crate::web::components::{BoardView, TextField, sentence};
use crate::web::pool::{Fault, device, use_service};

/// A task, and the range of its correct counts once that is settled.
#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub task: Task,
    pub range: Option<String>,
    /// The text to check.
    pub pops: Rc<RefCell<String>>,
    pub act: Callback<Action>,
}

/// What the cards have to show.
#[derive(Default)]
struct Findings {
    count: String,
    matches: Option<Matches>,
    verdict: Option<Result<Verdict, String>>,
    is_checking: bool,
}

impl Findings {
    /// Notes that a hunt that was under way has been given up.
    fn end_hunt(&mut self) {
        if let Some(matches) = self.matches.as_mut().filter(|matches| !matches.done) {
            matches.done = true;
            matches.summary.insert_str(0, "Stopped. ");
        }
    }
}

/// Draws the cards.
#[component]
pub(super) fn Examiner(Props { task, range, pops, act }: &Props) -> Html {
    let (state, redraw) = (use_mut_ref(Findings::default), use_force_update());
    let change = {
        let state = state.clone();
        Callback::from(move |change: Box<dyn FnOnce(&mut Findings)>| {
            change(&mut state.borrow_mut());
            redraw.force_update();
        })
    };
    let client = use_service::<Desk>(change.reform(|answer: Result<Answer, Fault>| {
        Box::new(|findings: &mut Findings| match answer {
            Ok(Answer::Matches(matches)) => findings.matches = Some(matches),
            Ok(Answer::Verdict(verdict)) => {
                (findings.verdict, findings.is_checking) = (Some(verdict), false)
            }
            Ok(_) => {}
            Err(fault) => {
                findings.end_hunt();
                (findings.verdict, findings.is_checking) = (Some(Err(fault.to_string())), false);
            }
        }) as _
    }));
    let on_enter = {
        let (client, task, change) = (client.clone(), task.clone(), change.clone());
        move |count: String| {
            let digits: String =
                count.chars().filter(|&letter| letter != ',' && letter != ' ').collect();
            let number = digits.parse().map_err(|_| "use a whole number, such as 7".to_owned())?;
            change
                .emit(Box::new(|findings| (findings.count, findings.is_checking) = (count, false)));
            let mut task = Box::new(task.clone());
            task.limits.memory_mib.get_or_insert(device::memory() / MIB);
            client.ask(&Question::Count(task, number));
            Ok(())
        }
    };
    let check = {
        let (client, task, change, pops) =
            (client.clone(), task.clone(), change.clone(), pops.clone());
        move |_| {
            let text = pops.borrow().clone();
            change.emit(Box::new(|findings| {
                findings.end_hunt();
                (findings.verdict, findings.is_checking) = (None, true);
            }));
            client.ask(&Question::Check(
                Box::new(task.clone()),
                text,
                task.limits.memory_or(device::memory()),
            ));
        }
    };
    let stop = change.reform(move |_| {
        client.end();
        Box::new(Findings::end_hunt) as _
    });
    let typed = pops.clone();
    let oninput = move |event: InputEvent| {
        typed.replace(event.target_unchecked_into::<HtmlTextAreaElement>().value());
    };
    let findings = state.borrow();
    html! {
        <div class="examiner unembedded">
            <div class="card stack">
                <h2>{"Is my count right?"}</h2>
                <p class="range">{range.as_deref().unwrap_or("Working out the range of correct counts…")}</p>
                <TextField label="My program's count" value={findings.count.clone()} {on_enter}
                    hint="Press Enter to find the conventions, and the counter, that give exactly this." />
                <div class="stack tight" role="status">
                    {for findings.matches.as_ref().map(|found| matches(found, &stop, act))}
                </div>
            </div>
            <div class="card stack">
                <h2>{"Check my trace"}</h2>
                <label class="field">
                    <span class="hint">{"The boards, in the order in which your program popped them"}</span>
                    <textarea value={pops.borrow().clone()} {oninput} rows="5" spellcheck="false" placeholder={task.start().to_string()} />
                </label>
                <button type="button" class="button" onclick={check}>
                    {if findings.is_checking { "Checking…" } else { "Check the order" }}
                </button>
                <div role="status">{for findings.verdict.as_ref().map(verdict)}</div>
            </div>
        </div>
    }
}

/// The explanations of a count, each with a button that adopts its conventions.
fn matches(matches: &Matches, stop: &Callback<MouseEvent>, act: &Callback<Action>) -> Html {
    let line = |words: &str, button: Option<(&'static str, Callback<MouseEvent>)>| {
        html! {
            <p class="match">
                {words}
                if let Some((label, onclick)) = button {
                    <button type="button" class="button small" {onclick}>{label}</button>
                }
            </p>
        }
    };
    let explanations = matches.explanations.iter().map(|&(ref words, conventions)| {
        let adopt = act
            .reform(move |_| Action::edit(move |link| link.experiment.conventions = conventions));
        line(words, Some(("Use these", adopt)))
    });
    [line(&matches.summary, (!matches.done).then(|| ("Stop", stop.clone())))]
        .into_iter()
        .chain(explanations)
        .collect()
}

/// The judgement of a trace, with the boards of its first wrong step.
fn verdict(verdict: &Result<Verdict, String>) -> Html {
    let (tone, message, boards) = match verdict {
        Ok(Verdict { legal: true, message, .. }) => ("right", message, [&None; 2]),
        Ok(Verdict { message, taken, better, .. }) => ("bad", message, [taken, better]),
        Err(message) => ("warning", message, [&None; 2]),
    };
    let figures = boards.into_iter().zip(["taken", "waiting"]).filter_map(|(board, name)| {
        Some(html! { <figure><BoardView board={board.clone()?} />{name}</figure> })
    });
    html! {
        <div class={classes!("notice", tone)}>
            <p>{sentence(message)}</p>
            <div class="nodes">{for figures}</div>
        </div>
    }
}
