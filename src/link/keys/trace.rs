//! The keys of the Trace page.

use super::Key;

pub(in crate::link) const KEYS: &[Key] = &[
    Key {
        name: "step",
        check: |value| match value == "end" || value.parse::<u64>().is_ok() {
            true => Ok(()),
            false => Err("a step is a whole number, or end".to_owned()),
        },
    },
    Key { name: "quiz", check: |_| Ok(()) },
];
