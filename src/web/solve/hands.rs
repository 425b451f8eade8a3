//! Turning presses, swipes and keys into gestures.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::play::Gesture;
use crate::puzzle::Move;
use crate::web::components::arrow;

/// A pointer that travels this many pixels has swiped.
const SWIPE: i32 = 16;

/// What the pointer has done since it came down.
#[derive(Clone, Copy, Default)]
pub(super) enum Touch {
    #[default]
    None,
    /// It came down on this cell, at this point.
    Down(usize, i32, i32),
    /// It has swiped, so the click that follows is no press.
    Swiped,
}

/// Takes a pointer's coming down, or its moving. Returns the swipe that this completes.
pub(super) fn swipe(touch: &Cell<Touch>, event: &PointerEvent) -> Option<Gesture> {
    let (x, y) = (event.client_x(), event.client_y());
    if event.type_() == "pointerdown" {
        let cell = event.target_unchecked_into::<Element>().get_attribute("data-cell");
        let cell = cell.and_then(|cell| cell.parse().ok()).filter(|_| event.button() == 0);
        touch.set(cell.map_or(Touch::None, |cell| Touch::Down(cell, x, y)));
    }
    let Touch::Down(cell, from_x, from_y) = touch.get() else { return None };
    let (right, down) = (x - from_x, y - from_y);
    let travels = [-down, down, -right, right];
    let (direction, travel) = Move::ALL.into_iter().zip(travels).max_by_key(|&(_, far)| far)?;
    (event.buttons() == 1 && travel >= SWIPE).then(|| {
        touch.set(Touch::Swiped);
        Gesture::Swipe(cell, direction)
    })
}

/// The gesture of a click on a cell, unless it only ends a swipe.
pub(super) fn press(touch: &Rc<Cell<Touch>>, cell: usize) -> Option<Gesture> {
    (!matches!(touch.take(), Touch::Swiped)).then_some(Gesture::Press(cell))
}

/// A key, and whether the focus is inside the stage.
pub(super) type Keystroke = (KeyboardEvent, bool);

/// The gesture of a key, if it has one. The browser then does nothing with that key.
pub(super) fn gesture((event, inside): Keystroke) -> Option<Gesture> {
    meaning(&event, inside).inspect(|_| event.prevent_default())
}

/// What a key stands for. Plain letters count only while the focus is `inside` the stage.
fn meaning(event: &KeyboardEvent, inside: bool) -> Option<Gesture> {
    let (command, shift) = (event.ctrl_key() || event.meta_key(), event.shift_key());
    Some(match (arrow(event), event.key().to_ascii_lowercase().as_str()) {
        _ if event.alt_key() => return None,
        (_, "z") if command && !shift => Gesture::Undo,
        (_, "z" | "y") if command => Gesture::Redo,
        _ if command => return None,
        (Some(direction), _) if shift => Gesture::Sweep(direction),
        (Some(direction), _) => Gesture::Slide(direction),
        (_, "h") if inside => Gesture::Hint,
        _ => return None,
    })
}

/// Hears keys for as long as the result is kept: those pressed in the stage, and, while the stage
/// is in view, those that no field or list has a use for.
pub(super) fn listen(
    stage: NodeRef,
    hearer: Rc<RefCell<Option<Callback<Keystroke>>>>,
) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "keydown", options, move |event| {
        let Some(target) = event.target_dyn_into::<Element>() else { return };
        let Some(stage) = stage.cast::<Element>() else { return };
        let Some(on_key) = hearer.borrow().clone() else { return };
        let inside = stage.contains(Some(&target));
        let idle = matches!(target.tag_name().as_str(), "BODY" | "MAIN" | "BUTTON" | "A")
            && stage.get_bounding_client_rect().top() >= 0.0;
        if let Some(event) = event.dyn_ref::<KeyboardEvent>().filter(|_| inside || idle) {
            on_key.emit((event.clone(), inside));
        }
    })
}
