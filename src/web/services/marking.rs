//! The work of the Check page: marking, showing how a text was read, and seeking boards that find bugs.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::input;
use crate::job::{Clock, Service};
use crate::mark::{
    Assignment, Highlight, Mark, Marker, Printout, Reference, Submission, TestSet, grade_book,
};
use crate::puzzle::Puzzle;
use crate::web::state::marking::{HandedFile, MarkedSubmission, MarkingJob};

/// Marks the latest job, a submission at a time.
#[derive(Default)]
pub(crate) struct Examiner {
    /// What it has learnt of the boards, which serves every later job.
    reference: Reference,
    assignment: Assignment,
    submissions: Vec<Submission>,
    next: usize,
    /// The marks so far, by student.
    marks: FxHashMap<String, Vec<Mark>>,
}

impl Examiner {
    /// Adds a mark to its student's.
    fn file(&mut self, mark: Mark) {
        self.marks.entry(mark.student.clone()).or_default().push(mark);
    }
}

impl Service for Examiner {
    const NAME: &'static str = "examiner";
    /// A job, the number of its submissions that are done already, and their marks.
    type Question = (MarkingJob, usize, Vec<Mark>);
    type Answer = Box<MarkedSubmission>;

    fn ask(&mut self, (MarkingJob { work, assignment }, done, marks): Self::Question) {
        let submissions = work.iter().flat_map(|file| match file.is_unopened {
            true => vec![Submission::unreadable(&file.path, "the browser could not open it")],
            false => Submission::all_in(&file.path, &file.bytes),
        });
        (self.submissions, self.assignment, self.next) = (submissions.collect(), assignment, done);
        self.marks.clear();
        marks.into_iter().for_each(|mark| self.file(mark));
    }

    fn work(&mut self, clock: Clock) -> Option<Self::Answer> {
        let (index, total) = (self.next, self.submissions.len());
        let marker = Marker { assignment: &self.assignment, reference: &self.reference, clock };
        let marks = marker.mark(self.submissions.get(index)?);
        self.next += 1;
        marks.iter().for_each(|mark| self.file(mark.clone()));
        let grade = grade_book(&self.marks[&marks.first()?.student]).pop()?;
        Some(Box::new(MarkedSubmission { index, total, marks, grade }))
    }
}

/// The beginning of a text, as it was read.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct ReadText {
    pub lines: Vec<ReadLine>,
    /// The number of lines that follow those.
    pub more: usize,
}

/// A line, and what was found in it.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct ReadLine {
    /// Its text in pieces, each with the kind of part that it is, if it is one.
    pub pieces: Vec<(String, Option<String>)>,
    /// What its parts were taken to mean.
    pub meanings: Vec<String>,
}

impl ReadLine {
    /// The most characters of a line that are shown.
    const LONGEST: usize = 400;
    /// The most meanings that are told of one line.
    const MOST_MEANINGS: usize = 8;

    /// Cuts a line at the ends of its parts. Of two that overlap, the first is marked.
    fn of(whole: &str, mut parts: Vec<&Highlight>) -> Self {
        let end = whole.char_indices().nth(Self::LONGEST).map_or(whole.len(), |(at, _)| at);
        let (mut line, mut done) = (Self::default(), 0);
        parts.sort_by_key(|part| part.span.start);
        for Highlight { span, kind, meaning, .. } in parts {
            if line.meanings.len() < Self::MOST_MEANINGS && !line.meanings.contains(meaning) {
                line.meanings.push(meaning.clone());
            }
            let inside = whole.get(span.start..span.end.min(end)).filter(|it| !it.is_empty());
            if let Some((before, inside)) = whole.get(done..span.start).zip(inside) {
                line.pieces
                    .extend([(before.into(), None), (inside.into(), Some(kind.to_string()))]);
                done = span.start + inside.len();
            }
        }
        let cut = if end < whole.len() { "…" } else { "" };
        line.pieces.push(([&whole[done..end], cut].concat(), None));
        line
    }
}

/// Shows how the latest file was read.
#[derive(Default)]
pub(crate) struct Highlighter(Option<(HandedFile, Assignment)>);

