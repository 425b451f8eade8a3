//! The root component: it applies actions to the state, serves the workers, and decides when to redraw.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{body, document, window};
use yew::prelude::*;

use super::masthead::Masthead;
use super::reader::BackgroundReader;
use super::share::ShareButton;
use super::{address, double_press, intake, reading, refused_field, storage};
use crate::job::{MIB, Pool};
use crate::web::components::{
    Explanation, PageProps, SharedState, messages, offer, save_experiment,
};
use crate::web::pages;
use crate::web::pool::{Fault, News, Workers, device};
use crate::web::protocol::{Reply, Request};
use crate::web::state::{Action, AppState, Effect};

/// The live counters of one run are redrawn at most this often.
const REDRAW_MILLISECONDS: u32 = 125;
/// Those of several are redrawn less often, as drawing takes its time from the searches.
const TABLE_REDRAW_MILLISECONDS: u32 = 400;
/// A redraw looks at every run, so for each this many it waits a millisecond longer.
const RUNS_A_MILLISECOND: usize = 100;
/// An experiment of more runs than this is opened in one task and drawn in the next.
const MOST_DRAWN_AT_ONCE: usize = 500;
/// Wasm memory never shrinks, so an idle worker that has grown past this is replaced. On a small
/// device, so is one that holds half the budget.
const BLOATED: u64 = 384 * MIB;
/// After this many workers in a row fail to start, the runs that wait are given up too.
const STARTS_TRIED: u32 = 3;
/// The runs of this many silent workers in a row are started again. The next is given up.
const SILENCES_BORNE: u32 = 2;

/// Draws the page. Results that another `build` has stored are not taken up.
pub fn start_page(build: &'static str) {
    yew::Renderer::<App>::with_props(AppProps { build }).render();
}

/// The id of the page's build.
#[derive(PartialEq, Properties)]
struct AppProps {
    build: &'static str,
}

/// What the root hears.
enum AppMessage {
    /// An action has opened an experiment.
    Opened,
    /// Another of what may be thousands of submissions has been marked.
    Marked,
    /// Any other action has been applied, or a redraw that was put off is due.
    Changed,
    Worker(Box<News>),
}

/// The root.
struct App {
    state: Rc<RefCell<AppState>>,
    /// Counts the drawings.
    revision: u64,
    act: Callback<Action>,
    workers: Workers,
    failed_starts: u32,
    silences: u32,
    redraw: Option<Timeout>,
    _listeners: Vec<EventListener>,
}

/// Applies an action and carries out its effects. Yew may put a message off, so this waits for none:
/// each event finds the state, the address and the storage as the last one left them.
fn perform(state: &RefCell<AppState>, action: Action) {
    let effects = state.borrow_mut().apply(action);
    for effect in effects {
        match effect {
            Effect::ShowAddress { address, is_new_entry } => address::show(address, is_new_entry),
            Effect::Store(line) => storage::store(&line),
            Effect::ChangeTimes(change) => storage::change_times(change),
            Effect::ScrollToTop => window().scroll_to_with_x_and_y(0.0, 0.0),
        }
    }
}

impl App {
    /// Takes in news of a worker.
    fn hear(&mut self, news: News) {
        let Some((worker, content)) = self.workers.open(news) else { return };
        let runs = &mut self.state.borrow_mut().runs;
        match content {
            Ok(Reply::Run(report)) => {
                self.failed_starts = 0;
                runs.receive(report);
            }
            Ok(Reply::Idle { memory }) => {
                self.silences = 0;
                if memory > BLOATED.min(device::memory() / 2) && !runs.is_busy(worker) {
                    self.workers.spawn(worker);
                }
            }
            Ok(Reply::Answer { .. }) => {}
            Err(Fault::Silence) if self.silences < SILENCES_BORNE => {
                self.silences += 1;
                runs.reassign(worker);
            }
            Err(fault) => {
                runs.lose(worker, fault.to_string());
                self.failed_starts += u32::from(matches!(fault, Fault::Load(_)));
                if self.failed_starts >= STARTS_TRIED {
                    self.failed_starts = 0;
                    runs.stop(Some(&fault.to_string()));
                }
            }
        }
    }

    /// Sends the workers the orders that are due.
    fn send_orders(&mut self) {
        let orders = self.state.borrow_mut().runs.orders();
        for (worker, order) in orders {
            self.workers.send(worker, Request::Run(order));
        }
    }

