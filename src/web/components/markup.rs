//! The plain shapes that every page repeats. `html!` writes out the making of each element where it
//! stands, so calling these instead keeps the download small.
//!
//! Yew matches children by position, so one that is absent should leave `Html::default()` in its
//! place wherever a sibling has a focus or a state to keep.

use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, VTag};

/// An element that has some attributes. Those whose value is `None` are left out.
pub(crate) fn element(
    name: &'static str,
    keys: &'static [&'static str],
    values: Vec<Option<AttrValue>>,
    children: Vec<Html>,
) -> Html {
    let values = values.into_iter().map(|value| value.map(AttributeOrProperty::Attribute));
    let mut element = VTag::new(name);
    element.set_attributes(Attributes::Dynamic { keys, values: values.collect() });
    element.add_children(children);
    element.into()
}

/// An element round some others. Its class may be empty.
pub(crate) fn wrap(name: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    element(name, &["class"], vec![(!class.is_empty()).then_some(class.into())], children)
}

/// A `div` round some elements.
pub(crate) fn div(class: &'static str, children: Vec<Html>) -> Html {
    wrap("div", class, children)
}

/// An element that holds only text.
pub(crate) fn text(name: &'static str, class: &'static str, words: &str) -> Html {
    wrap(name, class, vec![words.into()])
}

/// A paragraph of small print.
pub(crate) fn hint(words: &str) -> Html {
    text("p", "hint", words)
}

/// A paragraph that a screen reader speaks, as an `alert` or a `status`, when it changes.
pub(crate) fn spoken(role: &'static str, class: &'static str, words: &str) -> Html {
    element(
        "p",
        &["role", "class"],
        vec![Some(role.into()), Some(class.into())],
        vec![words.into()],
    )
}

/// A part of the page that a screen reader can go to by its label.
pub(crate) fn region(class: &'static str, label: &str, children: Vec<Html>) -> Html {
    let values = vec![Some(class.into()), Some(label.to_owned().into())];
    element("section", &["class", "aria-label"], values, children)
}

/// A region under a heading, with something beside the heading.
pub(crate) fn titled(class: &'static str, title: &str, beside: Html, mut body: Vec<Html>) -> Html {
    body.insert(0, div("row spread", vec![text("h2", "", title), beside]));
    region(class, title, body)
}

/// Some controls in a row, under a legend.
pub(crate) fn fieldset(legend: &str, controls: Html) -> Html {
    wrap("fieldset", "field", vec![text("legend", "", legend), controls])
}

/// A panel that opens at a press on its summary.
pub(crate) fn fold(class: &'static str, summary: &str, body: Html) -> Html {
    wrap("details", class, vec![text("summary", "", summary), body])
}

/// One entry of a `dl`.
pub(crate) fn definition(term: Html, value: &str) -> Html {
    div("", vec![wrap("dt", "", vec![term]), text("dd", "", value)])
}

/// A link.
pub(crate) fn link(class: &'static str, href: String, content: Html) -> Html {
    element("a", &["class", "href"], vec![Some(class.into()), Some(href.into())], vec![content])
}

/// A button.
pub(crate) fn button(class: &'static str, content: Html, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{content}</button> }
}

/// An SVG path.
pub(crate) fn path(class: &'static str, data: &str) -> Html {
    wrap("path", class, Vec::new()).with("d", data)
}

/// An SVG text, whose `anchor` is its `start`, `middle` or `end`.
pub(crate) fn svg_text(x: i32, y: i32, anchor: &'static str, words: &str) -> Html {
    let values = vec![Some(x.to_string().into()), Some(y.to_string().into()), Some(anchor.into())];
    element("text", &["x", "y", "text-anchor"], values, vec![words.into()])
}

/// An item of a list that grows. Without keys Yew matches two lists from their ends, and so would
/// redraw every item.
pub(crate) fn keyed(key: usize, item: Html) -> Html {
    html! { <key={key}>{item}</> }
}

/// Adds to what the functions here have made.
pub(crate) trait Attribute {
    /// The element with one more attribute.
    fn with(self, key: &'static str, value: &str) -> Self;

    /// The element with an attribute, if that has a value.
    fn with_some(self, key: &'static str, value: Option<String>) -> Self;

    /// The element with an attribute that says `true` or `false`.
    fn flag(self, key: &'static str, value: bool) -> Self;
}

impl Attribute for Html {
    fn with(mut self, key: &'static str, value: &str) -> Self {
        if let Html::VTag(element) = &mut self {
            std::rc::Rc::make_mut(element).add_attribute(key, value.to_owned());
        }
        self
    }

    fn with_some(self, key: &'static str, value: Option<String>) -> Self {
        value.iter().fold(self, |element, value| element.with(key, value))
    }

    fn flag(self, key: &'static str, value: bool) -> Self {
        self.with(key, if value { "true" } else { "false" })
    }
}
