//! The quiz's score: how many steps were foreseen at the first try.

use serde::{Deserialize, Serialize};

use crate::job::Task;
use crate::link::Link;
use crate::web::state::table::TaskTable;

/// The answers given on one search, or on one pair of them.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Score {
    tasks: Vec<Task>,
    /// Each step that was answered at, and whether the first answer there was right.
    first_tries: Vec<(u32, bool)>,
}

/// Something that happens in the quiz.
pub(crate) enum QuizAction {
    /// The answer given at a step has been marked. A right one leads to the next step.
    Mark { step: u32, is_right: bool },
    /// Begins at step 0, with no score.
    Restart,
}

impl Score {
    /// Carries out an action in the quiz on a table's tasks. It may change the link.
    pub fn apply(&mut self, action: QuizAction, table: &TaskTable, link: &mut Link) {
        if matches!(action, QuizAction::Restart) || !table.tasks().eq(&self.tasks) {
            *self = Self { tasks: table.tasks().cloned().collect(), first_tries: Vec::new() };
        }
        match action {
            QuizAction::Mark { step, is_right } => {
                if self.first_tries.iter().all(|&(answered, _)| answered != step) {
                    self.first_tries.push((step, is_right));
                }
                if is_right {
                    link.view.set("step", [step.saturating_add(1)]);
                }
            }
            QuizAction::Restart => {
                link.view.remove("step");
                link.view.set("quiz", [1]);
            }
        }
    }

    /// The score on a table's tasks in words, once it has an answer.
    pub fn sentence(&self, table: &TaskTable) -> Option<String> {
        let right = self.first_tries.iter().filter(|&&(_, is_right)| is_right).count();
        let answered = self.first_tries.len();
        (answered > 0 && table.tasks().eq(&self.tasks))
            .then(|| format!("{right} of {answered} right at the first try."))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::web::state::Session;

    #[test]
    fn only_the_first_try_at_a_step_scores_and_only_for_its_own_search() {
        let (session, mut score) = (Session::at("#/trace?quiz=1"), Score::default());
        let (table, mut link) = (&session.table, Link::clone(&session.link));
        for (step, is_right) in [(0, true), (1, false), (1, true), (0, true), (2, false)] {
            score.apply(QuizAction::Mark { step, is_right }, table, &mut link);
        }
        assert_eq!(score.sentence(table).unwrap(), "1 of 3 right at the first try.");
        assert_eq!(score.sentence(&Session::at("#/trace?method=bfs").table), None);
        assert_eq!(link.view.get("step"), Some(1));
        score.apply(QuizAction::Restart, table, &mut link);
        assert_eq!((score.sentence(table), &link), (None, &*session.link));
    }
}
