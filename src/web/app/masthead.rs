//! The top of every page: the name, the tabs and Copy link.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use super::{Action, address};
use crate::link::{Link, Page};
use crate::notation::counted;
use crate::web::components::{Forward, Icon};
use crate::web::state::Session;

/// What the masthead shows.
#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub session: Rc<Session>,
    /// The runs that go on although the page shows none of them.
    pub unseen: usize,
    pub act: Callback<Action>,
}

/// Draws the masthead. An embedded view has only a way out, by which `z-embed.css` knows it.
#[component]
pub(super) fn Masthead(Props { session, unseen, act }: &Props) -> Html {
    let addresses = use_memo(session.clone(), |session| {
        Page::ALL.map(|page| match page == session.link.page {
            true => AttrValue::from(session.fragment().to_owned()),
            false => session.tab(page).to_string().into(),
        })
    });
    if session.link.embed {
        let href = Link { embed: false, ..session.link.clone() }.to_string();
        return html! {
            <header class="way-out">
                <a {href} target="_blank">{"Open in slidelab"}{Icon::Outward.view()}</a>
            </header>
        };
    }
    let tabs = Page::ALL.into_iter().zip(addresses.iter()).map(|(page, address)| {
        // A plain click only turns the page. Following the link would also start its work.
        let onclick = act.forward(move |event: MouseEvent| {
            let plain = !(event.ctrl_key() || event.meta_key() || event.shift_key());
            plain.then(|| event.prevent_default()).map(|()| Action::Turn(page))
        });
        let current = (page == session.link.page).then_some("page");
        html! { <a href={address.clone()} aria-current={current} {onclick}>{page.title()}</a> }
    });
    html! {
        <header class="masthead">
            <a class="brand" href="#/solve"><img src="icon.svg" alt="" /><span>{"slidelab"}</span></a>
            <nav aria-label="Pages">{for tabs}</nav>
            if *unseen > 0 {
                <button type="button" class="button small stop" onclick={act.reform(|_| Action::Stop)}>
                    {format!("Stop {} in the background", counted(*unseen as u64, "run"))}
                </button>
            }
            <CopyLink fits={address::fits(session)} act={act.clone()} />
        </header>
    }
}

/// Whether the address holds the experiment, and where a failure to copy is reported.
#[derive(PartialEq, Properties)]
struct CopyProps {
    fits: bool,
    act: Callback<Action>,
}

/// A button that copies the address, and says for a moment that it has.
#[component]
fn CopyLink(CopyProps { fits, act }: &CopyProps) -> Html {
    let copied = use_state_eq(|| false);
    let (done, reset, act) = (copied.setter(), copied.setter(), act.clone());
    use_effect_with(*copied, move |&copied| {
        let timer = copied.then(|| Timeout::new(2000, move || reset.set(false)));
        || drop(timer)
    });
    let fits = *fits;
    let onclick = move |_| {
        if !fits {
            let advice =
                "These boards are too many for a link. Save the experiment as a file instead.";
            return act.emit(Action::Complain(advice.to_owned()));
        }
        let (done, act) = (done.clone(), act.clone());
        spawn_local(async move {
            // Only a secure page has a clipboard.
            let (clipboard, address) =
                (window().navigator().clipboard(), window().location().href());
            if !clipboard.is_undefined()
                && JsFuture::from(clipboard.write_text(&address.unwrap_or_default())).await.is_ok()
            {
                done.set(true);
            } else {
                let advice = "The browser would not copy the link. Copy it from the address bar.";
                act.emit(Action::Complain(advice.to_owned()));
            }
        });
    };
    let (icon, label) = if *copied { (Icon::Check, "Copied") } else { (Icon::Link, "Copy link") };
    html! {
        <button type="button" class="button quiet copy-link" {onclick}>
            {icon.view()}<span aria-live="polite">{label}</span>
        </button>
    }
}
