//! The Heuristics page.

use yew::prelude::*;

use super::app::PageProps;

/// Draws the page.
#[component]
pub(super) fn HeuristicsPage(_props: &PageProps) -> Html {
    html! { <h1>{"Heuristics"}</h1> }
}
