//! One traced search: its tree, the panels beside it, and its line to a worker.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::examiner::Examiner;
use super::outlook::{Gesture, Outlook};
use super::{charts, panels, tree};
use crate::job::Task;
use crate::report::Naming;
use crate::trace::{Aim, Answer, Desk, Watch};
use crate::web::app::Action;
use crate::web::components::markup::{Attribute, div};
use crate::web::components::{Forward, colour, reveal, save, save_png};
use crate::web::pool::{Fault, device, use_service};

/// A task, and the step to show of it.
#[derive(Clone, PartialEq, Properties)]
pub(super) struct Props {
    pub task: Task,
    pub step: u32,
    pub quiz: bool,
    /// Whether to show the whole tree, and the paths of the nodes that are folded.
    pub fit: bool,
    pub folded: Vec<String>,
    pub naming: Naming,
    /// How many panes share the memory.
    pub panes: usize,
    /// The boards pasted for checking, which outlast a change of method or conventions.
    pub pops: Rc<RefCell<String>>,
    /// Hears how many steps can be shown.
    pub on_length: Callback<u32>,
    pub on_step: Callback<u32>,
    pub act: Callback<Action>,
}

/// Draws the pane.
#[component]
pub(super) fn Pane(props: &Props) -> Html {
    let Props { task, naming, .. } = props;
    let state = use_mut_ref(Outlook::new);
    let (redraw, viewport) = (use_force_update(), use_node_ref());
    let client = use_service::<Desk>({
        let (state, redraw, props) = (state.clone(), redraw.clone(), props.clone());
        Callback::from(move |answer| {
            if hear(&state, answer, &props) {
                redraw.force_update();
            }
        })
    });
    let send = {
        let (state, act) = (state.clone(), props.act.clone());
        Callback::from(move |gesture| {
            edit_of(&gesture).into_iter().for_each(|edit| act.emit(edit));
            let changed = state.borrow_mut().take(gesture);
            if changed {
                redraw.force_update();
            }
        })
    };
    use_effect({
        let (state, viewport, send, props) =
            (state.clone(), viewport.clone(), send.clone(), props.clone());
        move || {
            let element = viewport.cast::<Element>();
            let question = question(&mut state.borrow_mut(), element.as_ref(), &props);
            question.iter().for_each(|question| client.ask(question));
            // Yew's own listener for the wheel can't stop the browser from zooming the whole page.
            let (zoom, options) =
                (send.forward(tree::wheel), EventListenerOptions::enable_prevent_default());
            let wheel = element.map(|element| {
                EventListener::new_with_options(&element, "wheel", options, move |event| {
                    zoom.emit(event.clone())
                })
            });
            let resize =
                EventListener::new(&window(), "resize", move |_| send.emit(Gesture::Resize));
            || drop((wheel, resize))
        }
    });

    let outlook = state.borrow();
    let opened = outlook.scene.as_ref().and_then(|scene| Some(scene.record.as_ref()?.node.id));
    use_effect_with(opened, {
        let viewport = viewport.clone();
        move |&opened| {
            // A record may be under the tree, or above a long list.
            opened.and_then(|_| controls_of_record(&viewport)).iter().for_each(reveal);
            move || opened.iter().for_each(|_| reclaim_keyboard(&viewport))
        }
    });
    let range = outlook.standing.as_ref().and_then(|standing| standing.range.clone());
    let searched = outlook
        .standing
        .as_ref()
        .is_none_or(|standing| standing.steps > 0 || !standing.outcome.has_ended());
    let mut parts = <[Html; 4]>::default();
    parts[2] = charts::view(task, *naming, &outlook);
    if searched {
        parts[0] = tree::view(task, &outlook, &viewport, &send, &props.on_step);
        parts[1] = panels::view(&outlook, task, &props.folded, &send);
        parts[3] = html! { <Examiner task={task.clone()} {range} pops={props.pops.clone()} act={&props.act} /> };
    }
    let step = outlook.scene.as_ref().map(|scene| scene.step.to_string());
    div("pane", parts.into()).with("style", &colour(&task.method)).with_some("data-step", step)
}

