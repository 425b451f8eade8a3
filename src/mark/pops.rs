//! Judging someone else's order of pops: could the method have taken it, under any ties and order?
//!
//! The searches settle every tie themselves, so they can't follow another program's choices. A
//! [`Replay`] does that.
//!
//! One choice does not show in a trace. Unless duplicates are dropped, a board can wait several
//! times with one rank, and which of those *twins* was taken decides which successors are made. So
//! a trace that fails is followed again with other picks, until some fit or none is left to try.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde::{Deserialize, Serialize};

use super::orders;
use super::replay::{Alternative, Picks, Replay, Replayed, WrongPop};
use crate::heuristic::Estimator;
use crate::job::Task;
use crate::notation::{counted, grouped};
use crate::puzzle::Board;
use crate::search::Convention;

/// The pops that may be spent on following a trace again with other picks: about a second's worth.
pub(super) const PATIENCE: usize = 1_000_000;

/// The doubt that is left when that is spent.
const MANY_TWINS: &str = "Identical boards tied before it, in more ways than could be tried.";

/// The judgement of a trace.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PopsVerdict {
    pub legal: bool,
    /// The first wrong step, from 1.
    pub step: Option<usize>,
    /// The board popped in that step, and the better one that was waiting.
    pub taken: Option<Board>,
    pub better: Option<Board>,
    pub message: String,
    /// False if the step is wrong under every way of breaking ties that was tried, but not all were.
    pub certain: bool,
}

/// A task under each way of handling duplicates and parents, with those two values.
pub(super) fn variations(task: &Task) -> impl Iterator<Item = (Task, [&'static str; 2])> {
    let choices = Convention::Duplicates.choices();
    let varies = task.method.family().heeds.contains(&Convention::Duplicates);
    let choices = if varies { choices } else { &choices[..1] };
    let all = choices.iter().flat_map(|&it| [[it, "skip"], [it, "keep"]]);
    all.filter_map(|[duplicates, parent]| {
        let mut other = task.clone();
        other
            .conventions
            .set("duplicates", duplicates)
            .and(other.conventions.set("parent", parent))
            .ok()?;
        Some((other, [duplicates, parent]))
    })
}

/// Judges boards under the first of those that makes them legal, or else the one that gets furthest.
pub(super) fn judge_under_any_conventions(
    task: &Task,
    boards: &[Board],
    estimator: &mut dyn Estimator,
) -> PopsVerdict {
    let mut best = judge(task, boards, estimator, 0);
    for (other, _) in variations(task) {
        if best.legal {
            break;
        }
        let verdict = judge(&other, boards, estimator, PATIENCE / 10);
        if verdict.legal || verdict.step > best.step {
            best = verdict;
        }
    }
    best
}

/// Judges boards under a task's own goal test and handling of parents and duplicates.
///
/// Most programs take always the oldest twin or always the newest. Failing those, this is a
/// best-first search: it changes one pick of the attempt that got furthest, beginning with the picks
/// nearest the wrong pop, for as long as `patience` lasts.
pub(super) fn judge(
    task: &Task,
    boards: &[Board],
    estimator: &mut dyn Estimator,
    mut patience: usize,
) -> PopsVerdict {
    if let Some((replayed, doubt)) = orders::follow(task, boards, estimator) {
        return verdict(task, boards, replayed, doubt);
    }
    let mut follow = |picks: &Picks| Replay::new(task, estimator, picks).follow(boards);
    let (mut picks, newest) = (Picks::default(), Picks { newest: true, changes: Vec::new() });
    let mut best = follow(&picks);
    if let Some(other) = best.wrong_pop.as_ref().map(|_| follow(&newest))
        && other.legal_pops > best.legal_pops
    {
        (picks, best) = (newest, other);
    }
    let (mut tried, mut untried, mut latest) = (Vec::new(), BinaryHeap::new(), best.clone());
    while latest.wrong_pop.is_some() {
        for &Alternative { pop, pick, remoteness } in &latest.alternatives {
            untried.push((latest.legal_pops, Reverse(remoteness), pop, pick, tried.len()));
        }
        tried.push(picks);
        let changes = std::iter::from_fn(|| untried.pop());
        let mut next = changes.map(|(.., pop, pick, attempt)| tried[attempt].with(pop, pick));
        let Some(fresh) = next.find(|picks| !tried.contains(picks)) else { break };
        // Looking through the earlier attempts takes time too.
        match patience.checked_sub(best.legal_pops + tried.len()) {
            Some(left) => patience = left,
            None => return verdict(task, boards, best, Some(MANY_TWINS)),
        }
        (latest, picks) = (follow(&fresh), fresh);
        if latest.legal_pops > best.legal_pops {
            best = latest.clone();
        }
    }
    verdict(task, boards, best, None)
}

/// The result of a replay in words, with any `doubt` about a wrong pop.
fn verdict(task: &Task, boards: &[Board], replayed: Replayed, doubt: Option<&str>) -> PopsVerdict {
    let certain = doubt.is_none() || replayed.wrong_pop.is_none();
    let Some(WrongPop { cause, better }) = replayed.wrong_pop else {
        let ending = if replayed.reaches_goal { "reaches" } else { "stops short of" };
        let (pops, name) = (counted(boards.len(), "pop"), task.method.title());
        let message = format!(
            "This order of {pops} is legal for {name} under some tie-breaking, and {ending} the goal."
        );
        return PopsVerdict {
            legal: true,
            step: None,
            taken: None,
            better: None,
            message,
            certain,
        };
    };
    let (step, taken) = (replayed.legal_pops + 1, boards[replayed.legal_pops].clone());
    let (verb, doubt) = doubt.map_or(("is", String::new()), |it| ("seems", format!(" {it}")));
    let message =
        format!("Step {} {verb} wrong: it pops {taken}, but {cause}.{doubt}", grouped(step));
    PopsVerdict { legal: false, step: Some(step), taken: Some(taken), better, message, certain }
}
