//! From a screenshot to a board. It takes the stage's place until it is done.
//!
//! - [`framing`] is the picture, on which the player drags a frame.
//! - [`arranging`] is the pieces in their homes, to be confirmed or put right.
//! - [`canvas`] gets at the pixels.

mod arranging;
mod canvas;
mod framing;

use yew::platform::spawn_local;
use yew::prelude::*;
use yew_autoprops::autoprops;

use super::picture::picker;
use crate::link::Link;
use crate::notation::counted;
use crate::scan::Layout;
use crate::web::components::{focus, size_menu};
use crate::web::pool::{Fault, use_job};
use crate::web::services::scanner::Scanner;
use crate::web::state::Action;
use crate::web::state::solve::{Mode, Scan, ScanAction, ScanStep, SolveAction};
use arranging::Arranging;
use framing::Framing;

/// Draws the present step.
#[autoprops]
#[component]
pub(super) fn Screenshot(scan: &Scan, act: &Callback<Action>) -> Html {
    let send = act.reform(|action| Action::Solve(SolveAction::Scan(action)));
    let is_wanted = scan.step == ScanStep::Arranging && scan.layout.is_none();
    let question = |Scan { shot, finished, size, .. }| {
        (canvas::pixels(&shot), finished.as_ref().map(canvas::pixels), size)
    };
    let (heard, complain) = (send.clone(), act.reform(Action::Complain));
    let on_answer = Callback::from(move |answer: Result<Layout, Fault>| match answer {
        Ok(layout) => heard.emit(ScanAction::Matched(layout)),
        Err(fault) => {
            heard.emit(ScanAction::Back);
            complain.emit(fault.to_string());
        }
    });
    use_job::<Scanner, _>(is_wanted.then(|| scan.clone()), question, on_answer);
    use_effect_with(scan.step, |_| drop(focus(".screenshot h1")));

    let button = |class: &'static str, label: &str, action: fn() -> ScanAction| {
        html! { <button {class} onclick={send.reform(move |_| action())}>{label}</button> }
    };
    let add_finished =
        act.reform(|it| Action::Solve(SolveAction::Scan(ScanAction::AddFinished(it))));
    let framing =
        html! { <Framing framed={scan.on_show().clone()} size={scan.size} send={&send} /> };
    let (title, words, view, controls) = match (scan.step, &scan.layout) {
        (ScanStep::FramingShot, _) => (
            "Frame the puzzle",
            "Drag from one corner of the grid to the opposite one, and choose its size.".to_owned(),
            framing,
            html! {
                <>
                    {size_menu(scan.size, send.reform(ScanAction::Resize))}
                    {picker("button large primary", "Add the finished picture", add_finished, act)}
                    {button("button", if scan.finished.is_some() { "Read the tiles" } else { "I have none" }, || ScanAction::Next)}
                </>
            },
        ),
        (ScanStep::FramingFinished, _) => (
            "Frame the finished picture",
            "If it has a margin, drag a frame round just the part that the tiles make.".to_owned(),
            framing,
            button("button large primary", "Read the tiles", || ScanAction::Next),
        ),
        (ScanStep::Arranging, None) => {
            ("Reading the tiles", "One moment…".to_owned(), framing, html! {})
        }
        (ScanStep::Arranging, Some(layout)) => (
            if scan.finished.is_some() { "Is this the picture?" } else { "Make the picture" },
            advice(scan, layout),
            html! { <Arranging shot={scan.shot.clone()} layout={layout.clone()} held={scan.held} send={&send} /> },
            html! {
                <>
                    <button class="button large primary" disabled={!layout.is_solvable()} onclick={solve(scan, layout, act)}>
                        {"Solve"}
                    </button>
                    if scan.held.is_some() { {button("button", "That piece is the gap", || ScanAction::MarkGap)} }
                </>
            },
        ),
    };
    html! {
        <section class="screenshot" aria-label="From a screenshot">
            <div class="picture">{view}</div>
            <div class="card stack">
                <h1 tabindex="-1">{title}</h1>
                <p role="status" class="muted">{words}</p>
                {controls}
                <div class="row spread">
                    <button class="button small quiet" onclick={act.reform(|_| Action::Solve(SolveAction::BeginScan(None)))}>
                        {"Cancel"}
                    </button>
                    if scan.step != ScanStep::FramingShot { {button("button small quiet", "Back", || ScanAction::Back)} }
                </div>
            </div>
        </section>
    }
}

/// What to do with the pieces.
fn advice(scan: &Scan, layout: &Layout) -> String {
    let swap = "Drag a piece on to another to swap them, or press one and then the other.";
    let doubts = layout.pieces.iter().filter(|piece| piece.is_doubtful).count();
    let mut sentences = vec![match doubts {
        _ if scan.finished.is_none() => {
            "Put the pieces as they should end up, with the gap.".to_owned()
        }
        0 => "Every piece matched well.".to_owned(),
        _ if 4 * doubts > 3 * layout.pieces.len() => {
            "Few pieces matched. Go back, and check the size, the frames and the picture."
                .to_owned()
        }
        _ => format!("Check the {} with a question mark.", counted(doubts, "piece")),
    }];
    sentences.extend(
        (!layout.is_solvable())
            .then(|| "As they lie, no sliding can make this picture.".to_owned()),
    );
    format!("{} {swap}", sentences.join(" "))
}

/// A listener that makes a layout the puzzle, with its pieces on the tiles, and follows its solution.
fn solve(scan: &Scan, layout: &Layout, act: &Callback<Action>) -> Callback<MouseEvent> {
    let (shot, layout, act) = (scan.shot.clone(), layout.clone(), act.clone());
    Callback::from(move |_| {
        let (board, goal) = layout.puzzle();
        act.emit(Action::Solve(SolveAction::SetPicture(None)));
        act.emit(Action::run_edited(move |link: &mut Link| {
            let experiment = &mut link.experiment;
            (experiment.starts, experiment.goal) = (vec![board.into()], Some(goal));
            (experiment.preset, experiment.cost_model, experiment.methods) = Default::default();
            Mode::Follow.put(link);
        }));
        act.emit(Action::Solve(SolveAction::BeginScan(None)));
        let (shot, layout, act) = (shot.clone(), layout.clone(), act.clone());
        spawn_local(async move {
            let picture = canvas::assembled(&shot, &layout).await;
            act.emit(Action::Solve(SolveAction::SetPicture(picture)));
        });
    })
}
