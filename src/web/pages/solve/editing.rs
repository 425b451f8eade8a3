//! The stage while a board is made: tapped in on a keypad, typed, or changed by swapping tiles.

use yew::prelude::*;

use super::stage::{StageInput, StageScene};
use crate::puzzle::{BLANK, Board};
use crate::web::components::{Forward, Icon, SharedState, picture_part};
use crate::web::state::solve::{DraftAction, SolveAction};

/// The scene of what is being entered in place of a start.
pub(super) fn scene(
    start: &Board,
    solvable: bool,
    state: &SharedState,
    send: &Callback<SolveAction>,
) -> StageScene {
    let (draft, state) = (state.get().solve.draft(start), state.clone());
    let (entry, held, has_keypad) = (&draft.entry, draft.held, draft.has_keypad());
    let puzzle = state.get().session.task().map(|task| task.puzzle().clone());
    let face = |tile: u8| puzzle.as_ref().map_or_else(|| tile.to_string(), |it| it.face(tile));
    let home = |tile: u8| puzzle.as_ref().map(|puzzle| picture_part(puzzle, tile));
    let enter = send.reform(SolveAction::Enter);
    let on_key = send.forward(move |event: KeyboardEvent| {
        if !has_keypad || event.ctrl_key() || event.meta_key() || event.alt_key() {
            return None;
        }
        // Typing can outrun drawing, so this asks the draft as it is now.
        let state = state.get();
        let draft = state.solve.draft(&state.session.table.rows.first()?.start.board);
        if draft.typing(&event.key()).1 {
            event.prevent_default();
        }
        Some(SolveAction::TypeKey(event.key()))
    });
    let tool = |icon: Icon, label, action| {
        icon.button(label, entry.filled > 0, enter.reform(move |()| action))
    };
    let controls = html! {
        <div class="editing">
            <p role="status" class="advice">{draft.prompt(solvable)}</p>
            if has_keypad {
                <div class="keypad" role="group" aria-label="Keypad"
                    style={format!("--columns:{};--rows:{}", start.size().width(), start.size().height())}>
                    for tile in (1..start.size().cells() as u8).chain([BLANK]) {
                        <button class="button" aria-disabled={(held.is_none() && entry.has(tile)).to_string()}
                            onclick={enter.reform(move |_| DraftAction::Key(tile))}>
                            if tile == BLANK { <small>{"Blank"}</small> } else {
                                <span class="piece" style={home(tile)}><span>{face(tile)}</span></span>
                            }
                        </button>
                    }
                    {tool(Icon::ERASE, "Take back the last tile", DraftAction::Back)}
                    {tool(Icon::CROSS, "Start the entry again", DraftAction::Clear)}
                </div>
            }
        </div>
    };
    let (tiles, next) = (entry.board.tiles(), entry.is_partial().then_some(entry.filled));
    let waiting = tiles[next.unwrap_or(tiles.len())..].iter().map(|&tile| (tile, "waiting"));
    let marks = waiting.chain(held.map(|cell| (tiles[cell], "lit"))).collect();
    let on_press = enter.reform(DraftAction::Cell);
    let input = StageInput::Entering { pressed: held.or(next), on_press, on_key };
    StageScene { marks, input, controls, ..StageScene::of(entry.board.clone()) }
}
