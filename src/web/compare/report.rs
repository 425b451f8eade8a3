//! What is shown under the table: findings, averages, charts and exports. A worker makes them all.

use std::rc::Rc;

use yew::prelude::*;

use super::entry::COLUMNS;
use super::exports::{self, Request};
use crate::job::{Outcome, Task};
use crate::report::Figure;
use crate::web::app::{Action, PageProps, Results};
use crate::web::components::markup::{div, hint, text, titled, wrap};
use crate::web::components::{offer, segments, use_store};
use crate::web::pool::{Fault, use_service};
use crate::web::services::files::{Digest, Reporter, Update};
use crate::web::state::{Lab, Session};

/// The most results in one update, which keeps each short.
const BATCH: usize = 2000;
/// While runs go on, the findings are made at most this often, to leave the cores to the searches.
const REST_MILLISECONDS: f64 = 2000.0;

/// What the worker has been told. One update is under way at a time.
#[derive(Default)]
struct Told {
    session: Option<Rc<Session>>,
    /// Whether it has had that session's link.
    introduced: bool,
    /// By task.
    outcomes: Vec<Option<Rc<Outcome>>>,
    /// The results and the figure of which it knows everything.
    current: Option<(Results, Figure)>,
    waiting: bool,
    /// When the last update was sent.
    sent: f64,
    /// The files that the user has asked for, and the one that is being made.
    wanted: Vec<Request>,
    making: Option<Request>,
    digest: Digest,
    /// No update is sent until the user asks again.
    fault: Option<Fault>,
}

impl Told {
    /// Takes in the worker's answer, and delivers any file in it.
    fn hear(&mut self, answer: Result<Digest, Fault>, act: &Callback<Action>) {
        match answer {
            Ok(mut digest) => {
                if let Some((request, text)) = self.making.take().zip(digest.file.take()) {
                    request.deliver(text, act);
                }
                (self.digest, self.waiting) = (digest, false);
            }
            Err(fault) => *self = Self { fault: Some(fault), ..Self::default() },
        }
    }

    /// The next update, if one is due. `time` is in milliseconds.
    fn update(&mut self, props: &PageProps, figure: Figure, time: f64) -> Option<Update> {
        let PageProps { session, results, .. } = props;
        let now = Some((results.clone(), figure));
        let is_new = self.session.as_ref() != Some(session);
        let rests = time < self.sent + REST_MILLISECONDS
            && results.lab().pending() > 0
            && self.current.as_ref().is_some_and(|&(_, charted)| charted == figure && !is_new);
        let is_due = !self.wanted.is_empty() || (self.current != now && !rests);
        if self.waiting || self.fault.is_some() || !is_due {
            return None;
        }
        if is_new {
            self.session = Some(session.clone());
            self.outcomes = vec![None; session.sheet.tasks().count()];
            self.introduced = false;
        }
        let (lab, mut outcomes) = (results.lab(), Vec::new());
        for (index, (task, told)) in session.sheet.tasks().zip(&mut self.outcomes).enumerate() {
            let outcome = reportable(&lab, task);
            if outcome.map(Rc::as_ptr) != told.as_ref().map(Rc::as_ptr) && outcomes.len() < BATCH {
                *told = outcome.cloned();
                outcomes.push((index, told.as_deref().cloned().unwrap_or_default()));
            }
        }
        self.current = now.filter(|_| outcomes.len() < BATCH);
        self.making = self.current.as_ref().and_then(|_| self.wanted.pop());
        // A long link takes time to write, so the worker hears of it only once there is a use for it.
        if !self.introduced && outcomes.is_empty() && self.making.is_none() {
            return None;
        }
        (self.waiting, self.sent) = (true, time);
        let is_new = !std::mem::replace(&mut self.introduced, true);
        let download = self.making.as_ref().map(|request| request.download(figure));
        Some(Update {
            fragment: is_new.then(|| session.fragment().to_owned()),
            outcomes,
            figure,
            download,
        })
    }
}

/// Draws the cards.
#[component]
pub(super) fn Report(props: &PageProps) -> Html {
    let told = use_store::<Told>();
    let (charted, solutions) = (use_store::<String>(), use_store::<String>());
    let figure = charted.get().parse().unwrap_or(COLUMNS[2]);
    // Each change to what was told is followed by a redraw, and each redraw by any update that is due.
    let act = props.act.clone();
    let client = use_service::<Reporter>(told.on(move |told, answer| told.hear(answer, &act)));
    use_effect({
        let (told, props) = (told.clone(), props.clone());
        move || {
            let update = told.quietly().borrow_mut().update(&props, figure, js_sys::Date::now());
            update.iter().for_each(|update| client.ask(update));
        }
    });

    let Told { digest, fault, wanted, making, .. } = &*told.get();
    let lab = props.results.lab();
    let has_results = props.session.sheet.tasks().any(|task| reportable(&lab, task).is_some());
    let markup = |html: &str| Html::from_html_unchecked(html.to_owned().into());
    let fault = fault.as_ref().map(|fault| {
        let words = format!("There are no findings, charts or exports for now. {fault}");
        offer("notice offer bad", &words, "Try again", told.on(|told, _| told.fault = None))
    });
    let findings = (has_results && !digest.findings.is_empty()).then(|| {
        let findings = digest.findings.iter().map(|finding| text("li", "", finding));
        let mut body = vec![wrap("ul", "", findings.collect())];
        if !digest.averages.is_empty() {
            body.push(div("", vec![markup(&digest.averages)]));
            body.push(hint("Each method's averages are over the boards that it solved."));
        }
        titled("card stack shown", "What the numbers show", Html::default(), body)
    });
    let chart = has_results.then(|| {
        let options = COLUMNS.map(|column| (column.to_string(), column.short_title().to_owned()));
        let on_choose = charted.on(|charted, name| *charted = name);
        let choice = segments("Figure to chart", figure.name(), options.into(), on_choose);
        let is_empty = digest.chart.is_empty();
        let about =
            if is_empty { "No run has a value for this yet." } else { figure.explanation() };
        let body = vec![hint(about), div("panels", vec![markup(&digest.chart)])];
        titled("card stack chart", figure.title(), choice, body)
    });
    let on_request = told.on(|told, request| {
        told.fault = None;
        told.wanted.push(request);
    });
    let busy = making.is_some() || !wanted.is_empty();
    let exports = exports::card(&props.session, &solutions, has_results, busy, on_request);
    [fault, findings, chart, Some(exports)].into_iter().map(Option::unwrap_or_default).collect()
}

/// A task's outcome, once it has something to report.
fn reportable<'a>(lab: &'a Lab, task: &Task) -> Option<&'a Rc<Outcome>> {
    lab.outcome(task).filter(|outcome| outcome.has_ended() || outcome.seconds > 0.0)
}
