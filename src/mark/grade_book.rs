//! A class's marks as one table, with a row for each student.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::verdict::{Mark, Verdict};
use crate::notation::{counted, join};

/// One student's row. Its fields are the columns of the CSV.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Grade {
    pub student: String,
    /// The worst of their answers'.
    pub verdict: Verdict,
    pub answers: usize,
    pub right: usize,
    pub wrong: usize,
    pub unclear: usize,
    /// Every fault, and the likeliest cause of each wrong answer, with spaces between.
    pub faults: String,
    pub causes: String,
    pub feedback: String,
}

/// The rows of some marks, in the order in which the students first come.
pub(crate) fn grade_book(marks: &[Mark]) -> Vec<Grade> {
    let mut rows: IndexMap<_, Vec<_>> = IndexMap::new();
    marks.iter().for_each(|mark| rows.entry(&mark.student).or_default().push(mark));
    rows.values().map(|marks| grade(marks)).collect()
}

/// The row of one student's marks. Its feedback is on the first of their worst answers.
fn grade(marks: &[&Mark]) -> Grade {
    let count = |verdict| marks.iter().filter(|mark| mark.verdict() == verdict).count();
    let worst = marks.iter().rev().max_by_key(|mark| mark.verdict()).expect("a row has a mark");
    let (verdict, right, answers) = (worst.verdict(), count(Verdict::Right), marks.len());
    let subject = [worst.method.clone(), worst.start.as_ref().map(|start| format!("[{start}]"))];
    let subject = join(subject.into_iter().flatten(), " ");
    let feedback = match verdict {
        _ if answers == 1 => worst.message(),
        Verdict::Right => format!("All {answers} answers are right."),
        _ => {
            let subject = if subject.is_empty() { &worst.source } else { &subject };
            format!(
                "{right} of {} right. For {subject}: {}",
                counted(answers, "answer"),
                worst.message()
            )
        }
    };
    Grade {
        student: worst.student.clone(),
        verdict,
        answers,
        right,
        wrong: count(Verdict::Wrong),
        unclear: count(Verdict::Unclear),
        faults: each_once(marks.iter().flat_map(|mark| mark.faults())),
        causes: each_once(marks.iter().filter_map(|mark| mark.causes.first())),
        feedback,
    }
}

/// Some names in alphabetical order, without repeats.
fn each_once(names: impl Iterator<Item: ToString>) -> String {
    join(names.map(|name| name.to_string()).collect::<std::collections::BTreeSet<_>>(), " ")
}
