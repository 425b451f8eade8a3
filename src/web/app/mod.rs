//! The root component: it owns the state, and joins it to the address bar, the workers and the pages.

mod action;
mod address;
mod intake;
mod masthead;

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use yew::prelude::*;

use super::compare::ComparePage;
use super::components::messages;
use super::heuristics::HeuristicsPage;
use super::pool::{BUILD, Fault, News, Workers, device};
use super::protocol::{Reply, Request};
use super::solve::SolvePage;
use super::state::{Lab, Session};
use super::trace::TracePage;
use crate::job::{MIB, Pool};
use crate::link::Page;
pub(crate) use action::{Action, FormProps, PageProps, Results};
pub(crate) use intake::load;
use masthead::Masthead;

/// Live counters are redrawn at most this often.
const REDRAW_MILLISECONDS: u32 = 80;
/// Wasm memory never shrinks, so an idle worker that has grown past this is replaced.
const BLOATED: u64 = 384 * MIB;
/// After this many workers in a row fail to start, the runs that wait are given up too.
const STARTS_TRIED: u32 = 3;

/// Draws the page. `build` is the id that its workers must have too.
pub fn start_page(build: &'static str) {
    BUILD.set(build);
    yew::Renderer::<App>::new().render();
}

/// What the root hears.
enum Message {
    User(Action),
    /// The address has changed: by a link, by hand, or by Back or Forward.
    Navigated,
    Worker(News),
    Redraw,
}

/// The root.
struct App {
    session: Rc<Session>,
    results: Results,
    workers: Workers,
    act: Callback<Action>,
    complaint: Option<String>,
    /// Whether the last action was typing or adjusting. A spell of that makes one entry in the history.
    typing: bool,
    failed_starts: u32,
    redraw: Option<Timeout>,
    _listeners: Vec<EventListener>,
}

/// A seed for a shuffle.
fn seed() -> u64 {
    js_sys::Math::random().to_bits()
}

impl App {
    /// Shows what the address holds, and starts its work.
    fn navigate(&mut self) {
        let (session, work) = self.session.opened(&address::current(), seed());
        address::arrive();
        if work && session.link.page.solves() {
            self.results.lab.borrow_mut().open(&session.sheet);
        } else if !work && session.problems.is_empty() {
            address::show(&session.link, false);
        }
        (self.session, self.complaint, self.typing) = (Rc::new(session), None, false);
    }

    /// Does what the user asks.
    fn perform(&mut self, action: Action) {
        let continuous = matches!(action, Action::Type(_) | Action::Adjust(_));
        let was_typing = std::mem::replace(&mut self.typing, continuous);
        self.complaint = None;
        let (session, mut lab) = (&self.session, self.results.lab.borrow_mut());
        let next = match action {
            Action::Edit(change) | Action::Adjust(change) => {
                let mut link = session.link.clone();
                change(&mut link);
                session.showing(link)
            }
            Action::Read(source) => session.reading(*source, false),
            Action::Type(source) => session.reading(*source, true),
            Action::Shuffle { size, count } => session.shuffled(size, count, seed()),
            Action::Turn(page) => {
                let link = session.tab(page);
                match link.experiment.starts().is_empty() {
                    true => session.opened(&link.to_string(), seed()).0,
                    false => session.showing(link),
                }
            }
            Action::Run => {
                self.failed_starts = 0;
                return lab.run(&session.sheet);
            }
            Action::Stop => return lab.stop(None),
            Action::Skip(task) => return lab.skip(&task),
            Action::Complain(message) => return self.complaint = Some(message),
        };
        if next.link.page == session.link.page {
            lab.follow_edit(&session.sheet, &next.sheet);
        }
        // Typing that has changed nothing yet has made no entry to replace.
        self.typing &= was_typing || next.link != session.link;
        if !address::show(&next.link, !(was_typing && self.typing)) {
            let message = "These boards are too many for a link, so the address doesn't hold them.";
            self.complaint = Some(message.to_owned());
        }
        self.session = Rc::new(next);
    }

