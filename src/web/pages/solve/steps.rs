//! The list of a solution's steps. Only the rows in view are drawn.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;
use yew_autoprops::autoprops;

use crate::notation::grouped;
use crate::puzzle::{Move, Naming};
use crate::report::step_line;
use crate::web::components::{Forward, arrow};
use crate::web::state::solve::Solution;

/// A row's height in pixels.
const ROW: usize = 32;
/// The rows drawn: more than the tallest list shows.
const DRAWN: usize = 40;
/// The most rows' worth of scrolling. Browsers limit an element's height, so in a longer list one
/// row's worth of scrolling passes several rows.
const MOST_SCROLLED: usize = 200_000;

/// Converts between rows and scrolling, for a list of some number of rows.
#[derive(Clone, Copy)]
struct ScrollScale(usize);

impl ScrollScale {
    /// The list's height, in rows.
    fn height(self) -> usize {
        self.0.min(MOST_SCROLLED)
    }

    /// The first row drawn when the list is scrolled by `slot` rows' worth.
    fn row_at(self, slot: usize) -> usize {
        match self.height().saturating_sub(DRAWN) {
            0 => 0,
            last => (slot.min(last) as u64 * (self.0 - DRAWN) as u64 / last as u64) as usize,
        }
    }

    /// Where that row is drawn, in rows from the top.
    fn drawn_at(self, slot: usize) -> usize {
        slot.min(self.height().saturating_sub(DRAWN))
    }

    /// How far down a row is, in rows' worth of scrolling.
    fn slot_of(self, row: usize) -> usize {
        (row as u64 * self.height() as u64 / self.0 as u64) as usize
    }
}

/// The start and each move, as a list box that follows the playback.
#[autoprops]
#[component]
pub(super) fn StepList(
    solution: &Rc<Solution>,
    position: usize,
    naming: &Naming,
    on_seek: &Callback<usize>,
) -> Html {
    let rows = solution.steps.len() + 1;
    let scale = ScrollScale(rows);
    let list = use_node_ref();
    let scrolled = use_state_eq(|| 0);
    let slot = *scrolled;
    use_effect_with((position, rows), {
        let list = list.clone();
        move |_| {
            // Measuring forces a layout, which the first drawing of a solution has no time for.
            let is_placed = position == 0 && slot == 0;
            let Some(list) = list.cast::<Element>().filter(|_| !is_placed) else { return };
            let (top, row) = ((scale.slot_of(position) * ROW) as i32, ROW as i32);
            let highest = (top - row).max(0);
            let lowest = (top + 3 * row - list.client_height()).min(highest);
            list.set_scroll_top(list.scroll_top().clamp(lowest, highest));
        }
    });
    let onscroll = move |event: Event| {
        scrolled.set(event.target_unchecked_into::<Element>().scroll_top().max(0) as usize / ROW);
    };
    let onkeydown = on_seek.forward(move |event: KeyboardEvent| {
        let to = match (arrow(&event), event.key().as_str()) {
            (Some(Move::Up | Move::Left), _) => position.saturating_sub(1),
            (Some(Move::Down | Move::Right), _) => position + 1,
            (_, "Home") => 0,
            (_, "End") => rows - 1,
            _ => return None,
        };
        event.prevent_default();
        Some(to)
    });
    let drawn = scale.row_at(slot)..rows.min(scale.row_at(slot) + DRAWN);
    // They have no keys, so scrolling rewrites the same elements, which is quicker than making new.
    let items = drawn.clone().map(|row| {
        let step = solution.step_into(row);
        html! {
            <div id={format!("step-{row}")} class="step" role="option"
                aria-selected={(row == position).to_string()} aria-setsize={rows.to_string()}
                aria-posinset={(row + 1).to_string()} onclick={on_seek.reform(move |_| row)}>
                <span class="number">{grouped(row)}</span>
                if let Some(step) = step {
                    <b>{solution.puzzle.face(step.tile)}</b><span class="line">{step_line(step, *naming)}</span>
                } else {
                    {"Start"}
                }
            </div>
        }
    });
    let style = format!(
        "--row:{ROW}px;--digits:{};height:{}px;padding-top:{}px",
        grouped(rows).len(),
        scale.height() * ROW,
        scale.drawn_at(slot) * ROW,
    );
    html! {
        <div class="steps" ref={list} role="listbox" aria-label="Steps" tabindex="0" {onscroll}
            {onkeydown} aria-activedescendant={drawn.contains(&position).then(|| format!("step-{position}"))}>
            <div {style}>{for items}</div>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scrolling_reaches_the_first_and_the_last_row_of_any_list() {
        for rows in [1, DRAWN, DRAWN + 1, 60_000, 5_000_000] {
            let scale = ScrollScale(rows);
            assert_eq!(scale.row_at(0), 0);
            assert_eq!(scale.row_at(scale.height()), rows.saturating_sub(DRAWN));
            assert!(scale.slot_of(rows - 1) < scale.height());
        }
    }
}
