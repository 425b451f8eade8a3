//! The top of every page: the name, the tabs and the buttons that share it.

use std::rc::Rc;

use yew::prelude::*;

use super::share::Share;
use super::{Action, address};
use crate::link::{Link, Page};
use crate::notation::counted;
use crate::web::components::markup::{Attribute, button, link, text, wrap};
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
    if session.link.embed {
        let href = Link { embed: false, ..Link::clone(&session.link) }.to_string();
        let words = ["Open in slidelab".into(), Icon::Outward.view()].into_iter().collect();
        // Every link then opens a tab of its own, as a whole page has no room in the frame.
        let base = html! { <base target="_blank" /> };
        return wrap("header", "way-out", vec![base, link("", href, words)]);
    }
    let tabs = Page::ALL.map(|page| {
        // A plain click only turns the page. Following the link would also start its work.
        let onclick = act.forward(move |event: MouseEvent| {
            let plain = !(event.ctrl_key() || event.meta_key() || event.shift_key());
            plain.then(|| event.prevent_default()).map(|()| Action::Turn(page))
        });
        let current = (page == session.link.page).then_some("page");
        html! { <a href={address::of_tab(session, page)} aria-current={current} {onclick}>{page.title()}</a> }
    });
    let brand = html! { <><img src="icon.svg" alt="" />{text("span", "", "slidelab")}</> };
    let stop = (*unseen > 0).then(|| {
        let words = format!("Stop {} in the background", counted(*unseen as u64, "run"));
        button("button small stop", words.into(), act.reform(|_| Action::Stop))
    });
    let parts = vec![
        link("brand", "#/solve".to_owned(), brand),
        wrap("nav", "", tabs.into()).with("aria-label", "Pages"),
        stop.unwrap_or_default(),
        html! { <Share session={session.clone()} embed=true {act} /> },
        html! { <Share session={session.clone()} embed=false {act} /> },
    ];
    wrap("header", "masthead", parts)
}
