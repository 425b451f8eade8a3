//! The top of every page: the name, the tabs, the way to its manual and the buttons that share it.

use std::rc::Rc;

use yew::prelude::*;
use yew_autoprops::autoprops;

use super::reading;
use super::share::ShareButton;
use crate::link::{Link, Page};
use crate::notation::counted;
use crate::web::components::{Forward, Icon, segments};
use crate::web::state::{Action, Session};

/// The top of an embedded view: a choice of its parts, and a way out. `z-embed.css` shows only
/// the chosen part.
fn embedded(link: &Link, act: &Callback<Action>) -> Html {
    let (parts, named) = (link.page.parts(), link.view.text("part"));
    let chosen = *parts.iter().find(|&&part| named == Some(part)).unwrap_or(&parts[0]);
    let on_choose =
        act.reform(|part: &'static str| Action::adjust(move |link| link.view.set("part", [part])));
    let mut whole = Link { embed: false, ..link.clone() };
    whole.view.remove("part");
    html! {
        <header class="way-out" data-page={link.page.title()} data-part={chosen}>
            // Every link then opens a tab of its own, as a whole page has no room in the frame.
            <base target="_blank" />
            {segments("Part", chosen, parts.iter().map(|&part| (part, part)), on_choose)}
            <a href={whole.to_string()}><span>{"Open in "}</span>{"slidelab"}{Icon::OUTWARD.view()}</a>
        </header>
    }
}

/// Draws the masthead. `unseen` runs go on although the page shows none of them.
#[autoprops]
#[component]
pub(super) fn Masthead(session: &Rc<Session>, unseen: usize, act: &Callback<Action>) -> Html {
    if session.link.embed {
        return embedded(&session.link, act);
    }
    let tabs = Page::ALL.map(|page| {
        // A plain click only turns the page. Following the link would also start its work.
        let onclick = act.forward(move |event: MouseEvent| {
            let plain = !(event.ctrl_key() || event.meta_key() || event.shift_key());
            plain.then(|| event.prevent_default()).map(|()| Action::Turn(page))
        });
        let current = (page == session.link.page).then_some("page");
        html! { <a href={href(session, page)} aria-current={current} {onclick}>{page.title()}</a> }
    });
    html! {
        <header class="masthead">
            <a class="brand" href="#/solve"><img src="icon.svg" alt="" /><span>{"slidelab"}</span></a>
            <nav aria-label="Pages">{for tabs}{reading::learn_tab()}</nav>
            if unseen > 0 {
                <button class="button small stop" onclick={act.reform(|_| Action::Stop)}>
                    {format!("Stop {} in the background", counted(unseen, "run"))}
                </button>
            }
            {reading::manual_link(&session.link)}
            <ShareButton {session} embed=true {act} />
            <ShareButton {session} embed=false {act} />
        </header>
    }
}

/// The address of a page's tab. A comparison of many boards is too slow to write out at every change,
/// and only a press that opens the tab elsewhere follows the address, so that gets the bare page.
fn href(session: &Session, page: Page) -> String {
    const MOST_BOARDS: usize = 1000;
    match session.latest(page) {
        _ if page == session.link.page => session.address(),
        Some(last) if last.experiment.starts.len() > MOST_BOARDS => {
            Link { page, ..Link::default() }.to_string()
        }
        _ => session.tab(page).to_string(),
    }
}
