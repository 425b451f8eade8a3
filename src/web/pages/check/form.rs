//! What the user gives: the output to mark, and the exercise that it answers.

use yew::prelude::*;

use crate::job::{Experiment, Preset};
use crate::notation::counted;
use crate::puzzle::Board;
use crate::report::bytes;
use crate::web::components::{
    Card, Icon, PageProps, TextField, hand_in_button, menu, optional, optional_method_picker,
    parsed, rules, text_of,
};
use crate::web::state::marking::{EXAMPLES, MarkingAction};
use crate::web::state::{Action, Session};

/// A longer text would make its box slow, so it is marked but not shown there.
const LONGEST_SHOWN: usize = 100_000;
/// The label of a setting that is left open.
const UNSET: &str = "As the text shows";

/// The box, and the other ways to give something to mark.
pub(super) fn output(PageProps { session, state, act }: &PageProps) -> Html {
    let (marking, send) = (&state.get().marking, act.reform(Action::Marking));
    let (text, files) = (marking.text(), marking.files());
    let stand_in = match files {
        [] if text.len() <= LONGEST_SHOWN => None,
        [] => Some(format!("A text of {}", bytes(text.len() as u64))),
        [file] => Some(file.path.clone()),
        _ => Some(counted(files.len(), "file")),
    };
    let oninput = send.reform(|event: InputEvent| {
        // A phone's keyboard gives its clipboard as if all of it were typed at once.
        let is_paste = event.input_type() == "insertFromPaste"
            || event.data().is_some_and(|it| it.trim().contains('\n'));
        if is_paste {
            MarkingAction::Paste(text_of(&event))
        } else {
            MarkingAction::Type(text_of(&event))
        }
    });
    // An example must not replace the user's text, nor be judged by another exercise.
    let offers_examples = (text.is_empty() || EXAMPLES.iter().any(|&(_, it)| it == text))
        && session.link.experiment == Experiment::default();
    html! {
        <section class="card stack output" aria-label="Output">
            <h1>{"Check my work"}</h1>
            if let Some(words) = stand_in {
                <p class="notice offer handed">{Icon::FILE.view()}<span>{words}</span></p>
            } else {
                <div class="field">
                    <label for="check-output">{"What your program printed"}</label>
                    <textarea id="check-output" rows="9" wrap="off" value={text.to_owned()} {oninput}
                        placeholder="Paste it here, just as it is."
                        spellcheck="false" autocomplete="off" autocapitalize="off" />
                </div>
            }
            <div class="row sources">
                {hand_in_button(false, act)}
                {hand_in_button(true, act)}
                if !text.is_empty() || !files.is_empty() {
                    <button class="button small quiet" onclick={send.reform(|_| MarkingAction::Clear)}>
                        {"Clear"}
                    </button>
                }
            </div>
            if offers_examples {
                <div class="row" role="group" aria-label="Examples">
                    <span class="hint">{"Try"}</span>
                    for (name, example) in EXAMPLES {
                        <button class="chip" aria-current={(files.is_empty() && example == text).then_some("true")}
                            onclick={send.reform(move |_| MarkingAction::Paste(example.to_owned()))}>{name}</button>
                    }
                </div>
            }
        </section>
    }
}

/// The exercise's goal, costs, method and start.
pub(super) fn settings(session: &Session, act: &Callback<Action>) -> Html {
    let experiment = &session.link.experiment;
    let method = experiment.methods.first().cloned().unwrap_or_default();
    let on_method = act.reform(|method| {
        let methods = Vec::from_iter(Some(method).filter(|it| *it != Default::default()));
        Action::edit(|link| link.experiment.methods = methods)
    });
    let start = experiment.starts.first().map(|it| it.board.to_string()).unwrap_or_default();
    let on_start = act.reform(|board: Option<Board>| {
        Action::edit(|link| link.experiment.starts = board.into_iter().map(Into::into).collect())
    });
    let preset = experiment.preset.map(|it| it.to_string()).unwrap_or_default();
    let presets = Preset::ALL.map(|it| (it.to_string(), it.title()));
    let presets = [(String::new(), "Any")].into_iter().chain(presets);
    let preset_hint = "One of these brings its goal, its costs and its names for methods.";
    let on_preset = act.reform(|name: String| {
        Action::edit(move |link| link.experiment.preset = name.parse().ok())
    });
    html! {
        <Card title="What was asked" class="setup">
            {rules(session, act)}
            {optional_method_picker(&method, Some(UNSET), on_method)}
            <TextField label="Start" value={start} placeholder={UNSET}
                hint="For a program that doesn't print it. Rows split by /, with 0 for the blank."
                on_enter={parsed(optional, on_start)} />
            {menu("Exercise", preset, presets, preset_hint, on_preset)}
        </Card>
    }
}
