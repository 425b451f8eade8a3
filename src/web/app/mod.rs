//! The root component: it owns the state, and joins it to the address bar, the workers and the pages.

mod action;
mod address;
mod intake;
mod masthead;
mod reader;
mod share;
pub(crate) mod storage;

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use yew::prelude::*;

use super::compare;
use super::components::markup::{Attribute, div, spoken, text, wrap};
use super::components::{Explanation, messages, offer, save_experiment};
use super::heuristics::HeuristicsPage;
use super::pool::{Fault, News, Workers, device};
use super::protocol::{Reply, Request};
use super::services::files::Text;
use super::solve::SolvePage;
use super::state::{Lab, Session, Source};
use super::trace::TracePage;
use crate::job::{MIB, Pool};
use crate::link::{Link, Page};
pub(crate) use action::{Action, FormProps, PageProps, Purpose, Results};
pub(crate) use intake::load;
use masthead::Masthead;
use reader::Reader;
use share::Share;

/// The live counters of one run are redrawn at most this often.
const REDRAW_MILLISECONDS: u32 = 125;
/// Those of several are redrawn less often, as drawing takes its time from the searches.
const TABLE_REDRAW_MILLISECONDS: u32 = 400;
/// A redraw looks at every run, so for each this many it waits a millisecond longer.
const RUNS_A_MILLISECOND: usize = 100;
/// An experiment of more runs than this is opened in one task and drawn in the next.
const MOST_DRAWN_AT_ONCE: usize = 500;
/// Wasm memory never shrinks, so an idle worker that has grown past this is replaced.
const BLOATED: u64 = 384 * MIB;
/// After this many workers in a row fail to start, the runs that wait are given up too.
const STARTS_TRIED: u32 = 3;

/// Draws the page. Results that another `build` has stored are not taken up.
pub fn start_page(build: &'static str) {
    storage::BUILD.set(build);
    yew::Renderer::<App>::new().render();
}

/// What the root hears.
enum Message {
    User(Action),
    /// The address has changed: by a link, by hand, or by Back or Forward.
    Navigated,
    Worker(News),
    /// A text has been read.
    Read(Rc<Text>, Box<Source>),
    StopReading,
    Redraw,
}

