//! The Check page's state: the work that is handed in, and its marks so far.
//!
//! Marks are kept with the [`MarkingJob`] that they answer, and are shown only for that job. So no
//! verdict outlives its text or its settings.

mod job;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::link::Link;
use crate::mark::{Grade, Mark, TestSet};
use crate::puzzle::Puzzle;
pub(crate) use job::{HandedFile, MarkedSubmission, MarkingJob, assignment};

/// Outputs to try, each with its name.
pub(crate) const EXAMPLES: [(&str, &str); 3] = [
    ("A right answer", include_str!("examples/right.txt")),
    ("A hidden bug", include_str!("examples/bug.txt")),
    ("A class", include_str!("examples/class.csv")),
];

/// What is on the Check page.
#[derive(Default)]
pub(crate) struct Marking {
    /// What the box holds. It waits there while files are marked.
    text: String,
    /// What is marked: the files, or else that text as one, or nothing.
    work: Rc<Vec<HandedFile>>,
    has_files: bool,
    /// Counts the pastes and the drops, whose verdicts must come into view.
    pub arrivals: u32,
    results: Option<(MarkingJob, Results)>,
    /// The latest boards that find bugs.
    test_set: Option<(Puzzle, TestSet)>,
}

/// How far a job has come.
#[derive(Default)]
pub(crate) struct Results {
    /// In the order in which they first came.
    pub students: Vec<Rc<Student>>,
    /// The submissions that have been dealt with, and those of them that were left out.
    pub done: usize,
    pub skipped: usize,
    /// All the submissions, once the files have been read.
    pub total: Option<usize>,
    pub halt: Option<Halt>,
    /// The student of a class whose answers are shown.
    opened: Option<usize>,
}

/// One student's row, and the marks that it sums up.
#[derive(Clone, PartialEq)]
pub(crate) struct Student {
    pub grade: Grade,
    pub marks: Vec<Mark>,
}

/// Why a job that is not finished doesn't go on.
#[derive(Debug, PartialEq)]
pub(crate) enum Halt {
    Stopped,
    /// Its worker died, for this reason.
    Failed(String),
}

/// A change to what is on the Check page.
pub(crate) enum MarkingAction {
    /// The box is edited.
    Type(String),
    /// A whole text comes at once.
    Paste(String),
    /// Files are picked or dropped.
    HandIn(Vec<HandedFile>),
    /// Removes the files, or else the text.
    Clear,
    /// Takes the worker's word on a job: one more submission, or why it has died.
    Hear(MarkingJob, Result<Box<MarkedSubmission>, String>),
    Stop(MarkingJob),
    /// Goes on after a halt.
    Resume,
    /// Goes on without the submission at which the worker died.
    Skip,
    /// Shows the answers of the student at this index.
    Open(usize),
    KeepTestSet(Puzzle, TestSet),
}

impl MarkingAction {
    /// Whether it comes from a worker, and not from the user.
    pub fn is_news(&self) -> bool {
        matches!(self, Self::Hear(..) | Self::KeepTestSet(..))
    }
}

impl Marking {
    /// Carries out an action.
    pub fn apply(&mut self, action: MarkingAction) {
        let latest = self.results.as_mut().map(|(_, results)| results);
        match (action, latest) {
            (MarkingAction::Type(text), _) => self.take_text(text),
            (MarkingAction::Paste(text), _) => {
                self.take_text(text);
                self.arrivals += 1;
            }
            (MarkingAction::HandIn(files), _) => {
                (self.work, self.has_files) = (HandedFile::arranged(files).into(), true);
                self.arrivals += 1;
            }
            (MarkingAction::Clear, _) => {
                self.take_text(if self.has_files { self.text.clone() } else { String::new() });
            }
            (MarkingAction::Hear(job, Ok(marked)), _) => self.results_for(job).take(*marked),
            (MarkingAction::Hear(job, Err(fault)), _) => {
                self.results_for(job).halt = Some(Halt::Failed(fault));
            }
            (MarkingAction::Stop(job), _) => self.results_for(job).halt = Some(Halt::Stopped),
            (MarkingAction::KeepTestSet(puzzle, set), _) => self.test_set = Some((puzzle, set)),
            (MarkingAction::Resume, Some(results)) => results.halt = None,
            (MarkingAction::Skip, Some(results)) => {
                (results.done, results.skipped) = (results.done + 1, results.skipped + 1);
                results.halt = None;
            }
            (MarkingAction::Open(index), Some(results)) => results.opened = Some(index),
            (MarkingAction::Resume | MarkingAction::Skip | MarkingAction::Open(_), None) => {}
        }
    }

    /// Takes back the [`Self::files`] of an earlier visit.
    pub(super) fn restore(&mut self, files: Vec<HandedFile>) {
        if !files.is_empty() {
            (self.work, self.has_files) = (files.into(), true);
        }
    }

    /// Makes a text the work to mark.
    fn take_text(&mut self, text: String) {
        let file = (!text.trim().is_empty()).then(|| HandedFile::pasted(&text));
        (self.text, self.work, self.has_files) = (text, Vec::from_iter(file).into(), false);
    }

    /// The results of a job, which replace those of any other.
    fn results_for(&mut self, job: MarkingJob) -> &mut Results {
        self.results.take_if(|(other, _)| *other != job);
        &mut self.results.get_or_insert_with(|| (job, Results::default())).1
    }

    /// What the box holds.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The files that are marked in place of the text.
    pub fn files(&self) -> &[HandedFile] {
        if self.has_files { &self.work } else { &[] }
    }

    /// What there is to mark under a link's settings, if anything.
    pub fn job(&self, link: &Link) -> Option<MarkingJob> {
        let job = MarkingJob { work: self.work.clone(), assignment: assignment(link) };
        (!self.work.is_empty()).then_some(job)
    }

    /// How far a job has come, if it has begun.
    pub fn results(&self, job: &MarkingJob) -> Option<&Results> {
        self.results.as_ref().filter(|(other, _)| other == job).map(|(_, results)| results)
    }

    /// The boards that find bugs in a puzzle, if they have been sought.
    pub fn test_set(&self, puzzle: &Puzzle) -> Option<&TestSet> {
        self.test_set.as_ref().filter(|(other, _)| other == puzzle).map(|(_, set)| set)
    }
}

impl Results {
    /// Takes a submission's marks, if it is the next.
    fn take(&mut self, MarkedSubmission { index, total, marks, grade }: MarkedSubmission) {
        if index != self.done {
            return;
        }
        (self.done, self.total) = (index + 1, Some(total));
        match self.students.iter_mut().rfind(|it| it.grade.student == grade.student) {
            Some(student) => {
                let student = Rc::make_mut(student);
                student.marks.extend(marks);
                student.grade = grade;
            }
            None => self.students.push(Rc::new(Student { grade, marks })),
        }
    }

    /// Whether every submission has been dealt with.
    pub fn is_finished(&self) -> bool {
        self.total.is_some_and(|total| self.done >= total)
    }

    /// Whether there are several submissions, and so a table.
    pub fn is_class(&self) -> bool {
        self.total.is_some_and(|total| total > 1)
    }

    /// The student whose answers are shown: the only one, or else the one who was opened.
    pub fn shown(&self) -> Option<&Rc<Student>> {
        self.students.get(if self.is_class() { self.opened? } else { 0 })
    }
}
