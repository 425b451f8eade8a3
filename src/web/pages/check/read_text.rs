//! The text with each recognised part marked, so that a misreading can be seen.

use std::rc::Rc;

use yew::prelude::*;
use yew_autoprops::autoprops;

use crate::notation::counted;
use crate::web::components::{Card, Icon, use_local};
use crate::web::pool::{Fault, use_job};
use crate::web::services::marking::{Highlighter, ReadLine, ReadText};
use crate::web::state::marking::{MarkingJob, Student};

/// The kinds of part, as the style sheet names them.
const KINDS: [&str; 4] = ["board", "move", "claim", "method"];

/// Draws the file that holds the first of a student's worst answers. A sheet's row has none.
#[autoprops]
#[component]
pub(super) fn ReadTextCard(job: &MarkingJob, student: &Rc<Student>) -> Html {
    let worst = student.marks.iter().find(|mark| mark.verdict() == student.grade.verdict);
    let file = worst.and_then(|mark| job.work.iter().find(|file| file.path == mark.source));
    let question = file.map(|file| (file.clone(), job.assignment.clone()));
    let read = use_local(question.clone(), Ok(ReadText::default()));
    let on_answer = read.on(|read, answer: Result<ReadText, Fault>| *read = answer);
    use_job::<Highlighter, _>(question, |it| it, on_answer);

    let (read, Some(file)) = (read.get(), file) else { return Html::default() };
    let ReadText { lines, more } = match &*read {
        Ok(text) if text.lines.is_empty() => return Html::default(),
        Ok(text) => text,
        Err(fault) => return html! { <p class="notice bad" role="alert">{fault.to_string()}</p> },
    };
    let marks = student.marks.iter().filter(|mark| mark.source == file.path);
    let faults = marks.flat_map(|mark| &mark.findings).filter(|it| it.fault.is_some());
    let faulty: Vec<u32> = faults.filter_map(|it| it.line).collect();
    let beside =
        html! { <p class="row key">for kind in KINDS { <mark data-kind={kind}>{kind}</mark> }</p> };
    html! {
        <Card title="How it was read" class="read" {beside}>
            <div class="lines" role="group" aria-label={file.path.clone()} tabindex="0">
                for (index, it) in lines.iter().enumerate() {
                    {line(index + 1, it, lines[..index].last(), faulty.contains(&(index as u32 + 1)))}
                }
            </div>
            <p class="hint">
                if job.work.len() > 1 { {format!("This is {}. ", file.path)} }
                if *more > 0 { {format!("It goes on for {}, all read. ", counted(more, "more line"))} }
                {"If a part is misread, say what was asked, or change how it is printed."}
            </p>
        </Card>
    }
}

/// A line after its number, and its meaning unless that of the line `before` goes on.
fn line(number: usize, line: &ReadLine, before: Option<&ReadLine>, is_faulty: bool) -> Html {
    let is_new = before.is_none_or(|it| it.meanings != line.meanings);
    html! {
        <div class={is_faulty.then_some("faulty")}>
            <span class="number">if is_faulty { {Icon::CROSS.view()} }{number}</span>
            <samp>
                for (text, kind) in &line.pieces {
                    if let Some(kind) = kind { <mark data-kind={kind.clone()}>{text}</mark> } else { {text} }
                }
            </samp>
            if is_new && !line.meanings.is_empty() { <span class="meaning">{line.meanings.join("; ")}</span> }
        </div>
    }
}
