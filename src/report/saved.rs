//! An experiment as a file: a line that names the format and its version, then the link.

use super::Comparison;
use crate::link::{Link, Page};
use crate::notation::excerpt;
use crate::puzzle::Goal;

/// The longest link that every browser takes.
pub(crate) const LONGEST_LINK: usize = 1_000_000;

const HEADING: &str = "slidelab experiment ";
const VERSION: &str = "1";

/// The file for a link's fragment.
pub(crate) fn saved(fragment: &str) -> String {
    format!("{HEADING}{VERSION}\n{fragment}\n")
}

/// The fragment in such a file, or why it can't be used; `None` for any other text.
pub(crate) fn open_saved(text: &str) -> Option<Result<&str, String>> {
    let rest = text.strip_prefix(HEADING)?;
    let (version, fragment) = rest.split_once(['\n', '\r']).unwrap_or((rest, ""));
    Some(match (version.trim(), fragment.trim()) {
        (VERSION, fragment) if fragment.starts_with("#/") => Ok(fragment),
        (VERSION, _) => Err("line 2 should hold a link that starts with #/: save it again".into()),
        (other, _) => Err(format!(
            "this experiment is in format {}, and this slidelab reads format {VERSION}: use a newer slidelab",
            excerpt(other)
        )),
    })
}

/// The fragment that reproduces a comparison, as short as it can be said.
pub(super) fn fragment(comparison: &Comparison) -> String {
    let mut experiment = comparison.experiment.clone();
    if experiment.preset.is_some_and(|preset| preset.starts() == experiment.starts) {
        experiment.starts.clear();
    } else if let Some(puzzle) = super::tables::common_puzzle(comparison) {
        let (goal, costs) = (puzzle.goal(), puzzle.cost_model());
        let named = Goal::name_of(goal);
        experiment.goal = named.or_else(|| Some(Goal::Board(goal.clone())));
        experiment.cost_model = Some(costs.clone());
        experiment
            .starts
            .iter_mut()
            .for_each(|start| (start.goal, start.cost_model) = (None, None));
    }
    let (page, naming) = (Page::Compare, comparison.naming);
    Link { page, experiment, naming, ..Link::default() }.to_string()
}
