//! What is to be marked, and what comes back of it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::job::{Limits, Preset};
use crate::link::Link;
use crate::mark::{Assignment, Grade, Mark};
use crate::puzzle::Goal;
use crate::search::Method;
use crate::web::state::source::in_one_piece;

/// The time for each search, unless the link sets one. A worker that is silent for long is replaced.
const SECONDS: f64 = 10.0;

/// A file to mark.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HandedFile {
    /// Its name, after any folders, with `/` between.
    pub path: String,
    #[serde(serialize_with = "in_one_piece")]
    pub bytes: Rc<[u8]>,
    /// Whether the browser could not open it. Then it has no bytes.
    pub is_unopened: bool,
}

/// Some work, and the exercise by which it is judged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MarkingJob {
    /// Jobs that share this are known to be equal in it without a look at its bytes.
    pub work: Rc<Vec<HandedFile>>,
    pub assignment: Assignment,
}

/// The marks of one submission, with its student's row as that now stands.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct MarkedSubmission {
    /// Its place among all the job's submissions.
    pub index: usize,
    pub total: usize,
    pub marks: Vec<Mark>,
    pub grade: Grade,
}

impl HandedFile {
    /// A text that is no file.
    pub(super) fn pasted(text: &str) -> Self {
        Self { path: "Your text".to_owned(), bytes: text.as_bytes().into(), is_unopened: false }
    }

    /// Some files in order of name. A folder that holds them all is the class's and no student's, so
    /// it is left out of their paths.
    pub(super) fn arranged(mut files: Vec<Self>) -> Vec<Self> {
        files.sort_by(|a, b| a.path.cmp(&b.path));
        let folder = files.first().and_then(|first| first.path.split_inclusive('/').next());
        let folder = folder.filter(|it| it.ends_with('/')).unwrap_or_default().to_owned();
        if files.iter().all(|file| file.path.starts_with(&folder)) {
            files.iter_mut().for_each(|file| file.path.replace_range(..folder.len(), ""));
        }
        files
    }
}

/// The exercise that a link sets. Whatever it leaves out is worked out from each text.
pub(crate) fn assignment(Link { experiment, .. }: &Link) -> Assignment {
    let (preset, limits) = (experiment.preset, experiment.limits);
    let labelled = preset.into_iter().flat_map(Preset::methods);
    Assignment {
        goal: experiment.goal.as_ref().map(Goal::numbered).or(preset.map(Preset::goal)),
        cost_model: experiment.cost_model.clone().or(preset.map(Preset::cost_model)),
        method: experiment.methods.iter().find(|&it| *it != Method::Auto).cloned(),
        board: experiment.starts.first().map(|start| start.board.clone()),
        labels: labelled.map(|(label, method)| (label.to_owned(), method)).collect(),
        limits: Limits { seconds: limits.seconds.or(Some(SECONDS)), ..limits },
        ..Assignment::default()
    }
}
