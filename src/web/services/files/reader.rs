//! Reading a text, which can take seconds if it is large.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::input::{self, Options, Reading};
use crate::job::{Clock, Service};
use crate::link::open_saved;

/// A longer text would make its box slow, so it is read but not shown.
const LONGEST_SHOWN: usize = 12_000;

/// What was typed, pasted, picked or dropped.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Text {
    /// The name, if it is a file.
    pub file: Option<String>,
    #[serde(serialize_with = "in_one_piece")]
    pub bytes: Rc<[u8]>,
    pub options: Options,
    /// Whether it is what the box for boards holds.
    pub from_box: bool,
}

/// Postcard writes the same as for a list of bytes, in one copy.
fn in_one_piece<S: serde::Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

/// Compares by identity, so that giving the same text again has it read again.
impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// What a text holds.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Contents {
    /// What its box should show.
    pub shown: String,
    pub reading: Reading,
    /// Its link, if it is a saved experiment.
    pub saved: Option<String>,
}

impl Text {
    /// A text from outside the box.
    pub fn new(file: Option<String>, bytes: Rc<[u8]>, options: Options) -> Self {
        Self { file, bytes, options, from_box: false }
    }

    /// Reads it, on this thread.
    pub fn read(&self) -> Contents {
        let text = input::decode(&self.bytes);
        let (reading, saved) = match open_saved(&text) {
            Some(Ok(fragment)) => (Reading::default(), Some(fragment.to_owned())),
            Some(Err(message)) => (input::refusal(message), None),
            None => (input::read(&self.bytes, &self.options), None),
        };
        let shown = if text.len() <= LONGEST_SHOWN { text.to_string() } else { String::new() };
        Contents { shown, reading, saved }
    }
}

/// Reads the latest text that it was given.
#[derive(Default)]
pub(crate) struct TextReader(Option<Text>);

impl Service for TextReader {
    const NAME: &'static str = "reader";
    type Question = Text;
    type Answer = Contents;

    fn ask(&mut self, text: Text) {
        self.0 = Some(text);
    }

    fn work(&mut self, _: Clock) -> Option<Contents> {
        self.0.take().as_ref().map(Text::read)
    }
}
