//! Locking what threads share: tables, automata and queues of events.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks, even after another thread has panicked, so that one run's failure ends no other.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
