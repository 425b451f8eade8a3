//! Asking for memory before it is needed.

/// Whether [`prefetch`] returns at once. Otherwise it is a read, which only overlaps those near it.
pub(super) const CAN_PREFETCH: bool = cfg!(target_arch = "x86_64");

/// Has the processor begin to fetch a value into its cache. It changes nothing but time.
///
/// A large search waits on memory for most of its time, and this takes over a third off A*'s.
pub(super) fn prefetch<T: Copy>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: the instruction is part of SSE, which every x86-64 processor has. It can't fault.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    std::hint::black_box(*value);
}

/// Passes on a reference that is soon to be read, and [prefetches](prefetch) it where that needs no waiting.
pub(super) fn wanted<T: Copy>(value: &T) -> &T {
    if CAN_PREFETCH {
        prefetch(value);
    }
    value
}
