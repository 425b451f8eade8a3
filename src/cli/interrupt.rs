//! Ctrl-C, for the commands that write what they have before they end.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use signal_hook::consts::SIGINT;
use signal_hook::{flag, low_level};

/// Whether it has been pressed, once it is listened for.
static PRESSED: OnceLock<Arc<AtomicBool>> = OnceLock::new();

/// From now on the first Ctrl-C is only noted. A second ends the process.
pub(super) fn listen() {
    PRESSED.get_or_init(|| {
        let pressed = Arc::<AtomicBool>::default();
        // Without a handler Ctrl-C still ends the process, only with no results.
        let _ = flag::register_conditional_default(SIGINT, pressed.clone())
            .and_then(|_| flag::register(SIGINT, pressed.clone()));
        pressed
    });
}

/// Whether one has been noted.
pub(super) fn was_pressed() -> bool {
    PRESSED.get().is_some_and(|pressed| pressed.load(Ordering::Relaxed))
}

/// Ends the process as Ctrl-C would have. A shell stops its script only if the program died of the
/// signal, so the status that it reports for that is the second best.
pub(super) fn obey() -> u8 {
    const INTERRUPTED: u8 = 130;
    if cfg!(unix) {
        let _ = low_level::emulate_default_handler(SIGINT);
    }
    INTERRUPTED
}
