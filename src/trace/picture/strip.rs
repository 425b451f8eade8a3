//! A board, or a solution as rows of boards, as SVG in the colours of the tree.

use super::look::{Look, MUTED};
use super::svg::opening;
use crate::job::Task;
use crate::notation::{counted, grouped};
use crate::puzzle::{BLANK, Board, Move};
use crate::report::{replay, xml};

/// The most boards that are drawn of one solution, and the most cells of all of them.
const MOST_BOARDS: usize = 100;
const MOST_CELLS: usize = 2500;
/// In pixels: the widest row of boards, a cell, a tray's rim, and the space around a tray.
const WIDTH: usize = 760;
const CELL: usize = 28;
const RIM: usize = 3;
const GAP: usize = 10;
/// The height of a line of text.
const LINE: usize = 18;

/// A task's start, and the board after each of some legal moves, above that move and the cost so far.
pub(crate) fn strip(task: &Task, moves: &[Move]) -> String {
    let (puzzle, size) = (task.puzzle(), task.start().size());
    let steps = replay(task, moves).take(MOST_BOARDS.min(MOST_CELLS / size.cells()) - 1);
    let steps =
        steps.map(|(it, board)| (board, format!("{}, g={}", it.direction.letter(), it.total)));
    let start = (task.start().clone(), if moves.is_empty() { "" } else { "Start" }.to_owned());
    let boards: Vec<(Board, String)> = [start].into_iter().chain(steps).collect();
    let left_out = moves.len() + 1 - boards.len();

    let across = size.width() * CELL + 2 * RIM + GAP;
    let down = size.height() * CELL + 2 * RIM + GAP + if moves.is_empty() { 0 } else { LINE };
    let columns = (WIDTH / across).clamp(1, boards.len());
    let width = columns * across + GAP;
    let height = boards.len().div_ceil(columns) * down + GAP + if left_out > 0 { LINE } else { 0 };
    let title = match moves.len() {
        0 => task.start().to_string(),
        length => format!("{} from {}", counted(length, "move"), task.start()),
    };
    let mut svg = opening(&title, width, height);
    for (index, (board, caption)) in boards.iter().enumerate() {
        let (x, y) = (GAP + index % columns * across, GAP + index / columns * down);
        let look = if puzzle.is_goal(board) { Look::Solution } else { Look::Closed };
        let tray = tray(board, look, |tile| puzzle.face(tile));
        svg += &format!(
            "<g class=\"board\" transform=\"translate({x} {y})\">{tray}<text x=\"{}\" y=\"{}\">{caption}</text></g>\n",
            (across - GAP) / 2,
            down - GAP - 3
        );
    }
    if left_out > 0 {
        let (x, y, more) = (width / 2, height - GAP, grouped(left_out));
        svg += &format!("<text x=\"{x}\" y=\"{y}\" fill=\"#{MUTED}\">and {more} more</text>\n");
    }
    svg + "</svg>\n"
}

/// One board, from its top left corner, with a `face` on each tile.
fn tray(board: &Board, look: Look, face: impl Fn(u8) -> String) -> String {
    let (size, [_, tray, colour]) = (board.size(), look.colours());
    let [width, height] = [size.width(), size.height()].map(|cells| cells * CELL + 2 * RIM);
    let mut svg = format!(r##"<rect width="{width}" height="{height}" rx="6" fill="#{tray}"/>"##);
    for (cell, &tile) in board.tiles().iter().enumerate().filter(|(_, tile)| **tile != BLANK) {
        let [x, y] = [size.column(cell), size.row(cell)].map(|place| RIM + place * CELL + 1);
        let side = CELL - 2;
        svg += &format!(
            r##"<rect x="{x}" y="{y}" width="{side}" height="{side}" rx="3" fill="#{colour}"/><text x="{}" y="{}" font-weight="bold">{}</text>"##,
            x + side / 2,
            y + side / 2 + 5,
            xml(&face(tile))
        );
    }
    svg
}
