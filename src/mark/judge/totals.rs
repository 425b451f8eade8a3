//! An answer's cost and length: against its own moves, and against the best that there is.

use super::case::Case;
use super::walk::Walk;
use crate::job::Outcome;
use crate::mark::answer::{Figure, Label, is_amount};
use crate::mark::verdict::{Fault, Finding};
use crate::notation::grouped;
use crate::search::{PopOrder, Promise};

/// The labels of claims about the solution.
pub(super) const TOTALS: [Label; 4] = [Label::Cost, Label::Moves, Label::Length, Label::Steps];

/// A claim's fault. "Steps" may also be the turns of the search's loop, and a strange label
/// or value anything.
pub(super) fn false_claim(claim: &Figure, fault: Fault, words: String) -> Finding {
    let mut finding = Finding::of(fault, words).at(claim.place.line);
    if claim.label == Label::Steps || !claim.is_plain || !is_amount(claim.value) {
        finding.soften("If that counts something else, say what.");
    }
    finding
}

/// What is false in the claims of a solution that was printed.
pub(super) fn against_walk(case: &Case, walk: &Walk) -> Vec<Finding> {
    let (cost, length) = (walk.cost(case.task.puzzle()), walk.steps.len() as u64);
    let fault = |claim: &Figure| {
        let (truth, is_true) = match claim.label {
            Label::Cost => (cost, claim.value == cost as f64),
            Label::Moves => (length, claim.value == length as f64),
            _ => (length, [length, length + 1].iter().any(|&it| it as f64 == claim.value)),
        };
        let (what, truth) = (claim.label.words(), grouped(truth));
        let words =
            format!("The {what} is printed as {}, but that of the moves is {truth}.", claim.value);
        (!is_true).then(|| false_claim(claim, Fault::WrongTotal, words))
    };
    case.claims(&TOTALS).into_iter().filter_map(fault).collect()
}

/// What is impossible, or less than was promised, in claims that come with no solution.
pub(super) fn against_optimum(case: &Case) -> Vec<Finding> {
    let fault = |claim: &Figure| {
        let is_cost = claim.label == Label::Cost;
        let best = if is_cost { case.cheapest() } else { case.shortest() };
        let (value, least) = (claim.value as u64, best.lower_bound?);
        if value < least {
            let (what, least) = (claim.label.words(), grouped(least));
            let words =
                format!("The {what} is printed as {value}, but no solution has less than {least}.");
            return Some(false_claim(claim, Fault::WrongTotal, words));
        }
        let counts_start =
            !is_cost && claim.label != Label::Moves && Some(value) == best.cost.map(|it| it + 1);
        let finding = excess(case, is_cost, value - u64::from(counts_start), &best)?;
        Some(if finding.fault.is_some() {
            false_claim(claim, Fault::NotOptimal, finding.words)
        } else {
            finding
        })
    };
    case.claims(&TOTALS).into_iter().filter(|it| is_amount(it.value)).filter_map(fault).collect()
}

/// Whether a solution is less than its method promises.
pub(super) fn against_promise(case: &Case, walk: &Walk) -> Option<Finding> {
    match case.approach.promise(case.task.puzzle()) {
        Promise::Nothing => None,
        Promise::FewestMoves => excess(case, false, walk.steps.len() as u64, &case.shortest()),
        Promise::LeastCost => excess(case, true, walk.cost(case.task.puzzle()), &case.cheapest()),
    }
}

/// The finding on a cost, or else a length, that should be the `best`.
fn excess(case: &Case, is_cost: bool, value: u64, best: &Outcome) -> Option<Finding> {
    let (puzzle, title) = (case.task.puzzle(), case.approach.family?.title);
    let is_promised = match case.approach.promise(puzzle) {
        Promise::Nothing => false,
        promise => (promise == Promise::LeastCost) == is_cost || puzzle.uniform_cost().is_some(),
    };
    // SMA* owes only the cheapest solution that fits. Under equal costs, that is the shortest.
    let may_not_fit = case.approach.family?.order == PopOrder::MemoryBounded
        && puzzle.uniform_cost().is_none()
        && case.approach.longest_path() < best.length().map(|length| length as u64);
    let (what, printed) = (if is_cost { "cost" } else { "length" }, grouped(value));
    match best.cost {
        _ if !is_promised || may_not_fit || best.lower_bound == Some(value) => None,
        Some(less) if less < value => {
            let words = format!(
                "{title} must find the least {what}, but this has {printed} where {} will do.",
                grouped(less)
            );
            Some(Finding::of(Fault::NotOptimal, words))
        }
        _ => Some(Finding::doubt(format!(
            "The least {what} was not proven within the limits, so {printed} may be it. Allow more time."
        ))),
    }
}
