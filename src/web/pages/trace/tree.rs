//! The card with the tree, its tools, and the step in words.

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::job::Task;
use crate::notation::grouped;
use crate::puzzle::Move;
use crate::trace::{Aim, Export, MOST_DECK_STEPS, Scene, USUAL_DECK_STEPS};
use crate::web::components::{Forward, arrow, method_name, sentence, status_badge};
use crate::web::state::trace::{LinkedView, PaneAction, PaneState};

/// What one press of a key or a button does to the view.
const PAN: f64 = 80.0;
const ZOOM: f64 = 1.4;

/// Each export's label, form and extension.
const EXPORTS: [(&str, Export, &str); 6] = [
    ("SVG", Export::Svg, "svg"),
    ("PNG", Export::Svg, "png"),
    ("DOT", Export::Dot, "dot"),
    ("TikZ", Export::Tikz, "tex"),
    ("CSV", Export::Csv, "csv"),
    ("JSON", Export::Json, "jsonl"),
];

/// The same for slides.
const DECKS: [(&str, Export, &str); 3] = [
    ("Beamer", Export::Beamer, "slides.tex"),
    ("SVG frames", Export::Frames, "svg.zip"),
    ("PNG frames", Export::Frames, "png.zip"),
];

/// A small button that sends an action. If it is a switch, `pressed` says how it stands.
pub(super) fn tool(
    label: &str,
    pressed: Option<bool>,
    send: &Callback<PaneAction>,
    action: PaneAction,
) -> Html {
    let (onclick, pressed) =
        (send.reform(move |_| action.clone()), pressed.map(|it| it.to_string()));
    html! { <button class="button small" aria-pressed={pressed} {onclick}>{label}</button> }
}

/// Says whose part of the page follows. It shows only where two panes are interleaved.
pub(super) fn owner(task: &Task) -> Html {
    html! { <p class="owner method-name">{task.method.title()}</p> }
}

/// Draws the card.
pub(super) fn view(
    task: &Task,
    pane: &PaneState,
    view: &LinkedView,
    viewport: &NodeRef,
    send: &Callback<PaneAction>,
    on_step: &Callback<u32>,
) -> Html {
    html! {
        <div class="card tree">
            {drawing(task, pane, viewport, send, on_step)}
            {commentary(task, pane, view, send)}
        </div>
    }
}

/// The method's name, the tree, and the buttons that move it.
fn drawing(
    task: &Task,
    pane: &PaneState,
    viewport: &NodeRef,
    send: &Callback<PaneAction>,
    on_step: &Callback<u32>,
) -> Html {
    let (scene, outcome) = (pane.scene.as_deref(), pane.progress.as_ref().map(|it| &it.outcome));
    let running = outcome.filter(|outcome| !outcome.has_ended());
    let counters = running.map(|it| it.counters).or(scene.map(|scene| scene.counters));
    let drag = |event: PointerEvent| PaneAction::Drag(event.pointer_id(), place(&event));
    let release = send.reform(|event: PointerEvent| PaneAction::Release(event.pointer_id()));
    let zoom = |sign: &str, name: &'static str, factor| {
        let title = format!("{name}, or pinch, or hold Ctrl and turn the wheel");
        let onclick = send.reform(move |_| PaneAction::Zoom(factor, None));
        html! { <button class="button small" aria-label={name} {title} {onclick}>{sign}</button> }
    };
    let follows = matches!(pane.aim, Aim::Follow { .. });
    html! {
        <div class="drawing">
            <div class="row heading">
                <h2>{method_name(&task.method, &task.method.title())}</h2>
                {outcome.map(status_badge)}
                if running.is_some() {
                    {tool("Stop", None, send, PaneAction::Stop(true))}
                } else if pane.stopped {
                    {tool("Run again", None, send, PaneAction::Stop(false))}
                }
                if let Some(it) = counters { <span class="hint">{grouped(it.popped)}{" popped"}</span> }
            </div>
            <div class="viewport" ref={viewport} tabindex="0" role="application"
                aria-label="Search tree. The arrow keys move it, and plus and minus zoom."
                onpointerdown={send.forward(press)} onpointermove={send.reform(drag)}
                onpointerup={&release} onpointercancel={&release} onkeydown={send.forward(key)}>
                {scene.map(|scene| picture(scene, pane))}
            </div>
            <div class="row tools camera">
                {zoom("−", "Zoom out", 1.0 / ZOOM)}
                {zoom("+", "Zoom in", ZOOM)}
                {tool("Fit", Some(pane.aim == Aim::Whole), send, PaneAction::Aim(Aim::Whole))}
                {tool("Follow", Some(follows), send, PaneAction::Aim(Aim::default()))}
            </div>
            <div class="row iterations">
                for &(ref bound, first, current) in scene.iter().flat_map(|scene| &scene.iterations) {
                    <button class="chip" aria-current={current.to_string()}
                        onclick={on_step.reform(move |_| first)}>{format!("Bound {bound}")}</button>
                }
            </div>
        </div>
    }
}

