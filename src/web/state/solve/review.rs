//! A finished game, judged move by move. No move is called wasted unless that is proven.

use rustc_hash::FxHashMap;

use super::advice::CostBounds;
use super::mode::Mode;
use super::solution::Solution;
use crate::job::Task;
use crate::link::Link;
use crate::puzzle::{Board, Move, Slide, letters};
use crate::web::state::stored;

/// The longest game that is reviewed. Each of its boards must be solved.
pub(crate) const LONGEST_REVIEW: usize = 2000;

/// Turns a link to the review of a game.
pub(crate) fn put_review(link: &mut Link, moves: &[Move]) {
    Mode::Review.put(link);
    link.view.set("game", [letters(moves)]);
}

/// The game in a link, if it solves a task's board and is not too long.
pub(crate) fn linked_game(link: &Link, task: &Task) -> Option<Solution> {
    let (moves, puzzle) = (stored::moves(link.view.text("game")?)?, task.puzzle().for_play());
    let game = Solution::new(task.start(), &puzzle, moves.get(..moves.len().min(LONGEST_REVIEW))?)?;
    (!moves.is_empty()
        && game.steps.len() == moves.len()
        && puzzle.is_goal(&game.board(moves.len())))
    .then_some(game)
}

/// A move that made the way longer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// The moves made before it.
    pub place: usize,
    /// It added at least this to the cost.
    pub waste: u64,
    pub better: Slide,
}

/// What is known of a game so far.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Review {
    /// For each of its boards, the least and the most that best play may still cost.
    pub remaining: Vec<(u64, u64)>,
    pub mistakes: Vec<Mistake>,
    /// The boards whose search has ended.
    pub considered: usize,
}

impl Review {
    /// Judges a game, whose `boards` these are, by what is `known` of them.
    pub fn of(game: &Solution, boards: &[Board], known: &[(Board, CostBounds)]) -> Self {
        let known: FxHashMap<&Board, CostBounds> =
            known.iter().map(|(it, bounds)| (it, *bounds)).collect();
        let bounds: Vec<_> = boards.iter().map(|board| known.get(board)).collect();
        let total = |place: usize| game.step_into(place).map_or(0, |step| step.total);
        let remaining = bounds.iter().enumerate().map(|(place, bounds)| {
            let as_played = total(game.steps.len()) - total(place);
            bounds.map_or((0, as_played), |it| (it.least, it.most.min(as_played)))
        });
        let mistake = |(place, pair): (usize, &[Option<&CostBounds>])| {
            let (before, after) = (pair[0]?, pair[1]?);
            let waste =
                (u64::from(game.steps[place].cost) + after.least).saturating_sub(before.most);
            (waste > 0).then_some(Mistake {
                place,
                waste,
                better: boards[place].slide_for(before.next?)?,
            })
        };
        Self {
            remaining: remaining.collect(),
            mistakes: bounds.windows(2).enumerate().filter_map(mistake).collect(),
            considered: bounds.iter().flatten().filter(|it| it.considered).count(),
        }
    }

    /// Whether every distance is proven, and so every wasted move is known.
    pub fn is_exact(&self) -> bool {
        self.remaining.iter().all(|(least, most)| least == most)
    }

    /// The mistake that was made from the board at a place.
    pub fn mistake_at(&self, place: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|it| it.place == place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::web::state::Session;

    fn game(moves: &str) -> Option<Solution> {
        let session =
            Session::at(&format!("#/solve?board=1,2,3/4,5,6/7,0,8&mode=review&game={moves}"));
        linked_game(&session.link, session.task().unwrap())
    }

    #[test]
    fn only_a_game_that_reaches_the_goal_is_reviewed() {
        let long = "RL".repeat(LONGEST_REVIEW / 2) + "L";
        assert_eq!(
            ["RLL", "RL", "U", "", &long].map(|it| game(it).is_some()),
            [true, false, false, false, false]
        );
    }

    #[test]
    fn a_move_is_wasted_only_once_the_bounds_prove_it() {
        let game = game("RLL").unwrap();
        let boards: Vec<Board> = (0..=3).map(|place| game.board(place)).collect();
        let review = |least| {
            let bounds =
                |least, most| CostBounds { least, most, next: Some(Move::Left), considered: true };
            let known = [(0, bounds(1, 1)), (1, bounds(least, 2)), (3, bounds(0, 0))];
            Review::of(&game, &boards, &known.map(|(place, it)| (boards[place].clone(), it)))
        };
        assert_eq!((review(0).mistakes.len(), review(0).is_exact()), (0, false));
        let (proven, better) = (review(2), boards[0].slide_for(Move::Left).unwrap());
        assert_eq!(proven.mistakes, [Mistake { place: 0, waste: 2, better }]);
        assert_eq!(proven.remaining, [(1, 1), (2, 2), (1, 1), (0, 0)]);
    }
}
