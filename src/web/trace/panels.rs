//! What stands beside the tree: counters, pseudocode, the lists, and a node's record or the quiz.

use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::outlook::{Gesture, Outlook};
use super::tree::tool;
use crate::job::Task;
use crate::notation::grouped;
use crate::search::Counter;
use crate::trace::{Entry, NodeRecord};
use crate::web::components::markup::{Attribute, button, definition, div, hint, keyed, text, wrap};
use crate::web::components::{Figure, small_board};

/// A list grows no longer than this, so that drawing it stays quick.
const LONGEST_LIST: usize = 120;

/// Draws the panels.
pub(super) fn view(
    outlook: &Outlook,
    task: &Task,
    folded: &[String],
    send: &Callback<Gesture>,
) -> Html {
    let Some(scene) = &outlook.scene else { return div("card side", Vec::new()) };
    let view = &outlook.view;
    let counters = Counter::ALL.map(|counter| {
        let value = text("dd", "", &grouped(counter.of(&scene.counters)));
        let name = wrap("dt", "", vec![Figure::Count(counter).term()]);
        div("", vec![name, value.with("data-counter", counter.name())])
    });
    let middle = if outlook.is_asking() {
        quiz(scene.record.is_some(), task.method.heuristic().is_some(), send)
    } else if let Some(node) = &scene.record {
        record(node, folded, send)
    } else {
        let lines = scene.pseudocode.iter().map(|(line, lit)| {
            text("li", "", line).with("aria-current", if *lit { "step" } else { "false" })
        });
        wrap("ol", "pseudocode", lines.collect()).with("aria-label", "Pseudocode")
    };
    let lists = scene.lists.iter().map(|list| {
        let about = format!("{}, {}", grouped(list.length as u64), list.hint);
        let title = vec![format!("{} ", list.title).into(), text("span", "hint", &about)];
        let has_more = list.entries.len() < list.length.min(LONGEST_LIST);
        let more = has_more.then(|| tool("Show more", send, Gesture::ListMore));
        let parts = vec![
            wrap("h3", "", title),
            nodes(&list.entries, view.chosen, send),
            more.unwrap_or_default(),
        ];
        div("stack tight", parts).with("data-list", &list.title)
    });
    div("card stack side", vec![wrap("dl", "figures", counters.into()), middle, lists.collect()])
}

/// Small boards, each of which opens its node.
fn nodes(entries: &[Entry], chosen: Option<usize>, send: &Callback<Gesture>) -> Html {
    let buttons = entries.iter().map(|&Entry { id, ref board, ref caption }| {
        let content = [small_board(board, None, None), caption.into()].into_iter().collect();
        let opener = button("", content, send.reform(move |_| Gesture::Choose(Some(id))));
        opener.flag("aria-pressed", Some(id) == chosen)
    });
    div("nodes", buttons.enumerate().map(|(index, button)| keyed(index, button)).collect())
}

/// A node's record.
fn record(record: &NodeRecord, folded: &[String], send: &Callback<Gesture>) -> Html {
    let fold = record.fold.as_ref().map(|path| {
        let gesture = Gesture::Fold(record.node.id, path.clone());
        tool("Fold", send, gesture).flag("aria-pressed", folded.contains(path))
    });
    let close = tool("Close", send, Gesture::Choose(None));
    let fields = record.fields.iter().map(|(name, value)| definition(name.into(), value));
    let parts = vec![
        div("row tools", vec![text("h3", "", "Node"), fold.unwrap_or_default(), close]),
        wrap("dl", "", fields.collect()),
        nodes(&record.relatives, None, send),
    ];
    div("stack tight record", parts)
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
    let field = |name: &'static str| {
        let input = html! { <input type="text" inputmode="decimal" autocomplete="off" {name} /> };
        wrap("label", "", vec![name.into(), input])
    };
    let guess = has_picked.then(|| {
        let h = if has_h { field("h") } else { Html::default() };
        div("row guess", vec![field("g"), h, text("button", "button primary", "Answer")])
    });
    html! {
        <form class="stack tight record" {onsubmit}>
            {text("h3", "", "Which node is popped next?")}
            {hint("Pick it in the tree or among the choices, then give its numbers.")}
            {guess}
        </form>
    }
}
