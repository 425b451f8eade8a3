//! Drawing boards: the large one, whose tiles slide, and the small ones that come in hundreds.

use std::fmt::Write;

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;
use yew_autoprops::autoprops;

use crate::puzzle::{BLANK, Board, Move, Puzzle, Size};

/// The frame of any board, which fills the width of its parent.
fn frame(class: &'static str, role: &'static str, board: &Board, content: Html) -> Html {
    let (size, written) = (board.size(), board.to_string());
    let style = format!("--columns:{};--rows:{}", size.width(), size.height());
    html! {
        <div {class} {role} {style} aria-label={format!("Board {written}")} data-board={written.clone()}>
            {content}
        </div>
    }
}

/// A small board. `puzzle` marks the tiles that are at home, and `lit` is one to draw the eye to.
///
/// It is one picture of a few shapes, since a page of boards with an element for each tile takes a
/// browser too long to lay out. A cell is 100 units wide.
pub(crate) fn small_board(board: &Board, puzzle: Option<&Puzzle>, lit: Option<u8>) -> Html {
    let size = board.size();
    let puzzle = puzzle.filter(|puzzle| puzzle.size() == size);
    let (font, digit_width) = if size.cells() > 100 { (42, 26) } else { (54, 33) };
    let [width, height] = [size.width(), size.height()].map(|side| (100 * side + 18).to_string());
    // For each look: its tiles as a path, its digits, and the x and the y of each digit.
    let mut looks = <[[String; 4]; 3]>::default();
    for (cell, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != BLANK) {
        let home = puzzle.is_some_and(|puzzle| puzzle.belongs(tile, cell));
        let [path, digits, xs, ys] = &mut looks[if lit == Some(tile) { 2 } else { home.into() }];
        let (x, y) = (100 * size.column(cell) + 59, 100 * size.row(cell) + 59);
        let number = face(puzzle, tile);
        let letters = number.chars().count();
        write!(path, "M{} {}h74v74h-74z", x - 37, y - 37).ok();
        for index in 0..letters {
            write!(xs, "{} ", x + index * digit_width - (letters - 1) * digit_width / 2).ok();
            write!(ys, "{} ", y + font * 36 / 100).ok();
        }
        *digits += &number;
    }
    let looks = ["away", "home", "lit"].into_iter().zip(looks);
    let picture = html! {
        <svg viewBox={format!("0 0 {width} {height}")} font-size={font.to_string()} aria-hidden="true">
            <rect {width} {height} rx="20" />
            for (class, [d, digits, xs, ys]) in looks.filter(|(_, [path, ..])| !path.is_empty()) {
                <path {class} {d} />
                <text x={xs.trim_end().to_owned()} y={ys.trim_end().to_owned()}>{digits}</text>
            }
        </svg>
    };
    frame("board", "img", board, picture)
}

