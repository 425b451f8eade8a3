//! What can be wrong with a link.

use crate::notation::grouped;

/// A damaged part of a link. The rest can still be used.
#[derive(Debug, thiserror::Error)]
pub(crate) enum LinkError {
    #[error("\"{name}\" is not a page: use {pages}")]
    UnknownPage { name: String, pages: String },
    /// The cause is the error of whatever the key holds: a board's, a method's or a [`KeyError`].
    #[error("in {key}={value}, {cause}")]
    BadValue { key: String, value: String, cause: Box<dyn std::error::Error> },
}

/// A value that doesn't suit one of the keys that only links have.
#[derive(Debug, thiserror::Error)]
pub(super) enum KeyError {
    #[error("moves are named by the tile or by the blank: use tile or blank")]
    Naming,
    #[error("that is not a mode: use play, edit, watch, follow or review")]
    Mode,
    #[error("the coach is on or off: use 1 or 0")]
    Coach,
    #[error("use shortest or stages")]
    Way,
    #[error("write a game as the moves of its tiles, as in DLLU")]
    Game,
    #[error("a step is a whole number, or end")]
    Step,
    #[error("the tree is fitted or not: use 1 or 0")]
    Fit,
    #[error("name a node by the moves that lead to it, as in DLU")]
    Fold,
    #[error("that is not a part of this page: use {0}")]
    Part(String),
    #[error("use a whole number from {least} to {}", grouped(*most))]
    Range { least: u64, most: u64 },
}
