//! A text or a file that the user gave, and how it was read.

use yew::AttrValue;

use crate::input::Reading;
use crate::web::services::files::{Contents, Text};

/// A text that has been read.
#[derive(Debug)]
pub(crate) struct Source {
    pub given: Text,
    /// What its box shows.
    pub text: AttrValue,
    pub reading: Reading,
    /// Its link, if it is a saved experiment.
    pub saved: Option<String>,
}

impl Source {
    /// Joins a text to what the reader found in it.
    pub fn new(given: Text, Contents { shown, reading, saved }: Contents) -> Self {
        Self { given, text: shown.into(), reading, saved }
    }

    /// Reads a text with no worker.
    #[cfg(test)]
    pub fn read_here(text: &str) -> Self {
        let given = Text::new(None, text.as_bytes().into(), Default::default());
        Self::new(given.clone(), given.read())
    }
}
