//! Seeded boards.

use super::workbench::plain;
use super::{Lab, LabError};
use crate::exercise::{BoardKind, Generator, Recipe};
use crate::job::{Clock, Limits, stopwatch};
use crate::notation::counted;
use crate::puzzle::{Board, Puzzle, Seed};

impl Lab {
    /// From 1 to 1,000,000 different boards of a kind: those that `slidelab generate` makes from the
    /// same seed, in every release. One of a given depth may take up to a minute.
    ///
    /// ```
    /// use slidelab::{BoardKind, CostModel, Goal, Lab, Puzzle, Task};
    ///
    /// let (lab, puzzle) = (Lab::new(), Puzzle::new("3x3".parse()?, &Goal::Snail, &CostModel::Unit)?);
    /// for board in lab.generate(&puzzle, BoardKind::Depth(12), 3, 1)? {
    ///     assert_eq!(lab.distance(&Task::new(board, &Goal::Snail, &CostModel::Unit)?)?, Some(12));
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn generate(
        &self,
        puzzle: &Puzzle,
        kind: BoardKind,
        count: usize,
        seed: u64,
    ) -> Result<Vec<Board>, LabError> {
        let (puzzle, seed, limits) = (plain(puzzle)?, Seed::Number(seed), Limits::default());
        let recipe = Recipe { puzzle, kind, effort: None, count, students: vec![], seed, limits };
        let mut boards = Vec::new();
        self.follow(recipe, &stopwatch(), &mut boards)?;
        Ok(boards)
    }

    /// Adds the boards of any recipe to a list. If it fails part of the way, the list has those so far.
    pub(crate) fn follow(
        &self,
        recipe: Recipe,
        clock: Clock,
        boards: &mut Vec<Board>,
    ) -> Result<(), LabError> {
        let refusal = |why: &dyn ToString| LabError::NoBoards(why.to_string());
        let wanted = counted(recipe.total(), "board");
        let mut generator = Generator::new(recipe).map_err(|why| refusal(&why))?;
        let mut work = || {
            while !generator.work(clock).map_err(|why| refusal(&why))? {
                self.tell(|| format!("{} of {wanted} made", generator.boards().len()))?;
            }
            Ok(())
        };
        let ending = work();
        boards.extend_from_slice(generator.boards());
        ending
    }
}
