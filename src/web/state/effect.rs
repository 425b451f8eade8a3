//! What the reducer asks of the shell, which alone can call the browser.

use super::times::TimesChange;

/// Something for the browser to do.
#[derive(Debug, PartialEq)]
pub(crate) enum Effect {
    /// Shows an address, in a new entry of the history or in the present one.
    ShowAddress { address: String, is_new_entry: bool },
    /// Keeps a line [on the device](super::stored).
    Store(String),
    /// Changes the times that the device keeps.
    ChangeTimes(TimesChange),
    /// Brings the top of the page into view.
    ScrollToTop,
}