/// Draws the large board. Its buttons make one stop for Tab, and the arrow keys move among them.
#[autoprops]
#[component]
pub(crate) fn LargeBoard(
    board: &Board,
    /// Marks the tiles that are at home, and prices the moves.
    puzzle: &Option<Puzzle>,
    /// Tiles to draw the eye to, each with its classes in `board.css`.
    #[prop_or_default]
    marks: &Vec<(u8, &'static str)>,
    /// Whether pressing slides tiles. The arrow keys are then left for that, too.
    #[prop_or_default]
    sliding: bool,
    /// The cell that is held down.
    #[prop_or_default]
    pressed: Option<usize>,
    /// Puts a clear button over each cell, and is told which was pressed.
    on_press: &Option<Callback<usize>>,
) -> Html {
    let (size, cells, focused) = (board.size(), use_node_ref(), use_state_eq(|| 0));
    let stop = (*focused).min(size.cells() - 1);
    let onkeydown = {
        let (cells, focused) = (cells.clone(), focused.clone());
        move |event: KeyboardEvent| {
            let Some(direction) = arrow(&event).filter(|_| !sliding) else { return };
            event.prevent_default();
            let next = size.neighbour((*focused).min(size.cells() - 1), direction);
            let button = next.and_then(|next| cells.get()?.child_nodes().item(next as u32));
            button.and_then(|button| button.unchecked_into::<HtmlElement>().focus().ok());
        }
    };
    let button = |cell: usize, on_press: &Callback<usize>| {
        let (tile, focused) = (board.tiles()[cell], focused.clone());
        let name = if tile == BLANK {
            "Blank".to_owned()
        } else {
            format!("Tile {}", face(puzzle.as_ref().filter(|it| it.size() == size), tile))
        };
        let label = format!("{name}, row {}, column {}", size.row(cell) + 1, size.column(cell) + 1);
        html! {
            <button class="cell" style={place(size, cell)} aria-label={label} data-cell={cell.to_string()}
                aria-pressed={(!sliding).then(|| (pressed == Some(cell)).to_string())}
                tabindex={if cell == stop { "0" } else { "-1" }}
                onfocus={move |_| focused.set(cell)} onclick={on_press.reform(move |_| cell)} />
        }
    };
    // In order of number, so that each tile keeps its element and a move only changes a transform.
    let mut tiled: Vec<usize> = (0..size.cells()).filter(|&cell| cell != board.blank()).collect();
    tiled.sort_by_key(|&cell| board.tiles()[cell]);
    // The key keeps the tiles of one size from sliding into another.
    let tray = html! {
        <div class="tray" key={size.to_string()}>
            <div aria-hidden="true">{for tiled.into_iter().map(|cell| tile(cell, board, puzzle, marks))}</div>
            if let Some(on_press) = on_press {
                <div ref={cells} {onkeydown}>{for (0..size.cells()).map(|it| button(it, on_press))}</div>
            }
        </div>
    };
    let role = if on_press.is_some() { "group" } else { "img" };
    frame(if sliding { "board hero sliding" } else { "board hero" }, role, board, tray)
}

/// The tile on a cell of the large board.
fn tile(cell: usize, board: &Board, puzzle: &Option<Puzzle>, marks: &[(u8, &'static str)]) -> Html {
    let (size, tile) = (board.size(), board.tiles()[cell]);
    let puzzle = puzzle.as_ref().filter(|puzzle| puzzle.size() == size);
    let style = format!(
        "{};{}",
        place(size, cell),
        puzzle.map(|it| picture_part(it, tile)).unwrap_or_default()
    );
    let mark: Classes = marks.iter().filter(|it| it.0 == tile).map(|&(_, mark)| mark).collect();
    html! {
        <div class={classes!("tile", puzzle.is_some_and(|it| it.belongs(tile, cell)).then_some("home"), mark)} {style}>
            <span>{face(puzzle, tile)}</span>
            if let Some(priced) = puzzle.filter(|puzzle| puzzle.uniform_cost() != Some(1)) {
                <span class="price">{format!("+{}", priced.cost(tile))}</span>
            }
        </div>
    }
}

/// The style that says which part of a picture a tile shows.
pub(crate) fn picture_part(puzzle: &Puzzle, tile: u8) -> String {
    let (size, home) = (puzzle.size(), puzzle.home(tile));
    format!("--home-column:{};--home-row:{}", size.column(home), size.row(home))
}

/// What a tile shows: its number, unless its puzzle says otherwise.
fn face(puzzle: Option<&Puzzle>, tile: u8) -> String {
    puzzle.map_or_else(|| tile.to_string(), |puzzle| puzzle.face(tile))
}

/// The style that puts something on a cell.
fn place(size: Size, cell: usize) -> String {
    format!("--column:{};--row:{}", size.column(cell), size.row(cell))
}

/// The direction that an arrow key points in.
pub(crate) fn arrow(event: &KeyboardEvent) -> Option<Move> {
    let keys = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
    keys.iter().position(|&key| key == event.key()).map(|index| Move::ALL[index])
}
