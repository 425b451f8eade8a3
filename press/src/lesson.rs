//! A lesson, read from its Markdown. `docs/learn.md` shows the form.

use maud::Markup;
use pulldown_cmark::{Event, Tag};

use crate::error::{LessonPart, PressError};
use crate::file::File;
use crate::markdown::{Document, Element, elements, links, plain};

/// A little text, the views that it speaks of, and one question.
pub struct Lesson {
    pub file: File,
    pub title: String,
    /// What it teaches, in one sentence.
    pub gist: String,
    pub text: Vec<Markup>,
    /// At least one. The lesson opens with the first.
    pub views: Vec<View>,
    pub question: Markup,
    pub answers: Vec<Answer>,
    /// What follows the answers: where to read on.
    pub further: Vec<Markup>,
}

/// A link of the app that has a button above the lesson's frame.
pub struct View {
    pub title: String,
    pub href: String,
}

/// One of the answers on offer.
pub struct Answer {
    pub words: Markup,
    pub is_right: bool,
    /// Why it is right, or wrong.
    pub feedback: Markup,
}

impl Lesson {
    /// Finds the parts of a document.
    pub fn of(document: &Document) -> Result<Self, PressError> {
        Self::parts(document)
            .map_err(|part| PressError::Lesson { path: document.file.0.clone(), part })
    }

    /// The same, but an error is only the part that is missing.
    fn parts(document: &Document) -> Result<Self, LessonPart> {
        let blocks = elements(&document.events);
        let [_title, Element { tag: Tag::BlockQuote(_), inner: gist, .. }, rest @ ..] = &blocks[..]
        else {
            return Err(LessonPart::Gist);
        };
        let heading = rest.iter().position(|block| matches!(block.tag, Tag::Heading { .. }));
        let (text, rest) = rest.split_at(heading.ok_or(LessonPart::Question)?);
        let [question, Element { tag: Tag::List(_), inner: items, .. }, further @ ..] = rest else {
            return Err(LessonPart::Question);
        };

        let views: Vec<View> = (text.iter().flat_map(|block| links(block.inner)))
            .filter(|(link, title)| link.starts_with("#/") && !title.is_empty())
            .map(|(link, title)| View {
                title: title.to_owned(),
                href: document.file.redirect(link),
            })
            .collect();
        if views.is_empty() {
            return Err(LessonPart::View);
        }
        let answers = elements(items).into_iter().map(|item| Answer::of(document, &item));
        let answers = answers.collect::<Result<Vec<_>, _>>()?;
        if answers.iter().filter(|answer| answer.is_right).count() != 1 {
            return Err(LessonPart::RightAnswer);
        }

        let html = |blocks: &[Element]| blocks.iter().map(|it| document.html(it.whole)).collect();
        Ok(Self {
            file: document.file.clone(),
            title: document.title(),
            gist: plain(gist),
            text: html(text),
            views,
            question: document.html(question.inner),
            answers,
            further: html(further),
        })
    }
}

impl Answer {
    /// Reads an item of a task list: the answer, ticked if it is right, and a paragraph about it.
    fn of(document: &Document, item: &Element) -> Result<Self, LessonPart> {
        let [answer, feedback] = &elements(item.inner)[..] else {
            return Err(LessonPart::Feedback);
        };
        let [Event::TaskListMarker(is_right), words @ ..] = answer.inner else {
            return Err(LessonPart::Question);
        };
        let (words, feedback) = (document.html(words), document.html(feedback.inner));
        Ok(Self { words, is_right: *is_right, feedback })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LESSON: &str = "# Title\n\n> Gist.\n\n[One](#/solve \"First\") and [two](#/trace).\n\n\
        ## Why?\n\n- [ ] No\n\n  Not so.\n\n- [x] Yes\n\n  [Just](#/check \"Hidden\") so.\n\nRead on.";

    /// The lesson in a text.
    fn read(text: &str) -> Result<Lesson, LessonPart> {
        Lesson::parts(&Document::parse(File("lessons/1-a.md".to_owned()), text))
    }

    #[test]
    fn only_the_titled_views_of_the_text_get_buttons_so_that_none_gives_the_answer_away() {
        let lesson = read(LESSON).unwrap();
        let views: Vec<_> = lesson.views.iter().map(|view| (&*view.title, &*view.href)).collect();
        assert_eq!(views, [("First", "../#/solve")]);
        let answers: Vec<_> = lesson.answers.iter().map(|it| (&*it.words.0, it.is_right)).collect();
        assert_eq!(answers, [("No", false), ("Yes", true)]);
    }

    #[test]
    fn a_lesson_that_lacks_a_part_is_refused_with_its_name() {
        for (old, new, part) in [
            ("> ", "", LessonPart::Gist),
            (" \"First\"", "", LessonPart::View),
            ("## ", "", LessonPart::Question),
            ("[ ] ", "", LessonPart::Question),
            ("  Not so.", "", LessonPart::Feedback),
            ("[x]", "[ ]", LessonPart::RightAnswer),
            ("[ ]", "[x]", LessonPart::RightAnswer),
        ] {
            assert_eq!(read(&LESSON.replace(old, new)).err(), Some(part), "without {old}");
        }
    }
}
