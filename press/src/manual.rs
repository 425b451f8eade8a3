//! The manual: its contents, its chapters, and the source files that they link to.

use maud::{Markup, html};
use pulldown_cmark::Tag;

use crate::file::File;
use crate::layout::{self, Neighbour, Section};
use crate::markdown::{Document, Heading, elements, links, plain};

/// A chapter, as the contents list it.
struct Entry {
    file: File,
    title: String,
    gist: String,
}

/// The chapters, in the order in which they are read.
pub struct Contents(Vec<Entry>);

impl Contents {
    /// Each row of the README's tables that begins with a link to a chapter, and then the README.
    pub fn of(readme: &Document, chapters: &[Document]) -> Self {
        let tables =
            elements(&readme.events).into_iter().filter(|it| matches!(it.tag, Tag::Table(_)));
        let rows = tables.flat_map(|table| elements(table.inner)).filter_map(|row| {
            let [name, gist] = &elements(row.inner)[..] else { return None };
            let (file, _) = readme.file.follow(links(name.inner).next()?.0)?;
            let is_chapter = chapters.iter().any(|chapter| chapter.file == file);
            is_chapter.then(|| Entry { file, title: plain(name.inner), gist: plain(gist.inner) })
        });
        let about = Entry {
            file: readme.file.clone(),
            title: "About slidelab".to_owned(),
            gist: "Building it, reading its source, what to expect, and its licence".to_owned(),
        };
        Self(rows.chain([about]).collect())
    }

    /// The link to the chapter at a place.
    fn neighbour(&self, place: Option<usize>) -> Option<Neighbour> {
        let Entry { file, title, .. } = self.0.get(place?)?;
        Some(Neighbour { href: file.href(), title: title.clone() })
    }

    /// Every chapter, with the headings of the `open` one.
    fn list(&self, open: &File, headings: &[Heading]) -> Markup {
        html! {
            ul {
                @for Entry { file, title, .. } in &self.0 {
                    li {
                        a href=(file.href()) aria-current=[(file == open).then_some("page")] { (title) }
                        @if file == open && headings.len() > 1 {
                            ul {
                                @for Heading { level, anchor, text } in &headings[1..] {
                                    li.minor[*level > 2] { a href={ "#" (anchor) } { (text) } }
                                }
                            }
                        }
                    }
                }
            }
        }
    }

    /// A page's text beside the contents. On a narrow screen those are folded above it instead.
    fn beside(&self, open: &File, headings: &[Heading], text: Markup) -> Markup {
        let list = self.list(open, headings);
        html! {
            .content.manual {
                nav.contents aria-label="Contents" {
                    a.skip href="#text:" { "Skip to the text" }
                    .spread-out { a.home href="../manual/" { "Manual" } (list) }
                    details.card { summary { "Contents of the manual" } (list) }
                }
                // No heading's anchor has a colon.
                main id="text:" { (text) }
            }
        }
    }
}

/// The first page.
pub fn index(contents: &Contents) -> Markup {
    let gist = "What each page does, what each number means, and how it is all built.";
    let content = html! {
        main.content.front {
            header {
                h1 { "Manual" }
                p { (gist) " New to search? Begin with " a href="../learn/" { "the lessons" } "." }
            }
            ul.chapters {
                @for Entry { file, title, gist } in &contents.0 {
                    li { a.card href=(file.href()) { b { (title) } " " span.muted { (gist) } } }
                }
            }
        }
    };
    layout::page(Section::Manual, "Manual", gist, content)
}

/// The page of a chapter.
pub fn chapter(chapter: &Document, contents: &Contents) -> Markup {
    let place = contents.0.iter().position(|entry| entry.file == chapter.file);
    let previous = contents.neighbour(place.and_then(|place| place.checked_sub(1)));
    let next = contents.neighbour(place.map(|place| place + 1));
    let text = html! { article.card.prose { (chapter.whole()) } (layout::turns(previous, next)) };
    let gist = place.map_or("", |place| &contents.0[place].gist);
    let content = contents.beside(&chapter.file, &chapter.headings(), text);
    layout::page(Section::Manual, &chapter.title(), gist, content)
}

/// The page of a source file. Its lines have the anchors that GitHub gives them: `#L12`.
pub fn listing(file: &File, source: &str, contents: &Contents) -> Markup {
    let text = html! {
        article.card.prose {
            h1 { (file.0) }
            pre.listing tabindex="0" {
                code {
                    @for (number, line) in (1..).zip(source.lines()) {
                        @let is_comment = line.trim_start().starts_with("//");
                        span.comment[is_comment] id={ "L" (number) } { (line) "\n" }
                    }
                }
            }
        }
    };
    layout::page(
        Section::Manual,
        &file.0,
        "A file of slidelab's source.",
        contents.beside(file, &[], text),
    )
}