/// The root.
struct App {
    session: Rc<Session>,
    results: Results,
    workers: Workers,
    act: Callback<Action>,
    complaint: Option<String>,
    /// Whether that is yet to be brought into view.
    has_complained: bool,
    /// The text that is being read, and what for.
    reading: Option<(Rc<Text>, Purpose)>,
    /// What the user has done since. It is meant for that text's boards, so it waits for them.
    held: Vec<Action>,
    /// The latest session whose link is too long for its address. That address leads back to it.
    unlinked: Option<Rc<Session>>,
    /// Whether the last action was typing or adjusting. A spell of that makes one entry in the history.
    typing: bool,
    failed_starts: u32,
    /// [`BLOATED`], or less on a small device.
    bloated: u64,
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
        (self.reading, self.held) = (None, Vec::new());
        let current = address::current();
        if let Some(unlinked) = self.unlinked.as_ref().filter(|it| address::of(it) == current) {
            return self.session = unlinked.clone();
        }
        let (session, work) = self.session.opened(&current, seed());
        address::arrive();
        let mode = session.link.view.get::<String>("mode");
        if work && session.link.page.solves() && !matches!(mode.as_deref(), Some("play" | "edit")) {
            self.results.lab.borrow_mut().open(&session.sheet);
        } else if !work && session.problems.is_empty() {
            address::show(&session, false);
        }
        (self.session, self.complaint, self.typing) = (Rc::new(session), None, false);
    }

    /// Does what the user asks.
    fn perform(&mut self, action: Action) {
        let continuous = matches!(action, Action::Adjust(_));
        self.complaint = None;
        let (session, mut lab) = (&self.session, self.results.lab.borrow_mut());
        let next = match action {
            Action::Read(text, purpose) => return self.reading = Some((text.into(), purpose)),
            Action::Stop => return lab.stop(None),
            _ if self.reading.is_some() => return self.held.push(action),
            Action::Edit(change) | Action::Adjust(change) => {
                let mut link = Link::clone(&session.link);
                change(&mut link);
                session.edited(link)
            }
            Action::Shuffle { size, count } => session.shuffled(size, count, seed()),
            Action::Turn(page) => {
                let link = session.tab(page);
                match link.experiment.starts().is_empty() {
                    true => session.opened(&link.to_string(), seed()).0,
                    false => session.showing(link),
                }
            }
            Action::Run => {
                (self.failed_starts, self.typing) = (0, false);
                return lab.run(&session.sheet);
            }
            Action::Skip(task) => return lab.skip(&task),
            Action::Complain(message) => {
                return (self.complaint, self.has_complained) = (Some(message), true);
            }
        };
        drop(lab);
        self.move_on(next, continuous);
    }

    /// Takes the boards of a text, unless a newer has replaced it, and does what has waited for them.
    fn finish_reading(&mut self, text: &Rc<Text>, source: Source) {
        if let Some((_, purpose)) = self.reading.take_if(|(latest, _)| Rc::ptr_eq(latest, text)) {
            let typed = purpose == Purpose::Typing;
            let next = match purpose {
                Purpose::Goal => self.session.aiming_at(&source),
                _ => Ok(self.session.reading(source, typed)),
            };
            match next {
                Ok(next) => self.move_on(next, typed),
                Err(complaint) => self.perform(Action::Complain(complaint)),
            }
            std::mem::take(&mut self.held).into_iter().for_each(|action| self.perform(action));
        }
    }

    /// Shows the session that an action has led to. `continuous` says that more like it may follow.
    fn move_on(&mut self, next: Session, continuous: bool) {
        let (session, was_typing) = (&self.session, self.typing);
        if next.link.page == session.link.page {
            self.results.lab.borrow_mut().follow_edit(&session.sheet, &next.sheet);
        }
        // Typing that has changed nothing yet has made no entry to replace.
        self.typing = continuous && (was_typing || next.link != session.link);
        address::show(&next, !(was_typing && self.typing));
        self.session = Rc::new(next);
        if !self.session.fits() {
            self.unlinked = Some(self.session.clone());
        } else if self.unlinked.as_ref().is_some_and(|it| it.link.page == self.session.link.page) {
            self.unlinked = None;
        }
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
                if memory > self.bloated && !lab.is_busy(worker) {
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

/// What is wrong with a session as a whole, and with the last thing that the user did.
fn notices(session: &Rc<Session>, complaint: Option<&str>) -> Html {
    let damage = (!session.problems.is_empty()).then(|| {
        let title = text("b", "", "Part of this link is damaged, and has been left out.");
        div("notice warning", vec![title, messages(&session.problems)]).with("role", "alert")
    });
    let complaint = complaint.map(|words| spoken("alert", "notice warning", words));
    let unlinked = (!session.fits()).then(|| {
        let words = "These boards are too many for a link. Save the experiment as a file, and open \
            that to get it back.";
        let session = session.clone();
        let save = move |_| save_experiment(&session);
        offer("notice offer warning", words, "Save the experiment", save.into())
    });
    [damage, complaint, unlinked].into_iter().map(Option::unwrap_or_default).collect()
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
        // A phone may end a hidden page with no further event.
        listeners.extend(["pagehide", "visibilitychange"].map(|name| {
            let scope = scope.clone();
            EventListener::new(&window(), name, move |_| {
                // Not by a message, which Yew may put off to a task that never comes.
                if (name == "pagehide" || document().hidden())
                    && let Some(app) = scope.get_component()
                {
                    storage::keep(&app.session, &app.results.lab());
                }
            })
        }));
        let mut lab = Lab::new(pool);
        let session = Rc::new(storage::recall(&mut lab));
        let navigated = move |_: &Event| scope.send_message(Message::Navigated);
        listeners.push(EventListener::new(&window(), "popstate", navigated));
        let mut app = Self {
            unlinked: (!session.fits()).then(|| session.clone()),
            session,
            reading: None,
            held: Vec::new(),
            results: Results { lab: Rc::new(RefCell::new(lab)), version: 0 },
            workers,
            act,
            complaint: None,
            has_complained: false,
            typing: false,
            failed_starts: 0,
            bloated: BLOATED.min(pool.memory / 2),
            redraw: None,
            _listeners: listeners,
        };
        app.navigate();
        app.dispatch();
        app
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let opens = matches!(message, Message::Navigated | Message::Read(..));
        let from_worker = matches!(message, Message::Worker(_));
        match message {
            Message::User(action) => self.perform(action),
            Message::Navigated => self.navigate(),
            Message::Worker(news) => self.hear(news),
            Message::Read(text, source) => self.finish_reading(&text, *source),
            Message::StopReading => (self.reading, self.held) = (None, Vec::new()),
            Message::Redraw => {}
        }
        self.dispatch();
        let sheet = &self.session.sheet;
        let wait = match sheet.rows.len() * sheet.methods.len() {
            runs if opens => (runs > MOST_DRAWN_AT_ONCE).then_some(0),
            _ if !from_worker || self.results.lab().pending() == 0 => None,
            1 => Some(REDRAW_MILLISECONDS),
            runs => Some(TABLE_REDRAW_MILLISECONDS + (runs / RUNS_A_MILLISECOND) as u32),
        };
        if let Some(wait) = wait {
            let scope = context.link().clone();
            if opens || self.redraw.is_none() {
                self.redraw = Some(Timeout::new(wait, move || scope.send_message(Message::Redraw)));
            }
            return false;
        }
        self.redraw = None;
        self.results.version += 1;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (session, act, lab) = (self.session.clone(), self.act.clone(), self.results.lab());
        let unseen = if lab.is_running(&session.sheet) { 0 } else { lab.pending() };
        let page =
            PageProps { session: session.clone(), results: self.results.clone(), act: act.clone() };
        let reader = html! {
            <Reader text={self.reading.as_ref().map(|(text, _)| text.clone())}
                on_read={context.link().callback(|(text, source)| Message::Read(text, source))}
                on_stop={context.link().callback(|_| Message::StopReading)} />
        };
        let page = match session.link.page {
            Page::Solve => html! { <SolvePage ..page /> },
            Page::Compare => compare::view(&page),
            Page::Trace => html! { <TracePage ..page /> },
            Page::Heuristics => html! { <HeuristicsPage ..page /> },
        };
        let notices = notices(&session, self.complaint.as_deref());
        let promise = "Every search runs on this device. Nothing that you enter leaves it.";
        // A phone's masthead has no room for this button.
        let embed = html! { <Share session={session.clone()} embed=true act={&act} /> };
        html! {
            <>
                <Masthead {session} {unseen} {act} />
                {wrap("main", "content", vec![notices, reader, page])}
                {wrap("footer", "colophon", vec![embed, text("p", "", promise)])}
                <Explanation />
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let title = format!("{} · slidelab", self.session.link.page.title());
        // A complaint stands at the top, and its cause may be far below.
        if std::mem::take(&mut self.has_complained) {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        if document().title() != title {
            document().set_title(&title);
        }
    }
}
