//! Labelled inputs: a text that is checked as it is typed, a menu, and a row of choices.

use std::cell::Cell;

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::sentence;

/// An id that no other element has, to tie a label to its input.
#[hook]
pub(crate) fn use_id() -> AttrValue {
    thread_local!(static ISSUED: Cell<u32> = const { Cell::new(0) });
    let id = use_memo((), |()| {
        ISSUED.set(ISSUED.get() + 1);
        AttrValue::from(format!("field-{}", ISSUED.get()))
    });
    (*id).clone()
}

/// A text and who judges it.
#[derive(PartialEq, Properties)]
pub(crate) struct TextProps {
    pub label: AttrValue,
    pub value: AttrValue,
    /// Takes the text when it is entered, or says what is wrong with it.
    pub on_enter: Callback<String, Result<(), String>>,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    #[prop_or_default]
    pub hint: Option<AttrValue>,
}

/// One line of text, taken on Enter or on leaving. A refused text stays, with the reason below it.
#[component]
pub(crate) fn TextField(props: &TextProps) -> Html {
    let id = use_id();
    let draft = use_state_eq(|| None::<(String, Option<String>)>);
    let reset = draft.setter();
    use_effect_with(props.value.clone(), move |_| reset.set(None));
    let text_of = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value();
    let oninput = {
        let draft = draft.clone();
        let error = draft.as_ref().and_then(|(_, error)| error.clone());
        move |event: InputEvent| draft.set(Some((text_of(&event), error.clone())))
    };
    let onchange = {
        let (draft, on_enter) = (draft.setter(), props.on_enter.clone());
        move |event: Event| {
            let text = text_of(&event);
            draft.set(on_enter.emit(text.clone()).err().map(|error| (text, Some(error))));
        }
    };
    let value = draft.as_ref().map_or(props.value.clone(), |(text, _)| text.clone().into());
    let error = draft.as_ref().and_then(|(_, error)| error.as_deref());
    let note = format!("{id}-note");
    html! {
        <div class="field">
            <label for={&id}>{&props.label}</label>
            <input type="text" id={&id} {value} placeholder={props.placeholder.clone()}
                spellcheck="false" autocomplete="off" autocapitalize="off" {oninput} {onchange}
                aria-invalid={error.is_some().to_string()}
                aria-describedby={(error.is_some() || props.hint.is_some()).then(|| note.clone())} />
            if let Some(error) = error {
                <p id={note} class="error" role="alert">{sentence(error)}</p>
            } else if let Some(hint) = &props.hint {
                <p id={note} class="hint">{hint}</p>
            }
        </div>
    }
}

/// A set of choices, each a value with its label.
#[derive(PartialEq, Properties)]
pub(crate) struct ChoiceProps {
    pub label: AttrValue,
    pub value: AttrValue,
    pub options: Vec<(String, String)>,
    pub on_choose: Callback<String>,
    /// What the current choice means.
    #[prop_or_default]
    pub hint: Option<AttrValue>,
}

/// Choices from fixed values and labels.
pub(crate) fn options(pairs: &[(&str, &str)]) -> Vec<(String, String)> {
    pairs.iter().map(|&(value, label)| (value.to_owned(), label.to_owned())).collect()
}

/// A drop-down menu.
#[component]
pub(crate) fn Menu(props: &ChoiceProps) -> Html {
    let id = use_id();
    let menu = use_node_ref();
    // Once the user has chosen, a browser no longer heeds the options' `selected` attribute.
    use_effect({
        let (menu, value) = (menu.clone(), props.value.clone());
        move || menu.cast::<HtmlSelectElement>().into_iter().for_each(|menu| menu.set_value(&value))
    });
    let onchange = (props.on_choose)
        .reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value());
    let note = format!("{id}-note");
    html! {
        <div class="field">
            <label for={&id}>{&props.label}</label>
            <select id={&id} ref={menu} {onchange}
                aria-describedby={props.hint.is_some().then(|| note.clone())}>
                for (value, label) in &props.options {
                    <option value={value.clone()}>{label}</option>
                }
            </select>
            if let Some(hint) = &props.hint {
                <p id={note} class="hint">{hint}</p>
            }
        </div>
    }
}

/// A few choices side by side.
#[component]
pub(crate) fn Segments(props: &ChoiceProps) -> Html {
    let segments = props.options.iter().map(|(value, label)| {
        let (pressed, value) = (*value == *props.value, value.clone());
        html! {
            <button type="button" aria-pressed={pressed.to_string()}
                onclick={props.on_choose.reform(move |_| value.clone())}>{label}</button>
        }
    });
    html! { <div class="segments" role="group" aria-label={&props.label}>{for segments}</div> }
}
