//! What the user says of the work that is to be marked.

use serde::{Deserialize, Serialize};

use crate::job::{Limits, Task};
use crate::puzzle::{Board, CostModel, Goal, Size};
use crate::search::Method;

/// The exercise that was set. Whatever is `None` is worked out from each text, where that shows it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Assignment {
    /// The board to reach.
    pub goal: Option<Goal>,
    /// The price of a move.
    pub cost_model: Option<CostModel>,
    /// The shape of boards that are printed flat.
    pub size: Option<Size>,
    /// For a text that names no method, or no heuristic.
    pub method: Option<Method>,
    /// For a text that prints no start.
    pub board: Option<Board>,
    /// The methods that the exercise calls by labels of its own, such as `A*2`.
    pub(crate) labels: Vec<(String, Method)>,
    /// For each search that finds a right answer.
    pub limits: Limits,
}

impl Assignment {
    /// The one in which everything is that of a task.
    pub(super) fn of(task: &Task) -> Self {
        Self {
            goal: Some(task.puzzle().named_goal()),
            cost_model: Some(task.puzzle().cost_model().clone()),
            method: Some(task.method.clone()),
            board: Some(task.start().clone()),
            limits: task.limits,
            ..Self::default()
        }
    }

    /// The size of its boards, if anything in it shows that.
    pub(super) fn size(&self) -> Option<Size> {
        let goal = if let Some(Goal::Board(goal)) = &self.goal { Some(goal) } else { None };
        self.size.or(self.board.as_ref().or(goal).map(Board::size))
    }
}
