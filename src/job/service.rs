//! Work other than solving that is too slow for the page's own thread.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Clock;

/// Something that lives in a worker and answers questions, a slice at a time. It may remember
/// whatever it likes between them.
pub(crate) trait Service: Default + 'static {
    /// Tells it from every other service.
    const NAME: &'static str;
    /// What the page sends.
    type Question: Serialize + DeserializeOwned;
    /// What the page gets back.
    type Answer: Serialize + DeserializeOwned;

    /// Takes a question. Any slow work is left to [`Self::work`].
    fn ask(&mut self, question: Self::Question);

    /// Works for a [slice](super::SLICE), and gives an answer or its progress. It is called again, after any new
    /// questions, until it returns `None`.
    fn work(&mut self, clock: Clock) -> Option<Self::Answer>;
}
