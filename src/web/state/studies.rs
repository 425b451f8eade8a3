//! The audits and comparisons by depth that have ended or been stopped, so that none is waited for twice.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::source::GivenText;
use crate::audit::{AuditResult, DepthRequest, DepthTable, StudyProgress, Subject, ValuesRequest};

/// Of each kind, this many of the latest are kept.
const MOST_KEPT: usize = 20;

/// A question, and its study's last word. One that still names an activity was stopped.
pub(crate) type Studied<Question, Found> = (Question, Rc<StudyProgress<Found>>);

/// The studies of one kind, the latest first.
#[derive(Serialize, Deserialize)]
pub(crate) struct KeptStudies<Question, Found>(Vec<Studied<Question, Found>>);

/// The studies of both kinds.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Studies {
    pub audits: KeptStudies<Subject, AuditResult>,
    pub depths: KeptStudies<DepthRequest, DepthTable>,
}

/// The latest table of a heuristic's values, and its latest audit. After a reload it is audited afresh.
#[derive(Default)]
pub(crate) struct OwnValues {
    pub file: Option<Rc<GivenText>>,
    pub(super) audit: Option<Studied<ValuesRequest, AuditResult>>,
}

impl OwnValues {
    /// The last word on a request, if it is the one that was audited.
    pub fn audit_of(&self, request: &ValuesRequest) -> Option<Rc<StudyProgress<AuditResult>>> {
        self.audit.as_ref().filter(|(asked, _)| asked == request).map(|(_, last)| last.clone())
    }
}

impl<Question, Found> Default for KeptStudies<Question, Found> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Question: PartialEq, Found> KeptStudies<Question, Found> {
    /// Keeps a study, in place of any earlier one of its question.
    pub(super) fn keep(&mut self, studied: Studied<Question, Found>) {
        self.0.retain(|(other, _)| *other != studied.0);
        self.0.insert(0, studied);
        self.0.truncate(MOST_KEPT);
    }

    /// The last word on a question.
    pub fn get(&self, question: &Question) -> Option<Rc<StudyProgress<Found>>> {
        self.0.iter().find(|(other, _)| other == question).map(|(_, last)| last.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_study_replaces_that_of_its_question_and_the_oldest_make_room() {
        let mut kept = KeptStudies::default();
        for (question, found) in (0..=MOST_KEPT).chain([5, 5]).zip(0..) {
            let ended = StudyProgress { activity: None, found: Some(found), fault: None };
            kept.keep((question, ended.into()));
        }
        let found = [0, 1, 5].map(|question| kept.get(&question).and_then(|it| it.found));
        assert_eq!(found, [None, Some(1), Some(MOST_KEPT + 2)]);
    }
}
