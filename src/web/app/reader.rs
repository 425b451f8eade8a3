//! Has texts read in a worker, and says so while a large one takes its time.

use std::rc::Rc;

use yew::prelude::*;

use crate::input::refusal;
use crate::web::components::{Forward, offer};
use crate::web::pool::{Fault, use_service};
use crate::web::services::files::{Contents, Text, TextReader};
use crate::web::state::Source;

/// A text of more bytes than this is slow enough to be worth a notice, and a worker of its own.
const LARGE: usize = 100_000;

/// The text to read, if any.
#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub text: Option<Rc<Text>>,
    /// Hears how a text was read.
    pub on_read: Callback<(Rc<Text>, Box<Source>)>,
    /// Hears that the user gives it up.
    pub on_stop: Callback<MouseEvent>,
}

/// Draws the notice, if one is due.
#[component]
pub(super) fn Reader(Props { text, on_read, on_stop }: &Props) -> Html {
    // The text that an answer is about. A newer one may be on its way here.
    let asked = use_mut_ref(|| None::<Rc<Text>>);
    let given = asked.clone();
    let client =
        use_service::<TextReader>(on_read.forward(move |answer: Result<Contents, Fault>| {
            let given = given.borrow().clone()?;
            let contents = answer.unwrap_or_else(|fault| {
                // What was typed must stay in its box.
                let typed =
                    Some(&given.bytes).filter(|bytes| bytes.len() <= LARGE || given.file.is_none());
                let shown = typed
                    .map(|bytes| String::from_utf8_lossy(bytes).into_owned())
                    .unwrap_or_default();
                Contents {
                    shown,
                    reading: refusal(format!("this could not be read. {fault}")),
                    saved: None,
                }
            });
            Some((given.clone(), Box::new(Source::new(Text::clone(&given), contents))))
        }));
    let large = text.as_ref().filter(|text| text.bytes.len() > LARGE);
    let is_large = large.is_some();
    use_effect_with(text.clone(), move |text| {
        asked.replace(text.clone());
        text.iter().for_each(|text| client.ask(text));
        // That stops a reading that is no longer wanted, and gives its memory back.
        move || {
            if is_large {
                client.end();
            }
        }
    });
    let notice = large.map(|text| {
        let words = format!("Reading {}…", text.file.as_deref().unwrap_or("the text"));
        offer("notice offer", &words, "Stop reading", on_stop.clone())
    });
    notice.unwrap_or_default()
}
