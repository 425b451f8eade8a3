//! What outlives a reload of the work done on the Trace, Heuristics, Compare and Check pages, as text.

use super::marking::MarkingAction;
use super::reducer::AppState;
use super::saved::{from_text, to_text};
use super::source::GivenText;

/// Stands for the build in a text that every build reads. A change of its layout needs another.
const ANY_BUILD: &str = "typed 1";

/// A tab's storage holds a few megabytes, so more files than this are not offered to it.
const MOST_FILE_BYTES: usize = 2 << 20;

/// Separate texts, so that what the user typed outlives the build that judged it.
pub(crate) struct SavedWork {
    /// Each pane's pasted trace and count.
    pub typed: String,
    /// What was found of those, the quiz's score, a formula not yet audited, and the studies.
    pub found: String,
    /// What the box on Check holds. It may be too long to store, and must not crowd out the rest.
    pub output: String,
    /// Likewise the files on Check, Compare's roster and the table of a heuristic's values.
    pub files: String,
}

impl SavedWork {
    /// What to keep of a state.
    pub fn of(
        AppState { checks, score, formula, studies, marking, compare, own_values, .. }: &AppState,
        build: &str,
    ) -> Self {
        let typed = checks.each_ref().map(|it| (&it.pops, &it.count));
        let found = (checks.each_ref().map(|it| &it.found), score, formula, studies);
        let output = marking.text().to_owned();
        let mut room = MOST_FILE_BYTES;
        let mut fits = |bytes: usize| room.checked_sub(bytes).map(|left| room = left).is_some();
        let texts = [&compare.roster, &own_values.file]
            .map(|it| it.as_ref().filter(|text| fits(text.bytes.len())));
        let bytes = marking.files().iter().map(|file| file.bytes.len()).sum();
        let files = if fits(bytes) { marking.files() } else { &[] };
        let files = to_text(&(files, texts), build);
        Self { typed: to_text(&typed, ANY_BUILD), found: to_text(&found, build), output, files }
    }

    /// Puts back what was kept. What can't be read is left out.
    pub fn restore(&self, state: &mut AppState, build: &str) {
        let [first, second] = &mut state.checks;
        [(first.pops, first.count), (second.pops, second.count)] =
            from_text(&self.typed, ANY_BUILD);
        ([first.found, second.found], state.score, state.formula, state.studies) =
            from_text(&self.found, build);
        state.marking.apply(MarkingAction::Type(self.output.clone()));
        let (files, texts): (_, [Option<GivenText>; 2]) = from_text(&self.files, build);
        state.marking.restore(files);
        [state.compare.roster, state.own_values.file] = texts.map(|it| it.map(Into::into));
    }
}

#[cfg(test)]
mod tests {
    use super::super::solve::SolveState;
    use super::super::trace::CheckAction;
    use super::super::{Action, Runs, Session};
    use super::*;

    #[test]
    fn a_pasted_trace_comes_back_to_any_build_and_its_verdict_only_to_the_same() {
        let fresh =
            || AppState::new(Session::at("#/trace"), Runs::small(), SolveState::default(), 1);
        let (mut before, text) = (fresh(), "José\n2 8 3/1 6 4/7 0 5");
        let task = before.session.task().unwrap().clone();
        before.apply(Action::Check(1, CheckAction::TypePops(text.to_owned())));
        before.apply(Action::Check(1, CheckAction::CheckPops(task.clone().into())));
        for (build, is_judged) in [("a", true), ("b", false)] {
            let mut after = fresh();
            SavedWork::of(&before, "a").restore(&mut after, build);
            assert_eq!(after.checks.each_ref().map(|it| it.pops.as_str()), ["", text]);
            assert_eq!(after.checks[1].verdict(&task).is_some(), is_judged);
        }
    }
}
