//! An entry of a chosen pattern's table, in words: the moves that it counts.

use super::pattern::ChosenPattern;
use crate::notation::{counted, grouped, join};
use crate::puzzle::Move;

/// What a pattern's table holds for one board.
pub(super) struct Entry {
    /// Each with the tile that makes it. `None` if the table has rounded the entry down.
    pub moves: Option<Vec<(u8, Move)>>,
    /// How many entries the table has.
    among: u64,
}

/// Moves as arrows, which point the way that the tile slides.
pub(super) fn arrows(moves: impl Iterator<Item = Move>) -> String {
    moves.map(|direction| ['↑', '↓', '←', '→'][direction as usize]).collect()
}

impl Entry {
    /// Looks a board up.
    pub fn new(pattern: &ChosenPattern, tiles: &[u8]) -> Self {
        Self { moves: pattern.way_home(tiles), among: pattern.entries() }
    }

    /// What it stands for.
    pub fn account(&self) -> String {
        let meaning = match self.moves.as_deref() {
            None => "It is rounded down to fit in a byte.".to_owned(),
            Some([]) => "They are all home, with nothing in the blank's way.".to_owned(),
            Some(moves) => {
                let runs = moves.chunk_by(|(tile, _), (next, _)| tile == next).map(|run| {
                    format!("{}{}", run[0].0, arrows(run.iter().map(|&(_, direction)| direction)))
                });
                format!("It counts {}: {}.", counted(moves.len(), "move"), join(runs, " "))
            }
        };
        let among = grouped(self.among);
        format!("The places of these tiles and the blank pick one of {among} entries. {meaning}")
    }
}
