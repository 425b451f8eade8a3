//! Workers whose page was left in the middle of a job.
//!
//! Each is paused, so that it takes no time from the searches on other pages, and goes on from
//! where it was when the same job is next asked for.

use std::any::Any;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use super::Fault;
use super::handle::Handle;
use crate::web::protocol::{Reply, Request};

/// The most that wait. Each holds its memory, so the oldest ends to make room.
const MOST_PAUSED: usize = 4;

thread_local!(static PAUSED: RefCell<VecDeque<Paused>> = RefCell::default());

/// One such worker.
pub(super) struct Paused {
    job: Box<dyn Any>,
    pub worker: Handle,
    /// The number of its question.
    pub asked: u64,
    /// What it said before the pause reached it.
    pub missed: Rc<RefCell<Vec<Result<Reply, Fault>>>>,
}

impl Paused {
    /// Pauses a worker, and keeps it for its job.
    pub fn keep(job: Box<dyn Any>, worker: Handle, asked: u64) {
        let missed = Rc::new(RefCell::new(Vec::new()));
        let heard = Rc::clone(&missed);
        worker.redirect((move |news| heard.borrow_mut().push(news)).into());
        worker.send(Request::Pause);
        PAUSED.with_borrow_mut(|paused| {
            paused.push_front(Self { job, worker, asked, missed });
            paused.truncate(MOST_PAUSED);
        });
    }

    /// Whether a worker was kept for a job.
    pub fn holds<J: Any + PartialEq>(job: &J) -> bool {
        PAUSED.with_borrow(|paused| paused.iter().any(|it| it.job.downcast_ref() == Some(job)))
    }

    /// The worker that was kept for a job, still paused. If there is none, the job replaces the
    /// others of its type, and their workers end.
    pub fn take<J: Any + PartialEq>(job: &J) -> Option<Self> {
        PAUSED.with_borrow_mut(|paused| {
            let index = paused.iter().position(|it| it.job.downcast_ref() == Some(job));
            paused.retain(|it| index.is_some() || !it.job.is::<J>());
            paused.remove(index?)
        })
    }
}
