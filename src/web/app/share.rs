//! The buttons that copy the view on screen: as a link, or as a frame for another page.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use super::Action;
use crate::link::{Link, Page};
use crate::report::xml;
use crate::web::components::markup::{Attribute, button, text};
use crate::web::components::{Icon, use_store};
use crate::web::state::Session;

/// What to copy, and where a failure is reported.
#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub session: Rc<Session>,
    /// Whether to copy the HTML of a frame, and not the link.
    pub embed: bool,
    pub act: Callback<Action>,
}

/// The HTML that shows a link's view in another page. `site` is the address before its `#`.
fn frame(site: &str, link: &Link) -> String {
    let address = xml(&format!("{site}{}", Link { embed: true, ..link.clone() }));
    let (title, height) = (link.page.title(), if link.page == Page::Solve { 560 } else { 920 });
    format!(
        r#"<iframe src="{address}" title="slidelab: {title}" width="100%" height="{height}" style="border:0"></iframe>"#
    )
}

/// Puts a session on the clipboard, or says why it can't.
async fn copy(session: &Session, embed: bool) -> Result<(), &'static str> {
    if !session.fits() {
        return Err("These boards are too many for a link. Save the experiment as a file instead.");
    }
    let address = window().location().href().unwrap_or_default();
    let site = address.split('#').next().unwrap_or_default();
    let text =
        if embed { frame(site, &session.link) } else { format!("{site}{}", session.fragment()) };
    // Only a secure page has a clipboard.
    let clipboard = window().navigator().clipboard();
    if clipboard.is_undefined() || JsFuture::from(clipboard.write_text(&text)).await.is_err() {
        return Err(
            "The browser would not copy it. Copy the link from the address bar, and for a \
            frame add &embed=1 to it.",
        );
    }
    Ok(())
}

/// Draws a button, which says for a moment that it has copied.
#[component]
pub(super) fn Share(Props { session, embed, act }: &Props) -> Html {
    let copied = use_store::<bool>();
    let (icon, label) = match (*copied.get(), embed) {
        (true, _) => (Icon::Check, "Copied"),
        (_, true) => (Icon::Code, "Copy embed code"),
        (_, false) => (Icon::Link, "Copy link"),
    };
    let (session, embed, act) = (session.clone(), *embed, act.clone());
    let onclick = move |_| {
        let (session, copied, act) = (session.clone(), copied.clone(), act.clone());
        spawn_local(async move {
            match copy(&session, embed).await {
                Ok(()) => {
                    copied.set(true);
                    Timeout::new(2000, move || copied.set(false)).forget();
                }
                Err(advice) => act.emit(Action::Complain(advice.to_owned())),
            }
        });
    };
    let content = [icon.view(), text("span", "", label).with("aria-live", "polite")];
    let class = if embed { "button quiet copy-embed" } else { "button quiet copy-link" };
    button(class, content.into_iter().collect(), onclick.into())
}
