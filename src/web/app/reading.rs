//! The links to the lessons and the manual, which are static pages that `press` makes.
//!
//! Each opens a tab of its own, so that searches go on and nothing in this one is lost.

use gloo::utils::window;
use yew::prelude::*;

use crate::link::{Link, Page};
use crate::web::components::Icon;
use crate::web::state::solve::Mode;

/// Whether this is a lesson's live view, which is known by the name of its frame.
pub(super) fn is_in_lesson() -> bool {
    window().name().is_ok_and(|name| name == "slidelab-lesson")
}

/// The last of the tabs.
pub(super) fn learn_tab() -> Html {
    html! { <a href="learn/" target="_blank" title="Eight short lessons, in a new tab">{"Learn"}</a> }
}

/// The link to the part of the manual that describes what is on screen.
pub(super) fn manual_link(link: &Link) -> Html {
    let href = match link.page {
        Page::Solve if Mode::of(link) == Mode::Watch => "manual/methods.html",
        Page::Solve => "manual/playing.html",
        Page::Compare => "manual/reports.html",
        Page::Trace => "manual/trace.html",
        Page::Heuristics => "manual/heuristics.html",
        Page::Check => "manual/check.html",
    };
    html! {
        <a class="button quiet to-manual" {href} target="_blank" title="About this page, in a new tab">
            {Icon::QUESTION.view()}{"Manual"}
        </a>
    }
}
