//! The Check page: a program's output is marked as it was printed, or a whole class's.

mod answers;
mod bug_boards;
mod class;
mod form;
mod progress;
mod read_text;

use yew::prelude::*;

use crate::web::components::{Card, Forward, PageProps, go_to};
use crate::web::pool::{Fault, device, use_job};
use crate::web::services::marking::Examiner;
use crate::web::state::Action;
use crate::web::state::marking::{MarkingAction, MarkingJob, Results};
use answers::AnswersCard;
use bug_boards::BugBoardsCard;
use class::ClassCard;
use read_text::ReadTextCard;

/// Draws the page.
#[component]
pub(super) fn CheckPage(props: &PageProps) -> Html {
    let PageProps { session, state, act } = props;
    let marking = &state.get().marking;
    let job = marking.job(&session.link);
    let results = job.as_ref().and_then(|job| marking.results(job));
    use_examiner(props, job.clone(), results);
    use_arrival(marking.arrivals, results.is_some());

    let student = results.and_then(Results::shown);
    let is_class = results.is_some_and(Results::is_class);
    // The answers of one student are the likeliest sign of a goal and costs that are not set.
    let marked = student.and_then(|it| it.marks.iter().find_map(|mark| mark.puzzle.clone()));
    html! {
        <div class="check">
            <div class="given">
                {form::output(props)}
                {form::settings(session, act)}
            </div>
            <div class="found">
                <div class={classes!("outcome", job.is_some().then_some("asked"))}>
                    <p role="status" class="visually-hidden">{progress::announcement(results)}</p>
                    if let Some(job) = &job {
                        if is_class {
                            <ClassCard ..props.clone() />
                        } else if student.is_none() {
                            <Card title="Verdict">{progress::view(job, results, act)}</Card>
                        }
                        if let Some(student) = student {
                            <AnswersCard key={student.grade.student.clone()} {student} {is_class} />
                            <ReadTextCard job={job.clone()} {student} />
                        }
                    } else {
                        {welcome()}
                    }
                </div>
                <BugBoardsCard page={props.clone()} {marked} />
            </div>
        </div>
    }
}

/// Has a worker mark what is left of a job.
#[hook]
fn use_examiner(props: &PageProps, job: Option<MarkingJob>, results: Option<&Results>) {
    // A job that ends here leaves its worker running, with what it has learnt, for the next.
    let was_finished = *use_memo(job.clone(), |_| results.is_some_and(Results::is_finished));
    let is_halted = results.is_some_and(|it| it.halt.is_some());
    let (state, answered) = (props.state.clone(), job.clone());
    let question = move |mut job: MarkingJob| {
        let marking = &state.get().marking;
        let so_far = marking.results(&job);
        let students = so_far.iter().flat_map(|it| &it.students);
        let marks = students.flat_map(|student| student.marks.clone()).collect();
        job.assignment.limits.memory_mib.get_or_insert(device::memory_mib());
        (job, so_far.map_or(0, |it| it.done), marks)
    };
    let on_answer = props.act.forward(move |answer: Result<_, Fault>| {
        let answer = answer.map_err(|fault| fault.to_string());
        Some(Action::Marking(MarkingAction::Hear(answered.clone()?, answer)))
    });
    use_job::<Examiner, _>(job.filter(|_| !was_finished && !is_halted), question, on_answer);
}

/// Brings the verdict on each paste or drop into view. Where it is below the box it takes the focus
/// too, which puts a phone's keyboard away.
#[hook]
fn use_arrival(arrivals: u32, is_answered: bool) {
    let seen = use_mut_ref(|| arrivals);
    use_effect_with((arrivals, is_answered), move |_| {
        if *seen.borrow() == arrivals {
            return;
        }
        match device::matches("(width < 62rem)") {
            true => go_to(".check .outcome"),
            false => gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0),
        }
        if is_answered {
            seen.replace(arrivals);
        }
    });
}

/// What stands in the verdict's place until there is something to mark.
fn welcome() -> Html {
    let steps = [
        (
            "Read as printed",
            "Boards, moves, a log of pops, costs and counts, in your program's own words. \
             There is nothing to retype.",
        ),
        (
            "Every claim checked",
            "Are the moves legal? Is the cost the least? Could a correct search have printed \
             that g, that h, that count?",
        ),
        (
            "The bug named",
            "The first place where it goes wrong, the likely cause, and a small board on which \
             to confirm it.",
        ),
    ];
    html! {
        <Card title="Is it right, and if not, where?" class="welcome unembedded">
            <dl>for (name, words) in steps { <div><dt>{name}</dt><dd>{words}</dd></div> }</dl>
            <p class="hint">
                {"To mark a class, drop a folder with a file or a folder for each student, or a CSV with \
                  the columns student, board and moves."}
            </p>
        </Card>
    }
}
