//! From the faults of an answer to their likely causes.

use super::case::Case;
use super::counts;
use super::walk::Walk;
use crate::job::Task;
use crate::mark::bugs::{Evidence, Flaw, Probe, Suspect};
use crate::puzzle::Board;
use crate::search::{Method, Promise};

/// The most causes that one board is sought to tell apart.
const MOST_TOLD_APART: usize = 3;

/// The flaws that could give some evidence, the likeliest first. If the answer has a count, and
/// some flaws do about so much work, the others are dropped. If that `must_agree`, they are in any case.
pub(super) fn likely(case: &Case, evidence: &Evidence, must_agree: bool) -> Vec<Flaw> {
    let (best, count) =
        (best_path(case), counts::claims(case)[0].iter().map(|it| it.value as u64).min());
    let agrees = |it: &Suspect| {
        it.pops
            .zip(count)
            .is_none_or(|(pops, count)| (pops.saturating_sub(3)..=2 * pops + 3).contains(&count))
    };
    let tasks = case.tasks().into_iter();
    let mut all: Vec<Suspect> =
        tasks.flat_map(|task| case.reference.suspects(&task, evidence, &best)).collect();
    all.retain(|it| {
        !must_agree
            || agrees(it)
                && it.pops > Some(0)
                && (it.flaw.is_in_heuristic() || it.flaw == Flaw::IgnoresG)
    });
    // The work of a missing move is that of only one of those that fit.
    let is_vague = |it: &Suspect| matches!(it.flaw, Flaw::MissingMove(..));
    if all.iter().any(|it| agrees(it) && !is_vague(it)) {
        all.retain(|it| agrees(it) || is_vague(it));
    }
    all.sort_by_key(|it| (is_vague(it), it.flaw.mistake()));
    all.into_iter().map(|it| it.flaw).collect()
}

/// The boards of a solution that is as good as the method promises.
fn best_path(case: &Case) -> Vec<Board> {
    let by_moves =
        case.tasks().first().is_some_and(|it| it.method.family().promise == Promise::FewestMoves);
    let (mut walk, best) =
        (Walk::at(case.task.start()), if by_moves { case.shortest() } else { case.cheapest() });
    for direction in best.moves.into_iter().flatten() {
        walk.end.slide_for(direction).into_iter().for_each(|slide| walk.step(slide.from.into(), 0));
    }
    walk.boards()
}

/// A board that tells the first few flaws apart, or else one that confirms the first.
pub(super) fn probe(case: &Case, flaws: &[Flaw]) -> Option<Probe> {
    let puzzle = case.task.puzzle();
    let suits =
        |task: &Task| task.method.heuristic().is_none_or(|it| flaws[0].spoil(it, puzzle).is_some());
    flaws.first()?;
    let task = case
        .tasks()
        .into_iter()
        .find(suits)
        .unwrap_or(Task { method: Method::Bfs, ..case.task.clone() });
    (1..=flaws.len().min(MOST_TOLD_APART))
        .rev()
        .find_map(|count| case.reference.probe(&task, &flaws[..count]))
}
