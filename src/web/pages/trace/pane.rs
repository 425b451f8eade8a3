//! One traced search: its tree, the panels beside it, and its line to a worker.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use web_sys::{Element, HtmlElement};
use yew::platform::spawn_local;
use yew::prelude::*;
use yew_autoprops::autoprops;

use super::checks::{CountCard, PopsCard};
use super::{charts, panels, quiz, tree};
use crate::job::Task;
use crate::notation::join;
use crate::search::Method;
use crate::trace::{Answer, TraceService};
use crate::web::components::{
    Forward, SharedState, colour, reveal, save, save_frames, use_window_listener,
};
use crate::web::pool::{Fault, device, use_service};
use crate::web::state::Action;
use crate::web::state::trace::{LinkedView, PaneAction, PaneState, QuizAction};

/// Draws what the link asks to see of a task.
#[autoprops]
#[component]
pub(super) fn Pane(
    /// Its place among the panes, and how many share the memory.
    index: usize,
    panes: usize,
    task: &Task,
    view: &LinkedView,
    /// The quiz's score in words.
    score: &Option<String>,
    state: &SharedState,
    /// Hears how many steps can be shown.
    on_length: Callback<u32>,
    on_step: &Callback<u32>,
    act: &Callback<Action>,
) -> Html {
    let (pane, redraw, viewport) =
        (use_mut_ref(PaneState::default), use_force_update(), use_node_ref());
    let client = use_service::<TraceService>({
        let (pane, redraw, act) = (pane.clone(), redraw.clone(), act.clone());
        let (stem, step) = (file_stem(&task.method, (panes > 1).then_some(index + 1)), view.step);
        Callback::from(move |answer: Result<Answer, Fault>| {
            match answer {
                Ok(Answer::Busy) => return,
                Ok(Answer::Progress(ref progress, _)) => on_length.emit(progress.steps),
                Ok(Answer::File(Ok(ref text))) => {
                    save(&format!("{stem}.{}", pane.borrow().extension), text, &act);
                }
                Ok(Answer::Frames(frames)) => {
                    let name = format!("{stem}.{}", pane.borrow().extension);
                    let (pane, redraw, act) = (pane.clone(), redraw.clone(), act.clone());
                    pane.borrow_mut().begin_packing();
                    redraw.force_update();
                    return spawn_local(async move {
                        save_frames(&name, &frames, &act).await;
                        pane.borrow_mut().is_packing = false;
                        redraw.force_update();
                    });
                }
                Ok(Answer::Mark(is_right, _)) => {
                    act.emit(Action::Quiz(QuizAction::Mark { step, is_right }))
                }
                _ => {}
            }
            pane.borrow_mut().hear(answer.map_err(|fault| fault.to_string()));
            redraw.force_update();
        })
    });
    let send = {
        let (pane, act) = (pane.clone(), act.clone());
        Callback::from(move |action: PaneAction| {
            if let linked @ (PaneAction::Aim(_) | PaneAction::Fold(..)) = action.clone() {
                act.emit(Action::edit(|link| linked.edit(link)));
            }
            if pane.borrow_mut().apply(action) {
                redraw.force_update();
            }
        })
    };
    use_window_listener(&["resize"], send.reform(|_| PaneAction::Resize));
    use_effect({
        let (pane, viewport, zoom) = (pane.clone(), viewport.clone(), send.forward(tree::wheel));
        let (task, view) = (task.clone(), view.clone());
        let memory = task.limits.memory_or(device::memory() / panes as u64);
        move || {
            let element = viewport.cast::<Element>();
            let size = element.as_ref().map(|it| [it.client_width(), it.client_height()]);
            let size = size.unwrap_or_default().map(|side| f64::from(side.max(1)));
            let question = pane.borrow_mut().question(&task, memory, &view, size.into());
            question.iter().for_each(|question| client.ask(question));
            // Yew's own listener for the wheel can't stop the browser from zooming the whole page.
            let options = EventListenerOptions::enable_prevent_default();
            let on_wheel = move |event: &Event| zoom.emit(event.clone());
            let wheel =
                element.map(|it| EventListener::new_with_options(&it, "wheel", options, on_wheel));
            || drop(wheel)
        }
    });

    let pane = &*pane.borrow();
    let (scene, progress) = (pane.scene.as_deref(), pane.progress.as_deref());
    let opened = scene.and_then(|scene| Some(scene.record.as_ref()?.node.id));
    use_effect_with(
        (opened, pane.mark.clone(), viewport.clone()),
        |&(opened, ref mark, ref viewport)| {
            // A record or a mark may be under the tree, or above a long list.
            if opened.is_some() || mark.is_some() {
                controls_of_record(viewport).iter().for_each(reveal);
            }
            let viewport = viewport.clone();
            move || opened.iter().for_each(|_| reclaim_keyboard(&viewport))
        },
    );
    let searched = progress.is_none_or(|it| it.steps > 0 || !it.outcome.has_ended());
    let (step, range) = (scene.map(|scene| scene.step), progress.and_then(|it| it.range.clone()));
    let quiz = view.quiz.then(|| quiz::view(task, pane, view, score.as_deref(), &send, act));
    html! {
        <div class="pane" style={colour(&task.method)} data-step={step.map(|step| step.to_string())}>
            if searched {
                {tree::view(task, pane, view, &viewport, &send, on_step)}
                {tree::owner(task)}
                {panels::view(pane, view, quiz, &send)}
            }
            {progress.map(|progress| charts::view(task, view.naming, progress, step))}
            // A count on an unsolvable board has an explanation too.
            <div class="checks unembedded">
                <CountCard {index} task={task.clone()} {range} {state} {act} />
                if searched { <PopsCard {index} task={task.clone()} {state} {act} /> }
            </div>
        </div>
    }
}

/// The name of a pane's files, less their extension. Two formulas may differ only in signs that a
/// name can't hold, so each of two panes has its `number` too.
fn file_stem(method: &Method, number: Option<usize>) -> String {
    const MOST_WORDS: usize = 8;
    let written = format!("trace {} {method}", join(number, ""));
    let words = written.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    join(words.filter(|word| !word.is_empty()).take(MOST_WORDS), "-")
}

/// The buttons of the record in a viewport's pane, or its quiz.
fn controls_of_record(viewport: &NodeRef) -> Option<Element> {
    let pane = viewport.cast::<Element>()?.closest(".pane").ok()??;
    pane.query_selector(".quiz, .record .row").ok()?
}

/// Gives the keyboard to a viewport, if the control that had it has gone.
fn reclaim_keyboard(viewport: &NodeRef) {
    if document().active_element().is_some_and(|focused| focused.tag_name() == "BODY") {
        viewport.cast::<HtmlElement>().and_then(|viewport| viewport.focus().ok());
    }
}
