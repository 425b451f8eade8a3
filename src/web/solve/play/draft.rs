//! The making of a board: entered tile by tile, or changed by swapping.

use super::entry::Entry;
use super::typist::Typist;
use crate::puzzle::{BLANK, Board};

/// A keypad for more cells would push the board out of view.
const MOST_KEYS: usize = 36;

/// Something done to a draft.
#[derive(Clone, Copy)]
pub(crate) enum Stroke {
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
pub(crate) struct Draft {
    /// The link's board, which an entry replaces only once it is complete.
    pub start: Board,
    pub entry: Entry,
    /// The cell that waits for another tile.
    pub held: Option<usize>,
    typist: Typist,
    /// The tile that was just given a second time.
    repeated: Option<u8>,
}

impl Draft {
    /// A draft of the link's board, with nothing done.
    pub fn of(start: &Board) -> Self {
        Self::new(start.clone(), Entry { board: start.clone(), filled: 0 }, None)
    }

    /// It as text, for [`Self::resumed`].
    pub fn saved(&self) -> String {
        format!("{}\n{}\n{}", self.start, self.entry.filled, self.entry.board)
    }

    /// The draft of a [saved](Self::saved) text, if that was of this board.
    pub fn resumed(start: &Board, saved: &str) -> Option<Self> {
        let (filled, board) = saved.strip_prefix(&format!("{start}\n"))?.split_once('\n')?;
        let entry = Entry { board: board.parse().ok()?, filled: filled.parse().ok()? };
        let fits = entry.board.size() == start.size() && entry.filled <= start.size().cells();
        fits.then(|| Self::new(start.clone(), entry, None))
    }

    fn new(start: Board, entry: Entry, held: Option<usize>) -> Self {
        Self { start, entry, held, typist: Typist::default(), repeated: None }
    }

    /// The draft, if it is still of use now that the link has this board. A whole entry stays whole
    /// if the board was only mended.
    pub fn moved_to(self, start: &Board) -> Option<Self> {
        let changed = self.start.tiles().iter().zip(start.tiles()).filter(|(a, b)| a != b).count();
        match (self.start.size() == start.size(), changed) {
            (true, 0) => Some(self),
            (true, 2) if self.entry.is_complete() => {
                Some(Self::new(start.clone(), Entry { board: start.clone(), ..self.entry }, None))
            }
            _ => None,
        }
    }

    /// The draft after a stroke.
    pub fn after(self, stroke: Stroke) -> Self {
        let Self { start, mut entry, held, typist, .. } = self;
        match (stroke, held) {
            (Stroke::Key(_), _) if let Some(digit) = typist.begun => {
                return Self::new(start, entry, held).after(Stroke::Key(digit)).after(stroke);
            }
            (Stroke::Key(tile), None) if entry.is_partial() && entry.has(tile) => {
                return Self { repeated: Some(tile), ..Self::new(start, entry, None) };
            }
            (Stroke::Key(tile), None) => entry = entry.with(tile),
            (Stroke::Key(tile), Some(cell)) => {
                entry.board.swap(cell, entry.cell_of(tile).unwrap_or(cell));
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
    pub fn typing(self, key: &str) -> (Self, bool) {
        if key == "Backspace" || key == "Escape" && self.held.is_some() {
            return (self.after(Stroke::Back), true);
        }
        let mut typist = self.typist;
        let tiles = typist.hear(key, self.start.size().cells());
        let draft = Self { typist: Typist::default(), ..self };
        let draft = tiles.iter().flatten().fold(draft, |it, &tile| it.after(Stroke::Key(tile)));
        (Self { typist, ..draft }, tiles.is_some())
    }

    /// Whether the board is small enough for a keypad.
    pub fn has_keypad(&self) -> bool {
        self.start.size().cells() <= MOST_KEYS
    }

    /// What to do next.
    pub fn prompt(&self, solvable: bool) -> String {
        let Self { entry, held, typist, repeated, .. } = self;
        let size = entry.board.size();
        let place = |cell| format!("row {}, column {}", size.row(cell) + 1, size.column(cell) + 1);
        if let Some(digit) = typist.begun.filter(|_| held.is_some() || !entry.is_complete()) {
            return format!("{digit}… Type its second digit, or a space.");
        }
        let words = match held {
            Some(_) if self.has_keypad() => "Press the number that belongs here, or its tile.",
            Some(_) => "Now press the place to swap it with.",
            None if entry.is_partial() => {
                let slip = repeated.and_then(|tile| {
                    let name =
                        if tile == BLANK { "The blank".to_owned() } else { tile.to_string() };
                    Some(format!("{name} is at {} already. ", place(entry.cell_of(tile)?)))
                });
                return format!("{}What is at {}?", slip.unwrap_or_default(), place(entry.filled));
            }
            None if !solvable => "Unsolvable. Check the entry, or swap the two marked tiles.",
            None if entry.is_complete() => "That is all. Press Solve, or two tiles to swap them.",
            None if self.has_keypad() => "Tap or type your puzzle in by rows, or swap two tiles.",
            None => "Press two tiles to swap them, or type in the Board box.",
        };
        words.to_owned()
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
    fn a_repeated_tile_is_pointed_out_and_a_typed_digit_is_not_lost_to_the_keypad() {
        let draft = Draft::of(&"1 2 3 4/5 6 7 8/9 10 11 0".parse().unwrap());
        let draft = ["5", "2", "2", " "].iter().fold(draft, |draft, key| draft.typing(key).0);
        assert!(draft.prompt(true).starts_with("2 is at row 1, column 2 already."));
        let entry = draft.typing("1").0.after(Key(7)).entry;
        assert_eq!(entry.board.tiles()[..entry.filled], [5, 2, 1, 7]);
    }

    #[test]
    fn a_saved_entry_comes_back_only_to_its_own_board() {
        let start = "1 2/3 0".parse().unwrap();
        let draft = Draft::of(&start).after(Key(3));
        assert!(Draft::resumed(&start, &draft.saved()) == Some(draft.clone()));
        assert!(Draft::resumed(&"1 2/0 3".parse().unwrap(), &draft.saved()).is_none());
    }

    #[test]
    fn backspace_takes_back_a_lone_digit_before_any_tile() {
        let draft = Draft::of(&"1 2 3 4/5 6 7 8/9 10 11 0".parse().unwrap());
        let keys = ["5", "7", "1", "Backspace", "Backspace", "1", "1"];
        let entry = keys.iter().fold(draft, |draft, key| draft.typing(key).0).entry;
        assert_eq!(entry.board.tiles()[..entry.filled], [5, 11]);
    }
}
