//! The field in which a heuristic is written, with examples and the language at hand.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::chosen;
use crate::heuristic::{Heuristic, HeuristicError};
use crate::puzzle::{Goal, Size};
use crate::web::app::{Action, FormProps};
use crate::web::components::markup::{Attribute, button, definition, div, fold, text, wrap};
use crate::web::components::{sentence, use_store};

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

/// What has been typed and not taken.
#[derive(Default)]
struct Draft {
    /// The heuristic that it is to replace. When the link gets another, the draft is dropped.
    over: String,
    text: Option<String>,
    refused: bool,
}

/// Draws the field. A text that is refused stays, and is judged afresh as it is mended.
#[component]
pub(super) fn Editor(FormProps { session, act }: &FormProps) -> Html {
    let current = chosen(session).to_string();
    let draft = use_store::<Draft>();
    if draft.get().over != current {
        draft.quietly().replace(Draft { over: current.clone(), ..Draft::default() });
    }
    let typed = draft.get().text.clone().unwrap_or(current.clone());
    let error = typed.parse::<Heuristic>().err().filter(|_| draft.get().refused);

    let oninput = draft.on(|draft, event: InputEvent| {
        draft.text = Some(event.target_unchecked_into::<HtmlInputElement>().value());
    });
    let (entered, judged, accept) = (typed.clone(), draft.clone(), act.reform(study));
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        match entered.parse::<Heuristic>() {
            Ok(heuristic) => {
                judged.change(|draft| *draft = Draft::default());
                accept.emit(heuristic.to_string());
            }
            Err(_) => judged.change(|draft| draft.refused = true),
        }
    };
    let examples = EXAMPLES.map(|(label, example)| {
        let (act, draft) = (act.clone(), draft.clone());
        let onclick = move |_| {
            draft.change(|draft| *draft = Draft::default());
            try_example(example, &act);
        };
        button("chip", label.into(), onclick.into()).flag("aria-current", current == example)
    });
    let entry = |words: &str, meaning: &str| definition(text("code", "", words), meaning);
    let mut entries = Vec::from(LANGUAGE.map(|(words, meaning)| entry(words, meaning)));
    entries.extend(Heuristic::NAMED.iter().map(|it| entry(&it.to_string(), &it.description())));
    let form = html! {
        <form class="formula" {onsubmit}>
            {text("h1", "", "Heuristics")}
            {text("label", "", "h =").with("for", "formula").flag("aria-hidden", true)}
            <input type="text" id="formula" aria-label="Heuristic: a name or a formula" value={typed}
                spellcheck="false" autocomplete="off" autocapitalize="off" {oninput}
                aria-invalid={error.is_some().to_string()}
                aria-describedby={error.is_some().then_some("formula-fault")} />
            {text("button", "button primary", "Audit")}
        </form>
    };
    let parts = [
        form,
        error.map(fault).unwrap_or_default(),
        div("row", examples.into()).with("role", "group").with("aria-label", "Examples"),
        fold("fold inset", "What a formula can use", wrap("dl", "language", entries)),
    ];
    parts.into_iter().collect()
}

/// Why a formula is refused, under a pointer to the place.
fn fault(error: HeuristicError) -> Html {
    let pointer = match &error {
        HeuristicError::Syntax(error) => text("pre", "", &error.pointer().join("\n")),
        _ => Html::default(),
    };
    let told =
        vec![pointer.flag("aria-hidden", true), text("p", "", &sentence(&error.to_string()))];
    div("notice bad", told).with("id", "formula-fault").with("role", "alert")
}
