//! An answer with no solution, from a method that may rightly give up.

use super::case::Case;
use super::walk::Walk;
use crate::job::Task;
use crate::mark::answer::SolvabilityClaim;
use crate::mark::verdict::{Fault, Finding};
use crate::notation::counted;
use crate::search::{Bound, PopOrder, estimator_for};

/// If such a method gave up on a solvable board: why that is right, or else what is wrong with it.
pub(super) fn judge(case: &Case, walk: Option<&Walk>) -> Option<Result<String, Finding>> {
    let (family, claim) = (case.approach.family?, case.answer.solvability);
    let says_so = claim.is_some_and(|it| it != SolvabilityClaim::Solvable);
    let excuse = format!("{} may give up, though this board has a solution.", family.title);
    match (family.order, walk) {
        (_, Some(walk)) if walk.end == *case.task.puzzle().goal() => None,
        (PopOrder::Steepest, Some(walk)) => Some(stuck(case, walk)),
        (PopOrder::Annealing, Some(_)) => Some(Ok(excuse)),
        (_, None) if says_so => match (family.order, case.approach.longest_path()) {
            (_, Some(longest)) => Some(cut_off(case, longest).map_or(Ok(excuse), Err)),
            (PopOrder::Deepening(Bound::Limit) | PopOrder::MemoryBounded, None)
            | (PopOrder::Beam | PopOrder::Steepest | PopOrder::Annealing, _) => Some(Ok(excuse)),
            _ => None,
        },
        _ => None,
    }
}

/// The fault of finding no solution, if one has at most `longest` moves.
fn cut_off(case: &Case, longest: u64) -> Option<Finding> {
    let length = case.shortest().cost.filter(|&length| length <= longest)?;
    let words = format!(
        "No solution was found, but one of {} lies within the limit. A closed list can hide it, \
         where a board is first reached by a longer path.",
        counted(length, "move")
    );
    Some(Finding::of(Fault::WrongSolvability, words))
}

/// Whether a climb ends where no neighbour is lower, by any heuristic that it may have used.
fn stuck(case: &Case, Walk { end, .. }: &Walk) -> Result<String, Finding> {
    let way_down = |task: &Task| {
        let mut estimator = estimator_for(&task.method, task.puzzle(), task.memory()).ok()?;
        let here = estimator.assess(end.tiles());
        let all = end.neighbours().map(|(tile, next)| (estimator.assess(next.tiles()), tile));
        all.min().filter(|&(h, _)| h < here).map(|(h, tile)| (here, h, tile))
    };
    let ways: Option<Vec<_>> = case.tasks().iter().map(way_down).collect();
    let Some(&(here, h, tile)) = ways.iter().flatten().next() else {
        return Ok(format!("It is stuck at {end}, where no move lowers h."));
    };
    let words = format!("It stops at {end}, where tile {tile} would lower h from {here} to {h}.");
    let mut finding = Finding::of(Fault::NotSolved, words).showing("the end", end, Some(tile));
    if case.approach.heuristic.is_none() {
        finding.soften("That is for a usual heuristic: name yours.");
    }
    Err(finding)
}

/// The fault of a solution that is longer than its method's limit allows.
pub(super) fn overrun(case: &Case, walk: &Walk) -> Option<Finding> {
    let (length, longest) = (walk.steps.len() as u64, case.approach.longest_path()?);
    let words = format!(
        "This has {}, but the method's limit allows no more than {longest}.",
        counted(length, "move")
    );
    (length > longest).then(|| Finding::of(Fault::NotOptimal, words))
}
