//! The two ways that Follow offers: the run's own solution, and one in stages.

use std::rc::Rc;

use yew::prelude::*;

use crate::job::Task;
use crate::link::Link;
use crate::notation::counted;
use crate::search::{Method, Stage};
use crate::web::components::{segments, use_local};
use crate::web::pool::{Fault, use_job};
use crate::web::services::routes::Stager;
use crate::web::state::Action;
use crate::web::state::solve::{Followed, Solution};

/// A solution in stages.
pub(super) struct Staged {
    pub solution: Rc<Solution>,
    pub stages: Vec<Stage>,
}

/// Whether a link asks to follow the solution in stages.
pub(super) fn wants_stages(link: &Link) -> bool {
    link.view.text("way") == Some("stages")
}

/// A task's solution in stages, once a worker has made it.
#[hook]
pub(super) fn use_staged(task: Option<&Task>) -> Option<Rc<Staged>> {
    let job = task.map(|task| (task.start().clone(), task.puzzle().clone()));
    let staged = use_local(job.clone(), None);
    let asked = job.clone();
    let on_answer = staged.on(move |staged, answer: Result<Option<(Vec<_>, _)>, Fault>| {
        *staged = asked.as_ref().zip(answer.ok().flatten()).and_then(
            |((start, puzzle), (moves, stages))| {
                let solution = Rc::new(Solution::new(start, puzzle, &moves)?);
                Some(Rc::new(Staged { solution, stages }))
            },
        );
    });
    use_job::<Stager, _>(
        job,
        |(start, puzzle)| Task::on(&puzzle.by_moves(), start, Method::Stages),
        on_answer,
    );
    Option::clone(&staged.get())
}

/// The choice between a `run`'s solution and the staged one, with both lengths. A real puzzle that is
/// under way goes on by the other way from where it stands.
pub(super) fn choice(
    followed: &Followed,
    (found, is_optimal): (&Solution, bool),
    staged: &Staged,
    act: &Callback<Action>,
) -> Option<Html> {
    let label = |name, it: &Solution| format!("{name}: {}", counted(it.steps.len(), "move"));
    let best = match found.puzzle.counts_moves() {
        _ if !is_optimal => "As found",
        true => "Shortest",
        false if found.puzzle.counts_slides() => "Fewest slides",
        false => "Cheapest",
    };
    let options = [(false, label(best, found)), (true, label("In stages", &staged.solution))];
    let in_stages = followed.is_of(&staged.solution);
    let here = followed.is_under_way().then(|| followed.solution.board(followed.place));
    let on_choose = act.reform(move |wanted: bool| {
        let here = here.clone().filter(|_| wanted != in_stages);
        Action::run_edited(move |link| {
            link.view.set("way", wanted.then_some("stages"));
            here.into_iter().for_each(|board| link.experiment.starts = vec![board.into()]);
        })
    });
    let differ = found.fingerprint != staged.solution.fingerprint;
    differ.then(|| segments("Way to the goal", in_stages, options, on_choose))
}
