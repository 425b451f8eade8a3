//! A solution that is being copied on to a real puzzle, and how far that has got.

use std::ops::Range;
use std::rc::Rc;

use super::game::Gesture;
use super::solution::Solution;
use crate::puzzle::{Move, letters};
use crate::web::state::stored;

/// A place in a solution. The real puzzle stands there, so no other solution can take this one's turn.
#[derive(Clone)]
pub(crate) struct Followed {
    pub solution: Rc<Solution>,
    /// The number of moves made.
    pub place: usize,
    /// The place that a jump left, in case that was a slip.
    pub left: Option<usize>,
}

impl Followed {
    /// The start of a solution.
    pub fn new(solution: Rc<Solution>) -> Self {
        Self { solution, place: 0, left: None }
    }

    /// Whether this is the solution that is followed.
    pub fn is_of(&self, solution: &Solution) -> bool {
        self.solution.fingerprint == solution.fingerprint && self.solution.puzzle == solution.puzzle
    }

    /// Whether the real puzzle may stand between the start and the goal.
    pub fn is_under_way(&self) -> bool {
        let is_inside = |place| (1..self.solution.steps.len()).contains(&place);
        is_inside(self.place) || self.left.is_some_and(is_inside)
    }

    /// The moves of each straight run that is still to be made.
    pub fn slides(&self) -> impl Iterator<Item = Range<usize>> {
        let runs = self.solution.steps[self.place..].chunk_by(|a, b| a.direction == b.direction);
        runs.scan(self.place, |end, run| Some(std::mem::replace(end, *end + run.len())..*end))
    }

    /// Goes to any place.
    pub(super) fn jump(&mut self, to: usize) {
        let to = to.min(self.solution.steps.len());
        self.left = self.left.or(Some(self.place)).filter(|&left| left != to && left > 0);
        self.place = to;
    }

    /// Carries out a gesture, which makes or takes back a whole slide. The marked tiles can be slid on
    /// the screen too. No arrow goes back, since "Slide 2 left" invites the left one.
    pub(super) fn play(&mut self, gesture: Gesture) {
        let slide = self.slides().next().unwrap_or(self.place..self.place);
        let direction = self.solution.steps.get(self.place).map(|step| step.direction);
        let is_from = |cell: usize, at: usize| {
            self.solution.slide_from(at).is_some_and(|it| usize::from(it.from) == cell)
        };
        self.place = match gesture {
            Gesture::Restart => return self.jump(0),
            Gesture::Undo => {
                let made =
                    self.solution.steps[..self.place].chunk_by(|a, b| a.direction == b.direction);
                self.place - made.rev().map(<[_]>::len).next().unwrap_or(0)
            }
            Gesture::Slide(Move::Right) | Gesture::Redo => slide.end,
            Gesture::Slide(way) | Gesture::Swipe(_, way) if Some(way) == direction => slide.end,
            Gesture::Press(cell) if let Some(at) = slide.clone().find(|&at| is_from(cell, at)) => {
                at + 1
            }
            _ => return,
        };
        self.left.take_if(|left| *left <= self.place);
    }

    /// It as the fields of a stored line.
    pub(super) fn saved(&self) -> String {
        let Self { solution, place, left } = self;
        let moves: Vec<Move> = solution.steps.iter().map(|step| step.direction).collect();
        let value = format!("{place} {} {}", left.unwrap_or(0), letters(&moves));
        stored::about(solution.start(), &solution.puzzle, value)
    }

    /// What [saved](Self::saved) fields hold, unless they are damaged.
    pub(super) fn resumed(fields: &str) -> Option<Self> {
        let (start, puzzle, mut words) = stored::split(fields)?;
        let (place, left): (usize, usize) =
            (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let moves = stored::moves(words.next()?)?;
        let solution = Rc::new(Solution::new(&start, &puzzle, &moves)?);
        let is_sound =
            place.max(left) <= moves.len() && puzzle.is_goal(&solution.board(moves.len()));
        is_sound.then(|| Self { solution, place, left: (left > 0).then_some(left) })
    }
}

#[cfg(test)]
mod tests {
    use super::Gesture::*;
    use super::*;

    const SAVED: &str = "1 2 3/0 4 5/7 8 6;1 2 3/4 5 6/7 8 0;unit;2 0 LLU";

    fn after(gestures: &[Gesture]) -> (usize, Option<usize>) {
        let mut followed = Followed::resumed(SAVED).unwrap();
        gestures.iter().for_each(|&gesture| followed.play(gesture));
        (followed.place, followed.left)
    }

    #[test]
    fn only_the_move_that_is_shown_goes_on_and_none_passes_the_goal() {
        assert_eq!(after(&[Slide(Move::Left), Slide(Move::Down), Press(0)]), (2, None));
        assert_eq!(after(&[Slide(Move::Up), Redo, Undo]), (2, None));
    }

    #[test]
    fn the_place_that_a_jump_left_is_remembered_until_it_is_reached_again() {
        assert_eq!(after(&[Restart, Restart, Press(4)]), (1, Some(2)));
        assert_eq!(after(&[Restart, Press(4), Redo]), (2, None));
    }

    #[test]
    fn a_straight_run_is_made_and_taken_back_as_one_slide() {
        assert_eq!(after(&[Undo]), (0, None));
        for gesture in [Redo, Press(5), Slide(Move::Left)] {
            assert_eq!(after(&[Undo, gesture]), (2, None));
        }
    }

    #[test]
    fn a_saved_place_comes_back_unless_it_is_damaged() {
        assert_eq!(Followed::resumed(SAVED).unwrap().saved(), SAVED);
        for (sound, damaged) in [("2 0 L", "4 0 L"), ("LLU", "LL"), ("LLU", "RRR")] {
            assert!(Followed::resumed(&SAVED.replace(sound, damaged)).is_none(), "{damaged}");
        }
    }
}
