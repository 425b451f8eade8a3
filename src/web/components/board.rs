//! Drawing boards: the large one, whose tiles slide, and the small ones that come in hundreds.

use std::fmt::Write;

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::markup::{Attribute, div, element, text};
use super::use_store;
use crate::puzzle::{BLANK, Board, Move, Puzzle, Size};

/// The frame of any board, which fills the width of its parent.
fn frame(class: &'static str, role: &'static str, board: &Board, content: Html) -> Html {
    let (size, written) = (board.size(), board.to_string());
    let style = format!("--columns:{};--rows:{}", size.width(), size.height());
    let label = format!("Board {written}");
    let values = [class.into(), role.into(), style.into(), label.into(), written.into()].map(Some);
    let keys = &["class", "role", "style", "aria-label", "data-board"];
    element("div", keys, values.into(), vec![content])
}

/// A small board. `puzzle` marks the tiles that are at home, and `lit` is one to draw the eye to.
///
/// It is one picture of a few shapes, since a page of boards with an element for each tile takes a
/// browser too long to lay out. A cell is 100 units wide.
pub(crate) fn small_board(board: &Board, puzzle: Option<&Puzzle>, lit: Option<u8>) -> Html {
    let size = board.size();
    let puzzle = puzzle.filter(|puzzle| puzzle.size() == size);
    let (font, digit_width) = if size.cells() > 100 { (42, 26) } else { (54, 33) };
    let [width, height] = [size.width(), size.height()].map(|side| 100 * side + 18);
    // For each look: its tiles as a path, its digits, and the x and the y of each digit.
    let mut looks = <[[String; 4]; 3]>::default();
    for (cell, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != BLANK) {
        let home = puzzle.is_some_and(|puzzle| puzzle.home(tile) == cell);
        let [path, digits, xs, ys] = &mut looks[if lit == Some(tile) { 2 } else { home.into() }];
        let (x, y) = (100 * size.column(cell) + 59, 100 * size.row(cell) + 59);
        let number = tile.to_string();
        write!(path, "M{} {}h74v74h-74z", x - 37, y - 37).ok();
        for index in 0..number.len() {
            write!(xs, "{} ", x + index * digit_width - (number.len() - 1) * digit_width / 2).ok();
            write!(ys, "{} ", y + font * 36 / 100).ok();
        }
        *digits += &number;
    }
    let mut svg = format!(
        r#"<svg viewBox="0 0 {width} {height}" font-size="{font}" aria-hidden="true"><rect width="{width}" height="{height}" rx="20"/>"#
    );
    for (class, [path, digits, xs, ys]) in ["away", "home", "lit"].iter().zip(&looks) {
        if !path.is_empty() {
            let (xs, ys) = (xs.trim_end(), ys.trim_end());
            svg += &format!(
                r#"<path class="{class}" d="{path}"/><text x="{xs}" y="{ys}">{digits}</text>"#
            );
        }
    }
    frame("board", "img", board, Html::from_html_unchecked((svg + "</svg>").into()))
}

/// The large board of a page.
pub(crate) struct Hero<'a> {
    pub board: &'a Board,
    /// Marks the tiles that are at home, and prices the moves.
    pub puzzle: Option<&'a Puzzle>,
    /// Tiles to draw the eye to, each with its classes in `board.css`.
    pub marks: &'a [(u8, &'static str)],
    /// Whether pressing slides tiles. The arrow keys are then left for that, too.
    pub sliding: bool,
    /// The cell that is held down.
    pub pressed: Option<usize>,
    /// Makes each cell a button, and is told which was pressed.
    pub on_press: Option<Callback<usize>>,
}

impl Hero<'_> {
    /// Draws it.
    pub fn view(self) -> Html {
        let Self { board, puzzle, marks, sliding, pressed, on_press } = self;
        let size = board.size();
        let puzzle = puzzle.filter(|puzzle| puzzle.size() == size);
        // In order of number, so that each tile keeps its element and a move only changes a transform.
        let mut tiles = vec![Html::default(); size.cells()];
        for (cell, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != BLANK) {
            let (mut class, mut style) = ("tile".to_owned(), place(size, cell));
            let mut content = vec![text("span", "", &tile.to_string())];
            if let Some(puzzle) = puzzle {
                let home = puzzle.home(tile);
                class += if home == cell { " home" } else { "" };
                // Which part of a picture it shows.
                style +=
                    &format!(";--home-column:{};--home-row:{}", size.column(home), size.row(home));
                if puzzle.uniform_cost() != Some(1) {
                    content.push(text("span", "price", &format!("+{}", puzzle.cost(tile))));
                }
            }
            if let Some((_, mark)) = marks.iter().find(|&&(marked, _)| marked == tile) {
                class = format!("{class} {mark}");
            }
            let values = vec![Some(class.into()), Some(style.into())];
            tiles[usize::from(tile)] = element("div", &["class", "style"], values, content);
        }
        let role = if on_press.is_some() { "group" } else { "img" };
        // The key keeps the tiles of one size from sliding into another.
        let tray = html! {
            <div class="tray" key={size.to_string()}>
                {div("", tiles).flag("aria-hidden", true)}
                if let Some(on_press) = on_press {
                    <Cells board={board.clone()} {sliding} {pressed} {on_press} />
                }
            </div>
        };
        frame(if sliding { "board hero sliding" } else { "board hero" }, role, board, tray)
    }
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

/// The part of a [`Hero`] that concerns pressing.
#[derive(PartialEq, Properties)]
struct CellsProps {
    board: Board,
    sliding: bool,
    pressed: Option<usize>,
    on_press: Callback<usize>,
}

/// A clear button over each cell. They make one stop for Tab, and the arrow keys move among them
/// unless they are `sliding` tiles.
#[component]
fn Cells(CellsProps { board, sliding, pressed, on_press }: &CellsProps) -> Html {
    let size = board.size();
    let parent = use_node_ref();
    let current = use_store::<usize>();
    let stop = (*current.get()).min(size.cells() - 1);
    let onkeydown = {
        let (parent, sliding) = (parent.clone(), *sliding);
        move |event: KeyboardEvent| {
            let Some(direction) = arrow(&event).filter(|_| !sliding) else { return };
            event.prevent_default();
            let next = size.neighbour(stop, direction).unwrap_or(stop);
            let button = parent.get().and_then(|parent| parent.child_nodes().item(next as u32));
            if let Some(button) = button {
                button.unchecked_into::<HtmlElement>().focus().ok();
            }
        }
    };
    let cells = board.tiles().iter().enumerate().map(|(cell, &tile)| {
        let name = if tile == BLANK { "Blank".to_owned() } else { format!("Tile {tile}") };
        let label = format!("{name}, row {}, column {}", size.row(cell) + 1, size.column(cell) + 1);
        html! {
            <button type="button" class="cell" style={place(size, cell)} aria-label={label}
                data-cell={cell.to_string()}
                aria-pressed={(!sliding).then(|| (*pressed == Some(cell)).to_string())}
                tabindex={if cell == stop { "0" } else { "-1" }}
                onfocus={current.on(move |current, _| *current = cell)}
                onclick={on_press.reform(move |_| cell)} />
        }
    });
    html! { <div ref={parent} {onkeydown}>{for cells}</div> }
}
