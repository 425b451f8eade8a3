//! The large board, with the choice of what to do with it above and that mode's controls below.

use std::cell::Cell;

use web_sys::Element;
use yew::prelude::*;
use yew_autoprops::autoprops;

use super::gestures::{self, PointerState};
use crate::puzzle::{Board, Puzzle, Slide};
use crate::web::components::{Forward, LargeBoard, focus, segments, use_window_listener};
use crate::web::state::Action;
use crate::web::state::solve::{Gesture, Mode, SolveAction};

/// What a mode puts on the stage.
#[derive(PartialEq)]
pub(super) struct StageScene {
    pub board: Board,
    /// Tiles to draw the eye to, each with its class in `board.css`.
    pub marks: Vec<(u8, &'static str)>,
    /// The time that a tile takes to slide.
    pub slide_milliseconds: u32,
    pub input: StageInput,
    pub controls: Html,
}

/// What becomes of presses on the board, and of keys.
#[derive(Clone, PartialEq)]
pub(super) enum StageInput {
    Ignored,
    /// They are gestures, as are swipes.
    Sliding(Callback<Gesture>),
    /// Arrow keys step through a solution, by this many moves.
    Stepping(Callback<isize>),
    /// A press chooses a cell, and keys type tiles.
    Entering {
        pressed: Option<usize>,
        on_press: Callback<usize>,
        on_key: Callback<KeyboardEvent>,
    },
}

impl StageScene {
    /// A board alone, whose tiles slide as quickly as under the hand.
    pub fn of(board: Board) -> Self {
        let (marks, controls) = Default::default();
        Self { board, marks, slide_milliseconds: 130, input: StageInput::Ignored, controls }
    }
}

/// The mark of a tile that is to slide next.
pub(super) fn going(slide: Slide) -> (u8, &'static str) {
    let classes = ["lit going up", "lit going down", "lit going left", "lit going right"];
    (slide.tile, classes[slide.direction as usize])
}

/// Draws a scene, and what is round it.
#[autoprops]
#[component]
pub(super) fn Stage(
    scene: &StageScene,
    mode: &Mode,
    /// Those that can be chosen.
    modes: &Vec<Mode>,
    puzzle: &Option<Puzzle>,
    /// The style that puts a picture on the tiles.
    picture: &Option<String>,
    act: &Callback<Action>,
) -> Html {
    let (stage, pointer) = (use_node_ref(), use_ref(Cell::<PointerState>::default));
    let (input, element) = (scene.input.clone(), stage.clone());
    let has_pointed = use_ref(|| Cell::new(false));
    let on_key = move |event| match (gestures::key_for(&element, &has_pointed, event), &input) {
        (Some((key, inside)), StageInput::Sliding(on_gesture)) => {
            gestures::of_key(&key, inside).into_iter().for_each(|it| on_gesture.emit(it));
        }
        (Some((key, _)), StageInput::Stepping(on_step)) => {
            gestures::steps_of_key(&key).into_iter().for_each(|steps| on_step.emit(steps));
        }
        (Some((key, _)), StageInput::Entering { on_key, .. }) => on_key.emit(key),
        _ => {}
    };
    use_window_listener(&["keydown", "pointerdown"], on_key.into());
    // On a phone the Solve button is below the board, which may have gone out of view.
    use_effect_with((mode.shows_solution(), stage.clone()), |(shows_solution, stage)| {
        let stage = stage.cast::<Element>().filter(|_| *shows_solution);
        let hidden = stage.filter(|it| it.get_bounding_client_rect().top() < 0.0);
        hidden.inspect(Element::scroll_into_view);
    });
    // A change of picture replaces its button, so the keyboard is handed to the new one.
    let was_drawn = use_mut_ref(|| false);
    use_effect_with(picture.is_some(), move |_| {
        if was_drawn.replace(true) {
            focus(".tools [aria-label$=picture]");
        }
    });
    let (on_pointer, on_press, pressed) = match scene.input.clone() {
        StageInput::Ignored | StageInput::Stepping(_) => (None, None, None),
        StageInput::Entering { pressed, on_press, .. } => (None, Some(on_press), pressed),
        StageInput::Sliding(on_gesture) => {
            let swiping = pointer.clone();
            let on_pointer = on_gesture.forward(move |event| gestures::of_swipe(&swiping, &event));
            let on_press = on_gesture.forward(move |cell| gestures::of_click(&pointer, cell));
            (Some(on_pointer), Some(on_press), None)
        }
    };
    let on_mode = act.reform(|mode| Action::Solve(SolveAction::Choose(mode)));
    let picture = picture.as_deref();
    let class = if picture.is_some() { "stage stack pictured" } else { "stage stack" };
    let style = format!("--slide:{}ms;{}", scene.slide_milliseconds, picture.unwrap_or_default());
    let sliding = on_pointer.is_some();
    html! {
        <section ref={stage} {class} {style} aria-label="The puzzle" data-mode={mode.key()}>
            {segments("Mode", *mode, modes.iter().map(|&mode| (mode, mode.title())), on_mode)}
            <div class="board-fit" onpointerdown={on_pointer.clone()} onpointermove={on_pointer}>
                <LargeBoard board={scene.board.clone()} puzzle={puzzle.clone()}
                    marks={scene.marks.clone()} {sliding} {pressed} {on_press} />
            </div>
            <div class="under">{scene.controls.clone()}</div>
        </section>
    }
}
