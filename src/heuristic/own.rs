//! A heuristic that is a function in the caller's own code.

use std::hash::{Hash, Hasher};
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use crate::locking::lock;
use crate::notation::excerpt;

/// From a board's tiles, in reading order, to its estimate.
type Function = dyn Fn(&[u8]) -> f64 + Send + Sync;

/// A function with a name. Only its clones are equal to it.
#[derive(Clone, derive_more::Debug)]
#[debug("{}", self.0.text)]
pub struct OwnHeuristic(Arc<Named>);

/// What the clones share.
struct Named {
    /// `own(NAME)`, which can't be taken for a heuristic of ours.
    text: String,
    /// Tasks may cross a `catch_unwind`, and a function's own state is its author's concern.
    function: AssertUnwindSafe<Box<Function>>,
}

impl OwnHeuristic {
    /// Names a function.
    pub(super) fn new(name: &str, function: Box<Function>) -> Self {
        let (text, function) = (format!("own({})", excerpt(name)), AssertUnwindSafe(function));
        Self(Arc::new(Named { text, function }))
    }

    /// How it is written.
    pub(super) fn text(&self) -> &str {
        &self.0.text
    }

    /// The same, for work that meets each board many times: it asks the function only once.
    pub(crate) fn remembering(&self) -> Self {
        /// Enough for every state of the largest puzzle that is audited in full.
        const MOST_BOARDS: usize = 2_000_000;
        let (plain, values) = (self.clone(), Mutex::<FxHashMap<Box<[u8]>, f64>>::default());
        let function = move |tiles: &[u8]| {
            let known = lock(&values).get(tiles).copied();
            known.unwrap_or_else(|| {
                let (value, mut values) = (plain.value(tiles), lock(&values));
                if values.len() < MOST_BOARDS {
                    values.insert(tiles.into(), value);
                }
                value
            })
        };
        let function = AssertUnwindSafe(Box::new(function) as Box<Function>);
        Self(Arc::new(Named { text: self.0.text.clone(), function }))
    }

    /// What the function gives for some tiles.
    pub(super) fn value(&self, tiles: &[u8]) -> f64 {
        (self.0.function.0)(tiles)
    }
}

impl PartialEq for OwnHeuristic {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for OwnHeuristic {}

impl Hash for OwnHeuristic {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text().hash(state);
    }
}
