//! The field in which a heuristic is written, with examples and the language at hand.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::chosen;
use crate::heuristic::{Heuristic, HeuristicError};
use crate::puzzle::{Goal, Size};
use crate::web::app::{Action, FormProps};
use crate::web::components::sentence;

/// Each with its label.
const EXAMPLES: [(&str, &str); 8] = [
    ("Manhattan", "manhattan"),
    ("Euclidean", "sum(sqrt(dx*dx+dy*dy))"),
    ("Best of two", "max(linear_conflict,walking_distance)"),
    ("Two added up", "manhattan+misplaced"),
    ("Weighted A*", "1.5*manhattan"),
    ("Blank counted", "manhattan_with_blank"),
    ("Pairs counted", "pair_conflict"),
    ("Nilsson", "nilsson"),
];

/// The language, less the names of the heuristics.
const LANGUAGE: [(&str, &str); 8] = [
    ("+ - * / ( ) min max abs sqrt", "Arithmetic. Fractions are kept, to within 1e-9."),
    ("< <= > >= == !=", "Worth 1 if true, and 0 if not."),
    ("sum(…) largest(…)", "Over the tiles, with the blank left out."),
    ("tile cost", "Inside those two: a tile's number, and the cost of moving it."),
    ("row col goal_row goal_col", "Where it is and where it belongs, from 0 at the top left."),
    ("dx dy", "The columns and the rows between those places."),
    ("inversions", "The pairs of tiles of which the higher number comes first."),
    ("500 characters, 32 deep", "The limits on a formula's length and nesting."),
];

/// The action that studies a heuristic, and draws it on the board.
fn study(heuristic: String) -> Action {
    Action::edit(move |link| {
        link.view.set("show", Vec::<String>::new());
        link.view.set("heuristic", vec![heuristic]);
    })
}

/// Studies an example. Nilsson's score brings a puzzle that it is defined for.
fn try_example(text: &str, act: &Callback<Action>) {
    if let Some(size) = Size::square_of(9).filter(|_| text == "nilsson") {
        act.emit(Action::edit(|link| link.experiment.goal = Some(Goal::Snail)));
        act.emit(Action::Shuffle { size, count: 1 });
    }
    act.emit(study(text.to_owned()));
}

/// Draws the field. A text that is refused stays, and is judged afresh as it is mended.
#[component]
pub(super) fn Editor(FormProps { session, act }: &FormProps) -> Html {
    let current = chosen(session);
    // The text that has been typed, and whether it has been refused.
    let draft = use_state_eq(|| None::<(String, bool)>);
    let reset = draft.setter();
    use_effect_with(current.clone(), move |_| reset.set(None));
    let (text, refused) = Option::clone(&draft).unwrap_or((current.to_string(), false));
    let error = text.parse::<Heuristic>().err().filter(|_| refused);

    let edit = draft.setter();
    let oninput = move |event: InputEvent| {
        edit.set(Some((event.target_unchecked_into::<HtmlInputElement>().value(), refused)));
    };
    let (entered, judge, accept) = (text.clone(), draft.setter(), act.reform(study));
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let heuristic = entered.parse::<Heuristic>();
        judge.set(heuristic.is_err().then(|| (entered.clone(), true)));
        heuristic.into_iter().for_each(|heuristic| accept.emit(heuristic.to_string()));
    };
    let examples = EXAMPLES.map(|(label, example)| {
        let (act, reset) = (act.clone(), draft.setter());
        let onclick = move |_| {
            reset.set(None);
            try_example(example, &act);
        };
        let is_current = (current.to_string() == example).to_string();
        html! { <button type="button" class="chip" aria-current={is_current} {onclick}>{label}</button> }
    });
    let names = Heuristic::NAMED.map(|named| (named.to_string(), named.description()));
    let entries = LANGUAGE.map(|(words, meaning)| (words.to_owned(), meaning.to_owned()));
    let entries = entries.into_iter().chain(names).map(|(words, meaning)| {
        html! { <div><dt><code>{words}</code></dt><dd>{meaning}</dd></div> }
    });
    html! {
        <>
            <form class="formula" {onsubmit}>
                <h1 id="heuristics-title">{"Heuristics"}</h1>
                <label for="formula" aria-hidden="true">{"h ="}</label>
                <input type="text" id="formula" aria-label="Heuristic: a name or a formula" value={text}
                    spellcheck="false" autocomplete="off" autocapitalize="off" {oninput}
                    aria-invalid={error.is_some().to_string()}
                    aria-describedby={error.is_some().then_some("formula-fault")} />
                <button class="button primary">{"Audit"}</button>
            </form>
            if let Some(error) = error {
                <div class="notice bad" id="formula-fault" role="alert">
                    if let HeuristicError::Syntax(error) = &error {
                        <pre aria-hidden="true">{error.pointer().join("\n")}</pre>
                    }
                    <p>{sentence(&error.to_string())}</p>
                </div>
            }
            <div class="row" role="group" aria-label="Examples">{for examples}</div>
            <details class="fold inset">
                <summary>{"What a formula can use"}</summary>
                <dl class="language">{for entries}</dl>
            </details>
        </>
    }
}
