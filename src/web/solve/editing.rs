//! The stage while a board is made: tapped in on a keypad, typed, or changed by swapping tiles.

use yew::prelude::*;

use super::hands::Keystroke;
use super::play::{Draft, Stroke};
use super::stage::Scene;
use crate::puzzle::{BLANK, Board};
use crate::web::app::{Action, storage};
use crate::web::components::markup::{Attribute, button, div, spoken, text};
use crate::web::components::{Icon, Store};

/// Where the latest entry is kept, so that it outlives a reload or a look at another mode or page.
const SAVED_ENTRY: &str = "slidelab-entry";

/// A draft of the link's board, with any entry that was left on it.
pub(super) fn recall(start: &Board) -> Draft {
    let saved = storage::read(SAVED_ENTRY).and_then(|saved| Draft::resumed(start, &saved));
    saved.unwrap_or_else(|| Draft::of(start))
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
        if next.entry != draft.entry {
            storage::write(SAVED_ENTRY, &next.saved());
        }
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
    let Draft { entry, held, .. } = draft;
    let (size, tiles, partial) = (entry.board.size(), entry.board.tiles(), entry.is_partial());
    let on_stroke = changer(kept, act, Draft::after);
    let on_key = changer(kept, act, |draft, (event, _): Keystroke| {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return draft;
        }
        let (draft, is_used) = draft.typing(&event.key());
        if is_used {
            event.prevent_default();
        }
        draft
    });
    let has_keypad = draft.has_keypad();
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
    let under = div(
        "editing",
        vec![spoken("status", "advice", &draft.prompt(solvable)), keypad.unwrap_or_default()],
    );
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
