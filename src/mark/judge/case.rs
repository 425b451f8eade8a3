//! An answer, with all that it is judged against.

use indexmap::IndexMap;

use super::approach::Approach;
use crate::job::{Clock, Outcome, Task};
use crate::mark::answer::{Answer, Figure, Label};
use crate::mark::reference::Reference;
use crate::search::Method;

/// An answer to a task.
#[derive(Clone)]
pub(in crate::mark) struct Case<'a> {
    pub answer: &'a Answer,
    /// Its start, puzzle and limits. Its method is that of the approach, and not the task's own.
    pub task: Task,
    pub approach: Approach,
    pub reference: &'a Reference,
    pub clock: Clock<'a>,
}

impl<'a> Case<'a> {
    /// The cheapest solution that is known, and its bound.
    pub(super) fn cheapest(&self) -> Outcome {
        self.reference.optimum(&self.task, self.clock)
    }

    /// The same for the fewest moves.
    pub(super) fn shortest(&self) -> Outcome {
        self.reference
            .optimum(&Task { puzzle: self.task.puzzle.by_moves(), ..self.task.clone() }, self.clock)
    }

    /// A task for each method that the program may have used.
    pub(super) fn tasks(&self) -> Vec<Task> {
        let task = |method: Method| Task { method, ..self.task.clone() };
        self.approach.methods(self.task.puzzle()).into_iter().map(task).collect()
    }

    /// Its figures, by the statement that printed them.
    pub(super) fn series(&self) -> Vec<Vec<&'a Figure>> {
        let mut series: IndexMap<_, Vec<_>> = IndexMap::new();
        for figure in &self.answer.figures {
            let key = (figure.label as u8, &figure.wording, figure.is_beside_step);
            series.entry(key).or_default().push(figure);
        }
        series.into_values().collect()
    }

    /// Whether a series is a claim about the whole answer, and not about its steps.
    pub(super) fn is_summary(&self, series: &[&Figure]) -> bool {
        let has_steps = self.answer.has_steps();
        matches!(series, [only] if !(only.label.is_of_a_node() || only.is_beside_step && has_steps))
    }

    /// Its claims about the whole answer that have one of some labels.
    pub(super) fn claims(&self, labels: &[Label]) -> Vec<&'a Figure> {
        let summaries = self.series().into_iter().filter(|series| self.is_summary(series));
        summaries.map(|series| series[0]).filter(|figure| labels.contains(&figure.label)).collect()
    }
}
