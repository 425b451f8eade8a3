//! The pieces of a screenshot in their homes, where the player can swap them.

use std::cell::Cell;

use yew::prelude::*;
use yew_autoprops::autoprops;

use super::framing::share;
use crate::scan::{Layout, Piece};
use crate::web::components::Forward;
use crate::web::state::solve::{Framed, ScanAction};

/// Draws the pieces, each as a button that shows its part of the screenshot.
#[autoprops]
#[component]
pub(super) fn Arranging(
    shot: &Framed,
    layout: &Layout,
    held: Option<usize>,
    send: &Callback<ScanAction>,
) -> Html {
    let (area, size) = (use_node_ref(), layout.size);
    // The home from which a drag may have begun, and whether the latest press turned out to be a drag.
    let drag = use_ref(|| (Cell::new(None), Cell::new(false)));
    let (element, ended) = (area.clone(), drag.clone());
    let onpointerup = send.forward(move |event: PointerEvent| {
        let [x, y] =
            share(&element, &event).filter(|at| at.iter().all(|it| (0.0..1.0).contains(it)))?;
        let to = size.cell((y * size.height() as f64) as usize, (x * size.width() as f64) as usize);
        let from = ended.0.take().filter(|&from| from != to)?;
        ended.1.set(true);
        Some(ScanAction::Swap(from, to))
    });
    let button = |(home, &Piece { cell, is_doubtful, .. }): (usize, &Piece)| {
        let place = |cell| format!("row {}, column {}", size.row(cell) + 1, size.column(cell) + 1);
        let name = if cell == layout.gap {
            "The gap".to_owned()
        } else {
            format!("The piece from {}", place(cell))
        };
        let label =
            format!("{name}, at {}{}", place(home), if is_doubtful { ", in doubt" } else { "" });
        let [left, top, right, bottom] = layout.part(shot.frame, cell);
        let style = format!("--left:{left};--top:{top};--right:{right};--bottom:{bottom}");
        let (begun, clicked) = (drag.clone(), drag.clone());
        let onpointerdown = move |_| {
            begun.0.set(Some(home));
            begun.1.set(false);
        };
        let onclick = send.forward(move |event: MouseEvent| {
            (!clicked.1.take() || event.detail() == 0).then_some(ScanAction::Press(home))
        });
        html! {
            <button class={classes!((cell == layout.gap).then_some("gap-piece"), is_doubtful.then_some("doubtful"))}
                {style} aria-label={label} aria-pressed={(held == Some(home)).to_string()} {onpointerdown} {onclick} />
        }
    };
    let style = format!(
        "--picture:url({});--columns:{};--rows:{}",
        &*shot.picture.url,
        size.width(),
        size.height()
    );
    html! {
        <div class="arranging" ref={area} role="group" aria-label="Pieces" {style} {onpointerup}>
            {for layout.pieces.iter().enumerate().map(button)}
        </div>
    }
}