impl Service for Highlighter {
    const NAME: &'static str = "highlighter";
    type Question = (HandedFile, Assignment);
    type Answer = ReadText;

    fn ask(&mut self, question: Self::Question) {
        self.0 = Some(question);
    }

    fn work(&mut self, _: Clock) -> Option<ReadText> {
        const MOST_LINES: usize = 300;
        let (HandedFile { bytes, .. }, assignment) = self.0.take()?;
        if bytes.len() > input::MAX_BYTES || input::binary_kind(&bytes).is_some() {
            return Some(ReadText::default());
        }
        let printout = Printout::read(&input::decode(&bytes), &assignment);
        let highlights = printout.highlights(MOST_LINES as _);
        let mut lines = printout.text.lines();
        let read = (1..).zip(lines.by_ref().take(MOST_LINES)).map(|(number, line)| {
            ReadLine::of(line, highlights.iter().filter(|it| it.line == number).collect())
        });
        Some(ReadText { lines: read.collect(), more: lines.count() })
    }
}

/// Seeks the boards that find bugs in the latest puzzle.
#[derive(Default)]
pub(crate) struct BugBoards(Option<Puzzle>);

impl Service for BugBoards {
    const NAME: &'static str = "bug boards";
    type Question = Puzzle;
    type Answer = TestSet;

    fn ask(&mut self, puzzle: Puzzle) {
        self.0 = Some(puzzle);
    }

    fn work(&mut self, _: Clock) -> Option<TestSet> {
        Some(TestSet::of(&self.0.take()?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mark::{Mistake, Verdict};
    use crate::web::state::marking::EXAMPLES;

    /// A file that holds a text.
    fn file(text: &str) -> HandedFile {
        HandedFile { path: "lab.txt".to_owned(), bytes: text.as_bytes().into(), is_unopened: false }
    }

    /// What is said of a text, from one of its submissions on.
    fn marked(text: &str, done: usize, marks: Vec<Mark>) -> Vec<MarkedSubmission> {
        let job = MarkingJob { work: vec![file(text)].into(), assignment: Assignment::default() };
        let mut examiner = Examiner::default();
        examiner.ask((job, done, marks));
        std::iter::from_fn(|| examiner.work(&|| 0.0).map(|it| *it)).collect()
    }

    #[test]
    fn each_example_shows_what_its_name_says() {
        let [right, bug, class] = EXAMPLES.map(|(_, text)| marked(text, 0, Vec::new()));
        assert_eq!(right[0].grade.verdict, Verdict::Right);
        assert_eq!(bug[0].marks[0].causes.first(), Some(&Mistake::BlankInHeuristic));
        let rights: Vec<bool> = class.iter().map(|it| it.grade.verdict == Verdict::Right).collect();
        assert_eq!(rights, [true, true, true, false, true, false, true, true]);
    }

    #[test]
    fn a_job_that_is_taken_up_again_gives_the_same_rows() {
        let whole = marked(EXAMPLES[2].1, 0, Vec::new());
        let rest = marked(EXAMPLES[2].1, 1, whole[0].marks.clone());
        assert_eq!(rest[0].grade.answers, 2);
        assert!(rest.iter().map(|it| &it.grade).eq(whole[1..].iter().map(|it| &it.grade)));
    }

    #[test]
    fn the_pieces_of_a_line_make_up_the_line_as_far_as_it_is_shown() {
        let text =
            format!("Début: 1 2 3 4 5 6 7 0 8\nMoves: {}{}", "L R ".repeat(200), "\né".repeat(400));
        let mut highlighter = Highlighter::default();
        highlighter.ask((file(&text), Assignment::default()));
        let ReadText { lines, more } = highlighter.work(&|| 0.0).unwrap();
        assert_eq!((lines.len(), more), (300, 102));
        for (line, whole) in lines.iter().zip(text.lines()) {
            let shown: String = line.pieces.iter().map(|(piece, _)| piece.as_str()).collect();
            assert_eq!(shown.trim_end_matches('…'), whole.chars().take(400).collect::<String>());
        }
        assert!(lines[0].pieces.contains(&("1 2 3 4 5 6 7 0 8".into(), Some("board".into()))));
    }
}
