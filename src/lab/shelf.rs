//! Keeping the last few of something that is slow to make.

use std::sync::Mutex;

use crate::locking::lock;

/// The values that were last put back, by key. One that is in use is off the shelf, so no thread
/// waits for another's work.
pub(super) struct Shelf<K, V>(Mutex<Vec<(K, V)>>);

impl<K, V> Default for Shelf<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: PartialEq, V> Shelf<K, V> {
    /// The most that it holds.
    const ROOM: usize = 8;

    /// Takes a key's value off, if it is there.
    pub fn take(&self, key: &K) -> Option<V> {
        let mut items = lock(&self.0);
        let place = items.iter().position(|(other, _)| other == key)?;
        Some(items.remove(place).1)
    }

    /// Puts a value back. The one that has been idle longest may have to go.
    pub fn put(&self, key: K, value: V) {
        let mut items = lock(&self.0);
        items.insert(0, (key, value));
        items.truncate(Self::ROOM);
    }
}