    /// Takes in news of a worker.
    fn hear(&mut self, news: News) {
        let Some((worker, content)) = self.workers.open(news) else { return };
        let mut lab = self.results.lab.borrow_mut();
        match content {
            Ok(Reply::Run(report)) => {
                self.failed_starts = 0;
                lab.receive(report);
            }
            Ok(Reply::Idle { memory }) => {
                if memory > BLOATED.min(device::memory() / 2) && !lab.is_busy(worker) {
                    self.workers.spawn(worker);
                }
            }
            Ok(Reply::Answer { .. }) => {}
            Err(fault) => {
                lab.lose(worker, fault.to_string());
                self.failed_starts += u32::from(!matches!(fault, Fault::Crash(_)));
                if self.failed_starts >= STARTS_TRIED {
                    lab.stop(Some(&fault.to_string()));
                }
            }
        }
    }

    /// Sends the workers the orders that are due.
    fn dispatch(&mut self) {
        let orders = self.results.lab.borrow_mut().orders();
        for (worker, order) in orders {
            self.workers.send(worker, Request::Run(order));
        }
    }
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let (act, scope) = (context.link().callback(Message::User), context.link().clone());
        let workers = Workers::new(scope.callback(Message::Worker));
        let pool =
            Pool { workers: workers.count(), memory: device::memory(), shares_tables: false };
        let mut listeners = Vec::from(intake::listen(&act));
        let navigated = move |_: &Event| scope.send_message(Message::Navigated);
        listeners.push(EventListener::new(&window(), "popstate", navigated));
        let mut app = Self {
            session: Rc::default(),
            results: Results { lab: Rc::new(RefCell::new(Lab::new(pool))), version: 0 },
            workers,
            act,
            complaint: None,
            typing: false,
            failed_starts: 0,
            redraw: None,
            _listeners: listeners,
        };
        app.navigate();
        app.dispatch();
        app
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let from_worker = matches!(message, Message::Worker(_));
        match message {
            Message::User(action) => self.perform(action),
            Message::Navigated => self.navigate(),
            Message::Worker(news) => self.hear(news),
            Message::Redraw => {}
        }
        self.dispatch();
        if from_worker && self.results.lab().pending() > 0 {
            let scope = context.link().clone();
            let later =
                || Timeout::new(REDRAW_MILLISECONDS, move || scope.send_message(Message::Redraw));
            self.redraw.get_or_insert_with(later);
            return false;
        }
        self.redraw = None;
        self.results.version += 1;
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let (session, act, lab) = (self.session.clone(), self.act.clone(), self.results.lab());
        let unseen = if lab.is_running(&session.sheet) { 0 } else { lab.pending() };
        let page =
            PageProps { session: session.clone(), results: self.results.clone(), act: act.clone() };
        html! {
            <>
                <Masthead session={session.clone()} {unseen} {act} />
                <main class="content">
                    if !session.problems.is_empty() {
                        <div class="notice warning" role="alert">
                            <b>{"Part of this link is damaged, and has been left out."}</b>
                            {messages(&session.problems)}
                        </div>
                    }
                    if let Some(complaint) = &self.complaint {
                        <p class="notice warning" role="alert">{complaint}</p>
                    }
                    {match session.link.page {
                        Page::Solve => html! { <SolvePage ..page /> },
                        Page::Compare => html! { <ComparePage ..page /> },
                        Page::Trace => html! { <TracePage ..page /> },
                        Page::Heuristics => html! { <HeuristicsPage ..page /> },
                    }}
                </main>
                <footer class="colophon">
                    {"Every search runs on this device. Nothing that you enter leaves it."}
                </footer>
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let title = format!("{} · slidelab", self.session.link.page.title());
        if document().title() != title {
            document().set_title(&title);
        }
    }
}
