//! Labelled inputs: a text that is checked when it is entered, a menu, and a row of choices.

use std::cell::Cell;
use std::str::FromStr;

use web_sys::{Element, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;
use yew_autoprops::autoprops;

use super::forward::Forward;
use super::local::use_local;
use super::notice::sentence;

/// Why a text is not the number that a field wants.
#[derive(Debug, thiserror::Error)]
pub(crate) enum NumberError {
    #[error("use a whole number, such as {0}")]
    NotWhole(u64),
    #[error("use a whole number from {0} to {1}")]
    OutOfRange(u64, u64),
}

/// An id that no other element has, to tie a label to its input.
#[hook]
fn use_id() -> AttrValue {
    thread_local!(static ISSUED: Cell<u32> = const { Cell::new(0) });
    let id = use_ref(|| format!("field-{}", ISSUED.replace(ISSUED.get() + 1)));
    id.to_string().into()
}

/// The text of the input or the text area in which an event happened.
pub(crate) fn text_of(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// Takes a text when it is entered, or gives the words that say what is wrong with it.
type OnEnter = Callback<String, Result<(), String>>;

/// Passes on the value of a text, if it has one.
pub(crate) fn parsed<T: 'static, E: ToString>(
    parse: impl Fn(&str) -> Result<T, E> + 'static,
    on_value: Callback<T>,
) -> OnEnter {
    Callback::from(move |text: String| {
        parse(&text).map(|value| on_value.emit(value)).map_err(|error| error.to_string())
    })
}

/// A text's value, unless it is empty.
pub(crate) fn optional<T: FromStr>(text: &str) -> Result<Option<T>, T::Err> {
    Some(text.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose()
}

/// The values that semicolons part.
pub(crate) fn several<T: FromStr>(text: &str) -> Result<Vec<T>, T::Err> {
    text.split(';').filter_map(|part| optional(part).transpose()).collect()
}

/// One line of text, taken on Enter or on leaving. A refused text stays, with the reason below it
/// until it is edited.
#[autoprops]
#[component]
pub(crate) fn TextField(
    label: AttrValue,
    value: &String,
    #[prop_or_default] placeholder: &String,
    #[prop_or_default] hint: Option<&'static str>,
    on_enter: OnEnter,
) -> Html {
    // What has been typed and not taken, and why it was refused.
    let (id, draft) = (use_id(), use_local(value.clone(), (None::<String>, None::<String>)));
    // If the reason went only on leaving, the button below would move from under that very press.
    let oninput = draft.on(|draft, event: InputEvent| *draft = (Some(text_of(&event)), None));
    let onchange = draft.on(|draft, judged| *draft = judged).reform(move |event: Event| {
        let error = on_enter.emit(text_of(&event)).err();
        // The press that has ended the typing may come before the next drawing.
        let (input, is_refused) = (event.target_unchecked_into::<Element>(), error.is_some());
        input.set_attribute("aria-invalid", &is_refused.to_string()).ok();
        (error.is_some().then(|| text_of(&event)), error)
    });
    let ((typed, error), note) = (&*draft.get(), format!("{id}-note"));
    // A text that is typed back to what was refused raises no change.
    let onblur = (typed.is_some() && error.is_none()).then(|| onchange.reform(Event::from));
    html! {
        <div class="field">
            <label for={&id}>{label}</label>
            <input type="text" {id} value={typed.as_ref().unwrap_or(value).clone()}
                placeholder={placeholder.clone()} aria-invalid={error.is_some().to_string()}
                aria-describedby={(error.is_some() || hint.is_some()).then(|| note.clone())}
                spellcheck="false" autocomplete="off" autocapitalize="off" {oninput} {onchange} {onblur} />
            if let Some(error) = error {
                <p id={note.clone()} class="error" role="alert">{sentence(error)}</p>
            } else if let Some(hint) = hint {
                <p id={note.clone()} class="hint">{hint}</p>
            }
        </div>
    }
}

/// A drop-down menu of values, each with its label. The hint, which may be empty, says what the
/// present choice means.
pub(crate) fn menu<T: ToString + Clone + 'static>(
    label: &str,
    chosen: T,
    options: impl IntoIterator<Item = (T, impl ToString)>,
    hint: &str,
    on_choose: Callback<T>,
) -> Html {
    let written =
        |(value, label): (T, _)| ((value.to_string(), ToString::to_string(&label)), value);
    let (options, values): (Vec<_>, Vec<T>) = options.into_iter().map(written).unzip();
    let on_choose = on_choose.forward(move |index: usize| values.get(index).cloned());
    let (label, chosen, hint) = (label.to_owned(), chosen.to_string(), hint.to_owned());
    html! { <Menu {label} {chosen} {options} {hint} {on_choose} /> }
}

/// Draws a [`menu`], with each value as text and the choice by its index.
#[autoprops]
#[component]
fn Menu(
    label: &String,
    chosen: &String,
    options: &Vec<(String, String)>,
    hint: &String,
    on_choose: &Callback<usize>,
) -> Html {
    let (id, menu) = (use_id(), use_node_ref());
    // Once the user has chosen, a browser no longer heeds the options' `selected` attribute.
    use_effect({
        let (menu, chosen) = (menu.clone(), chosen.clone());
        move || {
            let differing = menu.cast::<HtmlSelectElement>().filter(|menu| menu.value() != chosen);
            differing.into_iter().for_each(|menu| menu.set_value(&chosen));
        }
    });
    let onchange = on_choose.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
    });
    let note = (!hint.is_empty()).then(|| format!("{id}-note"));
    html! {
        <div class="field">
            <label for={&id}>{label}</label>
            <select ref={menu} {id} data-chosen={chosen.clone()} aria-describedby={note.clone()} {onchange}>
                for (value, label) in options { <option value={value.clone()}>{label}</option> }
            </select>
            if let Some(id) = note { <p {id} class="hint">{hint}</p> }
        </div>
    }
}

/// A few values side by side, each with its label.
pub(crate) fn segments<T: Copy + PartialEq + 'static>(
    label: &'static str,
    chosen: T,
    options: impl IntoIterator<Item = (T, impl ToString)>,
    on_choose: Callback<T>,
) -> Html {
    html! {
        <div class="segments" role="group" aria-label={label}>
            for (value, label) in options {
                <button aria-pressed={(value == chosen).to_string()}
                    onclick={on_choose.reform(move |_| value)}>{label.to_string()}</button>
            }
        </div>
    }
}
