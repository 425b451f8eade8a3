//! The card in which the boards and the methods of a comparison are chosen.

use yew::prelude::*;

use super::exercise;
use super::generate::RandomBoards;
use crate::heuristic::Heuristic;
use crate::job::Preset;
use crate::link::Link;
use crate::search::Method;
use crate::web::app::{Action, FormProps};
use crate::web::components::markup::{Attribute, button, div, fieldset, fold, link, region, wrap};
use crate::web::components::{
    BoardsInput, Forward, Icon, go_to, method_name, method_picker, rules, settings, use_store,
};

/// Draws the card.
#[component]
pub(super) fn Setup(props: &FormProps) -> Html {
    let presets = Preset::ALL.map(|preset| preset_chip(preset, props));
    let chosen = use_store::<Option<Method>>();
    let candidate = chosen.get().clone().unwrap_or(Method::AStar(Heuristic::LinearConflict));
    // On a narrow screen, and for the keyboard, the card comes last, far from the table and its own button.
    let run = props.act.reform(|_| {
        go_to(".compare");
        Action::Run
    });
    let run = button("button large primary run-these", Icon::Play.before("Run these"), run)
        .with_some("disabled", props.session.is_unread().then(String::new));
    let parts = vec![
        fieldset("Exercises", div("row", presets.into())),
        html! { <BoardsInput ..props.clone() /> },
        html! { <RandomBoards ..props.clone() /> },
        rules(props),
        methods(props, candidate, chosen.on(|chosen, method| *chosen = Some(method))),
        settings(props),
        if props.session.sheet.rows.is_empty() { Html::default() } else { run },
    ];
    region("card stack setup", "Boards and methods", parts)
}

/// A preset's link. If the user has given boards, a button instead, which keeps them and whatever
/// goal and costs came with them.
fn preset_chip(preset: Preset, FormProps { session, act }: &FormProps) -> Html {
    let chip = match session.source().filter(|_| !session.is_unread()) {
        None => link("chip", exercise(preset).to_string(), preset.title().into()),
        Some(_) => {
            let adopt = move |link: &mut Link| {
                (link.experiment.preset, link.experiment.methods) = (Some(preset), Vec::new());
            };
            button("chip", preset.title().into(), act.reform(move |_| Action::edit(adopt)))
        }
    };
    chip.flag("aria-current", session.link.experiment.preset == Some(preset))
}

/// The methods, each of which can be taken out, and the means to choose and add a `candidate`.
fn methods(props: &FormProps, candidate: Method, on_choose: Callback<Method>) -> Html {
    let FormProps { session, act } = props;
    let methods = &session.sheet.methods;
    let chips = methods.iter().enumerate().map(|(index, (method, label))| {
        let onclick = act.reform(move |_| {
            Action::edit(move |link| {
                link.experiment.methods = link.experiment.methods();
                link.experiment.methods.remove(index);
            })
        });
        let remove = (methods.len() > 1).then(|| {
            button("remove", Icon::Cross.view(), onclick)
                .with("aria-label", &format!("Remove {label}"))
        });
        wrap("li", "chip", vec![method_name(method, label), remove.unwrap_or_default()])
    });
    let present = methods.iter().any(|(method, _)| *method == candidate);
    let picker = method_picker(&candidate, on_choose);
    let add = act.forward(move |_| {
        let method = (!present).then(|| candidate.clone())?;
        Some(Action::edit(|link| {
            link.experiment.methods = link.experiment.methods();
            link.experiment.methods.push(method);
        }))
    });
    let add = button("button", if present { "Added" } else { "Add" }.into(), add);
    let adding = div("stack tight", vec![picker, add.flag("aria-disabled", present)]);
    let listed = fieldset("Methods", wrap("ul", "row methods", chips.collect()));
    [listed, fold("fold inset", "Add a method", adding)].into_iter().collect()
}
