//! What can stop the printing.

use std::io;
use std::path::PathBuf;

/// Why the pages were not printed.
#[derive(Debug, thiserror::Error)]
pub enum PressError {
    #[error("name the site's folder, as in: cargo run --package press -- target/site-dev")]
    Usage,
    #[error("can't read {path}: {cause}. Run from the repository's root, and mend any link to it.")]
    Read { path: String, cause: io::Error },
    #[error("can't write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("{path} lacks {part}. docs/learn.md shows the form of a lesson.")]
    Lesson { path: String, part: LessonPart },
}

/// A part that every lesson has.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum LessonPart {
    #[error("its gist, as a quotation under the title")]
    Gist,
    #[error("a link to a view, with a title")]
    View,
    #[error("a question, as a heading above a task list")]
    Question,
    #[error("a paragraph of feedback under each answer")]
    Feedback,
    #[error("exactly one right answer")]
    RightAnswer,
}
