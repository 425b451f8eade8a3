//! What stands beside the tree: counters, pseudocode, the lists, and a node's record or the quiz.

use yew::prelude::*;

use super::tree::tool;
use crate::notation::grouped;
use crate::report::Figure;
use crate::search::Counter;
use crate::trace::{Entry, NodeRecord};
use crate::web::components::{figure_term, small_board};
use crate::web::state::trace::{LinkedView, PaneAction, PaneState};

/// A list grows no longer than this, so that drawing it stays quick.
const LONGEST_LIST: usize = 120;

/// Draws the panels, with that of the `quiz` while it is on.
pub(super) fn view(
    pane: &PaneState,
    view: &LinkedView,
    quiz: Option<Html>,
    send: &Callback<PaneAction>,
) -> Html {
    let Some(scene) = &pane.scene else { return html! { <div class="card side" /> } };
    html! {
        <div class="card stack side">
            <dl class="figures">
                for counter in Counter::MAIN {
                    <div>
                        <dt>{figure_term(Figure::Count(counter))}</dt>
                        <dd data-counter={counter.name()}>{grouped(counter.of(&scene.counters))}</dd>
                    </div>
                }
            </dl>
            if let Some(node) = scene.record.as_ref().filter(|_| !pane.is_asking(view)) {
                {record(node, &view.folded, send)}
            } else if let Some(quiz) = quiz {
                {quiz}
            } else {
                <ol class="pseudocode" aria-label="Pseudocode">
                    for (line, lit) in &scene.pseudocode {
                        <li aria-current={if *lit { "step" } else { "false" }}>{line}</li>
                    }
                </ol>
            }
            for list in &scene.lists {
                <div class="stack tight" data-list={list.title.clone()}>
                    <h3>
                        {&list.title}{" "}
                        <span class="hint">{format!("{}, {}", grouped(list.length), list.hint)}</span>
                    </h3>
                    {nodes(&list.entries, pane.chosen, send)}
                    if list.entries.len() < list.length.min(LONGEST_LIST) {
                        {tool("Show more", None, send, PaneAction::ListMore)}
                    }
                </div>
            }
        </div>
    }
}

/// Small boards, each of which opens its node.
fn nodes(entries: &[Entry], chosen: Option<usize>, send: &Callback<PaneAction>) -> Html {
    html! {
        <div class="nodes">
            for (key, &Entry { id, ref board, ref caption }) in entries.iter().enumerate() {
                <button {key} aria-pressed={(Some(id) == chosen).to_string()}
                    onclick={send.reform(move |_| PaneAction::Choose(Some(id)))}>
                    {small_board(board, None, None)}{caption}
                </button>
            }
        </div>
    }
}

/// A node's record.
fn record(record: &NodeRecord, folded: &[String], send: &Callback<PaneAction>) -> Html {
    let fold = record.fold.clone().map(|path| {
        tool("Fold", Some(folded.contains(&path)), send, PaneAction::Fold(record.node.id, path))
    });
    html! {
        <div class="stack tight record">
            <div class="row tools">
                <h3>{"Node"}</h3>
                {fold}
                {tool("Close", None, send, PaneAction::Choose(None))}
            </div>
            <dl>for (name, value) in &record.fields { <div><dt>{name}</dt><dd>{value}</dd></div> }</dl>
            {nodes(&record.relatives, None, send)}
        </div>
    }
}
