//! For teachers: making boards for an exercise.

mod depth;
mod effort;
mod files;
mod generate;
mod recipe;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub(crate) use effort::{Effort, PopRange};
pub(crate) use files::{board_list, exercise_file, seed_comment, student_comments};
pub(crate) use generate::Generator;
pub use recipe::BoardKind;
pub(crate) use recipe::Recipe;
