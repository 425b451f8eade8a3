//! The card in which the puzzle and the methods are chosen, with some examples.

use std::rc::Rc;

use yew::prelude::*;

use crate::search::Method;
use crate::trace::traceable;
use crate::web::app::{Action, FormProps};
use crate::web::components::markup::{button, div, fieldset, link, region};
use crate::web::components::{BoardsInput, method_picker, rules, settings};
use crate::web::state::Session;

/// Each example's name, and the rest of its link.
const EXAMPLES: [(&str, &str); 5] = [
    ("The textbook tree", "2,8,3/1,6,4/7,0,5&method=astar:misplaced&ties=oldest&step=end"),
    ("BFS against A*", "2,8,3/1,6,4/7,0,5&method=bfs&method=astar:manhattan&step=5&fit=1"),
    ("IDA*'s bounds", "2,8,1/0,4,3/7,6,5&method=idastar:misplaced&step=12"),
    ("Tile costs", "1,3,4/8,6,2/7,0,5&cost=tile&method=astar:manhattan&step=end"),
    ("170,000 steps", "5,6,7/4,0,8/3,2,1&cost=tile&method=astar:manhattan&step=40"),
];

/// Draws the card.
pub(super) fn view(session: &Rc<Session>, act: &Callback<Action>) -> Html {
    let form = FormProps { session: session.clone(), act: act.clone() };
    let methods: Vec<Method> =
        session.sheet.methods.iter().map(|(method, _)| traceable(method)).collect();
    let set = act.reform(|methods| Action::edit(|link| link.experiment.methods = methods));
    let picker = |index: usize| {
        let all = methods.clone();
        let on_choose = set.reform(move |method: Method| {
            let mut all = all.clone();
            all[index] = traceable(&method);
            all
        });
        methods.get(index).map(|method| method_picker(method, on_choose)).unwrap_or_default()
    };
    let (mut toggled, is_pair) = (methods.clone(), methods.len() > 1);
    toggled.truncate(1);
    if !is_pair {
        toggled.push(if toggled == [Method::Bfs] { traceable(&Method::Auto) } else { Method::Bfs });
    }
    let toggle = if is_pair { "Remove the second method" } else { "Add a second method" };
    let examples = EXAMPLES
        .map(|(name, rest)| link("chip", format!("#/trace?goal=snail&board={rest}"), name.into()));
    let fields = vec![
        fieldset("Examples", div("row chips", examples.into())),
        html! { <BoardsInput ..form.clone() /> },
        rules(&form),
        picker(0),
        button("button small", toggle.into(), set.reform(move |_| toggled.clone())),
        picker(1),
        settings(&form),
    ];
    region("card stack setup", "Puzzle and method", fields)
}
