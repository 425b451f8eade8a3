//! The two cards for a student whose numbers differ: is my count right, and is my trace?

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::job::{MIB, Task};
use crate::trace::{Answer, Desk, Matches, Question, Verdict};
use crate::web::app::Action;
use crate::web::components::markup::{Attribute, button, div, text, wrap};
use crate::web::components::{sentence, small_board, text_field, use_store};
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
    /// Takes in the worker's answer.
    fn hear(&mut self, answer: Result<Answer, Fault>) {
        match answer {
            Ok(Answer::Matches(matches)) => self.matches = Some(matches),
            Ok(Answer::Verdict(verdict)) => {
                (self.verdict, self.is_checking) = (Some(verdict), false)
            }
            Ok(_) => {}
            Err(fault) => {
                self.end_hunt();
                (self.verdict, self.is_checking) = (Some(Err(fault.to_string())), false);
            }
        }
    }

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
    let state = use_store::<Findings>();
    let client = use_service::<Desk>(state.on(Findings::hear));
    let on_enter = {
        let (client, task, state) = (client.clone(), task.clone(), state.clone());
        move |count: String| {
            let digits: String =
                count.chars().filter(|&letter| letter != ',' && letter != ' ').collect();
            let number = digits.parse().map_err(|_| "use a whole number, such as 7".to_owned())?;
            state.change(|findings| (findings.count, findings.is_checking) = (count, false));
            let mut task = Box::new(task.clone());
            task.limits.memory_mib.get_or_insert(device::memory() / MIB);
            client.ask(&Question::Count(task, number));
            Ok(())
        }
    };
    let check = {
        let (client, task, pops) = (client.clone(), task.clone(), pops.clone());
        let state = state.clone();
        move |_| {
            state.change(|findings| {
                findings.end_hunt();
                (findings.verdict, findings.is_checking) = (None, true);
            });
            let memory = task.limits.memory_or(device::memory());
            client.ask(&Question::Check(Box::new(task.clone()), pops.borrow().clone(), memory));
        }
    };
    let stop = state.on(move |findings, _| {
        client.end();
        findings.end_hunt();
    });
    let typed = pops.clone();
    let oninput = move |event: InputEvent| {
        typed.replace(event.target_unchecked_into::<HtmlTextAreaElement>().value());
    };
    let findings = state.get();
    let status = |content: Option<Html>| {
        div("stack tight", content.into_iter().collect()).with("role", "status")
    };
    let how = "Press Enter to find the conventions, and the counter, that give exactly this.";
    let count = vec![
        text("h2", "", "Is my count right?"),
        text("p", "range", range.as_deref().unwrap_or("Working out the range of correct counts…")),
        text_field("My program's count", findings.count.clone(), "", how, on_enter.into()),
        status(findings.matches.as_ref().map(|found| matches(found, &stop, act))),
    ];
    let label = text("span", "hint", "The boards, in the order in which your program popped them");
    let field = html! {
        <textarea value={pops.borrow().clone()} {oninput} rows="5" spellcheck="false" placeholder={task.start().to_string()} />
    };
    let trace = vec![
        text("h2", "", "Check my trace"),
        wrap("label", "field", vec![label, field]),
        button(
            "button",
            if findings.is_checking { "Checking…" } else { "Check the order" }.into(),
            check.into(),
        ),
        status(findings.verdict.as_ref().map(verdict)),
    ];
    div("examiner unembedded", vec![div("card stack", count), div("card stack", trace)])
}

/// The explanations of a count, each with a button that adopts its conventions.
fn matches(matches: &Matches, stop: &Callback<MouseEvent>, act: &Callback<Action>) -> Html {
    let line = |words: &str, action: Option<(&str, Callback<MouseEvent>)>| {
        let action = action.map(|(label, onclick)| button("button small", label.into(), onclick));
        wrap("p", "match", vec![words.into(), action.unwrap_or_default()])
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
    let (class, message, boards) = match verdict {
        Ok(Verdict { legal: true, message, .. }) => ("notice good", message, [&None; 2]),
        Ok(Verdict { message, taken, better, .. }) => ("notice bad", message, [taken, better]),
        Err(message) => ("notice warning", message, [&None; 2]),
    };
    let figures = boards.into_iter().zip(["taken", "waiting"]).filter_map(|(board, name)| {
        Some(wrap("figure", "", vec![small_board(board.as_ref()?, None, None), name.into()]))
    });
    div(class, vec![text("p", "", &sentence(message)), div("nodes", figures.collect())])
}