    /// The number of runs in the experiment on screen.
    fn runs_shown(&self) -> usize {
        let table = &self.state.borrow().session.table;
        table.rows.len() * table.methods.len()
    }
}

impl Component for App {
    type Message = AppMessage;
    type Properties = AppProps;

    fn create(context: &Context<Self>) -> Self {
        let (scope, build) = (context.link(), context.props().build);
        let workers = Workers::new(scope.callback(|news| AppMessage::Worker(Box::new(news))));
        let pool =
            Pool { workers: device::workers(), memory: device::memory(), shares_tables: false };
        let state = Rc::new(RefCell::new(storage::recall(pool, build)));
        perform(&state, address::arrive());
        let shared = state.clone();
        let act = scope.callback(move |action| {
            let message = match &action {
                Action::Open(_) | Action::FinishReading(..) => AppMessage::Opened,
                Action::Marking(action) if action.is_news() => AppMessage::Marked,
                _ => AppMessage::Changed,
            };
            perform(&shared, action);
            message
        });
        let navigate = act.reform(|()| address::arrive());
        let mut _listeners =
            vec![EventListener::new(&window(), "popstate", move |_| navigate.emit(()))];
        _listeners.extend(double_press::listen());
        _listeners.extend(refused_field::listen());
        _listeners.extend(intake::listen(&state, &act));
        _listeners.extend(storage::keep_when_hidden(&state, build));
        let mut app = Self {
            state,
            revision: 0,
            act,
            workers,
            failed_starts: 0,
            silences: 0,
            redraw: None,
            _listeners,
        };
        app.send_orders();
        app
    }

    fn update(&mut self, context: &Context<Self>, message: AppMessage) -> bool {
        let delay = match message {
            AppMessage::Opened => (self.runs_shown() > MOST_DRAWN_AT_ONCE).then_some(0),
            AppMessage::Marked => Some(REDRAW_MILLISECONDS),
            AppMessage::Changed => None,
            AppMessage::Worker(news) => {
                self.hear(*news);
                match self.runs_shown() {
                    _ if self.state.borrow().runs.pending() == 0 => None,
                    1 => Some(REDRAW_MILLISECONDS),
                    runs => Some(TABLE_REDRAW_MILLISECONDS + (runs / RUNS_A_MILLISECOND) as u32),
                }
            }
        };
        self.send_orders();
        match delay {
            // A redraw that is on its way is not put off further.
            Some(1..) if self.redraw.is_some() => {}
            Some(delay) => {
                let redraw = context.link().callback(|()| AppMessage::Changed);
                self.redraw = Some(Timeout::new(delay, move || redraw.emit(())));
            }
            None => (self.redraw, self.revision) = (None, self.revision + 1),
        }
        delay.is_none()
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let AppState { session, runs, complaint, reading, .. } = &*self.state.borrow();
        let (act, state) = (&self.act, SharedState::new(&self.state, self.revision));
        let unseen = if runs.is_running(&session.table) { 0 } else { runs.pending() };
        let too_many = "These boards are too many for a link. Save the experiment as a file, and open \
            that to get it back.";
        let kept = session.clone();
        let save = Callback::from(move |_| save_experiment(&kept));
        html! {
            <>
                <Masthead {session} {unseen} {act} />
                <main class="content">
                    if !session.problems.is_empty() {
                        <div class="notice warning" role="alert">
                            <b>{"Part of this link is damaged, and has been left out."}</b>
                            {messages(&session.problems)}
                        </div>
                    }
                    if let Some(words) = complaint { <p role="alert" class="notice warning">{words}</p> }
                    if !session.fits() { {offer("warning", too_many, "Save the experiment", save)} }
                    <BackgroundReader text={reading.as_ref().map(|(text, _)| text.clone())} {act} />
                    {pages::view(PageProps { session: session.clone(), state, act: act.clone() })}
                </main>
                <footer class="colophon">
                    // A phone's masthead has no room for these two.
                    {reading::manual_link(&session.link)}
                    <ShareButton {session} embed=true {act} />
                    <p>{"Every search runs on this device. Nothing that you enter leaves it."}</p>
                </footer>
                <Explanation />
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let link = &self.state.borrow().session.link;
        // With `:has` in its place, every change to the page would have its styles worked out again.
        body().class_list().toggle_with_force("embedded", link.embed).ok();
        let title = format!("{} · slidelab", link.page.title());
        if document().title() != title {
            document().set_title(&title);
        }
    }
}
