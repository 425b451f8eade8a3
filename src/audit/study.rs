//! Slow work on heuristics, done a step at a time.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::depth_table::DepthRequest;
use crate::heuristic::{Heuristic, HeuristicError, TableWork, Tables, WantedTables};
use crate::input::InputError;
use crate::job::{Clock, MIB, Run, SLICE, Service, Solver, Task};
use crate::notation::{grouped, join};
use crate::puzzle::{Board, Puzzle};
use crate::search::Method;

/// The memory that one search, or one set of tables, may take.
const MEMORY_MIB: u64 = 256;
/// The work of one step, in nodes or the like.
pub(super) const FUEL: u64 = 256;

/// Why a study can't go on.
#[derive(Debug, thiserror::Error)]
pub(crate) enum StudyError {
    #[error("The heuristic {0}.")]
    Undefined(#[from] HeuristicError),
    /// A formula has no usable value on some board.
    #[error(transparent)]
    NoValue(Box<dyn std::error::Error>),
    #[error(
        "The pattern tables need more than the {MEMORY_MIB} MiB that they may take here. Use fewer \
         patterns, or smaller ones."
    )]
    TablesTooLarge,
    #[error(
        "A table by depth takes at most {most} methods, and this has {0}. Leave some out.",
        most = DepthRequest::MOST_METHODS
    )]
    TooManyMethods(usize),
    /// The faults of a table of values, one on each line.
    #[error("{}", join(.0, "\n"))]
    BadTable(Vec<InputError>),
    #[error("none of these boards can reach the goal {0}: choose the goal that they are for")]
    NoneSolvable(Board),
    #[error(
        "line {line}: true_cost is {}, but with this goal and these costs it is {}: choose those \
         that the boards were listed for", grouped(*stated), grouped(*cost)
    )]
    OtherPuzzle { line: usize, stated: u64, cost: u64 },
}

/// A question that takes many steps to answer.
pub(crate) trait Study: 'static {
    /// Tells it from every other service.
    const NAME: &'static str;
    /// What it is asked.
    type Question: Serialize + DeserializeOwned;
    /// What it answers.
    type Found: Serialize + DeserializeOwned;

    /// Sets it up. Anything slow is left to its steps.
    fn new(question: Self::Question) -> Self;

    /// Works for about a millisecond at most, except to read a file. Returns whether it is complete, or why it can't go on.
    fn step(&mut self, tools: &mut Tools) -> Result<bool, StudyError>;

    /// What it is busy with.
    fn activity(&self) -> String;

    /// What it has to show so far.
    fn found(&self) -> Option<Self::Found>;
}

/// How a study stands.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct StudyProgress<T> {
    /// `None` once it has ended.
    pub activity: Option<String>,
    pub found: Option<T>,
    /// The message of the error that ended it, for the page to show.
    pub fault: Option<String>,
}

/// What lasts from one study to the next.
#[derive(Default)]
pub(crate) struct Tools {
    solver: Solver,
    work: Option<(WantedTables, TableWork)>,
}

impl Tools {
    /// Those that share a solver's tables.
    pub fn of(solver: &Solver) -> Self {
        Self { solver: solver.clone(), work: None }
    }

    /// Begins a search with the default conventions, just as Solve would.
    pub(super) fn start(&self, puzzle: &Puzzle, start: &Board, method: Method, nodes: u64) -> Run {
        self.start_task(Task::on(puzzle, start.clone(), method), nodes)
    }

    /// Begins any task, with a limit of so many pops.
    pub(super) fn start_task(&self, mut task: Task, nodes: u64) -> Run {
        (task.limits.nodes, task.limits.memory_mib) = (Some(nodes), Some(MEMORY_MIB));
        self.solver.start(&task)
    }

    /// Takes one step towards the tables of some heuristics, and gives them once all are complete.
    pub(super) fn tables<'a>(
        &mut self,
        puzzle: &Puzzle,
        heuristics: impl IntoIterator<Item = &'a Heuristic>,
    ) -> Result<Option<Tables>, StudyError> {
        let mut wanted = WantedTables::default();
        heuristics.into_iter().for_each(|heuristic| heuristic.list_tables(puzzle, &mut wanted));
        self.work.take_if(|(other, _)| *other != wanted);
        let begin = || (wanted.clone(), wanted.build(&self.solver.tables(), MEMORY_MIB * MIB));
        let (_, work) = self.work.get_or_insert_with(begin);
        work.advance(8 * FUEL).map_err(|_| StudyError::TablesTooLarge)
    }
}

/// Runs one study at a time in a worker. A new question replaces the last.
pub(crate) struct StudyService<S> {
    study: Option<S>,
    tools: Tools,
}

impl<S> Default for StudyService<S> {
    fn default() -> Self {
        Self { study: None, tools: Tools::default() }
    }
}

impl<S: Study> Service for StudyService<S> {
    const NAME: &'static str = S::NAME;
    type Question = S::Question;
    type Answer = StudyProgress<S::Found>;

    fn ask(&mut self, question: S::Question) {
        self.study = Some(S::new(question));
    }

    fn work(&mut self, clock: Clock) -> Option<Self::Answer> {
        let (study, began) = (self.study.as_mut()?, clock());
        let mut is_done = Ok(false);
        while matches!(is_done, Ok(false)) && clock() - began < SLICE {
            is_done = study.step(&mut self.tools);
        }
        let activity = matches!(is_done, Ok(false)).then(|| study.activity());
        let found = study.found().filter(|_| is_done.is_ok());
        self.study.take_if(|_| activity.is_none());
        Some(StudyProgress { activity, found, fault: is_done.err().map(|error| error.to_string()) })
    }
}
