//! Fitting an experiment to a page, or to a size of board.

use crate::heuristic::Heuristic;
use crate::job::Experiment;
use crate::link::{Link, Page};
use crate::puzzle::{Board, CostModel, Goal, Puzzle, Shuffler, Size};
use crate::search::Method;

/// Leaves a link only what its page can show: except on Compare, one board and one method (on
/// Trace, two). What these took from a preset is spelt out. On Check, what is unset stays unset.
pub(super) fn narrow(Link { page, experiment, .. }: &mut Link) {
    let most_methods = match page {
        Page::Compare => return,
        Page::Check => {
            experiment.starts.truncate(1);
            return experiment.methods.truncate(1);
        }
        Page::Trace => 2,
        Page::Solve | Page::Heuristics => 1,
    };
    let mut start = experiment.starts().into_iter().next();
    if let Some(start) = &mut start {
        experiment.goal = experiment.goal.take().or(start.goal.take());
        experiment.cost_model = experiment.cost_model.take().or(start.cost_model.take());
    }
    experiment.methods = experiment.methods().into_iter().take(most_methods).collect();
    if experiment.preset.is_some() {
        experiment.goal = Some(experiment.goal());
        experiment.cost_model = Some(experiment.cost_model());
    }
    (experiment.starts, experiment.preset) = (start.into_iter().collect(), None);
}

/// Gives a link with no board the one that its page opens on. Trace has the example of Nilsson's
/// textbook, and Compare and Check stay empty.
pub(super) fn supply_board(link: &mut Link, seed: u64) {
    let (size, experiment) = (size_for(link), &mut link.experiment);
    match link.page {
        Page::Compare | Page::Check => {}
        Page::Solve | Page::Heuristics => shuffle(experiment, size, seed),
        Page::Trace => {
            experiment.starts.extend("283164705".parse::<Board>().map(Into::into));
            experiment.goal = Some(Goal::Snail);
            if experiment.methods.is_empty() {
                experiment.methods = vec![Method::AStar(Heuristic::Misplaced)];
            }
        }
    }
}

/// The size that suits an experiment's goal or costs: if they don't say, 4x4, or 3x3 where every
/// state is to be examined.
pub(super) fn size_for(Link { page, experiment, .. }: &Link) -> Size {
    let size = match (experiment.goal(), experiment.cost_model()) {
        (goal, _) if goal.size().is_some() => goal.size(),
        (_, CostModel::PerTile(costs)) => Size::square_of(costs.len() + 1),
        _ => None,
    };
    size.or(Size::square_of(if page.solves() { 16 } else { 9 })).expect("both are squares")
}

/// The puzzle of an experiment's boards if they are of this size. A goal or costs for another size
/// are dropped.
pub(super) fn refit(experiment: &mut Experiment, size: Size) -> Puzzle {
    experiment.goal.take_if(|goal| goal.board(size).is_err());
    experiment.cost_model.take_if(|cost_model| cost_model.table(size).is_err());
    let puzzle = Puzzle::new(size, &experiment.goal(), &experiment.cost_model());
    puzzle.expect("what doesn't fit is gone")
}

/// Gives an experiment one solvable random board.
pub(super) fn shuffle(experiment: &mut Experiment, size: Size, seed: u64) {
    let puzzle = refit(experiment, size);
    experiment.starts = vec![Shuffler::new(seed).solvable(&puzzle).into()];
}
