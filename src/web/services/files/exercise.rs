//! Making boards and marking answers, either of which may need searches.

use serde::{Deserialize, Serialize};

use crate::exercise::{Generator, Recipe, Verdict};
use crate::job::{Clock, Run, Service, Solver, Task};
use crate::puzzle::{Board, Naming};

/// How the making of boards stands.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Made {
    SoFar(usize),
    All(Vec<Board>),
    Failed(String),
}

/// Follows the latest recipe.
#[derive(Default)]
pub(crate) struct BoardMaker(Option<Result<Generator, String>>);

impl Service for BoardMaker {
    const NAME: &'static str = "board maker";
    type Question = Recipe;
    type Answer = Made;

    fn ask(&mut self, recipe: Recipe) {
        self.0 = Some(Generator::new(recipe).map_err(|error| error.to_string()));
    }

    fn work(&mut self, clock: Clock) -> Option<Made> {
        let made = match self.0.as_mut()? {
            Err(error) => Made::Failed(error.clone()),
            Ok(generator) => match generator.work(clock) {
                Ok(false) => return Some(Made::SoFar(generator.boards().len())),
                Ok(true) => Made::All(generator.boards().to_vec()),
                Err(error) => Made::Failed(error.to_string()),
            },
        };
        self.0 = None;
        Some(made)
    }
}

/// A list of moves, with the task that would find the least cost of its board.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Answer {
    pub task: Task,
    pub moves: String,
    pub naming: Naming,
}

/// What is known of an answer so far.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Mark {
    pub sentences: Vec<String>,
    pub solved: bool,
    /// Whether the search for the least cost goes on.
    pub searching: bool,
}

/// Marks the latest answer.
#[derive(Default)]
pub(crate) struct Marker {
    solver: Solver,
    verdict: Option<Result<Verdict, String>>,
    /// The search of the latest board, which serves every answer to it.
    search: Option<(Task, Run)>,
}

impl Service for Marker {
    const NAME: &'static str = "marker";
    type Question = Answer;
    type Answer = Mark;

    fn ask(&mut self, Answer { task, moves, naming }: Answer) {
        self.verdict = Some(Verdict::of(&task, &moves, naming).map_err(|error| error.to_string()));
        if self.search.take_if(|(known, _)| *known != task).is_some() || self.search.is_none() {
            self.search = Some((task.clone(), self.solver.start(&task)));
        }
    }

    fn work(&mut self, clock: Clock) -> Option<Mark> {
        let mut verdict = match self.verdict.take()? {
            Ok(verdict) => verdict,
            Err(error) => return Some(Mark { sentences: vec![error], ..Mark::default() }),
        };
        let (_, run) = self.search.as_mut()?;
        if verdict.is_open() {
            run.work(0.02, clock);
            verdict.measure(run.outcome());
        }
        let searching = verdict.is_open() && !run.outcome().has_ended();
        let mark = Mark { sentences: verdict.sentences(), solved: verdict.solved, searching };
        self.verdict = searching.then_some(Ok(verdict));
        Some(mark)
    }
}
