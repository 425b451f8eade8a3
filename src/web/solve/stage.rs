//! The large board, with the choice of what to do with it above and that mode's controls below.

use std::cell::Cell;
use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::hands::{self, Keystroke, Touch};
use super::mode::Mode;
use super::picture::use_picture;
use super::play::Gesture;
use crate::puzzle::{Board, Puzzle, Slide};
use crate::web::app::Action;
use crate::web::components::markup::div;
use crate::web::components::{Forward, Hero, segments};

/// The time that a tile takes to slide under the hand.
const HAND_MILLISECONDS: u32 = 130;

/// What a mode puts on the stage.
pub(super) struct Scene {
    pub board: Board,
    /// Tiles to draw the eye to, each with its class in `board.css`.
    pub marks: Vec<(u8, &'static str)>,
    /// The time that a tile takes to slide.
    pub slide_milliseconds: u32,
    /// Hears presses, swipes and keys, if the mode has a use for them.
    pub on_gesture: Option<Callback<Gesture>>,
    /// Otherwise, hears of a cell that is chosen; and the cell that is.
    pub on_press: Option<Callback<usize>>,
    pub pressed: Option<usize>,
    /// Hears keys, if they are not gestures.
    pub on_key: Option<Callback<Keystroke>>,
    /// The controls.
    pub under: Html,
}

impl Scene {
    /// A board alone.
    pub fn of(board: Board) -> Self {
        let (marks, on_gesture, on_press, pressed, on_key, under) = Default::default();
        let slide_milliseconds = HAND_MILLISECONDS;
        Self { board, marks, slide_milliseconds, on_gesture, on_press, pressed, on_key, under }
    }
}

/// The mark of a tile that is to slide next.
pub(super) fn going(slide: Slide) -> (u8, &'static str) {
    let classes = ["lit going up", "lit going down", "lit going left", "lit going right"];
    (slide.tile, classes[slide.direction as usize])
}

/// Draws the stage. `solved` says whether there is a solution to watch or follow.
#[hook]
pub(super) fn use_stage(
    scene: Scene,
    mode: Mode,
    solved: bool,
    puzzle: Option<&Puzzle>,
    act: &Callback<Action>,
) -> Html {
    let stage = use_node_ref();
    let touch: Rc<Cell<Touch>> = use_memo((), |()| Cell::default());
    // Effects can lag behind a drawing, so keys go through this to the scene that is on screen.
    let hearer = use_mut_ref(|| None);
    hearer.replace(
        scene.on_gesture.as_ref().map(|to| to.forward(hands::gesture)).or(scene.on_key.clone()),
    );
    use_memo((), |()| hands::listen(stage.clone(), hearer));
    // On a phone the Solve button is below the board, which may have gone out of view.
    use_effect_with(mode.shows_solution(), {
        let stage = stage.clone();
        move |&shows| {
            let stage = stage.cast::<Element>().filter(|_| shows);
            stage
                .filter(|stage| stage.get_bounding_client_rect().top() < 0.0)
                .inspect(Element::scroll_into_view);
        }
    });
    let on_pointer = scene.on_gesture.as_ref().map(|on_gesture| {
        let touch = touch.clone();
        on_gesture.forward(move |event| hands::swipe(&touch, &event))
    });
    let on_press =
        scene.on_gesture.as_ref().map(|to| to.forward(move |cell| hands::press(&touch, cell)));
    let modes = Mode::ALL.into_iter().filter(|mode| solved || !mode.shows_solution());
    let modes: Vec<_> =
        modes.map(|mode| (mode.key().to_owned(), mode.title().to_owned())).collect();
    let picture = use_picture();
    let picture = picture.filter(|_| mode != Mode::Edit);
    let class = if picture.is_some() { "stage stack pictured" } else { "stage stack" };
    let style = format!("--slide:{}ms;{}", scene.slide_milliseconds, picture.unwrap_or_default());
    let Scene { board, marks, pressed, .. } = &scene;
    let (sliding, on_press) = (on_press.is_some(), on_press.or(scene.on_press.clone()));
    let board = Hero { board, puzzle, marks, sliding, pressed: *pressed, on_press }.view();
    html! {
        <section ref={stage} {class} {style} aria-label="The puzzle" data-mode={mode.key()}>
            {segments("Mode", mode.key(), modes, act.reform(|key: String| Mode::named(&key).choose()))}
            <div class="board-fit" onpointerdown={on_pointer.clone()} onpointermove={on_pointer}>{board}</div>
            {div("under", vec![scene.under])}
        </section>
    }
}
