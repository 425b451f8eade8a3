//! A board's true distance from the goal.

use super::workbench::plain;
use super::{Lab, LabError};
use crate::heuristic::TrueCosts;
use crate::job::{Status, Task};
use crate::notation::counted;
use crate::puzzle::{Board, Puzzle, Solvability};
use crate::search::Method;

impl Lab {
    /// The least cost of solving a task's start, whatever its method, or `None` if it is unsolvable.
    ///
    /// Up to 10 cells it is read from a table, which is filled as far as the calls need. Otherwise
    /// `auto` must prove it within the task's limits.
    ///
    /// ```
    /// use slidelab::{CostModel, Goal, Lab, Task};
    ///
    /// let lab = Lab::new();
    /// for (board, distance) in [("867254301", Some(31)), ("213456780", None)] {
    ///     let task = Task::new(board.parse()?, &Goal::Last, &CostModel::Unit)?;
    ///     assert_eq!(lab.distance(&task)?, distance);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn distance(&self, task: &Task) -> Result<Option<u64>, LabError> {
        let (puzzle, start) = (task.puzzle(), task.start());
        if puzzle.size().cells() <= TrueCosts::MOST_CELLS && plain(puzzle).is_ok() {
            let is_solvable = Solvability::of(start, puzzle).is_solvable();
            return if is_solvable { self.look_up(puzzle, start) } else { Ok(None) };
        }
        let outcome = self.solve(&Task { method: Method::Auto, ..task.clone() })?;
        match outcome.is_optimal() || outcome.status == Status::Unsolvable {
            true => Ok(outcome.cost),
            false => Err(LabError::Unproven {
                least: outcome.lower_bound.unwrap_or(0),
                most: outcome.cost,
            }),
        }
    }

    /// Takes a puzzle's walk from the goal on, until it has reached a board.
    fn look_up(&self, puzzle: &Puzzle, board: &Board) -> Result<Option<u64>, LabError> {
        let mut walk = self.true_costs.take(puzzle).unwrap_or_else(|| TrueCosts::new(puzzle));
        let pace = self.pace();
        while !walk.knows(board.tiles()) && walk.visit().is_some() {
            pace.tell(|| format!("{} priced", counted(walk.visited(), "state")))?;
        }
        let cost = walk.cost_of(board.tiles());
        self.true_costs.put(puzzle.clone(), walk);
        Ok(cost)
    }
}
