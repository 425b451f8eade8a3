//! Reading whatever a program printed.
//!
//! Each finder takes its parts out of the [`lines`], so that the next has less to misread: first
//! [`boards`], which hardly occur by accident, then [`methods`], [`figures`] and [`moves`]. What is
//! left is prose, which gives boards their [`roles`] and may speak of [`solvability`]. Last, the parts
//! are grouped into [`answers`].

mod answers;
mod boards;
mod cells;
mod figures;
mod labels;
mod lines;
mod methods;
mod moves;
mod part;
mod roles;
mod settling;
mod solvability;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use super::answer::Answer;
use super::assignment::Assignment;
pub(super) use labels::is_label;
pub(crate) use part::Highlight;
use part::{Item, Part};

/// A text, and what was found in it.
pub(crate) struct Printout {
    /// Without its colour codes.
    pub text: String,
    parts: Vec<Part>,
    pub(super) answers: Vec<Answer>,
}

impl Printout {
    /// Reads a text.
    pub fn read(text: &str, assignment: &Assignment) -> Self {
        let text = lines::clean(text);
        let mut lines = lines::split(&text);
        let mut parts = boards::find(&mut lines, assignment.size());
        roles::assign(&lines, &mut parts);
        parts.extend(solvability::find(&lines));
        parts.extend(methods::find(&mut lines));
        parts.extend(figures::find(&mut lines));
        parts.extend(moves::find(&mut lines));
        // A method's name holds for the whole of its line.
        parts.sort_by_key(|it| (it.place.line, !matches!(it.item, Item::Method(_)), it.place));
        note_steps(&mut parts);
        methods::drop_menus(&mut parts);
        let answers = answers::group(&parts, assignment);
        Self { text, parts, answers }
    }

    /// Each recognised piece of the first so many lines, in order.
    pub fn highlights(&self, lines: u32) -> Vec<Highlight> {
        let parts = self.parts.iter().take_while(|part| part.place.line <= lines);
        let mut all: Vec<Highlight> = parts.flat_map(Part::highlights).collect();
        all.sort_by_key(|it| (it.line, it.span.start));
        all
    }
}

/// Tells each figure whether it shares its line with a single step.
fn note_steps(parts: &mut [Part]) {
    for line in parts.chunk_by_mut(|a, b| a.place.line == b.place.line) {
        let (mut boards, mut moves) = (0, 0);
        for part in line.iter() {
            match &part.item {
                Item::Board(..) => boards += 1,
                Item::Moves(list) => moves += list.len(),
                _ => {}
            }
        }
        for part in line {
            if let Item::Figure(figure) = &mut part.item {
                figure.is_beside_step = boards.max(moves) == 1;
            }
        }
    }
}
