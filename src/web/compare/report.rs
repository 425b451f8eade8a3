//! What is shown under the table: findings, averages, charts and exports. A worker makes them all.

use std::rc::Rc;

use yew::prelude::*;

use super::entry::COLUMNS;
use super::exports::{Exports, Request};
use crate::job::Outcome;
use crate::report::Figure;
use crate::web::app::{PageProps, Results};
use crate::web::components::Segments;
use crate::web::pool::{Fault, use_service};
use crate::web::services::files::{Digest, Reporter, Update};
use crate::web::state::Session;

/// The most results in one update, which keeps each short.
const BATCH: usize = 2000;

/// What the worker has been told. One update is under way at a time.
#[derive(Default)]
struct Told {
    session: Option<Rc<Session>>,
    /// By task.
    outcomes: Vec<Option<Rc<Outcome>>>,
    /// The results and the figure of which it knows everything.
    current: Option<(Results, Figure)>,
    waiting: bool,
    /// The files that the user has asked for, and the one that is being made.
    wanted: Vec<Request>,
    making: Option<Request>,
    digest: Digest,
    /// No update is sent until the user asks again.
    fault: Option<Fault>,
}

impl Told {
    /// The next update, if one is due.
    fn update(
        &mut self,
        PageProps { session, results, .. }: &PageProps,
        figure: Figure,
    ) -> Option<Update> {
        let now = Some((results.clone(), figure));
        if self.waiting || self.fault.is_some() || (self.current == now && self.wanted.is_empty()) {
            return None;
        }
        let is_new = self.session.replace(session.clone()).as_ref() != Some(session);
        if is_new {
            self.outcomes = vec![None; session.sheet.tasks().count()];
        }
        let (lab, mut outcomes) = (results.lab(), Vec::new());
        for (index, (task, told)) in session.sheet.tasks().zip(&mut self.outcomes).enumerate() {
            let outcome = lab.outcome(task).filter(|it| it.has_ended() || it.seconds > 0.0);
            if outcome.map(Rc::as_ptr) != told.as_ref().map(Rc::as_ptr) && outcomes.len() < BATCH {
                *told = outcome.cloned();
                outcomes.push((index, told.as_deref().cloned().unwrap_or_default()));
            }
        }
        self.current = now.filter(|_| outcomes.len() < BATCH);
        self.making = self.current.as_ref().and_then(|_| self.wanted.pop());
        self.waiting = true;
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
    let (told, redraw) = (use_mut_ref(Told::default), use_force_update());
    let chosen = use_state_eq(|| COLUMNS[2]);
    let figure = *chosen;
    // Each change to what was told is followed by a redraw, and each redraw by any update that is due.
    let change = {
        let told = told.clone();
        Callback::from(move |change: Box<dyn FnOnce(&mut Told)>| {
            change(&mut told.borrow_mut());
            redraw.force_update();
        })
    };
    let act = props.act.clone();
    let client = use_service::<Reporter>(change.reform(move |answer: Result<Digest, Fault>| {
        let act = act.clone();
        Box::new(move |told: &mut Told| match answer {
            Ok(mut digest) => {
                if let Some((request, text)) = told.making.take().zip(digest.file.take()) {
                    request.deliver(text, &act);
                }
                (told.digest, told.waiting) = (digest, false);
            }
            Err(fault) => *told = Told { fault: Some(fault), ..Told::default() },
        })
    }));
    use_effect({
        let (told, props) = (told.clone(), props.clone());
        move || {
            let update = told.borrow_mut().update(&props, figure);
            update.iter().for_each(|update| client.ask(update));
        }
    });

    let on_request = change.reform(|request| {
        Box::new(|told: &mut Told| {
            told.fault = None;
            told.wanted.push(request);
        })
    });
    let retry = change.reform(|_| Box::new(|told: &mut Told| told.fault = None));
    let options = COLUMNS.map(|column| (column.to_string(), column.short_title().to_owned()));
    let on_choose = move |name: String| chosen.set(name.parse().unwrap_or(figure));
    let Told { digest, fault, outcomes, wanted, making, .. } = &*told.borrow();
    let markup = |html: &str| Html::from_html_unchecked(html.to_owned().into());
    let has_results = outcomes.iter().any(Option::is_some);
    html! {
        <>
            if let Some(fault) = fault {
                <div class="notice bad offer" role="alert">
                    <p>{format!("There are no findings, charts or exports for now. {fault}")}</p>
                    <button type="button" class="button small" onclick={retry}>{"Try again"}</button>
                </div>
            }
            if has_results && !digest.findings.is_empty() {
                <section class="card stack shown" aria-labelledby="shown-title">
                    <h2 id="shown-title">{"What the numbers show"}</h2>
                    <ul>for finding in &digest.findings { <li>{finding}</li> }</ul>
                    if !digest.averages.is_empty() {
                        <div>{markup(&digest.averages)}</div>
                        <p class="hint">{"Each method's averages are over the boards that it solved."}</p>
                    }
                </section>
            }
            if has_results {
                <section class="card stack chart" aria-labelledby="chart-title">
                    <div class="row spread">
                        <h2 id="chart-title">{figure.title()}</h2>
                        <Segments label="Figure to chart" value={figure.name()} options={options.to_vec()} {on_choose} />
                    </div>
                    <p class="hint">{if digest.chart.is_empty() { "No run has a value for this yet." } else { figure.explanation() }}</p>
                    <div class="panels">{markup(&digest.chart)}</div>
                </section>
            }
            <Exports session={props.session.clone()} {has_results} busy={making.is_some() || !wanted.is_empty()} {on_request} />
        </>
    }
}
