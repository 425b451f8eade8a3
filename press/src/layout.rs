//! The frame round every static page, which matches the app's own.

use maud::{DOCTYPE, Markup, html};

/// `docs/hosting.md` gives the reason for each allowance.
const POLICY: &str = "default-src 'none'; script-src 'self'; worker-src 'self'; style-src 'self'; \
    img-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'";

/// The app's tabs.
const TABS: [&str; 5] = ["Solve", "Compare", "Trace", "Heuristics", "Check"];

/// A part of the site that is printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Learn,
    Manual,
}

/// A link to the page before or after.
pub struct Neighbour {
    pub href: String,
    pub title: String,
}

/// A whole page. Its `gist` is for search engines and previews of its link.
pub fn page(section: Section, title: &str, gist: &str, content: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                title { (title) " · slidelab" }
                meta name="description" content=(gist);
                link rel="icon" href="../icon.svg" type="image/svg+xml";
                link rel="stylesheet" href="../reading.css";
                // It is not deferred, so that an embedded lesson is never painted with a masthead.
                script src="../reading.js" {}
            }
            body {
                (masthead(section))
                (content)
                footer.colophon {
                    (manual_link(section))
                    p { "Every search runs on this device. Nothing that you enter leaves it." }
                }
            }
        }
    }
}

/// The name, and the tabs that lead back to the app.
fn masthead(section: Section) -> Markup {
    html! {
        // The label tells it from the header of the app in a lesson's frame.
        header.masthead aria-label="Site" {
            a.brand href="../" { img src="../icon.svg" alt=""; span { "slidelab" } }
            nav aria-label="Pages" {
                @for tab in TABS { a href={ "../#/" (tab.to_lowercase()) } { (tab) } }
                a href="../learn/" aria-current=[(section == Section::Learn).then_some("page")] {
                    "Learn"
                }
            }
            (manual_link(section))
        }
    }
}

/// The link to the manual's contents. It is in the masthead, or where that is narrow in the footer.
fn manual_link(section: Section) -> Markup {
    let current = (section == Section::Manual).then_some("page");
    html! { a.button.quiet.to-manual href="../manual/" aria-current=[current] { "Manual" } }
}

/// The links at the foot of a page that is one of a series.
pub fn turns(previous: Option<Neighbour>, next: Option<Neighbour>) -> Markup {
    html! {
        nav.turns aria-label="Previous and next" {
            @for (rel, word, neighbour) in [("prev", "Previous", previous), ("next", "Next", next)] {
                @if let Some(Neighbour { href, title }) = neighbour {
                    a rel=(rel) href=(href) { span.hint { (word) } " " b { (title) } }
                }
            }
        }
    }
}
