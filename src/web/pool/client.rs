//! A component's line to a [`Service`], in a worker of its own.

use std::any::Any;
use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::Rc;

use yew::prelude::*;

use super::Fault;
use super::handle::{Handle, OnNews, WorkerKind};
use super::paused::Paused;
use crate::job::Service;
use crate::web::protocol::{Reply, Request, from_bytes, to_bytes};

/// Asks questions of a service. Its worker starts with the first, and ends with the component,
/// unless [`use_job`] has it wait.
pub(crate) struct Client<S> {
    connection: Rc<RefCell<Connection>>,
    service: PhantomData<S>,
}

/// What a client shares with its worker's listener.
#[derive(Default)]
struct Connection {
    worker: Option<Handle>,
    /// The number of the latest question.
    asked: u64,
    /// Set if its work is to outlast the component.
    job: Option<Box<dyn Any>>,
    hear: Callback<Result<Vec<u8>, Fault>>,
}

/// Gives a component a client. `on_answer` hears each answer that the service made after it took
/// the latest question, so never a stale one. After a fault, the next question starts afresh.
#[hook]
pub(crate) fn use_service<S: Service>(on_answer: Callback<Result<S::Answer, Fault>>) -> Client<S> {
    let connection = use_mut_ref(Connection::default);
    connection.borrow_mut().hear =
        on_answer.reform(|bytes: Result<Vec<u8>, Fault>| Ok(from_bytes(&bytes?)));
    let leaving = Rc::clone(&connection);
    use_effect_with((), move |()| move || leaving.take().leave());
    Client { connection, service: PhantomData }
}

/// Asks a service the `question` of each new job. `on_answer` hears only of the present one. With no
/// job the worker ends, and its memory is freed. If the component goes first, the job is [`Paused`].
#[hook]
pub(crate) fn use_job<S: Service, J: Clone + PartialEq + 'static>(
    job: Option<J>,
    question: impl FnOnce(J) -> S::Question + 'static,
    on_answer: Callback<Result<S::Answer, Fault>>,
) {
    let asked = use_mut_ref(|| None);
    let (answered, present) = (asked.clone(), job.clone());
    let client = use_service::<S>(Callback::from(move |answer| {
        if *answered.borrow() == present {
            on_answer.emit(answer);
        }
    }));
    use_effect_with(job, move |job| {
        asked.replace(job.clone());
        let Some(job) = job.clone() else { return client.end() };
        let named = name::<S, J>(&job);
        match Paused::take(&named) {
            Some(paused) => client.resume(paused),
            None => client.ask(&question(job)),
        }
        client.connection.borrow_mut().job = Some(Box::new(named));
    });
}

/// Whether [`use_job`] was in the middle of a job when its component went.
pub(crate) fn is_paused<S: Service, J: Clone + PartialEq + 'static>(job: &J) -> bool {
    Paused::holds(&name::<S, J>(job))
}

/// What a paused worker is kept under. Its type tells one service's jobs from another's.
fn name<S, J: Clone>(job: &J) -> (PhantomData<S>, J) {
    (PhantomData, job.clone())
}

impl<S: Service> Client<S> {
    /// Sends a question. The worker is started if need be.
    pub fn ask(&self, question: &S::Question) {
        if self.connection.borrow().worker.is_none() {
            match Handle::spawn(WorkerKind::Services, self.listener()) {
                Ok(worker) => self.connection.borrow_mut().worker = Some(worker),
                Err(fault) => return Connection::hear(&self.connection, Err(fault)),
            }
        }
        if let Connection { worker: Some(worker), asked, .. } = &mut *self.connection.borrow_mut() {
            *asked += 1;
            let (service, question) = (S::NAME.to_owned(), to_bytes(question));
            worker.send(Request::Ask { service, number: *asked, question });
        }
    }

    /// Ends the worker at once, and with it the service's work and memory.
    pub fn end(&self) {
        self.connection.borrow_mut().worker = None;
    }

    /// Takes up a paused worker in place of its own.
    fn resume(&self, Paused { worker, asked, missed, .. }: Paused) {
        worker.redirect(self.listener());
        worker.send(Request::Resume);
        self.connection.borrow_mut().worker = Some(worker);
        self.connection.borrow_mut().asked = asked;
        missed.take().into_iter().for_each(|news| Connection::hear(&self.connection, news));
    }

    /// What its worker's news goes to.
    fn listener(&self) -> OnNews {
        let connection = Rc::downgrade(&self.connection);
        (move |news| connection.upgrade().map_or((), |it| Connection::hear(&it, news))).into()
    }
}

impl Connection {
    /// Lets go of the worker, which ends unless it is in the middle of a job.
    fn leave(self) {
        if let Some((job, worker)) = self.job.zip(self.worker.filter(Handle::is_busy)) {
            Paused::keep(job, worker, self.asked);
        }
    }

    /// Passes on an answer to the latest question, or a fault.
    fn hear(connection: &RefCell<Self>, news: Result<Reply, Fault>) {
        let (hear, asked) = (connection.borrow().hear.clone(), connection.borrow().asked);
        match news {
            Ok(Reply::Answer { number, answer }) if number == asked => hear.emit(Ok(answer)),
            Ok(_) => {}
            Err(fault) => {
                connection.borrow_mut().worker = None;
                hear.emit(Err(fault));
            }
        }
    }
}
