//! A lesson's words, and which of them a test has vouched for.

use std::collections::BTreeMap;

use pulldown_cmark::{Event, Options, Parser, TagEnd};

use crate::view::View;

/// A lesson under test.
pub struct Lesson {
    /// Its words without their markup. The right answer begins with `✓`.
    text: String,
    /// The same, with all that has been quoted blanked out.
    unquoted: String,
    /// The links that the test has not yet asked for, by their labels.
    views: BTreeMap<String, View>,
}

impl Lesson {
    /// Reads the lesson in this Markdown.
    fn parse(markdown: &str) -> Self {
        let parser = Parser::new_ext(markdown, Options::ENABLE_TASKLISTS);
        let links = parser.reference_definitions().iter();
        let views = links.map(|(label, link)| (label.to_owned(), View::of(&link.dest))).collect();
        let mut text = String::new();
        for event in parser {
            match event {
                Event::Text(words) | Event::Code(words) => text += &words,
                Event::TaskListMarker(true) => text += "✓ ",
                Event::SoftBreak | Event::End(TagEnd::Paragraph | TagEnd::Heading(_)) => {
                    text += " "
                }
                _ => {}
            }
        }
        // These are names, and no figures.
        let unquoted = text.replace("8-puzzle", "_-puzzle").replace("15-puzzle", "__-puzzle");
        Self { text, unquoted, views }
    }

    /// Reads `lessons/NAME.md`.
    pub fn open(name: &str) -> Self {
        Self::parse(&std::fs::read_to_string(format!("lessons/{name}.md")).unwrap())
    }

    /// The view that a link with this label opens.
    pub fn view(&mut self, label: &str) -> View {
        self.views.remove(label).unwrap_or_else(|| panic!("no link is labelled {label}"))
    }

    /// Checks that the lesson has these words.
    #[track_caller]
    pub fn says(&mut self, words: impl AsRef<str>) {
        let words = words.as_ref();
        let Some(at) = self.text.find(words) else { panic!("the lesson doesn't say: {words}") };
        self.unquoted.replace_range(at..at + words.len(), &"_".repeat(words.len()));
    }

    /// Checks that no figure and no view has gone untested.
    #[track_caller]
    pub fn close(self) {
        let figures = self.unquoted.split(' ').filter(|word| word.contains(char::is_numeric));
        assert_eq!(figures.collect::<Vec<_>>(), [""; 0], "figures that no quotation covers");
        assert_eq!(self.views.into_keys().collect::<Vec<_>>(), [""; 0], "views that were not run");
    }
}

#[test]
#[should_panic = "doesn't say: takes 13"]
fn a_wrong_figure_fails() {
    Lesson::parse("It takes 12 moves.").says("takes 13");
}

#[test]
#[should_panic = "no quotation covers"]
fn a_figure_that_is_not_quoted_fails() {
    let mut lesson = Lesson::parse("It takes **12** moves and 5 pops.");
    lesson.says("takes 12 moves");
    lesson.close();
}
