//! The counts of a search that can't reach its goal, and so visits every board that it can reach.

use super::meaning::Meaning;
use crate::job::Task;
use crate::notation::grouped;
use crate::puzzle::Size;
use crate::search::{Counter, Parent};

/// A graph search from an unsolvable board. Whatever its order, it expands half of all boards.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FullSearch {
    size: Size,
}

impl FullSearch {
    /// `None` if the task's board is solvable.
    pub fn of(task: &Task) -> Option<Self> {
        let is_solvable = task.solvability().is_solvable();
        (!is_solvable).then_some(Self { size: task.start.size() })
    }

    /// That the board is unsolvable, and what a search of it counts.
    pub fn sentence(self) -> String {
        let boards =
            self.boards().map_or("half of all the".to_owned(), |n| format!("all {}", grouped(n)));
        format!(
            "This board is unsolvable. A full graph search expands {boards} boards that it can \
             reach before it gives up, and a search with no closed list need never end."
        )
    }

    /// Each way in which it gives a count, with the handling of parents that this needs, if any.
    pub(super) fn giving(self, count: u64) -> Vec<(Meaning, Option<Parent>)> {
        let Some(boards) = self.boards() else { return Vec::new() };
        let mut values = vec![
            (Meaning::Plain(Counter::Popped), None, boards),
            (Meaning::Plain(Counter::Expanded), None, boards),
        ];
        if let Some(moves) = self.moves() {
            // Each board but the start has one move back.
            for (parent, made) in [(Parent::Skip, moves - (boards - 1)), (Parent::Keep, moves)] {
                values.push((Meaning::Plain(Counter::Generated), Some(parent), made));
                values.push((Meaning::GeneratedWithStart, Some(parent), made + 1));
            }
        }
        values.retain(|&(.., value)| value == count);
        values.into_iter().map(|(meaning, parent, _)| (meaning, parent)).collect()
    }

    /// The boards that can be reached, unless they are too many to count: n! / 2, for n cells.
    fn boards(self) -> Option<u64> {
        (3..=self.size.cells() as u64).try_fold(1, u64::checked_mul)
    }

    /// The moves from all of them. Each cell holds the blank equally often.
    fn moves(self) -> Option<u64> {
        let [width, height] = [self.size.width(), self.size.height()].map(|side| side as u64);
        let borders = width * (height - 1) + height * (width - 1);
        (self.boards()? / (width * height)).checked_mul(2 * borders)
    }
}
