//! The Learn path: its first page, and a page for each lesson.
//!
//! A lesson's live view is the app itself, embedded in a frame. Its question needs no script: each
//! answer is a `details` element that opens on its feedback.

use maud::{Markup, html};

use crate::layout::{self, Neighbour, Section};
use crate::lesson::{Answer, Lesson, View};

/// In a frame of this name the app leaves the device's storage and the history alone.
const FRAME: &str = "slidelab-lesson";

/// The first page, where the lessons are the tiles of a puzzle.
pub fn index(course: &[Lesson]) -> Markup {
    let gist = "How a computer finds its way through more boards than it could ever list.";
    let content = html! {
        main.content.front {
            header {
                h1 { "Learn to search" }
                p { (gist) " Each lesson takes a few minutes: a little to read, the real solver to try it on, and one question." }
            }
            ol.course {
                @for (number, lesson) in (1..).zip(course) {
                    li {
                        a href=(lesson.file.href()) {
                            span.number { (number) } " " b { (lesson.title) } " " span { (lesson.gist) }
                        }
                    }
                }
            }
        }
    };
    layout::page(Section::Learn, "Learn", gist, content)
}

/// The page of the lesson at a place in the course.
pub fn page(course: &[Lesson], place: usize) -> Markup {
    let lesson = &course[place];
    let neighbour = |it: &Lesson| Neighbour { href: it.file.href(), title: it.title.clone() };
    let previous = course[..place].last().map(neighbour);
    let manual = Neighbour { href: "../manual/".to_owned(), title: "The manual".to_owned() };
    let next = course.get(place + 1).map_or(manual, neighbour);
    let content = html! {
        main.content.lesson aria-label="Lesson" {
            .telling.prose {
                (steps(course, place))
                h1 { (lesson.title) }
                @for block in &lesson.text { (block) }
            }
            (live(&lesson.views))
            .asking {
                section.question.card aria-labelledby="question" {
                    h2 #question { (lesson.question) }
                    @for it in &lesson.answers { (answer(it)) }
                }
                .further { @for block in &lesson.further { (block) } }
                (layout::turns(previous, Some(next)))
                .sharing {
                    button.button.small #copy-embed { "Copy embed code" }
                    output.hint for="copy-embed" {}
                }
                a.source href=(lesson.file.href()) { "Open this lesson in slidelab" }
            }
        }
    };
    layout::page(Section::Learn, &lesson.title, &lesson.gist, content)
}

/// A small tile for each lesson.
fn steps(course: &[Lesson], place: usize) -> Markup {
    html! {
        nav.lessons aria-label="Lessons" {
            @for (other, Lesson { file, title, .. }) in course.iter().enumerate() {
                a href=(file.href()) title=(title) aria-label={ (other + 1) ": " (title) }
                    aria-current=[(other == place).then_some("page")] { (other + 1) }
            }
        }
    }
}

/// The frame, under the buttons that choose what it shows.
fn live(views: &[View]) -> Markup {
    html! {
        section.live aria-label="Live view" {
            .row {
                @for (place, View { title, href }) in views.iter().enumerate() {
                    a.chip href=(href) aria-current=(place == 0) { (title) }
                }
            }
            iframe name=(FRAME) title="The lesson's live view" src={ (views[0].href) "&embed=1" } {}
        }
    }
}

/// An answer. Opening it closes the others.
fn answer(Answer { words, is_right, feedback }: &Answer) -> Markup {
    html! {
        details.answer.right[*is_right] name="answer" {
            summary { span { (words) } }
            p { b { @if *is_right { "Right." } @else { "Not so." } } " " (feedback) }
        }
    }
}
