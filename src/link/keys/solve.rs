//! The keys of the Solve page.

use super::Key;

pub(in crate::link) const KEYS: &[Key] = &[
    Key {
        name: "mode",
        check: |value| match value {
            "play" | "edit" | "watch" | "follow" => Ok(()),
            _ => Err("that is not a mode: use play, edit, watch or follow".to_owned()),
        },
    },
    Key {
        name: "coach",
        check: |value| match value {
            "0" | "1" => Ok(()),
            _ => Err("the coach is on or off: use 1 or 0".to_owned()),
        },
    },
];
