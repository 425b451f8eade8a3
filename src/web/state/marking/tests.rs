//! Marks belong to their job, and Check's settings to Check.

use super::*;
use crate::link::Page;
use crate::mark::{Assignment, grade_book};
use crate::puzzle::{CostModel, Goal};
use crate::web::state::{Runs, SavedSession, Session};

/// The link of an address.
fn link(address: &str) -> Rc<Link> {
    Session::at(address).link
}

/// The state once a text has been pasted, and its job.
fn pasted() -> (Marking, MarkingJob) {
    let mut marking = Marking::default();
    marking.apply(MarkingAction::Paste("1 2/0 3\nL".to_owned()));
    let job = marking.job(&link("#/check")).unwrap();
    (marking, job)
}

/// The worker's word on one of three submissions.
fn heard(job: &MarkingJob, index: usize, student: &str) -> MarkingAction {
    let marks = vec![Mark { student: student.to_owned(), ..Mark::default() }];
    let grade = grade_book(&marks).remove(0);
    MarkingAction::Hear(job.clone(), Ok(MarkedSubmission { index, total: 3, marks, grade }.into()))
}

/// Some empty files.
fn files(paths: &[&str]) -> MarkingAction {
    let file = |path: &&str| HandedFile {
        path: path.to_string(),
        bytes: Rc::default(),
        is_unopened: false,
    };
    MarkingAction::HandIn(paths.iter().map(file).collect())
}

#[test]
fn a_verdict_goes_with_its_text_and_with_its_settings() {
    let (mut marking, job) = pasted();
    marking.apply(heard(&job, 0, "Ada"));
    let has_results = |it: &Marking, at| it.results(&it.job(&link(at)).unwrap()).is_some();
    assert!(has_results(&marking, "#/check"));
    assert!(!has_results(&marking, "#/check?goal=last"));
    marking.apply(MarkingAction::Type("1 2/0 3\nR".to_owned()));
    assert!(!has_results(&marking, "#/check"));
    marking.apply(MarkingAction::Type(" \n".to_owned()));
    assert_eq!(marking.job(&link("#/check")), None);
}

#[test]
fn a_student_has_one_row_and_no_submission_counts_twice() {
    let (mut marking, job) = pasted();
    for (index, student) in [(0, "Ada"), (1, "Ben"), (1, "Ben"), (2, "Ada")] {
        assert!(!marking.results(&job).is_some_and(Results::is_finished));
        marking.apply(heard(&job, index, student));
    }
    let results = marking.results(&job).unwrap();
    assert_eq!(results.students.iter().map(|it| it.marks.len()).collect::<Vec<_>>(), [2, 1]);
    assert!(results.is_finished());
}

#[test]
fn a_class_goes_on_without_the_submission_that_ended_its_worker() {
    let (mut marking, job) = pasted();
    marking.apply(heard(&job, 0, "Ada"));
    marking.apply(MarkingAction::Hear(job.clone(), Err("It crashed.".to_owned())));
    marking.apply(MarkingAction::Skip);
    marking.apply(heard(&job, 2, "Cy"));
    let results = marking.results(&job).unwrap();
    assert_eq!((results.students.len(), results.skipped, &results.halt), (2, 1, &None));
    assert!(results.is_finished());
}

#[test]
fn the_text_comes_back_when_the_files_are_removed() {
    let (mut marking, job) = pasted();
    marking.apply(files(&["a.txt"]));
    assert_ne!(marking.job(&link("#/check")).as_ref(), Some(&job));
    marking.apply(MarkingAction::Clear);
    assert_eq!(marking.job(&link("#/check")), Some(job));
}

#[test]
fn only_a_folder_that_holds_every_file_is_left_out_of_their_paths() {
    for (given, kept) in [
        (["lab/ben/1.txt", "lab/ada.txt"], ["ada.txt", "ben/1.txt"]),
        (["ada/1.txt", "ben/1.txt"], ["ada/1.txt", "ben/1.txt"]),
        (["ada", "ada.txt"], ["ada", "ada.txt"]),
    ] {
        let mut marking = Marking::default();
        marking.apply(files(&given));
        assert_eq!(marking.files().iter().map(|it| &it.path).collect::<Vec<_>>(), kept);
    }
}

#[test]
fn a_link_to_check_sets_only_what_it_names_even_a_default() {
    let Assignment { goal, cost_model, method, board, .. } = assignment(&link("#/check"));
    assert_eq!((goal, cost_model, method, board), (None, None, None, None));
    let address = "#/check?goal=last&cost=unit";
    assert_eq!(link(address).to_string(), address);
    let set = assignment(&link("#/check?preset=weighted-8&goal=last"));
    assert_eq!((set.goal, set.cost_model), (Some(Goal::Last), Some(CostModel::Tile)));
    assert_eq!((set.board, set.method, set.labels.is_empty()), (None, None, false));
}

#[test]
fn nothing_follows_the_user_to_or_from_check_even_across_a_reload() {
    let reloaded = |session: &Session| {
        SavedSession::of(session, &Runs::small(), "a").restore(&mut Runs::small(), "a")
    };
    let solve = Session::at("#/solve?board=1,2/0,3&cost=tile&method=bfs&time-limit=99");
    let check = solve.turned(Page::Check, 1);
    assert_eq!(check.address(), "#/check");
    let address = "#/check?board=0,2/1,3&goal=first&method=ids";
    let check = reloaded(&check.opened(address, 1).0);
    assert_eq!(check.tab(Page::Trace), solve.tab(Page::Trace));
    let back = check.turned(Page::Solve, 1);
    assert_eq!(back.link, solve.link);
    assert_eq!(reloaded(&back).tab(Page::Check).to_string(), address);
}