/// The legend, the step in words, and the exports.
fn commentary(
    task: &Task,
    pane: &PaneState,
    view: &LinkedView,
    send: &Callback<PaneAction>,
) -> Html {
    let scene = pane.scene.as_deref();
    html! {
        <div class="commentary">
            {owner(task)}
            if let Some(scene) = scene {
                <p class="row legend">
                    for look in &scene.legend { <span data-look={look.clone()}>{look}</span> }
                    <small>{&scene.key}</small>
                </p>
            }
            <div class="story" aria-live="polite">
                if let Some(failure) = &pane.failure { <p class="notice warning">{sentence(failure)}</p> }
                for line in scene.iter().flat_map(|scene| &scene.story) { <p class="line">{line}</p> }
                if pane.is_asking(view) {
                    <p class="muted">{"Press the node that is popped next."}</p>
                } else if scene.is_some_and(|scene| scene.step == 0) {
                    <p class="muted">
                        {"Step forward or play to grow the tree. Press a node for its record."}
                    </p>
                }
            </div>
            <div class="row tools exports unembedded" role="group" aria-label="Export">
                <span class="hint">{"Save as"}</span>
                for (label, form, extension) in EXPORTS {
                    {tool(label, None, send, PaneAction::Export(form, extension))}
                }
            </div>
            {slides(pane, view, send)}
        </div>
    }
}

/// The buttons that save slides, and the steps that those would have.
fn slides(pane: &PaneState, view: &LinkedView, send: &Callback<PaneAction>) -> Html {
    let status = match pane.scene.as_ref().map_or(0, |scene| scene.step) {
        _ if pane.is_packing => "Making the frames…".to_owned(),
        0 if !view.quiz => format!("up to step {USUAL_DECK_STEPS}"),
        step if step > MOST_DECK_STEPS => format!("at most {MOST_DECK_STEPS} steps"),
        step => format!("up to step {step}"),
    };
    html! {
        <div class="row tools exports unembedded" role="group" aria-label="Slides">
            <span class="hint">{"Slides"}</span>
            for (label, form, extension) in DECKS {
                {tool(label, None, send, PaneAction::Export(form, extension))}
            }
            <span class="hint">{status}</span>
        </div>
    }
}

/// The worker's drawing, moved to where the camera has gone since it was made.
fn picture(scene: &Scene, pane: &PaneState) -> Html {
    let (drawn, wanted) = (scene.camera, pane.camera().unwrap_or(scene.camera));
    let [x, y] =
        [drawn.x - wanted.x, drawn.y - wanted.y].map(|offset| (offset * wanted.zoom) as i32);
    let style =
        format!("translate:{x}px {y}px;scale:{}%", (100.0 * wanted.zoom / drawn.zoom + 0.5) as i32);
    html! { <div {style}>{Html::from_html_unchecked(scene.tree.clone().into())}</div> }
}

/// The nearest element that matches a selector, from an event's target up.
fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target_dyn_into::<Element>()?.closest(selector).ok()?
}

/// A pointer's place, from the middle of the viewport.
fn place(event: &MouseEvent) -> (f64, f64) {
    let Some(frame) = closest(event, ".viewport") else { return (0.0, 0.0) };
    let frame = frame.get_bounding_client_rect();
    let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
    (x - frame.left() - frame.width() / 2.0, y - frame.top() - frame.height() / 2.0)
}

/// A pointer goes down. The viewport keeps it, so that a drag can leave it.
fn press(event: PointerEvent) -> Option<PaneAction> {
    let viewport = closest(&event, ".viewport").filter(|_| event.button() == 0)?;
    viewport.set_pointer_capture(event.pointer_id()).ok();
    let node = closest(&event, "[data-node]").and_then(|node| node.get_attribute("data-node"));
    let node = node.and_then(|node| node.parse().ok());
    Some(PaneAction::Press(event.pointer_id(), place(&event), node))
}

/// The wheel zooms with Ctrl held, which is also how a touchpad reports a pinch. Alone, it scrolls
/// the page.
pub(super) fn wheel(event: Event) -> Option<PaneAction> {
    let event: WheelEvent = event.unchecked_into();
    (event.ctrl_key() || event.meta_key()).then(|| {
        event.prevent_default();
        PaneAction::Zoom(1.0 - event.delta_y().clamp(-25.0, 25.0) / 120.0, Some(place(&event)))
    })
}

/// The action of a key, if it has one.
fn key(event: KeyboardEvent) -> Option<PaneAction> {
    let action = match (arrow(&event), event.key().as_str()) {
        _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return None,
        (Some(Move::Up), _) => PaneAction::Pan(0.0, -PAN),
        (Some(Move::Down), _) => PaneAction::Pan(0.0, PAN),
        (Some(Move::Left), _) => PaneAction::Pan(-PAN, 0.0),
        (Some(Move::Right), _) => PaneAction::Pan(PAN, 0.0),
        (_, "+" | "=") => PaneAction::Zoom(ZOOM, None),
        (_, "-") => PaneAction::Zoom(1.0 / ZOOM, None),
        _ => return None,
    };
    event.prevent_default();
    Some(action)
}
