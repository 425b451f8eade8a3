//! The Trace page.

use yew::prelude::*;

use super::app::PageProps;

/// Draws the page.
#[component]
pub(super) fn TracePage(_props: &PageProps) -> Html {
    html! { <h1>{"Trace"}</h1> }
}

/// What to trace when a link gives no board.
pub(super) fn example(mut experiment: crate::job::Experiment) -> crate::job::Experiment {
    experiment.starts = crate::job::Preset::Weighted8.starts();
    experiment
}

/// The methods to trace on arriving from a page that showed these.
pub(super) fn methods(shown: &[crate::search::Method]) -> Vec<crate::search::Method> {
    shown.to_vec()
}
