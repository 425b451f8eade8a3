//! Which flaws would give what a program printed.

use super::flaw::Flaw;
use super::flawed::{Ending, FlawedSearch};
use crate::job::Task;
use crate::puzzle::Board;
use crate::search::{Convention, Conventions, Ties};

/// What a wrong program did.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::mark) enum Evidence {
    /// It returned this path.
    Path(Vec<Board>),
    /// It popped these boards.
    Pops(Vec<Board>),
    /// It gave only the cost of its solution, or its length, or both.
    Totals {
        cost: Option<u64>,
        length: Option<u64>,
    },
    NoSolution,
}

/// A flaw that fits, and the fewest nodes that a search with it would pop, if that was found.
#[derive(Clone, Debug)]
pub(in crate::mark) struct Suspect {
    pub flaw: Flaw,
    pub pops: Option<u64>,
}

/// The task under each rule for ties.
pub(super) fn under_all_ties(task: &Task) -> [Task; 3] {
    [Ties::LowH, Ties::Oldest, Ties::Newest]
        .map(|ties| Task { conventions: Conventions { ties, ..task.conventions }, ..task.clone() })
}

/// The flaws with which a task's method could give some evidence. `best` is a right path, if one is
/// known: only a move of that can be the missing one.
pub(in crate::mark) fn suspects(task: &Task, evidence: &Evidence, best: &[Board]) -> Vec<Suspect> {
    let size = task.start().size();
    let could_matter = |flaw: &Flaw| match (flaw, evidence) {
        (Flaw::MissingMove(..), Evidence::Pops(_)) => true,
        (&Flaw::MissingMove(cell, way), _) => best.windows(2).any(|pair| {
            pair[0].blank() == cell && size.neighbour(cell, way) == Some(pair[1].blank())
        }),
        (_, Evidence::NoSolution) | (Flaw::RowWraps, Evidence::Path(_)) => false,
        _ => true,
    };
    let mut found: Vec<Suspect> = Vec::new();
    for flaw in Flaw::all(task.puzzle()).into_iter().filter(could_matter) {
        let is_known = found
            .iter()
            .any(|it| matches!((&it.flaw, &flaw), (Flaw::MissingMove(..), Flaw::MissingMove(..))));
        let choices: &[bool] = if flaw.is_in_heuristic() { &[false, true] } else { &[false] };
        let mut fits = choices
            .iter()
            .filter(|_| !is_known)
            .filter_map(|&reopens| fit(task, &flaw, reopens, evidence));
        if let Some(pops) = fits.next() {
            found.push(Suspect { flaw, pops });
        }
    }
    found
}

/// Whether a flaw gives some evidence, and if so its pops, if they were counted.
fn fit(task: &Task, flaw: &Flaw, reopens: bool, evidence: &Evidence) -> Option<Option<u64>> {
    let run_with = |task: &Task, guide: &[Board], favours_guide: bool| {
        let mut search = FlawedSearch::new(task, flaw)?;
        (search.reopens, search.favours_guide) = (reopens, favours_guide);
        search.run(guide)
    };
    let run = |task: &Task, guide: &[Board]| run_with(task, guide, true);
    let ending = match evidence {
        Evidence::Pops(boards) => {
            let mut search = FlawedSearch::new(task, flaw)?;
            search.reopens = reopens;
            return search.follows(boards).then_some(None);
        }
        // These two also need ties off the path to go their way, so that a better path is blocked.
        // Favouring the path may upset just those.
        Evidence::Path(boards)
            if matches!(flaw, Flaw::NoCheaperPath | Flaw::StalePriority)
                && task.method.heuristic().is_some() =>
        {
            // Where ties are many and searches short, every order is worth a try.
            let puzzle = task.puzzle();
            let is_quick = puzzle.size().cells() <= 9 && puzzle.uniform_cost().is_some();
            let orders = Convention::Order.choices().iter().step_by(if is_quick { 1 } else { 5 });
            let orders = orders.filter_map(|order| {
                let mut task = task.clone();
                task.conventions.set("order", order).ok().map(|()| task)
            });
            orders.flat_map(|task| under_all_ties(&task)).find_map(|task| {
                run(&task, boards).or_else(|| is_quick.then(|| run_with(&task, boards, false))?)
            })
        }
        Evidence::Path(boards) => run(task, boards),
        Evidence::NoSolution => run(task, &[]).filter(|ending| ending.cost.is_none()),
        Evidence::Totals { cost, length } => {
            let agrees = |it: &Ending| {
                it.cost.is_some()
                    && cost.is_none_or(|cost| it.cost == Some(cost))
                    && length.is_none_or(|length| it.length == length)
            };
            let tries = if matches!(flaw, Flaw::MissingMove(..)) { 1 } else { usize::MAX };
            under_all_ties(task).iter().take(tries).filter_map(|task| run(task, &[])).find(agrees)
        }
    };
    ending.map(|ending| Some(ending.pops))
}
