//! A picture, on which the player drags a frame.

use std::cell::Cell;

use web_sys::Element;
use yew::prelude::*;
use yew_autoprops::autoprops;

use crate::puzzle::{Move, Size};
use crate::web::components::{Forward, arrow};
use crate::web::state::solve::{Framed, ScanAction};

/// A frame's corners, each with the indices of its two edges.
const CORNERS: [(&str, [usize; 2]); 4] = [
    ("Top left", [0, 1]),
    ("Top right", [2, 1]),
    ("Bottom left", [0, 3]),
    ("Bottom right", [2, 3]),
];

/// Where a pointer is, in shares of an element's width and height.
pub(super) fn share(element: &NodeRef, event: &PointerEvent) -> Option<[f64; 2]> {
    let bounds = element.cast::<Element>()?.get_bounding_client_rect();
    let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
    Some([(x - bounds.left()) / bounds.width(), (y - bounds.top()) / bounds.height()])
}

/// Draws the picture. A drag from a corner moves that, and one from anywhere else makes a new frame.
/// The arrow keys move a corner too.
#[autoprops]
#[component]
pub(super) fn Framing(framed: &Framed, size: &Size, send: &Callback<ScanAction>) -> Html {
    let (area, frame) = (use_node_ref(), framed.frame);
    // During a drag: the corner that stays, and the way from the pointer to the one that moves.
    let drag = use_ref(|| Cell::new(None::<([f64; 2], [f64; 2])>));
    let ends =
        move |edges: [usize; 2]| (edges.map(|it| frame[(it + 2) % 4]), edges.map(|it| frame[it]));
    let begin = |corner: Option<[usize; 2]>| {
        let (area, drag) = (area.clone(), drag.clone());
        move |event: PointerEvent| {
            event.stop_propagation();
            area.cast::<Element>().and_then(|it| it.set_pointer_capture(event.pointer_id()).ok());
            drag.set(share(&area, &event).map(|at| {
                let (anchor, moving) = corner.map_or((at, at), ends);
                (anchor, [moving[0] - at[0], moving[1] - at[1]])
            }));
        }
    };
    let (element, dragged) = (area.clone(), drag.clone());
    let onpointermove = send.forward(move |event: PointerEvent| {
        let ((anchor, offset), at) =
            (dragged.get().filter(|_| event.buttons() != 0)?, share(&element, &event)?);
        Some(ScanAction::Frame(anchor, [at[0] + offset[0], at[1] + offset[1]]))
    });
    let corner = |(name, edges): (&str, [usize; 2])| {
        let (anchor, [x, y]) = ends(edges);
        let onkeydown = send.forward(move |event: KeyboardEvent| {
            let (way, step) = (arrow(&event)?, if event.shift_key() { 0.05 } else { 0.005 });
            event.prevent_default();
            Some(ScanAction::Frame(
                anchor,
                match way {
                    Move::Up => [x, y - step],
                    Move::Down => [x, y + step],
                    Move::Left => [x - step, y],
                    Move::Right => [x + step, y],
                },
            ))
        });
        html! {
            <button class="corner" style={format!("--x:{x};--y:{y}")} {onkeydown}
                aria-label={format!("{name} corner of the frame")} onpointerdown={begin(Some(edges))} />
        }
    };
    let [left, top, right, bottom] = frame;
    let style = format!(
        "--left:{left};--top:{top};--right:{right};--bottom:{bottom};--columns:{};--rows:{};--aspect:{}",
        size.width(),
        size.height(),
        framed.picture.aspect(),
    );
    html! {
        <div class="framing" ref={area.clone()} {style} onpointerdown={begin(None)} {onpointermove}>
            <img src={framed.picture.url.to_string()} alt="Your picture" draggable="false" />
            <div class="shade"><div class="grid" /></div>
            {for CORNERS.map(corner)}
        </div>
    }
}
