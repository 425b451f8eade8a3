//! Markdown as HTML for the site. The parser gives a list of events, of which a few are replaced:
//! links are redirected, headings get GitHub's anchors, and what may be too wide scrolls by itself.

use github_slugger::Slugger;
use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{Alignment, Event, Options, Parser, Tag, TagEnd};

use crate::error::PressError;
use crate::file::File;

/// A table's cell of more characters than this holds a sentence, which a phone must not squeeze.
const WORDY: usize = 40;

/// A run of Markdown, parsed.
pub type Events = [Event<'static>];

/// A Markdown file, parsed.
pub struct Document {
    pub file: File,
    pub events: Vec<Event<'static>>,
}

/// An element that is in no other of some run.
pub struct Element<'a> {
    pub tag: &'a Tag<'static>,
    /// Its events, from its start to its end.
    pub whole: &'a Events,
    /// The same without those two.
    pub inner: &'a Events,
}

/// A heading of a document.
pub struct Heading {
    /// 1 for the title.
    pub level: usize,
    pub anchor: String,
    pub text: String,
}

/// The outermost elements of a run.
pub fn elements(events: &Events) -> Vec<Element<'_>> {
    let (mut found, mut open) = (Vec::new(), Vec::new());
    for (at, event) in events.iter().enumerate() {
        match event {
            Event::Start(tag) => open.push((at, tag)),
            Event::End(_) => {
                if let Some((start, tag)) = open.pop().filter(|_| open.is_empty()) {
                    let (whole, inner) = (&events[start..=at], &events[start + 1..at]);
                    found.push(Element { tag, whole, inner });
                }
            }
            _ => {}
        }
    }
    found
}

/// The words of a run, without their markup.
pub fn plain(events: &Events) -> String {
    let words = events.iter().map(|event| match event {
        Event::Text(text) | Event::Code(text) => text,
        Event::SoftBreak => " ",
        _ => "",
    });
    words.collect()
}

/// The destination and the title of each link and picture in a run.
pub fn links(events: &Events) -> impl Iterator<Item = (&str, &str)> {
    events.iter().filter_map(|event| match event {
        Event::Start(Tag::Link { dest_url, title, .. } | Tag::Image { dest_url, title, .. }) => {
            Some((&**dest_url, &**title))
        }
        _ => None,
    })
}

