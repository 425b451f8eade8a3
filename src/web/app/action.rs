//! What a page is given, and what it can ask for.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use yew::prelude::*;

use crate::job::Task;
use crate::link::{Link, Page};
use crate::puzzle::Size;
use crate::web::services::files::Text;
use crate::web::state::{Lab, Session};

/// Something that the user does. To change the experiment and start it too, follow a link instead.
pub(crate) enum Action {
    /// Changes the experiment, without starting it.
    Edit(Box<dyn FnOnce(&mut Link)>),
    /// As `Edit`, for a change that comes in a stream, such as stepping. A stream makes one entry
    /// in the history.
    Adjust(Box<dyn FnOnce(&mut Link)>),
    /// Has a text read, and takes what it holds.
    Read(Text, Purpose),
    /// Takes random boards.
    Shuffle { size: Size, count: usize },
    /// Goes to a page by its tab.
    Turn(Page),
    /// Starts the experiment.
    Run,
    /// Stops every run.
    Stop,
    /// Stops one run.
    Skip(Box<Task>),
    /// Shows a message until the next action.
    Complain(String),
}

/// What a text is read for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// The boards of a file or a pasted text.
    Boards,
    /// The boards of a text that is still being typed.
    Typing,
    /// The goal of the boards that are there already.
    Goal,
}

impl Action {
    /// An [`Action::Edit`].
    pub fn edit(change: impl FnOnce(&mut Link) + 'static) -> Self {
        Self::Edit(Box::new(change))
    }
}

/// The results as of one drawing of the page.
#[derive(Clone)]
pub(crate) struct Results {
    pub(super) lab: Rc<RefCell<Lab>>,
    pub(super) version: u64,
}

impl Results {
    /// The lab, to look results up in.
    pub fn lab(&self) -> Ref<'_, Lab> {
        self.lab.borrow()
    }
}

impl PartialEq for Results {
    fn eq(&self, other: &Self) -> bool {
        self.version == other.version
    }
}

/// The properties of a page, or of a part that follows the results as they come.
#[derive(Clone, PartialEq, Properties)]
pub(crate) struct PageProps {
    pub session: Rc<Session>,
    pub results: Results,
    pub act: Callback<Action>,
}

/// The properties of a part that edits the experiment. Results don't redraw it.
#[derive(Clone, PartialEq, Properties)]
pub(crate) struct FormProps {
    pub session: Rc<Session>,
    pub act: Callback<Action>,
}
