//! An experiment laid out as rows of tasks.

use std::rc::Rc;

use crate::job::{Experiment, Start, Task};
use crate::puzzle::PuzzleError;
use crate::search::Method;

/// Boards against methods.
#[derive(Debug, Default)]
pub(crate) struct Sheet {
    pub rows: Vec<Rc<Row>>,
    /// Each with its label.
    pub methods: Vec<(Method, String)>,
}

/// One board of an experiment.
#[derive(Debug, PartialEq)]
pub(crate) struct Row {
    pub start: Start,
    /// Its place among the boards, from 0.
    index: usize,
    /// One for each method, unless the goal or the costs don't fit the board.
    pub tasks: Result<Vec<Task>, PuzzleError>,
}

impl Row {
    /// Its label, or else its number.
    pub fn name(&self) -> String {
        self.start.name(self.index)
    }

    /// The task of the method at an index.
    pub fn task(&self, method: usize) -> Option<&Task> {
        self.tasks.as_ref().ok()?.get(method)
    }
}

impl Sheet {
    /// Lays an experiment out.
    pub fn of(experiment: &Experiment) -> Self {
        let rows = (experiment.starts().into_iter().zip(experiment.tasks()).enumerate())
            .map(|(index, (start, tasks))| Rc::new(Row { start, index, tasks }));
        let labelled = |method: Method| {
            let label = experiment.label(&method);
            (method, label)
        };
        Self {
            rows: rows.collect(),
            methods: experiment.methods().into_iter().map(labelled).collect(),
        }
    }

    /// Every task, row by row.
    pub fn tasks(&self) -> impl Iterator<Item = &Task> + Clone {
        self.rows.iter().flat_map(|row| row.tasks.iter().flatten())
    }
}
