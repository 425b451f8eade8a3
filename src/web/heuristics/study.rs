//! Keeping a worker's study in step with the question on screen.

use std::rc::Rc;

use yew::prelude::*;

use crate::audit::{Host, Study, Update};
use crate::web::components::markup::{button, div, hint, spoken};
use crate::web::components::{Icon, use_store};
use crate::web::pool::{Fault, use_service};

/// How a study stands on the page.
pub(super) struct Standing<T> {
    /// The latest word from the worker, and whether that is about the present question.
    pub latest: Option<Rc<Update<T>>>,
    is_current: bool,
    is_asked: bool,
    is_stopped: bool,
    /// Stops it, or begins it again if it was stopped.
    toggle: Callback<MouseEvent>,
}

/// Asks a question whenever it changes.
#[hook]
pub(super) fn use_study<S>(question: Option<S::Question>) -> Standing<S::Found>
where
    S: Study,
    S::Question: Clone + PartialEq + 'static,
    S::Found: 'static,
{
    // Each new question gets a new allocation, which stands for it from here on.
    let question = use_memo(question, Clone::clone);
    let heard = use_store::<Option<(Rc<Option<S::Question>>, Rc<Update<S::Found>>)>>();
    let stopped = use_store::<Option<Rc<Option<S::Question>>>>();
    let asked = question.clone();
    let client = use_service::<Host<S>>(heard.on(move |heard, answer: Result<_, Fault>| {
        let lost =
            |fault: Fault| Update { activity: None, found: None, fault: Some(fault.to_string()) };
        *heard = Some((asked.clone(), Rc::new(answer.unwrap_or_else(lost))));
    }));
    let heard = heard.get();
    let is_stopped = stopped.get().as_ref().is_some_and(|other| Rc::ptr_eq(other, &question));
    use_effect_with(
        (question.clone(), is_stopped),
        move |(question, is_stopped)| match &**question {
            Some(question) if !is_stopped => client.ask(question),
            _ => client.end(),
        },
    );
    Standing {
        latest: heard.as_ref().map(|(_, update)| update.clone()),
        is_current: heard.as_ref().is_some_and(|(other, _)| Rc::ptr_eq(other, &question)),
        is_asked: question.is_some(),
        is_stopped,
        toggle: stopped.on(move |stopped, _| *stopped = (!is_stopped).then(|| question.clone())),
    }
}

impl<T> Standing<T> {
    /// The latest word about the present question.
    fn current(&self) -> Option<&Update<T>> {
        self.latest.as_deref().filter(|_| self.is_current)
    }

    /// What has been found of the present question.
    pub fn found(&self) -> Option<&T> {
        self.current()?.found.as_ref()
    }

    /// What the worker is doing, unless it has nothing to do.
    pub fn activity(&self) -> Option<&str> {
        let activity = self.current().map_or(Some("Starting"), |update| update.activity.as_deref());
        activity.filter(|_| self.is_asked && !self.is_stopped)
    }

    /// Its progress with a button to stop it, or else its fault, if it has one.
    pub fn status(&self) -> Html {
        let fault = self.current().and_then(|update| update.fault.as_deref());
        status(self.activity(), self.is_stopped, fault, &self.toggle)
    }
}

/// Draws a [`Standing::status`], once for every kind of study.
fn status(
    activity: Option<&str>,
    stopped: bool,
    fault: Option<&str>,
    toggle: &Callback<MouseEvent>,
) -> Html {
    let (icon, label) = if stopped { (Icon::Play, "Start again") } else { (Icon::Stop, "Stop") };
    match fault {
        Some(fault) => spoken("alert", "notice bad", fault),
        None if stopped || activity.is_some() => {
            let doing = activity.map_or("Stopped.".to_owned(), |doing| format!("{doing}…"));
            let toggle = button("button small", icon.before(label), toggle.clone());
            div("row spread under-way", vec![hint(&doing), toggle])
        }
        None => Html::default(),
    }
}
