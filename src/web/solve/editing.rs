//! The stage while a board is made: tapped in on a keypad, or changed by swapping tiles.

use yew::prelude::*;

use super::play::Entry;
use super::stage::Scene;
use crate::puzzle::{BLANK, Board};
use crate::web::app::Action;
use crate::web::components::Icon;
use crate::web::components::markup::{Attribute, button, div, spoken, text};

/// A keypad for more cells would push the board out of view.
const MOST_KEYS: usize = 36;

/// Something done to a draft.
#[derive(Clone, Copy)]
enum Stroke {
    /// A tile's key.
    Key(u8),
    Back,
    /// Forgets the entry, and shows the link's board again.
    Clear,
    /// A press on a cell of the board.
    Cell(usize),
}

/// The making of one board.
#[derive(Clone, PartialEq)]
pub(super) struct Draft {
    /// The link's board, which an entry replaces only once it is complete.
    pub start: Board,
    pub entry: Entry,
    /// The cell that waits for another to swap with.
    held: Option<usize>,
}

impl Draft {
    /// A draft of the link's board, with nothing done.
    pub fn of(start: &Board) -> Self {
        Self { start: start.clone(), entry: Entry { board: start.clone(), filled: 0 }, held: None }
    }

    /// The draft once the link has another board. A whole entry stays whole if that was only mended.
    pub fn moved_to(self, start: &Board) -> Self {
        let changed = self.start.tiles().iter().zip(start.tiles()).filter(|(a, b)| a != b).count();
        match (self.start.size() == start.size(), changed) {
            (true, 0) => self,
            (true, 2) if self.entry.is_complete() => {
                Self { entry: Entry { board: start.clone(), ..self.entry }, ..Self::of(start) }
            }
            _ => Self::of(start),
        }
    }

    /// The draft after a stroke. During an entry, a press on a cell goes back to it.
    fn after(self, stroke: Stroke) -> Self {
        let Self { start, mut entry, held } = self;
        match (stroke, held) {
            (Stroke::Key(tile), _) => entry = entry.with(tile),
            (Stroke::Back, _) => entry = entry.back(),
            (Stroke::Clear, _) => return Self::of(&start),
            (Stroke::Cell(cell), _) if entry.is_partial() => entry.filled = entry.filled.min(cell),
            (Stroke::Cell(cell), None) => return Self { start, entry, held: Some(cell) },
            (Stroke::Cell(cell), Some(other)) => {
                entry.board.swap(cell, other);
                return Self { start: entry.board.clone(), entry, held: None };
            }
        }
        match entry.filled {
            0 => Self::of(&start),
            _ if entry.is_complete() => Self { start: entry.board.clone(), entry, held: None },
            _ => Self { start, entry, held: None },
        }
    }
}

/// The action that makes a board the start.
pub(super) fn start_from(board: Board) -> Action {
    Action::edit(|link| link.experiment.starts = vec![board.into()])
}

/// The scene of a draft. `keep` is given each new state of it.
pub(super) fn scene(
    draft: &Draft,
    solvable: bool,
    keep: Callback<Draft>,
    act: &Callback<Action>,
) -> Scene {
    let Draft { entry, held, .. } = draft;
    let (size, tiles, partial) = (entry.board.size(), entry.board.tiles(), entry.is_partial());
    let on_stroke = {
        let (draft, act) = (draft.clone(), act.clone());
        keep.reform(move |stroke| {
            let next = draft.clone().after(stroke);
            if next.start != draft.start {
                act.emit(start_from(next.start.clone()));
            }
            next
        })
    };
    let has_keypad = size.cells() <= MOST_KEYS;
    let words = match held {
        Some(_) => "Now press the place to swap it with.".to_owned(),
        None if partial => {
            let (row, column) = (size.row(entry.filled) + 1, size.column(entry.filled) + 1);
            format!("What is at row {row}, column {column}?")
        }
        None if !solvable => {
            "Unsolvable. Check the entry, or swap the two marked tiles.".to_owned()
        }
        None if entry.is_complete() => {
            "That is all. Press Solve, or two tiles to swap them.".to_owned()
        }
        None if has_keypad => {
            "Tap in your puzzle by rows, type it under Board, or swap two tiles.".to_owned()
        }
        None => "Press two tiles to swap them, or type in the Board box.".to_owned(),
    };
    let keys = (1..size.cells()).map(|tile| tile as u8).chain([BLANK]).map(|tile| {
        let label = if tile == BLANK { text("small", "", "Blank") } else { tile.into() };
        button("button", label, on_stroke.reform(move |_| Stroke::Key(tile)))
            .flag("aria-disabled", entry.has(tile))
    });
    let tool = |icon: Icon, label, stroke| {
        icon.button(label, entry.filled > 0, on_stroke.reform(move |()| stroke))
    };
    let keypad = has_keypad.then(|| {
        let mut keys: Vec<Html> = keys.collect();
        keys.push(tool(Icon::Erase, "Take back the last tile", Stroke::Back));
        keys.push(tool(Icon::Cross, "Start the entry again", Stroke::Clear));
        div("keypad", keys).with("role", "group").with("aria-label", "Keypad")
    });
    let under =
        div("editing", vec![spoken("status", "advice", &words), keypad.unwrap_or_default()]);
    let waiting = if partial { &tiles[entry.filled..] } else { &[] };
    let marks = waiting.iter().map(|&tile| (tile, "waiting"));
    Scene {
        marks: marks.chain(held.map(|cell| (tiles[cell], "lit"))).collect(),
        pressed: held.or(partial.then_some(entry.filled)),
        on_press: Some(on_stroke.reform(Stroke::Cell)),
        under,
        ..Scene::of(entry.board.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::Stroke::*;
    use super::*;

    fn start_after(strokes: &[Stroke]) -> String {
        let draft = Draft::of(&"1 2/3 0".parse().unwrap());
        strokes.iter().fold(draft, |draft, &stroke| draft.after(stroke)).start.to_string()
    }

    #[test]
    fn only_a_whole_entry_or_a_swap_changes_the_start() {
        assert_eq!(start_after(&[Key(3), Key(0)]), "1 2/3 0");
        assert_eq!(start_after(&[Key(3), Key(0), Key(1)]), "3 0/1 2");
        assert_eq!(start_after(&[Key(3), Key(0), Cell(1), Key(2), Key(1)]), "3 2/1 0");
        assert_eq!(start_after(&[Key(3), Back, Cell(0), Cell(1)]), "2 1/3 0");
    }
}
