//! A text or a file that the user gave, and how it was read.

use std::rc::Rc;

use yew::AttrValue;

use crate::input::{self, Options, Reading};

/// A longer text would make its box slow, so it is read but not shown.
const LONGEST_SHOWN: usize = 200_000;

/// What was typed, pasted, picked or dropped.
#[derive(Debug)]
pub(crate) struct Source {
    /// The name, if it is a file.
    pub file: Option<String>,
    bytes: Rc<[u8]>,
    /// What its box shows.
    pub text: AttrValue,
    pub options: Options,
    pub reading: Reading,
}

impl Source {
    /// Reads some bytes.
    pub fn read(file: Option<String>, bytes: Rc<[u8]>, options: Options) -> Self {
        let shown = bytes.len() <= LONGEST_SHOWN;
        let text = if shown { input::decode(&bytes).to_string() } else { String::new() };
        Self { file, text: text.into(), options, reading: input::read(&bytes, &options), bytes }
    }

    /// The same bytes, read another way.
    pub fn reread(&self, options: Options) -> Self {
        Self::read(self.file.clone(), self.bytes.clone(), options)
    }
}
