//! The fold in which random boards are dealt to a class, or held to an effort.

use yew::prelude::*;

use crate::exercise::PopRange;
use crate::web::components::{TextField, file_button, menu, offer, optional, parsed, text_of};
use crate::web::state::compare::{CompareAction, CompareState};
use crate::web::state::{Action, GivenText, Purpose, Session};

/// Draws the fold. While it is shut, a badge shows each choice that is in force.
pub(super) fn fold(session: &Session, choices: &CompareState, act: &Callback<Action>) -> Html {
    let send = act.reform(Action::Compare);
    let (methods, chosen) = choices.effort_methods(session);
    let methods = methods.into_iter().map(|method| (method.clone(), method.title()));
    let about = "With the default conventions. Add a method below to have it offered here.";
    html! {
        <details class="fold">
            <summary>
                {"For a class"}
                if choices.roster.is_some() { <span class="badge">{"names"}</span> }
                if choices.effort.is_some() { <span class="badge">{"effort"}</span> }
            </summary>
            <div class="stack tight">
                {roster(choices, act)}
                <TextField label="Effort, in nodes popped" placeholder="Any"
                    value={choices.effort.map(|it| it.to_string()).unwrap_or_default()}
                    hint="A range such as 500-2000, to keep the work fair."
                    on_enter={parsed(optional::<PopRange>, send.reform(CompareAction::SetEffort))} />
                // If this came only with a range, it would move the button from under a press.
                {menu("Popped by", chosen, methods, about, send.reform(CompareAction::SetEffortMethod))}
            </div>
        </details>
    }
}

/// The box for names, or the file that has them. A grade book's other columns are not shown.
fn roster(choices: &CompareState, act: &Callback<Action>) -> Html {
    let given = choices.roster.as_deref();
    if let Some(name) = given.and_then(|it| it.file.as_ref()) {
        let remove = act.reform(|_| Action::Read(GivenText::default(), Purpose::Roster));
        return offer("", &format!("The names are in {name}."), "Remove the roster", remove);
    }
    let value = given.map(|it| String::from_utf8_lossy(&it.bytes).into_owned()).unwrap_or_default();
    let oninput = act.reform(|event: InputEvent| {
        Action::Read(GivenText::pasted(&text_of(&event)), Purpose::Roster)
    });
    html! {
        <div class="field">
            <label for="roster">{"Students"}</label>
            <textarea id="roster" rows="3" {value} {oninput} placeholder="A name on each line"
                aria-describedby="roster-note" spellcheck="false" autocomplete="off" />
            <p id="roster-note" class="hint">{"Each gets boards that nobody else has."}</p>
            <div>{file_button("Open a roster", Purpose::Roster, act)}</div>
        </div>
    }
}
