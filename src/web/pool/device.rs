//! What this device can spare.

use gloo::utils::window;

use crate::job::{MIB, default_memory};

/// Whether a media query holds.
pub(crate) fn matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// Phones and tablets end a page that takes much memory, without warning. Some Samsung phones say that
/// they can hover, and one with a pen or a mouse may say that its pointer is fine.
fn is_handheld() -> bool {
    let agent = window().navigator().user_agent().unwrap_or_default();
    matches("(pointer: coarse)") || agent.contains("Android")
}

/// How many workers to use. Each builds tables of its own, so more would gain little.
pub(crate) fn workers() -> usize {
    let most = if is_handheld() { 4 } else { 8 };
    (window().navigator().hardware_concurrency() as usize).clamp(1, most)
}

/// The default memory budget in bytes. Only Chromium tells how much the device has; a desktop that
/// doesn't is taken to have enough.
pub(crate) fn memory() -> u64 {
    let gibibytes = js_sys::Reflect::get(&window().navigator(), &"deviceMemory".into());
    let bytes = gibibytes.ok().and_then(|gib| gib.as_f64()).map(|gib| (gib * 1024.0) as u64 * MIB);
    default_memory(bytes).min(if is_handheld() { 256 * MIB } else { u64::MAX })
}

/// The same in MiB, as a limit gives it.
pub(crate) fn memory_mib() -> u64 {
    memory() / MIB
}