/// The change to the link that a gesture makes, so that the link shows the same picture.
fn edit_of(gesture: &Gesture) -> Option<Action> {
    Some(match gesture.clone() {
        Gesture::Aim(aim) => {
            Action::edit(move |link| link.view.set("fit", (aim == Aim::Whole).then_some(1)))
        }
        Gesture::Fold(_, path) => Action::edit(move |link| {
            let mut folded: Vec<String> = link.view.all("fold").collect();
            match folded.iter().position(|other| *other == path) {
                Some(index) => drop(folded.remove(index)),
                None => folded.push(path),
            }
            link.view.set("fold", folded);
        }),
        _ => return None,
    })
}

/// The buttons of the record in a viewport's pane, or the fields of its quiz.
fn controls_of_record(viewport: &NodeRef) -> Option<Element> {
    let pane = viewport.cast::<Element>()?.closest(".pane").ok()??;
    pane.query_selector(".record .row").ok()?
}

/// Gives the keyboard to a viewport, if the control that had it has gone.
fn reclaim_keyboard(viewport: &NodeRef) {
    if document().active_element().is_some_and(|focused| focused.tag_name() == "BODY") {
        viewport.cast::<HtmlElement>().and_then(|viewport| viewport.focus().ok());
    }
}

/// Brings the viewpoint up to date, and gives the question that is due, if any.
fn question(
    outlook: &mut Outlook,
    viewport: Option<&Element>,
    props: &Props,
) -> Option<crate::trace::Question> {
    (outlook.view.quiz, outlook.view.names_blank) = (props.quiz, props.naming == Naming::Blank);
    outlook.view.folded.clone_from(&props.folded);
    outlook.fit(props.fit);
    outlook.go_to(props.step);
    if let Some(viewport) = viewport {
        outlook.view.size =
            (viewport.client_width().max(1).into(), viewport.client_height().max(1).into());
    }
    let memory = props.task.limits.memory_or(device::memory() / props.panes as u64);
    outlook.question(Watch {
        task: props.task.clone(),
        memory,
        stopped: outlook.stopped,
        view: outlook.view.clone(),
    })
}

/// Takes in an answer. Returns whether there is anything new to draw.
fn hear(state: &RefCell<Outlook>, answer: Result<Answer, Fault>, props: &Props) -> bool {
    let mut outlook = state.borrow_mut();
    let mut news = None;
    match answer {
        Ok(Answer::Progress(standing, scene)) => {
            if outlook.standing.as_ref().map(|old| old.steps) != Some(standing.steps) {
                news = Some((&props.on_length, standing.steps));
            }
            outlook.standing = Some(standing);
            outlook.scene = scene.or(outlook.scene.take());
        }
        Ok(Answer::File(Ok(text))) => offer(outlook.extension, text, props),
        Ok(Answer::Mark(Ok(praise))) => {
            outlook.note = Some((true, praise));
            outlook.earned = Some(props.step.saturating_add(1));
            news = outlook.earned.map(|step| (&props.on_step, step));
        }
        Ok(Answer::File(Err(why)) | Answer::Mark(Err(why))) => outlook.note = Some((false, why)),
        Ok(_) => return false,
        Err(fault) => {
            if let Some(standing) = outlook.standing.as_mut().filter(|s| !s.outcome.has_ended()) {
                standing.outcome.end(crate::job::Status::Stopped);
            }
            outlook.note = Some((false, fault.to_string()));
        }
    }
    outlook.awaiting = false;
    drop(outlook);
    news.into_iter().for_each(|(listener, number)| listener.emit(number));
    true
}

/// Offers an export as a file.
fn offer(extension: &str, text: String, props: &Props) {
    let name = format!("trace-{}.{extension}", props.task.method.family());
    match extension {
        "png" => save_png(name, text, props.act.reform(Action::Complain)),
        "svg" => save(&name, "image/svg+xml", &text),
        _ => save(&name, "application/octet-stream", &text),
    }
}
