//! The one component that draws every board, large or tiny.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::puzzle::{BLANK, Board, Move, Puzzle, Size};

/// What a board shows, and whether its cells can be pressed.
#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub board: Board,
    /// Marks the tiles that are at home, and prices the moves of a hero board.
    #[prop_or_default]
    pub puzzle: Option<Puzzle>,
    /// The large board of a page, whose tiles slide.
    #[prop_or_default]
    pub hero: bool,
    /// A tile to draw the eye to, such as the one that moved last.
    #[prop_or_default]
    pub lit: Option<u8>,
    /// Further tiles to draw the eye to, each with its classes in `board.css`.
    #[prop_or_default]
    pub marks: Vec<(u8, &'static str)>,
    /// Whether pressing slides tiles. The arrow keys are then left for that, too.
    #[prop_or_default]
    pub sliding: bool,
    /// The cell that is held down.
    #[prop_or_default]
    pub pressed: Option<usize>,
    /// Makes each cell a button, and is told which was pressed.
    #[prop_or_default]
    pub on_press: Option<Callback<usize>>,
}

/// Draws a board at the width of its parent.
#[component]
pub(crate) fn BoardView(props: &Props) -> Html {
    let Props { board, puzzle, hero, lit, marks, sliding, pressed, on_press } = props;
    let size = board.size();
    let puzzle = puzzle.as_ref().filter(|puzzle| puzzle.size() == size);
    let priced = puzzle.filter(|puzzle| *hero && puzzle.uniform_cost() != Some(1));
    // In order of number, so that each tile keeps its element and a move only changes a transform.
    let mut tiles: Vec<(u8, usize)> = board.tiles().iter().copied().zip(0..).collect();
    tiles.sort_unstable();
    let tiles = tiles.into_iter().filter(|&(tile, _)| tile != BLANK).map(|(tile, cell)| {
        let home = puzzle.is_some_and(|puzzle| puzzle.home(tile) == cell);
        let mark = marks.iter().find(|&&(marked, _)| marked == tile).map(|&(_, mark)| mark);
        let mark = mark.or((*lit == Some(tile)).then_some("lit"));
        let class = classes!("tile", home.then_some("home"), mark);
        let mut style = place(size, cell);
        // Which part of a picture it shows.
        if let Some(home) = puzzle.filter(|_| *hero).map(|puzzle| puzzle.home(tile)) {
            style += &format!(";--home-column:{};--home-row:{}", size.column(home), size.row(home));
        }
        html! {
            <div {class} {style}>
                if *hero { <span>{tile}</span> } else { {tile} }
                if let Some(puzzle) = priced {
                    <span class="price">{format!("+{}", puzzle.cost(tile))}</span>
                }
            </div>
        }
    });
    let class = classes!(
        "board",
        hero.then_some("hero"),
        (size.cells() > 100).then_some("crowded"),
        sliding.then_some("sliding")
    );
    let style = format!("--columns:{};--rows:{}", size.width(), size.height());
    html! {
        <div {class} {style} data-board={board.to_string()}
            role={if on_press.is_some() { "group" } else { "img" }}
            aria-label={format!("Board {board}")}>
            <div class="tray">
                <div aria-hidden="true">{for tiles}</div>
                if let Some(on_press) = on_press {
                    <Cells board={board.clone()} sliding={*sliding} pressed={*pressed} {on_press} />
                }
            </div>
        </div>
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

/// The part of [`Props`] that concerns pressing.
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
    let current = use_state_eq(|| 0);
    let stop = (*current).min(size.cells() - 1);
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
        let current = current.setter();
        html! {
            <button type="button" class="cell" style={place(size, cell)} aria-label={label}
                data-cell={cell.to_string()}
                aria-pressed={(!sliding).then(|| (*pressed == Some(cell)).to_string())}
                tabindex={if cell == stop { "0" } else { "-1" }}
                onfocus={move |_| current.set(cell)} onclick={on_press.reform(move |_| cell)} />
        }
    });
    html! { <div ref={parent} {onkeydown}>{for cells}</div> }
}
