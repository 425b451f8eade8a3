//! The card in which a list of moves is marked against the board.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::job::MIB;
use crate::search::Method;
use crate::web::app::FormProps;
use crate::web::components::markup::{Attribute, button, div, hint, text, titled};
use crate::web::components::{messages, use_store};
use crate::web::pool::{Fault, device, use_service};
use crate::web::services::files::{Answer, Mark, Marker};

/// Draws the card. The list is marked as it is typed.
#[component]
pub(super) fn Verify(FormProps { session, .. }: &FormProps) -> Html {
    let (typed, mark) = (use_store::<String>(), use_store::<Mark>());
    let client = use_service::<Marker>(mark.on(|mark, answer: Result<Mark, Fault>| {
        let failed = |fault: Fault| Mark { sentences: vec![fault.to_string()], ..Mark::default() };
        *mark = answer.unwrap_or_else(failed);
    }));
    let (searcher, cleared, value) = (client.clone(), mark.clone(), typed.get().clone());
    let stop = mark.on(move |mark, _| {
        searcher.end();
        mark.searching = false;
    });
    let asked = (session.sheet.tasks().next().cloned(), value.clone(), session.link.naming);
    use_effect_with(asked, move |(task, moves, naming)| match task.clone() {
        Some(mut task) if !moves.trim().is_empty() => {
            (task.method, task.limits.nodes) = (Method::Auto, None);
            task.limits.memory_mib.get_or_insert(device::memory() / MIB);
            client.ask(&Answer { task, moves: moves.clone(), naming: *naming });
        }
        _ => {
            client.end();
            cleared.change(|mark| *mark = Mark::default());
        }
    });
    let oninput = typed.on(|typed, event: InputEvent| {
        *typed = event.target_unchecked_into::<HtmlTextAreaElement>().value();
    });
    let field = html! {
        <textarea id="verify-moves" rows="2" {value} {oninput}
            placeholder="RRDL, R2DL, right right down left, or the tiles' numbers"
            spellcheck="false" autocomplete="off" autocapitalize="off" />
    };
    let Mark { sentences, solved, searching } = &*mark.get();
    let progress = searching.then(|| {
        let stop = button("button small stop", "Stop searching".into(), stop);
        div("row spread", vec!["Searching for the least cost…".into(), stop])
    });
    let told = if sentences.is_empty() {
        hint(
            "Find out whether a list is legal, whether it reaches the goal, what it costs and how far from optimal it is.",
        )
    } else {
        let class = if *solved { "notice good" } else { "notice bad" };
        div(class, vec![messages(sentences), progress.unwrap_or_default()])
    };
    let body = vec![
        div("field", vec![text("label", "", "Your moves").with("for", "verify-moves"), field]),
        div("", vec![told]).with("role", "status").flag("aria-busy", *searching),
    ];
    titled("card stack verify unembedded", "Check your own solution", Html::default(), body)
}
