//! A component's line to a [`Service`], in a worker of its own.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::Rc;

use yew::prelude::*;

use super::Fault;
use super::handle::Handle;
use crate::job::Service;
use crate::web::protocol::{Reply, Request, from_bytes, to_bytes};

/// Asks questions of a service. Its worker starts with the first, and ends with the component.
pub(crate) struct Client<S> {
    desk: Rc<RefCell<Desk>>,
    service: PhantomData<S>,
}

/// What a client shares with its worker's listener.
#[derive(Default)]
struct Desk {
    worker: Option<Handle>,
    /// The number of the latest question.
    asked: u64,
    hear: Callback<Result<Vec<u8>, Fault>>,
}

/// Gives a component a client. `on_answer` hears each answer that the service made after it took
/// the latest question, so never a stale one. After a fault, the next question starts afresh.
#[hook]
pub(crate) fn use_service<S>(on_answer: Callback<Result<S::Answer, Fault>>) -> Client<S>
where
    S: Service,
{
    let desk = use_mut_ref(Desk::default);
    desk.borrow_mut().hear =
        on_answer.reform(|bytes: Result<Vec<u8>, Fault>| Ok(from_bytes(&bytes?)));
    let leaving = Rc::clone(&desk);
    use_effect_with((), move |()| move || *leaving.borrow_mut() = Desk::default());
    Client { desk, service: PhantomData }
}

impl<S: Service> Client<S> {
    /// Sends a question.
    pub fn ask(&self, question: &S::Question) {
        Desk::ask(&self.desk, S::NAME, to_bytes(question));
    }

    /// Ends the worker at once, and with it the service's work and memory.
    pub fn end(&self) {
        self.desk.borrow_mut().worker = None;
    }
}

impl<S> Clone for Client<S> {
    fn clone(&self) -> Self {
        Self { desk: Rc::clone(&self.desk), service: PhantomData }
    }
}

impl<S> PartialEq for Client<S> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.desk, &other.desk)
    }
}

impl Desk {
    fn ask(desk: &Rc<RefCell<Self>>, service: &str, question: Vec<u8>) {
        if desk.borrow().worker.is_none() {
            let listener = Rc::downgrade(desk);
            let on_news = move |news| listener.upgrade().map_or((), |desk| Self::hear(&desk, news));
            match Handle::spawn(on_news.into()) {
                Ok(worker) => desk.borrow_mut().worker = Some(worker),
                Err(fault) => return Self::hear(desk, Err(fault)),
            }
        }
        let Self { worker, asked, .. } = &mut *desk.borrow_mut();
        *asked += 1;
        let request = Request::Ask { service: service.to_owned(), number: *asked, question };
        if let Some(worker) = worker {
            worker.send(request);
        }
    }

    fn hear(desk: &RefCell<Self>, news: Result<Reply, Fault>) {
        let (hear, asked) = (desk.borrow().hear.clone(), desk.borrow().asked);
        match news {
            Ok(Reply::Answer { number, answer }) if number == asked => hear.emit(Ok(answer)),
            Ok(_) => {}
            Err(fault) => {
                desk.borrow_mut().worker = None;
                hear.emit(Err(fault));
            }
        }
    }
}
