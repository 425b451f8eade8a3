//! Labelled inputs: a text that is checked as it is typed, a menu, and a row of choices.

use std::cell::Cell;

use web_sys::{File, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::markup::{Attribute, button, div, text};
use super::{Forward, sentence, use_store};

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

/// An input under its label, and above its note, which is a hint or an error.
fn labelled(id: &AttrValue, label: &str, mut input: Html, note: Option<Html>) -> Html {
    let note_id = format!("{id}-note");
    if note.is_some() {
        input = input.with("aria-describedby", &note_id);
    }
    let note = note.map(|note| note.with("id", &note_id)).unwrap_or_default();
    div("field", vec![text("label", "", label).with("for", id), input.with("id", id), note])
}

/// A hint, unless it is empty.
fn note(hint: &str) -> Option<Html> {
    (!hint.is_empty()).then(|| text("p", "hint", hint))
}

/// Takes a text when it is entered, or says what is wrong with it.
type Judge = Callback<String, Result<(), String>>;

/// One line of text, taken on Enter or on leaving. A refused text stays, with the reason below it.
/// The placeholder and the hint may be empty.
pub(crate) fn text_field(
    label: &'static str,
    value: String,
    placeholder: &str,
    hint: &'static str,
    on_enter: Judge,
) -> Html {
    html! { <TextField {label} {value} placeholder={placeholder.to_owned()} {hint} {on_enter} /> }
}

/// The arguments of [`text_field`].
#[derive(PartialEq, Properties)]
struct TextProps {
    label: &'static str,
    value: String,
    placeholder: String,
    hint: &'static str,
    on_enter: Judge,
}

/// What has been typed in a field and not taken.
#[derive(Default)]
struct Draft {
    /// The value that it is to replace. When the field gets another, the draft is dropped.
    over: String,
    text: Option<String>,
    error: Option<String>,
}

/// Draws a [`text_field`].
#[component]
fn TextField(props: &TextProps) -> Html {
    let (id, draft) = (use_id(), use_store::<Draft>());
    if draft.get().over != props.value {
        draft.quietly().replace(Draft { over: props.value.clone(), ..Draft::default() });
    }
    let text_of = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value();
    let oninput = draft.on(move |draft, event: InputEvent| draft.text = Some(text_of(&event)));
    let onchange = {
        let (draft, on_enter) = (draft.clone(), props.on_enter.clone());
        move |event: Event| {
            let text = text_of(&event);
            let error = on_enter.emit(text.clone()).err();
            draft.change(|it| (it.text, it.error) = (error.is_some().then_some(text), error));
        }
    };
    let Draft { text: typed, error, .. } = &*draft.get();
    let input = html! {
        <input type="text" value={typed.as_ref().unwrap_or(&props.value).clone()}
            placeholder={props.placeholder.clone()} aria-invalid={error.is_some().to_string()}
            spellcheck="false" autocomplete="off" autocapitalize="off" {oninput} {onchange} />
    };
    let error = error.as_ref().map(|it| text("p", "error", &sentence(it)).with("role", "alert"));
    labelled(&id, props.label, input, error.or(note(props.hint)))
}

/// An unseen input that picks a file, for a label to hold.
pub(crate) fn file_input(on_pick: Callback<File>) -> Html {
    let onchange = on_pick.forward(|event: Event| {
        let picker: HtmlInputElement = event.target_unchecked_into();
        let file = picker.files()?.get(0);
        // So that picking the same file again, once it is mended, counts as a change.
        picker.set_value("");
        file
    });
    html! { <input type="file" class="visually-hidden" {onchange} /> }
}

/// Choices, each a value with its label.
type Options = Vec<(String, String)>;

/// Choices from fixed values and labels.
pub(crate) fn options(pairs: &[(&str, &str)]) -> Options {
    pairs.iter().map(|&(value, label)| (value.to_owned(), label.to_owned())).collect()
}

/// A drop-down menu. The hint, which may be empty, says what the present choice means.
pub(crate) fn menu(
    label: &str,
    value: &str,
    options: Options,
    hint: &str,
    on_choose: Callback<String>,
) -> Html {
    let [label, value, hint] = [label, value, hint].map(str::to_owned);
    html! { <Menu {label} {value} {options} {hint} {on_choose} /> }
}

/// The arguments of [`menu`].
#[derive(PartialEq, Properties)]
struct MenuProps {
    label: String,
    value: String,
    options: Options,
    hint: String,
    on_choose: Callback<String>,
}

/// Draws a [`menu`].
#[component]
fn Menu(props: &MenuProps) -> Html {
    let id = use_id();
    let menu = use_node_ref();
    // Once the user has chosen, a browser no longer heeds the options' `selected` attribute.
    use_effect({
        let (menu, value) = (menu.clone(), props.value.clone());
        move || {
            let differing = menu.cast::<HtmlSelectElement>().filter(|menu| menu.value() != value);
            differing.into_iter().for_each(|menu| menu.set_value(&value));
        }
    });
    let onchange = (props.on_choose)
        .reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value());
    let options =
        props.options.iter().map(|(value, label)| text("option", "", label).with("value", value));
    let select = html! { <select ref={menu} {onchange}>{for options}</select> };
    labelled(&id, &props.label, select, note(&props.hint))
}

/// A few choices side by side.
pub(crate) fn segments(
    label: &str,
    chosen: &str,
    options: Options,
    on_choose: Callback<String>,
) -> Html {
    let segments = options.into_iter().map(|(value, label)| {
        let pressed = value == chosen;
        button("", label.into(), on_choose.reform(move |_| value.clone()))
            .flag("aria-pressed", pressed)
    });
    div("segments", segments.collect()).with("role", "group").with("aria-label", label)
}
