//! The large board, on which two tiles can be swapped.

use yew::prelude::*;

use crate::puzzle::{Board, Puzzle};
use crate::web::app::Action;
use crate::web::components::BoardView;

/// The board to show, and what goes under it.
#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub board: Board,
    pub puzzle: Option<Puzzle>,
    /// The tile that the playback moved last. While there is one, the board is not the start, and
    /// can't be edited.
    pub moved: Option<u8>,
    /// The time that a tile takes to slide.
    pub slide_milliseconds: u32,
    pub act: Callback<Action>,
    /// The playback's controls, if there is a solution.
    pub controls: Option<Html>,
}

/// Draws the board.
#[component]
pub(super) fn Stage(props: &Props) -> Html {
    let Props { board, puzzle, moved, slide_milliseconds, act, controls } = props;
    let held = use_state_eq(|| None::<usize>);
    let release = held.setter();
    use_effect_with(board.clone(), move |_| release.set(None));
    let pressed = held.filter(|&cell| cell < board.size().cells());
    let on_press = {
        let (held, act) = (held.setter(), act.clone());
        Callback::from(move |cell| {
            held.set(pressed.is_none().then_some(cell));
            if let Some(other) = pressed.filter(|&other| other != cell) {
                act.emit(Action::edit(move |link| {
                    let mut board = link.experiment.starts[0].board.clone();
                    board.swap(cell, other);
                    link.experiment.starts = vec![board.into()];
                }));
            }
        })
    };
    let advice = match pressed {
        Some(_) => "Now press the place to swap it with.",
        None => "Press two tiles to swap them. Green tiles are at home.",
    };
    html! {
        <section class="stage stack" aria-label="The puzzle" style={format!("--slide:{slide_milliseconds}ms")}>
            <div class="board-fit">
                <BoardView key={board.size().to_string()} board={board.clone()} puzzle={puzzle.clone()}
                    hero=true {pressed} lit={moved.or(pressed.map(|cell| board.tiles()[cell]))}
                    on_press={moved.is_none().then_some(on_press)} />
            </div>
            <div class="under">
                if let Some(controls) = controls {
                    {controls.clone()}
                } else {
                    <p class="hint advice">{advice}</p>
                }
            </div>
        </section>
    }
}
