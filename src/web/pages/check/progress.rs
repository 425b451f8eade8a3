//! How far the marking has come, and the button that stops it or takes it up again.

use yew::prelude::*;

use crate::mark::Verdict;
use crate::notation::{counted, grouped, join};
use crate::web::components::Icon;
use crate::web::state::Action;
use crate::web::state::marking::{Halt, MarkingAction, MarkingJob, Results};

/// Draws the progress of a job that is not finished, or why it has failed.
pub(super) fn view(job: &MarkingJob, results: Option<&Results>, act: &Callback<Action>) -> Html {
    let send = act.reform(Action::Marking);
    let (done, total) = results.map_or((0, None), |it| (it.done, it.total));
    let halt = results.and_then(|it| it.halt.as_ref());
    let words = match (total, halt) {
        (Some(total), _) => format!("{} of {} marked", grouped(done), grouped(total)),
        (None, Some(_)) => "Not marked".to_owned(),
        (None, None) => "Reading and marking…".to_owned(),
    };
    let job = job.clone();
    let (class, icon, label, onclick) = match halt {
        None => (
            "button stop",
            Icon::STOP,
            "Stop",
            send.reform(move |_| MarkingAction::Stop(job.clone())),
        ),
        Some(_) => ("button primary", Icon::PLAY, "Go on", send.reform(|_| MarkingAction::Resume)),
    };
    html! {
        <>
            if let Some(Halt::Failed(fault)) = halt {
                <div class="notice offer bad" role="alert">
                    <p>{fault}</p>
                    if total.is_some() {
                        <button class="button small" onclick={send.reform(|_| MarkingAction::Skip)}>
                            {"Leave this one out"}
                        </button>
                    }
                </div>
            }
            <div class="progress">
                <div>
                    <p>{words}</p>
                    <progress aria-label="Marked" max={total.unwrap_or(1).to_string()} value={done.to_string()} />
                </div>
                <button {class} {onclick}>{icon.view()}{label}</button>
            </div>
        </>
    }
}

/// The students of a class by their verdicts: `4 students: 3 right, 1 wrong`.
pub(super) fn tally(Results { students, .. }: &Results) -> String {
    let counts =
        [Verdict::Right, Verdict::Wrong, Verdict::Unclear].into_iter().filter_map(|verdict| {
            let count = students.iter().filter(|it| it.grade.verdict == verdict).count();
            (count > 0).then(|| format!("{} {verdict}", grouped(count)))
        });
    format!("{}: {}", counted(students.len(), "student"), join(counts, ", "))
}

/// What a screen reader is told when the marking ends.
pub(super) fn announcement(results: Option<&Results>) -> String {
    match results.filter(|it| it.is_finished()) {
        Some(results) if results.is_class() => tally(results),
        finished => join(
            finished.and_then(Results::shown).map(|it| format!("Marked {}.", it.grade.verdict)),
            "",
        ),
    }
}
