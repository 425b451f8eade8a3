//! For teachers: making boards for an exercise, and marking the answers to it.

mod depth;
mod generate;
mod move_list;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod verify;

pub(crate) use generate::{Generator, Kind, Recipe, board_list, exercise_file};
pub(crate) use verify::Verdict;
