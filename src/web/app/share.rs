//! The buttons that copy the view on screen: as a link, or as a frame for another page.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use yew::platform::spawn_local;
use yew::prelude::*;
use yew_autoprops::autoprops;

use crate::link::{Link, Page};
use crate::report::xml;
use crate::web::components::{Icon, site_address};
use crate::web::state::{Action, Session};

/// The HTML that shows a link's view in another page. `site` is the address before its `#`.
fn frame(site: &str, link: &Link) -> String {
    let address = xml(&format!("{site}{}", Link { embed: true, ..link.clone() }));
    let (title, height) = (link.page.title(), if link.page == Page::Solve { 560 } else { 920 });
    format!(
        r#"<iframe src="{address}" title="slidelab: {title}" width="100%" height="{height}" style="border:0"></iframe>"#
    )
}

/// Why nothing was copied.
#[derive(Debug, thiserror::Error)]
enum CopyError {
    #[error("These boards are too many for a link. Save the experiment as a file instead.")]
    TooLong,
    #[error(
        "The browser would not copy it. Copy the link from the address bar, and for a frame add \
         &embed=1 to it."
    )]
    Refused,
}

/// Puts a session on the clipboard.
async fn copy(session: &Session, embed: bool) -> Result<(), CopyError> {
    if !session.fits() {
        return Err(CopyError::TooLong);
    }
    let site = site_address();
    let text = if embed { frame(&site, &session.link) } else { site + session.fragment() };
    // Only a secure page has a clipboard.
    let clipboard = Some(window().navigator().clipboard()).filter(|it| !it.is_undefined());
    let written = clipboard.ok_or(CopyError::Refused)?.write_text(&text).await;
    written.map(drop).map_err(|_| CopyError::Refused)
}

/// Draws a button that copies the link, or to `embed` it a frame. It says for a moment that it has.
#[autoprops]
#[component]
pub(super) fn ShareButton(session: Rc<Session>, embed: bool, act: Callback<Action>) -> Html {
    let copied = use_state_eq(|| false);
    let (icon, label) = match (*copied, embed) {
        (true, _) => (Icon::CHECK, "Copied"),
        (_, true) => (Icon::CODE, "Copy embed code"),
        (_, false) => (Icon::LINK, "Copy link"),
    };
    let onclick = move |_| {
        let (session, copied, act) = (session.clone(), copied.clone(), act.clone());
        spawn_local(async move {
            match copy(&session, embed).await {
                Ok(()) => {
                    copied.set(true);
                    Timeout::new(2000, move || copied.set(false)).forget();
                }
                Err(error) => act.emit(Action::Complain(error.to_string())),
            }
        });
    };
    let class = if embed { "button quiet copy-embed" } else { "button quiet copy-link" };
    html! { <button {class} {onclick}>{icon.view()}<span aria-live="polite">{label}</span></button> }
}
