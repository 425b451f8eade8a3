//! Everything that can change the state, apart from the workers' reports of runs.

use super::compare::CompareAction;
use super::heuristics::FormulaAction;
use super::marking::MarkingAction;
use super::solve::SolveAction;
use super::source::{GivenText, Source};
use super::studies::Studied;
use super::trace::{CheckAction, QuizAction};
use crate::audit::{AuditResult, DepthRequest, DepthTable, Subject, ValuesRequest};
use crate::job::Task;
use crate::link::{Link, Page};
use crate::puzzle::{Board, Size};

/// Something that the user does, or that follows from it.
pub(crate) enum Action {
    /// Shows what an address holds, and starts its work.
    Open(String),
    /// Goes to a page by its tab, without starting its work.
    Turn(Page),
    /// Changes the experiment, without starting it.
    Edit(Box<dyn FnOnce(&mut Link)>),
    /// As `Edit`, for a change that comes in a stream, such as stepping. A stream makes one entry
    /// in the history.
    Adjust(Box<dyn FnOnce(&mut Link)>),
    /// Takes a random board of a size.
    Shuffle(Size),
    /// Takes a board that was typed as its goal's faces, which needs no reading.
    Spell(Board),
    /// Has a text read.
    Read(GivenText, Purpose),
    /// Takes what the reader has found in a text.
    FinishReading(Box<Source>),
    /// Gives up the text that is being read.
    StopReading,
    /// Starts the experiment.
    Run,
    /// Changes the experiment, and starts those of its runs that have not come to their end.
    RunEdited(Box<dyn FnOnce(&mut Link)>),
    /// Stops every run.
    Stop,
    /// Stops one run.
    Skip(Box<Task>),
    /// Shows a message until the experiment is next changed or run.
    Complain(String),
    Solve(SolveAction),
    Compare(CompareAction),
    /// For the checks of the Trace page's pane at this index.
    Check(usize, CheckAction),
    Quiz(QuizAction),
    Formula(FormulaAction),
    /// For the Check page.
    Marking(MarkingAction),
    /// Keeps a study that has ended or been stopped.
    KeepAudit(Box<Studied<Subject, AuditResult>>),
    KeepDepths(Box<Studied<DepthRequest, DepthTable>>),
    KeepValues(Box<Studied<ValuesRequest, AuditResult>>),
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
    /// The names of a class. It is kept as it is, until boards are made.
    Roster,
    /// A heuristic's values, which are likewise kept for their audit.
    Values,
}

impl Action {
    /// An [`Action::Edit`].
    pub fn edit(change: impl FnOnce(&mut Link) + 'static) -> Self {
        Self::Edit(Box::new(change))
    }

    /// An [`Action::Adjust`].
    pub fn adjust(change: impl FnOnce(&mut Link) + 'static) -> Self {
        Self::Adjust(Box::new(change))
    }

    /// An [`Action::RunEdited`].
    pub fn run_edited(change: impl FnOnce(&mut Link) + 'static) -> Self {
        Self::RunEdited(Box::new(change))
    }

    /// Gives one of the page's link keys these values. With none, the key is left out.
    pub fn set_key(key: &'static str, values: impl IntoIterator<Item: ToString> + 'static) -> Self {
        Self::edit(move |link| link.view.set(key, values))
    }
}
