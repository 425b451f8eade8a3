//! What stands beside the tree: counters, pseudocode, the lists, and a node's record or the quiz.

use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::outlook::{Gesture, Outlook};
use super::tree::tool;
use crate::job::Task;
use crate::notation::grouped;
use crate::search::Counter;
use crate::trace::{Entry, NodeRecord};
use crate::web::components::{BoardView, Figure};

/// A list grows no longer than this, so that drawing it stays quick.
const LONGEST_LIST: usize = 120;

/// Draws the panels.
pub(super) fn view(outlook: &Outlook, task: &Task, send: &Callback<Gesture>) -> Html {
    let Some(scene) = &outlook.scene else { return html! { <div class="card side" /> } };
    let view = &outlook.view;
    let asks =
        view.quiz && outlook.standing.as_ref().is_some_and(|standing| scene.step < standing.steps);
    html! {
        <div class="card stack side">
            <dl class="figures">
                for counter in Counter::ALL {
                    <div>
                        <dt>{Figure::Count(counter).term()}</dt>
                        <dd data-counter={counter.name()}>{grouped(counter.of(&scene.counters))}</dd>
                    </div>
                }
            </dl>
            if asks {
                {quiz(scene.record.is_some(), task.method.heuristic().is_some(), send)}
            } else if let Some(node) = &scene.record {
                {record(node, view.folded.contains(&node.node.id), send)}
            } else {
                <ol class="pseudocode" aria-label="Pseudocode">
                    for (line, lit) in &scene.pseudocode {
                        <li aria-current={lit.then_some("step")}>{line}</li>
                    }
                </ol>
            }
            for list in &scene.lists {
                <div class="stack tight" data-list={list.title.clone()}>
                    <h3>
                        {format!("{} ", list.title)}
                        <span class="hint">{format!("{}, {}", grouped(list.length as u64), list.hint)}</span>
                    </h3>
                    {nodes(&list.entries, view.chosen, send)}
                    if list.entries.len() < list.length.min(LONGEST_LIST) {
                        {tool("Show more", None, None, send, Gesture::ListMore)}
                    }
                </div>
            }
        </div>
    }
}

/// Small boards, each of which opens its node.
fn nodes(entries: &[Entry], chosen: Option<usize>, send: &Callback<Gesture>) -> Html {
    let buttons = entries.iter().map(|Entry { id, board, caption }| {
        let id = Some(*id);
        html! {
            <button type="button" aria-pressed={(id == chosen).to_string()}
                onclick={send.reform(move |_| Gesture::Choose(id))}>
                <BoardView board={board.clone()} />
                {caption}
            </button>
        }
    });
    html! { <div class="nodes">{for buttons}</div> }
}

/// A node's record.
fn record(record: &NodeRecord, is_folded: bool, send: &Callback<Gesture>) -> Html {
    html! {
        <div class="stack tight record">
            <div class="row tools">
                <h3>{"Node"}</h3>
                if record.has_children {
                    {tool("Fold", None, Some(is_folded), send, Gesture::Fold(record.node.id))}
                }
                {tool("Close", None, None, send, Gesture::Choose(None))}
            </div>
            <dl>
                for (name, value) in &record.fields {
                    <div><dt>{name}</dt><dd>{value}</dd></div>
                }
            </dl>
            {nodes(&record.relatives, None, send)}
        </div>
    }
}

/// The quiz's question, and once a node is picked the fields for its numbers.
fn quiz(has_picked: bool, has_h: bool, send: &Callback<Gesture>) -> Html {
    let onsubmit = send.reform(|event: SubmitEvent| {
        event.prevent_default();
        let value = |selector| {
            let field =
                event.target_unchecked_into::<Element>().query_selector(selector).ok().flatten();
            field.map(|field| {
                wasm_bindgen::JsCast::unchecked_into::<HtmlInputElement>(field).value()
            })
        };
        Gesture::Guess(value("[name=g]").unwrap_or_default(), value("[name=h]").unwrap_or_default())
    });
    html! {
        <form class="stack tight record" {onsubmit}>
            <h3>{"Which node is popped next?"}</h3>
            <p class="hint">{"Pick it in the tree or among the choices, then give its numbers."}</p>
            if has_picked {
                <div class="row guess">
                    for name in ["g", "h"].into_iter().take(1 + usize::from(has_h)) {
                        <label>{name}<input type="text" inputmode="decimal" autocomplete="off" {name} /></label>
                    }
                    <button class="button primary">{"Answer"}</button>
                </div>
            }
        </form>
    }
}
