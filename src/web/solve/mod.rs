//! The Solve page: one board, one method, and the solution played move by move.

mod examples;
mod filmstrip;
mod playback;
mod setup;
mod solution;
mod stage;
mod steps;
mod transport;
mod workings;

use std::rc::Rc;

use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::app::{Action, PageProps};
use super::components::{Icon, RunCard, sentence};
use super::pool::device;
use crate::job::{Outcome, Task};
use crate::report::{failure, headline};
use examples::Examples;
use filmstrip::Filmstrip;
use playback::{Cue, Playback};
use setup::Setup;
use solution::Solution;
use stage::Stage;
use steps::StepList;
use transport::Transport;
use workings::Workings;

/// The longest that a tile takes to slide.
const SLIDE_MILLISECONDS: u32 = 220;

/// Lays out the solution of a run that has ended, and plays it.
#[hook]
fn use_player(run: Option<(Task, Rc<Outcome>)>) -> (Option<Rc<Solution>>, Playback, Callback<Cue>) {
    let solution = use_memo(run, |run| {
        let (task, outcome) = run.as_ref()?;
        let solution = Solution::new(task.start(), task.puzzle(), outcome.moves.as_ref()?)?;
        (!solution.steps.is_empty()).then(|| Rc::new(solution))
    });
    let solution = Option::clone(&solution);
    let length = solution.as_ref().map_or(0, |solution| solution.steps.len());
    let playback = use_reducer_eq(Playback::default);
    let on_cue = use_callback(playback.dispatcher(), |cue, playback| playback.dispatch(cue));
    use_effect_with(solution.clone(), {
        let on_cue = on_cue.clone();
        move |_| {
            on_cue.emit(Cue::Load { length, play: !device::matches("(prefers-reduced-motion)") })
        }
    });
    use_effect_with(playback.playing.then(|| playback.frame_milliseconds()), {
        let on_cue = on_cue.clone();
        move |frame| {
            let timer = frame.map(|frame| Interval::new(frame, move || on_cue.emit(Cue::Tick)));
            || drop(timer)
        }
    });
    // A new solution is drawn once before the effect above has loaded it.
    let loaded = Playback { position: playback.position.min(length), length, ..*playback };
    (solution, loaded, on_cue)
}

/// Draws the page.
#[component]
pub(super) fn SolvePage(PageProps { session, results, act }: &PageProps) -> Html {
    let (row, naming) = (&session.sheet.rows[0], session.link.naming);
    let task = row.task(0);
    let outcome = task.and_then(|task| results.lab().outcome(task).cloned());
    let ended = task.cloned().zip(outcome.clone().filter(|outcome| outcome.has_ended()));
    let announcement =
        ended.as_ref().and_then(|(task, end)| headline(task, end).or(failure(task, end)));
    let (solution, playback, on_cue) = use_player(ended);
    let on_seek = use_callback(on_cue.clone(), |position, on_cue| on_cue.emit(Cue::Seek(position)));

    let position = playback.position;
    let shown =
        solution.as_ref().map_or(row.start.board.clone(), |solution| solution.board(position));
    let step = solution.as_ref().and_then(|solution| solution.step_into(position));
    let controls = solution.as_ref().map(|_| {
        html! { <Transport {playback} cost={step.map_or(0, |step| step.total)} {on_cue} /> }
    });
    let pace = if playback.playing { playback.frame_milliseconds() } else { SLIDE_MILLISECONDS };
    let size = session.size();
    let puzzle_name = format!("{}-puzzle", size.cells() - 1);
    html! {
        <>
            <div class="solve">
                <Stage board={shown.clone()} puzzle={task.map(|task| task.puzzle().clone())}
                    moved={step.map(|step| step.tile)} slide_milliseconds={pace.min(SLIDE_MILLISECONDS)}
                    act={act.clone()} {controls} />
                <section class="card result" aria-label="Result">
                    <div class="row spread">
                        <h1>{row.start.label.as_ref().map_or(puzzle_name, |_| row.name.clone())}</h1>
                        <button type="button" class="button small"
                            onclick={act.reform(move |_| Action::Shuffle { size, count: 1 })}>
                            {Icon::Shuffle.view()}{"Shuffle"}
                        </button>
                    </div>
                    {go_button(outcome.as_deref(), task.is_some() && !session.is_unread(), act)}
                    <p class="visually-hidden" role="status">{for announcement}</p>
                    if let Err(error) = &row.tasks {
                        <p class="notice bad" role="alert">{sentence(&error.to_string())}</p>
                    } else if session.is_unread() {
                        <p class="notice warning">{"The text in the Board box is not a board yet. The note under it says why."}</p>
                    }
                    if let (Some(task), Some(outcome)) = (task, outcome) {
                        <RunCard task={task.clone()} {outcome} {naming} figures={&RunCard::COUNTERS[..]}
                            title={super::components::method_name(&task.method, &task.method.title())} />
                    } else {
                        <Examples />
                    }
                    if let Some(solution) = solution.clone() {
                        <StepList {solution} {position} {naming} {on_seek} />
                    }
                </section>
                <Setup session={session.clone()} act={act.clone()} />
            </div>
            if let Some(task) = task {
                <Workings start={task.start().clone()} {shown} puzzle={task.puzzle().clone()} />
            }
            if let Some(solution) = solution {
                <Filmstrip {solution} {naming} />
            }
        </>
    }
}

/// Solve, Stop or Solve again. It is one element throughout, so that it keeps the keyboard's focus.
fn go_button(outcome: Option<&Outcome>, ready: bool, act: &Callback<Action>) -> Html {
    let running = outcome.is_some_and(|outcome| !outcome.has_ended());
    let (class, icon, label) = match outcome {
        None => ("button large primary", Icon::Play, "Solve"),
        Some(_) if running => ("button large stop", Icon::Stop, "Stop"),
        Some(_) => ("button", Icon::Play, "Solve again"),
    };
    let onclick = act.reform(move |_| if running { Action::Stop } else { Action::Run });
    html! { <button type="button" {class} disabled={!ready && !running} {onclick}>{icon.view()}{label}</button> }
}
