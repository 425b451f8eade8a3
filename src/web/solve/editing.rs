//! The stage while a board is made: tapped in on a keypad, typed, or changed by swapping tiles.

use yew::prelude::*;

use super::play::{Entry, Typist};
use super::stage::Scene;
use crate::puzzle::{BLANK, Board};
use crate::web::app::{Action, storage};
use crate::web::components::markup::{Attribute, button, div, spoken, text};
use crate::web::components::{Icon, Store};

/// A keypad for more cells would push the board out of view.
const MOST_KEYS: usize = 36;

/// Where the latest entry is kept, so that it outlives a reload or a look at another mode or page.
const SAVED_ENTRY: &str = "slidelab-entry";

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
    /// The cell that waits for another tile.
    held: Option<usize>,
    typist: Typist,
}

impl Draft {
    /// A draft of the link's board, with nothing done.
    pub fn of(start: &Board) -> Self {
        Self::new(start.clone(), Entry { board: start.clone(), filled: 0 }, None)
    }

    /// A draft of the link's board, with any entry that was left on it.
    pub fn recalled(start: &Board) -> Self {
        let saved = storage::read(SAVED_ENTRY).unwrap_or_default();
        let entry = saved.strip_prefix(&format!("{start}\n")).and_then(Entry::resume);
        entry.map_or_else(|| Self::of(start), |entry| Self::new(start.clone(), entry, None))
    }

    fn new(start: Board, entry: Entry, held: Option<usize>) -> Self {
        Self { start, entry, held, typist: Typist::default() }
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

    /// The draft after a stroke.
    fn after(self, stroke: Stroke) -> Self {
        let Self { start, mut entry, held, typist } = self;
        match (stroke, held) {
            (Stroke::Key(tile), None) => entry = entry.with(tile),
            (Stroke::Key(tile), Some(cell)) => {
                let other = entry.board.tiles().iter().position(|&other| other == tile);
                entry.board.swap(cell, other.unwrap_or(cell));
            }
            (Stroke::Back, _) if held.is_some() || typist.begun.is_some() => {}
            (Stroke::Back, _) if entry.filled > 1 => entry = entry.back(),
            (Stroke::Back | Stroke::Clear, _) => return Self::of(&start),
            // A cell that is yet to be entered has no tile to swap.
            (Stroke::Cell(cell), _) if entry.is_partial() && cell >= entry.filled => {}
            (Stroke::Cell(cell), None) => return Self::new(start, entry, Some(cell)),
            (Stroke::Cell(cell), Some(other)) => entry.board.swap(cell, other),
        }
        Self::new(if entry.is_partial() { start } else { entry.board.clone() }, entry, None)
    }

    /// The draft after a key of the keyboard, and whether it had a use for that key.
    fn typing(self, key: &str) -> (Self, bool) {
        if key == "Backspace" {
            return (self.after(Stroke::Back), true);
        }
        let mut typist = self.typist;
        let tiles = typist.hear(key, self.start.size().cells());
        let draft =
            tiles.iter().flatten().fold(self, |draft, &tile| draft.after(Stroke::Key(tile)));
        (Self { typist, ..draft }, tiles.is_some())
    }
}

/// The action that makes a board the start.
pub(super) fn start_from(board: Board) -> Action {
    Action::edit(|link| link.experiment.starts = vec![board.into()])
}

/// A callback that changes the `kept` draft, and makes any new board of it the start.
fn changer<In>(
    kept: &Store<Option<Draft>>,
    act: &Callback<Action>,
    change: impl Fn(Draft, In) -> Draft + 'static,
) -> Callback<In> {
    let (kept, act) = (kept.clone(), act.clone());
    Callback::from(move |input| {
        let Some(draft) = kept.get().clone() else { return };
        let next = change(draft.clone(), input);
        if next.start != draft.start {
            act.emit(start_from(next.start.clone()));
        }
        storage::write(SAVED_ENTRY, &format!("{}\n{}", next.start, next.entry.saved()));
        kept.set(Some(next));
    })
}

/// The scene of a draft, whose next states go to `kept`.
pub(super) fn scene(
    draft: &Draft,
    solvable: bool,
    kept: &Store<Option<Draft>>,
    act: &Callback<Action>,
) -> Scene {
    let Draft { entry, held, typist, .. } = draft;
    let (size, tiles, partial) = (entry.board.size(), entry.board.tiles(), entry.is_partial());
    let on_stroke = changer(kept, act, Draft::after);
    let on_key = changer(kept, act, |draft, event: KeyboardEvent| {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return draft;
        }
        let (draft, is_used) = draft.typing(&event.key());
        if is_used {
            event.prevent_default();
        }
        draft
    });
    let has_keypad = size.cells() <= MOST_KEYS;
    let words = match held {
        Some(_) if has_keypad => "Press the number that belongs here, or its tile.".to_owned(),
        Some(_) => "Now press the place to swap it with.".to_owned(),
        None if let Some(digit) = typist.begun.filter(|_| !entry.is_complete()) => {
            format!("{digit}… Type its second digit, or a space.")
        }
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
        None if has_keypad => "Tap or type your puzzle in by rows, or swap two tiles.".to_owned(),
        None => "Press two tiles to swap them, or type in the Board box.".to_owned(),
    };
    let keys = (1..size.cells()).map(|tile| tile as u8).chain([BLANK]).map(|tile| {
        let label = if tile == BLANK { text("small", "", "Blank") } else { tile.into() };
        button("button", label, on_stroke.reform(move |_| Stroke::Key(tile)))
            .flag("aria-disabled", held.is_none() && entry.has(tile))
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
        on_key: has_keypad.then_some(on_key),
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
        assert_eq!(start_after(&[Cell(0), Key(3)]), "3 2/1 0");
    }

    #[test]
    fn mending_one_cell_keeps_the_rest_of_an_entry() {
        let draft = Draft::of(&"1 2 3/4 5 0".parse().unwrap());
        let entered = |strokes: &[Stroke]| {
            let strokes = [Key(5), Key(4), Key(3)].iter().chain(strokes);
            let Draft { entry, start, .. } =
                strokes.fold(draft.clone(), |it, &next| it.after(next));
            assert_eq!(start, draft.start);
            entry.board.tiles()[..entry.filled].to_vec()
        };
        assert_eq!(entered(&[Cell(0), Key(1)]), [1, 4, 3]);
        assert_eq!(entered(&[Cell(0), Key(3)]), [3, 4, 5]);
        assert_eq!(entered(&[Cell(0), Cell(1), Key(2)]), [4, 5, 3, 2]);
        assert_eq!(entered(&[Cell(0), Cell(4), Key(2)]), [5, 4, 3, 2]);
    }

    #[test]
    fn backspace_takes_back_a_lone_digit_before_any_tile() {
        let draft = Draft::of(&"1 2 3 4/5 6 7 8/9 10 11 0".parse().unwrap());
        let keys = ["5", "7", "1", "Backspace", "Backspace", "1", "1"];
        let entry = keys.iter().fold(draft, |draft, key| draft.typing(key).0).entry;
        assert_eq!(entry.board.tiles()[..entry.filled], [5, 11]);
    }
}
