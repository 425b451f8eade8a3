//! What is amiss in the printing of a solution that may itself be right. Each is only a doubt.

use super::case::Case;
use super::walk::Walk;
use crate::mark::answer::WrittenMove;
use crate::mark::verdict::Finding;

/// The first of an answer's oddities, given the solution that it prints.
pub(super) fn first(case: &Case, walk: Option<&Walk>) -> Option<Finding> {
    let sound = walk.filter(|walk| walk.trouble.is_none());
    let misnamed = || case.answer.lists.iter().find_map(|list| misnamed_tile(case, sound?, list));
    damaged_board(case).or_else(|| other_ending(case, sound?)).or_else(misnamed)
}

/// A board that holds one tile twice.
fn damaged_board(case: &Case) -> Option<Finding> {
    let (line, twice) = case.answer.damage?;
    let what = if twice == 0 { "two blanks".to_owned() } else { format!("tile {twice} twice") };
    let words =
        format!("This board has {what}. Check that a move swaps two cells, and print it again.");
    Some(Finding::doubt(words).at(line))
}

/// A "final state" at which the moves don't end.
fn other_ending(case: &Case, walk: &Walk) -> Option<Finding> {
    let (place, board) = case.answer.ending.as_ref().filter(|(_, board)| *board != walk.end)?;
    let words = format!(
        "The final board is printed as {board}, but the moves end at {}. Print the one that they lead to.",
        walk.end
    );
    Some(Finding::doubt(words).at(place.line).showing("printed", board, None))
}

/// Numbers beside the directions of a list that are not the tiles, nor anything else that we know.
fn misnamed_tile(case: &Case, walk: &Walk, list: &[WrittenMove]) -> Option<Finding> {
    let numbers = list.iter().map(|it| it.direction.and(it.tile).map(u64::from));
    let numbers = numbers.collect::<Option<Vec<_>>>().filter(|it| it.len() == walk.steps.len())?;
    let wrong = (0..numbers.len()).find(|&it| numbers[it] != u64::from(walk.steps[it].1))?;
    // Such numbers may be steps, or values of g, h or f.
    let is_gradual =
        numbers.is_sorted() || numbers.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 2);
    let puzzle = case.task.puzzle();
    let prices: Vec<u64> = walk.steps.iter().map(|&(_, tile)| puzzle.cost(tile).into()).collect();
    let blanks: Vec<u64> = walk.boards().iter().map(|board| board.blank() as u64).collect();
    // Totals may be those before the move or after it, and so may cells, counted from 0 or from 1.
    let meanings = [prices, walk.totals(puzzle), blanks];
    let is_known = meanings.iter().flat_map(|it| it.windows(numbers.len())).any(|meant| {
        [0, 1].iter().any(|added| meant.iter().map(|it| it + added).eq(numbers.iter().copied()))
    });
    let words = format!(
        "Move {} slides tile {}, and not {}. If that number is something else, label it.",
        wrong + 1,
        walk.steps[wrong].1,
        numbers[wrong]
    );
    (!is_gradual && !is_known).then(|| Finding::doubt(words).at(list[wrong].place.line))
}