impl Document {
    /// Parses the text of a file, with GitHub's tables and task lists.
    pub fn parse(file: File, text: &str) -> Self {
        let parser = Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS);
        Self { file, events: parser.map(Event::into_static).collect() }
    }

    /// Reads a file.
    pub fn read(file: File) -> Result<Self, PressError> {
        file.text().map(|text| Self::parse(file, &text))
    }

    /// Reads each Markdown file of a folder.
    pub fn read_all(folder: &str) -> Result<Vec<Self>, PressError> {
        File::markdown_in(folder)?.into_iter().map(Self::read).collect()
    }

    /// Its headings, in order.
    pub fn headings(&self) -> Vec<Heading> {
        let mut slugger = Slugger::default();
        let heading = |element: Element| {
            let Tag::Heading { level, .. } = element.tag else { return None };
            let text = plain(element.inner);
            Some(Heading { level: *level as usize, anchor: slugger.slug(&text), text })
        };
        elements(&self.events).into_iter().filter_map(heading).collect()
    }

    /// Its first heading, or else its path.
    pub fn title(&self) -> String {
        self.headings().into_iter().next().map_or(self.file.0.clone(), |heading| heading.text)
    }

    /// The files that it links to or shows.
    pub fn linked_files(&self) -> impl Iterator<Item = File> {
        links(&self.events).filter_map(|(link, _)| Some(self.file.follow(link)?.0))
    }

    /// All of it as HTML. Each heading below the title has a link to itself beside it.
    pub fn whole(&self) -> Markup {
        let mut headings = self.headings().into_iter();
        html! {
            @for element in elements(&self.events) {
                @match element.tag {
                    Tag::Heading { .. } => @if let Some(heading) = headings.next() {
                        (self.heading(&heading, element.inner))
                    },
                    Tag::Table(alignments) => (self.table(alignments, element.inner)),
                    _ => (self.html(element.whole)),
                }
            }
        }
    }

    /// A run of it as HTML.
    pub fn html(&self, events: &Events) -> Markup {
        let mut text = String::new();
        pulldown_cmark::html::push_html(&mut text, events.iter().map(|event| self.adapt(event)));
        PreEscaped(text)
    }

    /// An event as the site needs it.
    fn adapt(&self, event: &Event<'static>) -> Event<'static> {
        match event.clone() {
            Event::Start(mut tag @ (Tag::Link { .. } | Tag::Image { .. })) => {
                if let Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } = &mut tag {
                    *dest_url = self.file.redirect(dest_url).into();
                }
                Event::Start(tag)
            }
            // An example of a link is one.
            Event::Code(code) if code.starts_with("#/") => Event::InlineHtml(
                html! { a href=(self.file.redirect(&code)) { code { (code) } } }.0.into(),
            ),
            // The keyboard can scroll only what it can reach.
            Event::Start(Tag::CodeBlock(_)) => Event::Html("<pre tabindex=\"0\"><code>".into()),
            Event::End(TagEnd::CodeBlock) => Event::Html("</code></pre>".into()),
            event => event,
        }
    }

    /// A heading with its anchor.
    fn heading(&self, Heading { level, anchor, .. }: &Heading, words: &Events) -> Markup {
        let link = html! { a href={ "#" (anchor) } { (self.html(words)) } };
        html! {
            @match level {
                1 => h1 id=(anchor) { (self.html(words)) },
                2 => h2 id=(anchor) { (link) },
                3 => h3 id=(anchor) { (link) },
                _ => h4 id=(anchor) { (link) },
            }
        }
    }

    /// A table in a box that scrolls. The library would align its cells by `style` attributes,
    /// which the Content-Security-Policy forbids.
    fn table(&self, alignments: &[Alignment], rows: &Events) -> Markup {
        let row = |row: &Element| {
            html! {
                tr {
                    @for (cell, alignment) in elements(row.inner).iter().zip(alignments) {
                        @let is_wordy = plain(cell.inner).len() > WORDY;
                        @let is_figure = *alignment == Alignment::Right;
                        @let class = is_figure.then_some("figure").or(is_wordy.then_some("wordy"));
                        @if *row.tag == Tag::TableHead && !cell.inner.is_empty() {
                            th scope="col" class=[class] { (self.html(cell.inner)) }
                        } @else {
                            td class=[class] { (self.html(cell.inner)) }
                        }
                    }
                }
            }
        };
        let rows = elements(rows);
        html! {
            .scrolls tabindex="0" role="group" aria-label="Table" {
                table {
                    thead { @for head in rows.iter().take(1) { (row(head)) } }
                    tbody { @for body in rows.iter().skip(1) { (row(body)) } }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A page of the manual with this text.
    fn page(text: &str) -> Document {
        Document::parse(File("docs/page.md".to_owned()), text)
    }

    #[test]
    fn headings_have_the_anchors_that_github_gives_them() {
        let page =
            page("# The 15-puzzle by A\\*\n## `solve` and `compare`\n## 1. Why?\n### 1. Why");
        let anchors: Vec<String> = page.headings().into_iter().map(|it| it.anchor).collect();
        assert_eq!(anchors, ["the-15-puzzle-by-a", "solve-and-compare", "1-why", "1-why-1"]);
        assert!(
            page.whole().0.contains(r##"<h3 id="1-why-1"><a href="#1-why-1">1. Why</a></h3>"##)
        );
    }

    #[test]
    fn a_table_aligns_its_figures_with_no_style_attribute_and_redirects_its_links() {
        let html = page("| A | B |\n| --- | --: |\n| [a](trace.md) | 1 < 2 |").whole().0;
        let row =
            r#"<td><a href="../manual/trace.html">a</a></td><td class="figure">1 &lt; 2</td>"#;
        assert!(html.contains(row) && !html.contains("style"), "{html}");
    }

    #[test]
    fn an_example_of_a_link_opens_the_app() {
        let html = page("`#/trace?step=1&fit=1` and `step=1`").whole().0;
        assert_eq!(html.matches("<a ").count(), 1);
        assert!(html.contains(r#"<a href="../#/trace?step=1&amp;fit=1">"#), "{html}");
    }
}
