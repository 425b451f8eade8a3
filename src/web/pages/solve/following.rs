//! The stage while a solution is copied on to a real puzzle, one large slide at a time.

use std::ops::Range;
use std::rc::Rc;

use yew::prelude::*;

use super::stage::{StageInput, StageScene, going};
use crate::notation::{counted, grouped, list};
use crate::search::Stage;
use crate::web::components::offer;
use crate::web::state::Action;
use crate::web::state::solve::{Followed, Gesture, Mode, Solution, SolveAction};

/// The slides that are shown: the one to make, and those that follow it.
const SHOWN: usize = 4;

/// The board that has been reached, and the slides to make next. `stages` are the solution's, if it was
/// made in any, and `choice` offers another way.
pub(super) fn scene(
    followed: &Followed,
    stages: &[Stage],
    choice: Option<Html>,
    act: &Callback<Action>,
) -> StageScene {
    let (solution, position, send) =
        (&followed.solution, followed.place, &act.reform(Action::Solve));
    let way_back = followed.left.map(|left| {
        let words = match left < solution.steps.len() {
            true => format!("Back to move {}", grouped(left + 1)),
            false => "Back to the end".to_owned(),
        };
        html! { <button class="button small quiet" onclick={seek(solution, left, send)}>{words}</button> }
    });
    let (board, length) = (solution.board(position), solution.steps.len() as u64);
    let slides: Vec<Range<usize>> = followed.slides().take(SHOWN).collect();
    let followed = solution.clone();
    let on_gesture = send.reform(move |gesture| SolveAction::Follow(followed.clone(), gesture));
    let button = |class: &'static str, label: &str, gesture, is_spent: bool| {
        let onclick = on_gesture.reform(move |_| gesture);
        html! { <button {class} aria-disabled={is_spent.to_string()} {onclick}>{label}</button> }
    };
    let (place, words) = match slides.first() {
        Some(slide) => (
            format!("Move {} of {}", grouped(position + 1), grouped(length)),
            format!("Slide {}", spoken(solution, slide)),
        ),
        None => (counted(length, "move"), "Solved".to_owned()),
    };
    let stage = stages.iter().zip(1..).find(|(stage, _)| stage.moves.contains(&position));
    let here = board.clone();
    let on_lost = act.reform(move |_| {
        let here = here.clone();
        Action::edit(move |link| {
            link.experiment.starts = vec![here.into()];
            Mode::Edit.put(link);
        })
    });
    let controls = html! {
        <div class="following">
            if let Some((stage, number)) = stage {
                <div class="aim" aria-live="polite">
                    <span class="muted">{format!("{number}/{}", stages.len())}</span>{" "}{&stage.name}
                </div>
            }
            <p role="status"><span class="muted">{place}</span>{" "}<b style={format!("--letters:{}", words.chars().count())}>{&words}</b></p>
            <ol class="coming" aria-label="The slides after that">
                for slide in slides.iter().skip(1) { <li>{spoken(solution, slide)}</li> }
            </ol>
            {button("button large", "Back", Gesture::Undo, position == 0)}
            {button("button large primary", "Next", Gesture::Redo, slides.is_empty())}
            <div class="jumps">
                <button class="button small quiet" onclick={on_lost}
                    title="Mend the board to what is really there, and go on from that">{"I'm lost"}</button>
                {button("button small quiet", "From the first move", Gesture::Restart, position == 0)}
                {way_back}
            </div>
            {choice}
        </div>
    };
    let next = slides.first().cloned().unwrap_or_default().filter_map(|at| solution.slide_from(at));
    let aimed = stage.into_iter().flat_map(|(stage, _)| &stage.tiles).map(|&tile| (tile, "aimed"));
    let (marks, input) = (next.map(going).chain(aimed).collect(), StageInput::Sliding(on_gesture));
    StageScene { marks, input, controls, ..StageScene::of(board) }
}

/// Some moves that make one slide, in words: "7 and 4 right". Of a long run, only the tile that is
/// pushed is named.
fn spoken(solution: &Solution, slide: &Range<usize>) -> String {
    let steps = &solution.steps[slide.clone()];
    let faces: Vec<String> = steps.iter().map(|step| solution.puzzle.face(step.tile)).collect();
    let tiles = match &faces[..] {
        [ahead @ .., pushed] if ahead.len() > 2 => format!("{pushed} and {} more", ahead.len()),
        _ => list(faces, "and"),
    };
    format!("{tiles} {}", steps[0].direction.word().to_ascii_lowercase())
}

/// Offers the solution that was `found`, if it is not the one that is followed.
pub(super) fn other(
    followed: &Followed,
    found: &Rc<Solution>,
    send: &Callback<SolveAction>,
) -> Option<Html> {
    let [kept, new] = [&followed.solution, found].map(|it| counted(it.steps.len(), "move"));
    let words = format!(
        "You are still following the solution that you began, of {kept}. The search has found one of \
         {new}, which sets out from the start."
    );
    (!followed.is_of(found)).then(|| offer("", &words, "Follow that instead", seek(found, 0, send)))
}

/// A listener that goes to a place in a solution.
fn seek(solution: &Rc<Solution>, to: usize, send: &Callback<SolveAction>) -> Callback<MouseEvent> {
    let solution = solution.clone();
    send.reform(move |_| SolveAction::Seek(solution.clone(), to))
}
