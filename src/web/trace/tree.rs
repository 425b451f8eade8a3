//! The card with the tree, its tools, and the step in words.

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::outlook::{Gesture, Outlook};
use crate::job::Task;
use crate::notation::grouped;
use crate::puzzle::Move;
use crate::trace::{Aim, Export, Scene};
use crate::web::components::markup::{Attribute, button, div, text, wrap};
use crate::web::components::{Forward, arrow, method_name, sentence, status_badge};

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

/// A small button that makes a gesture.
pub(super) fn tool(label: &str, send: &Callback<Gesture>, gesture: Gesture) -> Html {
    button("button small", label.into(), send.reform(move |_| gesture.clone()))
}

/// Draws the card.
pub(super) fn view(
    task: &Task,
    outlook: &Outlook,
    viewport: &NodeRef,
    send: &Callback<Gesture>,
    on_step: &Callback<u32>,
) -> Html {
    let (aim, outcome) =
        (outlook.view.aim, outlook.standing.as_ref().map(|standing| &standing.outcome));
    let running = outcome.filter(|outcome| !outcome.has_ended());
    let scene = outlook.scene.as_deref();
    let iterations =
        scene.iter().flat_map(|scene| &scene.iterations).map(|(bound, first, current)| {
            let first = *first;
            button("chip", format!("Bound {bound}").into(), on_step.reform(move |_| first))
                .flag("aria-current", *current)
        });
    let control = match running {
        Some(_) => tool("Stop", send, Gesture::Stop(true)),
        None if outlook.stopped => tool("Run again", send, Gesture::Stop(false)),
        None => Html::default(),
    };
    let counters = running.map(|it| it.counters).or(scene.map(|scene| scene.counters));
    let popped = counters.map(|it| text("span", "hint", &format!("{} popped", grouped(it.popped))));
    let heading = vec![
        wrap("h2", "", vec![method_name(&task.method, &task.method.title())]),
        outcome.map(status_badge).unwrap_or_default(),
        control,
        popped.unwrap_or_default(),
    ];
    let viewport = html! {
        <div class="viewport" ref={viewport} tabindex="0" role="application"
            aria-label="Search tree. The arrow keys move it, and plus and minus zoom."
            onpointerdown={send.forward(press)} onkeydown={send.forward(key)}
            onpointermove={send.reform(|event: PointerEvent| Gesture::Drag(event.pointer_id(), place(&event)))}
            onpointerup={send.reform(release)} onpointercancel={send.reform(release)}>
            {scene.map(|scene| picture(scene, outlook))}
        </div>
    };
    let zoom = |sign, name, factor| {
        let title = format!("{name}, or pinch, or hold Ctrl and turn the wheel");
        tool(sign, send, Gesture::Zoom(factor, None)).with("aria-label", name).with("title", &title)
    };
    let follows = matches!(aim, Aim::Follow { .. });
    let camera = vec![
        zoom("−", "Zoom out", 1.0 / ZOOM),
        zoom("+", "Zoom in", ZOOM),
        tool("Fit", send, Gesture::Aim(Aim::Whole)).flag("aria-pressed", aim == Aim::Whole),
        tool("Follow", send, Gesture::Aim(Aim::default())).flag("aria-pressed", follows),
    ];
    let mut exports = vec![text("span", "hint", "Save as")];
    exports.extend(
        EXPORTS.map(|(label, form, extension)| tool(label, send, Gesture::Export(form, extension))),
    );
    let parts = vec![
        div("row heading", heading),
        viewport,
        div("row tools camera", camera),
        div("row iterations", iterations.collect()),
        scene.map(legend).unwrap_or_default(),
        story(outlook),
        div("row tools exports unembedded", exports)
            .with("role", "group")
            .with("aria-label", "Export"),
    ];
    div("card tree", parts)
}

/// What each look of a node stands for, and what its numbers are.
fn legend(scene: &Scene) -> Html {
    let looks = scene.legend.iter().map(|title| text("span", "", title).with("data-look", title));
    wrap("p", "row legend", vec![looks.collect(), text("small", "", &scene.key)])
}

/// The step in words, after any mark or failure.
fn story(outlook: &Outlook) -> Html {
    let note = outlook.note.as_ref().map(|(good, note)| {
        text("p", if *good { "notice good" } else { "notice warning" }, &sentence(note))
    });
    let lines = outlook.scene.iter().flat_map(|scene| &scene.story).map(|it| text("p", "line", it));
    let how = match &outlook.scene {
        _ if outlook.is_asking() => Some("Press the node that is popped next."),
        Some(scene) if scene.step == 0 => {
            Some("Step forward or play to grow the tree. Press a node for its record.")
        }
        _ => None,
    };
    let how = how.map(|words| text("p", "muted", words));
    div("story", vec![note.unwrap_or_default(), lines.collect(), how.unwrap_or_default()])
        .with("aria-live", "polite")
}

/// The worker's drawing, moved to where the camera has gone since it was made.
fn picture(scene: &Scene, outlook: &Outlook) -> Html {
    let (drawn, wanted) = (scene.camera, outlook.camera().unwrap_or(scene.camera));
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
fn press(event: PointerEvent) -> Option<Gesture> {
    closest(&event, ".viewport")
        .filter(|_| event.button() == 0)?
        .set_pointer_capture(event.pointer_id())
        .ok();
    let node = closest(&event, "[data-node]")
        .and_then(|node| node.get_attribute("data-node")?.parse().ok());
    Some(Gesture::Press(event.pointer_id(), place(&event), node))
}

/// A pointer goes up, or is lost.
fn release(event: PointerEvent) -> Gesture {
    Gesture::Release(event.pointer_id())
}

/// The wheel zooms with Ctrl held, which is also how a touchpad reports a pinch. Alone, it scrolls
/// the page.
pub(super) fn wheel(event: Event) -> Option<Gesture> {
    let event: WheelEvent = event.unchecked_into();
    (event.ctrl_key() || event.meta_key()).then(|| {
        event.prevent_default();
        Gesture::Zoom(1.0 - event.delta_y().clamp(-25.0, 25.0) / 120.0, Some(place(&event)))
    })
}

/// The gesture of a key, if it has one.
fn key(event: KeyboardEvent) -> Option<Gesture> {
    let gesture = match (arrow(&event), event.key().as_str()) {
        _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return None,
        (Some(Move::Up), _) => Gesture::Pan(0.0, -PAN),
        (Some(Move::Down), _) => Gesture::Pan(0.0, PAN),
        (Some(Move::Left), _) => Gesture::Pan(-PAN, 0.0),
        (Some(Move::Right), _) => Gesture::Pan(PAN, 0.0),
        (_, "+" | "=") => Gesture::Zoom(ZOOM, None),
        (_, "-") => Gesture::Zoom(1.0 / ZOOM, None),
        _ => return None,
    };
    event.prevent_default();
    Some(gesture)
}
