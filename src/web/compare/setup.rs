//! The card in which the boards and the methods of a comparison are chosen.

use yew::prelude::*;

use super::exercise;
use super::generate::RandomBoards;
use crate::heuristic::Heuristic;
use crate::job::Preset;
use crate::search::Method;
use crate::web::app::{Action, FormProps};
use crate::web::components::{
    BoardsInput, Forward, Icon, MethodPicker, Rules, Settings, method_name,
};

/// Draws the card.
#[component]
pub(super) fn Setup(props: &FormProps) -> Html {
    let presets = Preset::ALL.map(|preset| {
        let current = props.session.link.experiment.preset == Some(preset);
        html! {
            <a class="chip" href={exercise(preset).to_string()} aria-current={current.to_string()}>
                {preset.to_string()}
            </a>
        }
    });
    html! {
        <section class="card stack setup" aria-label="Boards and methods">
            <fieldset class="field"><legend>{"Presets"}</legend><div class="row">{for presets}</div></fieldset>
            <BoardsInput ..props.clone() />
            <RandomBoards ..props.clone() />
            <Rules ..props.clone() />
            <Methods ..props.clone() />
            <Settings ..props.clone() />
        </section>
    }
}

/// The methods, each of which can be taken out, and the means to add another.
#[component]
fn Methods(FormProps { session, act }: &FormProps) -> Html {
    let candidate = use_state_eq(|| Method::AStar(Heuristic::LinearConflict));
    let methods = &session.sheet.methods;
    let chips = methods.iter().enumerate().map(|(index, (method, label))| {
        let onclick = act.reform(move |_| {
            Action::edit(move |link| {
                link.experiment.methods = link.experiment.methods();
                link.experiment.methods.remove(index);
            })
        });
        html! {
            <li class="chip" key={method.to_string()}>
                {method_name(method, label)}
                if methods.len() > 1 {
                    <button type="button" class="remove" aria-label={format!("Remove {label}")} {onclick}>
                        {Icon::Cross.view()}
                    </button>
                }
            </li>
        }
    });
    let present = methods.iter().any(|(method, _)| *method == *candidate);
    let (method, choose) = (Method::clone(&candidate), candidate.setter());
    let add = act.forward(move |_| {
        let method = Method::clone(&candidate);
        (!present).then(|| {
            Action::edit(|link| {
                link.experiment.methods = [link.experiment.methods(), vec![method]].concat()
            })
        })
    });
    html! {
        <>
            <fieldset class="field"><legend>{"Methods"}</legend><ul class="row methods">{for chips}</ul></fieldset>
            <details class="fold inset">
                <summary>{"Add a method"}</summary>
                <div class="stack tight">
                    <MethodPicker {method} on_choose={move |method| choose.set(method)} />
                    <button type="button" class="button" aria-disabled={present.to_string()} onclick={add}>
                        {if present { "Added" } else { "Add" }}
                    </button>
                </div>
            </details>
        </>
    }
}
