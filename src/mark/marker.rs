//! Marking a submission: read it, settle what each answer is about, and judge it.

use super::answer::{Answer, Label};
use super::assignment::Assignment;
use super::judge::{Approach, Case, Examination, end_of};
use super::printed::Printout;
use super::reference::Reference;
use super::submission::{Row, Submission};
use super::verdict::{Fault, Mark};
use crate::job::{Clock, Task};
use crate::puzzle::{Board, CostModel, Goal, PuzzleError};

const NO_START: &str = "No start board was found. Print it first, as numbers with 0 for the blank, \
    or give the board.";

/// What `solve` prints, as text or JSON, for a puzzle that is not the textbook's.
const OTHER_RULES: [&str; 4] =
    ["Metric: slides", "\"metric\":\"slides\"", "The tiles show: ", "\"faces\":\""];
const NOT_TEXTBOOK: &str = "This counts slides, or its tiles show letters. Only numbered tiles and single \
    moves are marked: check its moves with verify.";

/// Marks submissions against one assignment.
#[derive(Clone, Copy)]
pub(crate) struct Marker<'a> {
    pub assignment: &'a Assignment,
    pub reference: &'a Reference,
    pub clock: Clock<'a>,
}

impl Marker<'_> {
    /// A mark for each answer of a submission, and at least one.
    pub fn mark(&self, submission: &Submission) -> Vec<Mark> {
        let mut marks = match (&submission.text, submission.assignment(self.assignment)) {
            (Err(error), _) => vec![Mark::unclear(error.to_string())],
            (_, Err(error)) => vec![Mark::unclear(format!("In this row, {error}."))],
            (Ok(text), _) if OTHER_RULES.iter().any(|words| text.contains(words)) => {
                vec![Mark::unclear(NOT_TEXTBOOK.to_owned())]
            }
            (Ok(text), Ok(assignment)) => {
                let marker = Marker { assignment: &assignment, ..*self };
                let answers = Printout::read(text, &assignment).answers;
                let mark =
                    |answer| match submission.row.as_ref().and_then(|row| unread_cell(row, answer))
                    {
                        Some(words) => Mark::unclear(words),
                        None => marker.mark_answer(answer),
                    };
                answers.iter().map(mark).collect()
            }
        };
        for mark in &mut marks {
            (mark.source, mark.student) = (submission.source.clone(), submission.student.clone());
            // A row's text is not one that the user has seen.
            if submission.row.is_some() {
                mark.findings.iter_mut().for_each(|finding| finding.line = None);
            }
        }
        marks
    }

    /// The mark of one answer.
    pub(super) fn mark_answer(&self, answer: &Answer) -> Mark {
        let approach = Approach::of(&answer.method, self.assignment);
        let unclear = |words: String| Mark {
            line: answer.line,
            method: approach.name(),
            ..Mark::unclear(words)
        };
        let Some(start) = &answer.start else { return unclear(NO_START.to_owned()) };
        let stated = self.assignment.goal.clone().or(answer.goal.clone().map(Goal::Board));
        let goal = stated.or_else(|| end_of(answer, start));
        let examine = |start: &Board, cost_model: &CostModel| {
            let task = Task::new(start.clone(), &goal.clone().unwrap_or_default(), cost_model)?;
            let task = Task { limits: self.assignment.limits, ..task };
            let case = Case {
                answer,
                task,
                approach: approach.clone(),
                reference: self.reference,
                clock: self.clock,
            };
            Ok::<_, PuzzleError>(Examination::of(case))
        };
        let cost_model = self.assignment.cost_model.clone().unwrap_or_default();
        let mut found = match examine(start, &cost_model) {
            Ok(found) => found,
            Err(misfit) => {
                return Mark {
                    start: Some(start.clone()),
                    ..unclear(format!("This can't be marked: {misfit}."))
                };
            }
        };

        if self.assignment.cost_model.is_none()
            && found.has_fault()
            && let Ok(priced) = examine(start, &CostModel::Tile)
        {
            let miscounts =
                |it: &Examination| it.count(Fault::WrongTotal) + it.count(Fault::WrongEstimate);
            let has_costs = answer
                .figures
                .iter()
                .any(|it| matches!(it.label, Label::Cost | Label::G | Label::F));
            if has_costs
                && (!priced.has_fault()
                    || priced.agreements > found.agreements
                        && miscounts(&priced) <= miscounts(&found))
            {
                found = priced;
                found.remarks.push("A move was taken to cost its tile's number.".to_owned());
            } else if !priced.has_fault() {
                found.excuse(
                    |_| true,
                    "It is right if a move costs its tile's number: give the costs.",
                );
            } else if found.count(Fault::WrongTotal) > 0 {
                found.remarks.push("Each move was taken to cost 1.".to_owned());
            }
        }
        if answer.start_is_guessed
            && found.count(Fault::WrongTotal) + found.count(Fault::IllegalMove) > 0
        {
            let cost_model = found.case.task.puzzle().cost_model().clone();
            let fits =
                |start: &Board| examine(start, &cost_model).is_ok_and(|it| it.findings.is_empty());
            let is_printed = |board: &Board| {
                answer.sequences.iter().flat_map(|it| &it.boards).any(|it| it.1 == *board)
            };
            if let Some(earlier) =
                start.neighbours().map(|it| it.1).find(|it| !is_printed(it) && fits(it))
            {
                found.excuse(|_| true, &format!("It is right if the start is {earlier}, and was not printed: print it, or give the board."));
            }
        }
        if goal.is_none() {
            let needs_goal = |fault| fault != Fault::IllegalMove;
            found.excuse(
                needs_goal,
                "That takes the goal to have the blank last: print the goal, or give it.",
            );
        }
        if answer.is_abridged {
            let needs_all = |fault| {
                !matches!(
                    fault,
                    Fault::WrongSolvability | Fault::ImpossibleCount | Fault::NotOptimal
                )
            };
            found.excuse(needs_all, "Some steps seem to be left out: print them all.");
        }
        found.into_mark()
    }
}

/// Why a row can't be marked, if one of its cells was not understood.
fn unread_cell(row: &Row, answer: &Answer) -> Option<String> {
    let has_length = answer.figures.iter().any(|it| it.wording.starts_with("moves"));
    let has_solution = answer.has_steps();
    let says_none = answer.solvability.is_some() || ["-", "none"].contains(&row.solution.as_str());
    let cells = [
        (&row.board, answer.sequences.is_empty(), "a board that holds each tile once"),
        (
            &row.method,
            answer.method == Default::default() && row.method != "auto",
            "a method, such as bfs or astar:manhattan",
        ),
        (
            &row.solution,
            !has_solution && !has_length && !says_none,
            "a list of moves, such as RDLU",
        ),
    ];
    let (cell, _, wanted) =
        cells.into_iter().find(|(cell, is_unread, _)| !cell.is_empty() && *is_unread)?;
    Some(format!("\"{cell}\" is not {wanted}."))
}
