//! Marking what a program printed.

use std::cell::Cell;

use super::{Lab, LabError};
use crate::job::stopwatch;
use crate::mark::{self, Assignment, Marker, Reference, Submission, Verdict};
use crate::puzzle::{Board, Goal};

/// More seconds than any search of a marking is allowed.
const AGES: f64 = 1e9;

/// One answer, marked. It serialises as a line of `slidelab mark --format json`, and displays as its
/// feedback.
#[derive(Clone, Debug, PartialEq, derive_more::Display)]
#[display("{}", _0.message())]
pub struct Mark(mark::Mark);

impl Mark {
    /// Whether the answer is right.
    pub fn verdict(&self) -> Verdict {
        self.0.verdict()
    }

    /// The board that it solves, if that is known.
    pub fn start(&self) -> Option<&Board> {
        self.0.start.as_ref()
    }

    /// What its solution really costs, if it gives one.
    pub fn cost(&self) -> Option<u64> {
        self.0.cost
    }

    /// The names of its faults, such as `not-optimal`.
    pub fn faults(&self) -> Vec<String> {
        self.0.faults().iter().map(ToString::to_string).collect()
    }

    /// The names of the bugs that would give it, the likeliest first.
    pub fn causes(&self) -> Vec<String> {
        self.0.causes.iter().map(ToString::to_string).collect()
    }
}

impl serde::Serialize for Mark {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.record().serialize(serializer)
    }
}

impl Lab {
    /// A mark for each answer in what a program printed, or in a CSV of answers, and at least one. A
    /// text that can't be read, or has more than 64 MiB, is [unclear](Verdict::Unclear).
    ///
    /// ```
    /// use slidelab::{Assignment, Goal, Lab, Method, Verdict};
    ///
    /// let mut assignment = Assignment::default();
    /// (assignment.goal, assignment.method) = (Some(Goal::Last), Some(Method::Bfs));
    /// let marks = Lab::new().mark("1 2 3\n4 5 6\n0 7 8\nMoves: L R L L\n", &assignment)?;
    /// assert_eq!(marks[0].verdict(), Verdict::Wrong);
    /// assert_eq!(marks[0].faults(), ["not-optimal"]);
    /// assert_eq!((marks[0].start(), marks[0].cost()), (Some(&"123456078".parse()?), Some(4)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn mark(&self, printed: &str, assignment: &Assignment) -> Result<Vec<Mark>, LabError> {
        let (reference, mut marks) = (Reference::by(self.solver.clone()), Vec::new());
        for submission in Submission::all_in("text", printed.as_bytes()) {
            marks.extend(self.mark_submission(&submission, assignment, &reference)?);
        }
        Ok(marks.into_iter().map(Mark).collect())
    }

    /// The marks of one submission. If it is stopped, the `reference` is left with unfinished answers.
    pub(crate) fn mark_submission(
        &self,
        submission: &Submission,
        assignment: &Assignment,
        reference: &Reference,
    ) -> Result<Vec<mark::Mark>, LabError> {
        let mut assignment = assignment.clone();
        assignment.goal = assignment.goal.as_ref().map(Goal::numbered);
        assignment.limits.seconds = assignment.limits.seconds.map(|it| it.min(AGES / 2.0));
        self.tell(|| "Marking".to_owned())?;
        // The marker's searches heed only their clock. So once it is to stop, every reading is ages
        // after the last, and each search meets its time limit at once.
        let (watch, pace, leaps) = (stopwatch(), self.pace(), Cell::new(0.0));
        let clock = || {
            if leaps.get() > 0.0 || pace.tell(|| "Marking".to_owned()).is_err() {
                leaps.set(leaps.get() + AGES);
            }
            watch() + leaps.get()
        };
        let marks = Marker { assignment: &assignment, reference, clock: &clock }.mark(submission);
        if leaps.get() > 0.0 { Err(LabError::Stopped) } else { Ok(marks) }
    }
}
