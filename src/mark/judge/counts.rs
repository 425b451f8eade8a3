//! Counts of nodes. One is wrong only if no correct program could give it, whatever its conventions and
//! whatever it means by its label.

use super::approach::weighted;
use super::case::Case;
use super::totals::false_claim;
use crate::heuristic::Estimate;
use crate::job::Task;
use crate::mark::answer::{Figure, Label};
use crate::mark::bugs::{Flaw, Guess};
use crate::mark::verdict::{Fault, Finding};
use crate::notation::grouped;
use crate::puzzle::{Board, Move, Puzzle};
use crate::search::{PopOrder, Rank};

/// A program may leave out the start, and the expansion that it was making when it stopped.
const UNCOUNTED: u64 = 2;
/// A count above this is not held against the size of a whole tree, which would take too long.
const LARGEST_TREE: u64 = 20_000_000;

/// The claims that are counts of work, and those that are sizes of the frontier.
pub(super) fn claims<'a>(case: &Case<'a>) -> [Vec<&'a Figure>; 2] {
    // Alone, "Time" may be milliseconds and "Space" bytes.
    let are_counts = case.claims(&[Label::Time, Label::Space]).len() == 2;
    [[Label::Work, Label::Time], [Label::Frontier, Label::Space]]
        .map(|labels| case.claims(&labels[..1 + usize::from(are_counts)]))
}

/// The first count that is impossible. Many mean a heuristic's weighted form by its plain name, so one
/// that suits that form is only doubted.
pub(super) fn impossible(case: &Case) -> Option<Finding> {
    let mut finding = impossible_as_named(case)?;
    let other = case.approach.heuristic.as_ref().and_then(weighted);
    if let Some(other) = other.filter(|_| !case.task.puzzle().counts_moves()) {
        let mut case = case.clone();
        case.approach.settle(other.clone());
        if impossible_as_named(&case).is_none() {
            finding.soften(&format!(
                "It suits {other}. If that is allowed, name it as the heuristic."
            ));
        }
    }
    Some(finding)
}

/// The same, by the heuristic as it is named.
fn impossible_as_named(case: &Case) -> Option<Finding> {
    let ([work, frontiers], tasks) = (claims(case), case.tasks());
    let is_known = !case.approach.is_informed() || case.approach.heuristic.is_some();
    let fault = |claim: &Figure, reason: String| {
        let words = format!(
            "No correct program counts {} nodes here: {reason}.",
            grouped(claim.value as u64)
        );
        false_claim(claim, Fault::ImpossibleCount, words)
    };
    if let Some(fewest) = work.iter().min_by_key(|claim| claim.value as u64) {
        let by_path = case.shortest().lower_bound.unwrap_or(0);
        let by_method =
            tasks.iter().filter(|_| is_known).map(|task| least_expansions(case, task)).min();
        let least = by_path.max(by_method.unwrap_or(0));
        if (fewest.value as u64) + UNCOUNTED < least {
            return Some(fault(
                fewest,
                format!("it must expand at least {}, whatever its ties", grouped(least)),
            ));
        }
    }
    let most = work.iter().chain(&frontiers).max_by_key(|claim| claim.value as u64)?;
    let made =
        tasks.iter().filter(|_| is_known).map(|task| most_made(case, task, most.value as u64));
    let made = made.collect::<Option<Vec<u64>>>()?.into_iter().max()?;
    Some(fault(
        most,
        format!("even with no check for duplicates it makes at most {}", grouped(made)),
    ))
}

/// The fewest expansions of a correct search, or 0 if that is not known.
fn least_expansions(case: &Case, task: &Task) -> u64 {
    let Some(range) = case.reference.range(task, case.clock) else { return 0 };
    // A blind search in which all steps are equal may notice the goal as it is made.
    let is_level = task.policy().goes_by_depth() || task.puzzle().uniform_cost().is_some();
    if is_level && task.method.heuristic().is_none() { range.least_if_early } else { range.least }
}

/// The most nodes that any search by a task's method makes, if that is less than `claimed`.
fn most_made(case: &Case, task: &Task, claimed: u64) -> Option<u64> {
    let (puzzle, best) = match task.method.family().exact_order()? {
        PopOrder::Queue => (task.puzzle().by_moves(), case.shortest()),
        PopOrder::Least(Rank::G | Rank::F) => (task.puzzle().clone(), case.cheapest()),
        _ => return None,
    };
    let guess = match task.method.heuristic() {
        Some(heuristic) => {
            Flaw::sound(heuristic, &puzzle).filter(|_| heuristic.is_admissible(&puzzle))?
        }
        None => Box::new(|_: &[u8]| Estimate::ZERO),
    };
    let successors = Move::ALL.len() as u64;
    let enough = Some(claimed / successors).filter(|_| claimed <= LARGEST_TREE)?;
    let mut paths = 0;
    count_paths(&mut task.start().clone(), best.cost?, &puzzle, &guess, &mut paths, enough);
    // It may make the successors of each, and of one more that is beyond the cost.
    Some((paths + 1) * successors + 1).filter(|&made| made < claimed)
}

/// Counts the paths from a board whose f stays within a `budget`, until there are `enough`.
fn count_paths(
    board: &mut Board,
    budget: u64,
    puzzle: &Puzzle,
    guess: &Guess,
    paths: &mut u64,
    enough: u64,
) {
    if *paths > enough || guess(board.tiles()).exceeds(Estimate::whole(budget)) {
        return;
    }
    *paths += 1;
    for direction in Move::ALL {
        let Ok(tile) = board.slide(direction) else { continue };
        if let Some(left) = budget.checked_sub(puzzle.cost(tile).into()) {
            count_paths(board, left, puzzle, guess, paths, enough);
        }
        board.slide(direction.opposite()).ok();
    }
}
