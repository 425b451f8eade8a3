//! Shows something long a page at a time, so that only what can be seen is drawn.

use std::ops::Range;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::icon::Icon;
use crate::notation::grouped;

/// The time from one frame's items to the next's, which leaves the searches their share of the cores.
const PAUSE_MILLISECONDS: u32 = 45;
/// Items past this many, or past three quarters of a page, are far out of view, where they cost the
/// browser less.
const MOST_NEAR: usize = 40;
/// How many of those cost as much as one that is near.
const FAR_FOR_ONE_NEAR: usize = 4;

/// The items of a list to draw now, and the buttons that turn its pages. `plural` names the items.
///
/// A page that has just been opened gains `per_frame` items at a time, so that no frame takes long.
#[hook]
pub(crate) fn use_pages(
    plural: &'static str,
    count: usize,
    per_page: usize,
    per_frame: usize,
) -> (Range<usize>, Html) {
    let (page, drawn, per_frame) = (use_state_eq(|| 0), use_state_eq(|| 0), per_frame.max(1));
    let per_page = per_page.max(1);
    let range = items(*page, per_page, count);
    // The first drawing has none, as it shares its task with the rest of a new view.
    let (shown, set_drawn) = (range.len().min(*drawn), drawn.setter());
    let on_turn = Callback::from(move |next| {
        page.set(next);
        set_drawn.set(per_frame);
    });
    use_effect_with((shown, range.clone()), move |(shown, range)| {
        let is_near = *shown < (per_page * 3 / 4).min(MOST_NEAR);
        let step = if is_near { per_frame } else { FAR_FOR_ONE_NEAR * per_frame };
        let wait = if *shown == 0 { 0 } else { PAUSE_MILLISECONDS };
        let more = range.len().min(shown + step);
        let next = Timeout::new(wait, move || drawn.set(more));
        || drop(next)
    });
    let (page, last) = (range.start / per_page, count.saturating_sub(1) / per_page);
    let turn =
        |icon: Icon, label, to: usize| icon.button(label, to != page, on_turn.reform(move |()| to));
    let [first, end, count] = [range.start + 1, range.end, count].map(grouped);
    let buttons = html! {
        if last > 0 {
            <div class="pager" role="group" aria-label={format!("Pages of {plural}")}>
                {turn(Icon::FIRST, "First page", 0)}
                {turn(Icon::PREVIOUS, "Previous page", page.saturating_sub(1))}
                <p role="status">{format!("{first}–{end} of {count} {plural}")}</p>
                {turn(Icon::NEXT, "Next page", last.min(page + 1))}
                {turn(Icon::LAST, "Last page", last)}
            </div>
        }
    };
    (range.start..range.start + shown, buttons)
}

/// The items on the page with this number, from 0, or on the last if the list has become shorter.
fn items(page: usize, per_page: usize, count: usize) -> Range<usize> {
    let first = page.min(count.saturating_sub(1) / per_page.max(1)) * per_page;
    first..count.min(first + per_page)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_past_the_end_becomes_the_last() {
        assert_eq!(items(9, 10, 25), 20..25);
        assert_eq!(items(9, 10, 20), 10..20);
        assert_eq!(items(3, 0, 0), 0..0);
    }
}
