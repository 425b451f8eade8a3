//! The [`lines`] of a puzzle, as the placer's work on one tile after another.

use crate::puzzle::{Puzzle, Shuffler};
use crate::search::lines::{Line, lines};

/// The putting home of one more tile, or of the last three. Its cells are never disturbed again.
#[derive(Clone, Debug)]
pub(super) enum Stage {
    /// Walk this cell's tile to it.
    Walk { home: u8 },
    /// Walk a line's last tile into its `window`, and turn it in together with the tile `before` it.
    Turn { before: u8, home: u8, window: Vec<u8> },
    /// Rotate the last square.
    Finish { window: Vec<u8> },
}

/// Plans the stages, leaving to `dice` the choices that are equally good.
pub(super) fn plan(puzzle: &Puzzle, dice: &mut Shuffler) -> Vec<Stage> {
    let ((lines, square), mut stages) = (lines(puzzle, || dice.below(2) == 1), Vec::new());
    for Line { homes, window, .. } in lines {
        stages.extend(homes[..homes.len() - 1].iter().map(|&home| Stage::Walk { home }));
        stages.push(Stage::Turn { before: window[0], home: window[1], window });
    }
    stages.push(Stage::Finish { window: square });
    stages
}
