//! A class's marks, with a row for each student.

use std::rc::Rc;

use yew::prelude::*;

use super::answers::badge;
use super::progress;
use crate::notation::counted;
use crate::web::components::{Card, PageProps, csv, go_to, save, use_pages};
use crate::web::state::Action;
use crate::web::state::marking::{MarkingAction, Student};

/// The rows that are drawn at a time.
const PER_PAGE: usize = 25;

/// Draws the table as it fills. A name opens that student's answers.
#[component]
pub(super) fn ClassCard(PageProps { session, state, act }: &PageProps) -> Html {
    let marking = &state.get().marking;
    let job = marking.job(&session.link);
    let results = job.as_ref().and_then(|job| marking.results(job));
    let students = results.map_or(&[][..], |it| &it.students);
    let (drawn, pager) = use_pages("students", students.len(), PER_PAGE, PER_PAGE);
    // Counts the presses of a name. Its answers can be gone to only once they are drawn.
    let presses = use_state(|| 0_u32);
    use_effect_with(*presses, |&presses| {
        if presses > 0 {
            go_to(".check .answers");
        }
    });
    let Some((job, results)) = job.as_ref().zip(results) else { return Html::default() };

    let send = act.clone();
    let on_open = Callback::from(move |index| {
        send.emit(Action::Marking(MarkingAction::Open(index)));
        presses.set(*presses + 1);
    });
    let (saved, act_on_saving) = (students.to_vec(), act.clone());
    let on_save =
        move |_| save("marks.csv", &csv(saved.iter().map(|it| &it.grade)), &act_on_saving);
    let label = if results.is_finished() { "Save CSV" } else { "Save CSV so far" };
    let beside = html! { <button class="button small" onclick={on_save}>{label}</button> };
    let skipped = counted(results.skipped, "submission");
    let is_open = |student| results.shown().is_some_and(|it| Rc::ptr_eq(it, student));
    html! {
        <Card title="The class" class="class" {beside}>
            <p class="tally">{progress::tally(results)}</p>
            if !results.is_finished() { {progress::view(job, Some(results), act)} }
            if results.skipped > 0 {
                <p class="notice warning">
                    {format!("The table and its CSV lack {skipped} that could not be marked.")}
                </p>
            }
            <table>
                <thead>
                    <tr>for name in ["Student", "Verdict", "Right", "Feedback"] { <th scope="col">{name}</th> }</tr>
                </thead>
                <tbody>
                    for index in drawn {
                        {row(&students[index], is_open(&students[index]), on_open.reform(move |_| index))}
                    }
                </tbody>
            </table>
            {pager}
        </Card>
    }
}

/// One student's row.
fn row(Student { grade, .. }: &Student, is_open: bool, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <tr>
            <th scope="row"><button aria-current={is_open.then_some("true")} {onclick}>{&grade.student}</button></th>
            <td>{badge(grade.verdict)}</td>
            <td class="score">{format!("{} of {}", grade.right, grade.answers)}</td>
            <td class="feedback"><p>{&grade.feedback}</p></td>
        </tr>
    }
}
