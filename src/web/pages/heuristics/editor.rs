//! The field in which a heuristic is written, with examples and the language at hand.

use yew::prelude::*;

use crate::heuristic::{Heuristic, HeuristicError};
use crate::link::Link;
use crate::web::components::{sentence, text_of};
use crate::web::state::heuristics::{FormulaAction, FormulaDraft, chosen_heuristic};

/// Each with its label.
const EXAMPLES: [(&str, &str); 10] = [
    ("Manhattan", "manhattan"),
    ("Euclidean", "sum(sqrt(dx*dx+dy*dy))"),
    ("Best of two", "max(linear_conflict,walking_distance)"),
    ("Two added up", "manhattan+misplaced"),
    ("Disjoint patterns", "pdb(1,2,3,4)+pdb(5,6,7,8)"),
    ("Overlapping patterns", "pdb(1,2,3,4)+pdb(3,4,5,6)"),
    ("Weighted A*", "1.5*manhattan"),
    ("Blank counted", "manhattan_with_blank"),
    ("Pairs counted", "pair_conflict"),
    ("Nilsson", "nilsson"),
];

/// The language, less the names of the heuristics.
const LANGUAGE: [(&str, &str); 10] = [
    ("+ - * / ( ) min max abs sqrt", "Arithmetic. Fractions are kept, to within 1e-9."),
    ("< <= > >= == !=", "Worth 1 if true, and 0 if not."),
    ("sum(…) largest(…)", "Over the tiles, with the blank left out."),
    ("tile cost", "Inside those two: a tile's number, and the cost of moving it."),
    ("row col goal_row goal_col", "Where it is and where it belongs, from 0 at the top left."),
    ("dx dy", "The columns and the rows between those places."),
    ("inversions", "The pairs of tiles of which the higher number comes first."),
    ("pdb(1,2,3,4)", "The pattern database of those tiles: up to 7, and fewer above 16 cells."),
    ("h1 h2", "The textbook's names for misplaced (or hamming) and manhattan."),
    ("500 characters, 32 deep", "The limits on a formula's length and nesting."),
];

/// Draws the field. A text that is refused stays, under a pointer to its fault.
pub(super) fn view(link: &Link, draft: &FormulaDraft, send: &Callback<FormulaAction>) -> Html {
    let ((value, error), chosen) = (draft.shown(link), chosen_heuristic(link).to_string());
    let oninput = send.reform(|event: InputEvent| FormulaAction::Type(text_of(&event)));
    let onsubmit = send.reform(|event: SubmitEvent| {
        event.prevent_default();
        FormulaAction::Submit
    });
    let entry = |words: &str, meaning: &str| {
        html! { <div><dt><code>{words}</code></dt><dd>{meaning}</dd></div> }
    };
    html! {
        <>
            <form class="formula" {onsubmit}>
                <h1>{"Heuristics"}</h1>
                <label for="formula" aria-hidden="true">{"h ="}</label>
                <input type="text" id="formula" aria-label="Heuristic: a name or a formula" {value}
                    spellcheck="false" autocomplete="off" autocapitalize="off" {oninput}
                    aria-invalid={error.is_some().to_string()}
                    aria-describedby={error.is_some().then_some("formula-fault")} />
                <button class="button primary">{"Audit"}</button>
            </form>
            if let Some(error) = &error {
                <div class="notice bad" id="formula-fault" role="alert">
                    if let HeuristicError::Syntax(error) = error {
                        <pre aria-hidden="true">{error.pointer().join("\n")}</pre>
                    }
                    <p>{sentence(error)}</p>
                </div>
            }
            <div class="row" role="group" aria-label="Examples">
                for (label, example) in EXAMPLES {
                    <button class="chip" aria-current={(chosen == example).to_string()}
                        onclick={send.reform(move |_| FormulaAction::TryExample(example))}>{label}</button>
                }
            </div>
            <details class="fold inset">
                <summary>{"What a formula can use"}</summary>
                <dl class="language">
                    {for LANGUAGE.map(|(words, meaning)| entry(words, meaning))}
                    {for Heuristic::NAMED.map(|it| entry(&it.to_string(), &it.description()))}
                </dl>
            </details>
        </>
    }
}
