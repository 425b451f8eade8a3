//! Every optimal solution of a board: one iteration of IDA*, whose bound is the least cost, and which
//! goes on past each goal.

use super::{Method, estimator_for};
use crate::heuristic::{Estimate, Estimator, Heuristic};
use crate::notation::grouped;
use crate::puzzle::{Board, Move, Puzzle, Slide};

/// Why a board's optimal solutions are not listed.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize,
)]
pub(crate) enum OptimaError {
    #[error("optimal solutions are listed only by moves, and not by slides")]
    Slides,
    #[error("optimal solutions are listed only where no tiles are alike")]
    Alike,
    #[error("the tables for listing its solutions don't fit in the memory limit")]
    Memory,
    #[error(
        "it has more than {} optimal solutions, and only those are listed",
        grouped(Optima::MOST)
    )]
    TooMany,
}

/// A board on the path.
struct Level {
    arrival: Option<Slide>,
    g: u64,
    h: Estimate,
    /// The moves from it that have been tried.
    tried: usize,
}

/// A lister of optimal solutions, which serves any board of one puzzle.
pub(crate) struct Optima {
    pub puzzle: Puzzle,
    estimator: Box<dyn Estimator>,
    /// The board at the end of the path.
    board: Board,
    path: Vec<Level>,
    least_cost: u64,
    /// In the order of their letters: U, D, L, R.
    pub found: Vec<Vec<Move>>,
}

impl Optima {
    /// The most solutions that are listed for a board.
    pub const MOST: usize = 10_000;

    /// Refuses a puzzle whose solutions it can't list.
    pub fn check(puzzle: &Puzzle) -> Result<(), OptimaError> {
        match (puzzle.counts_slides(), puzzle.has_alike_tiles()) {
            (true, _) => Err(OptimaError::Slides),
            (_, true) => Err(OptimaError::Alike),
            _ => Ok(()),
        }
    }

    /// One with no board yet. It builds its tables here and now, within `memory` bytes.
    pub fn new(puzzle: &Puzzle, memory: u64) -> Result<Self, OptimaError> {
        Self::check(puzzle)?;
        let estimator = estimator_for(&Method::IdaStar(Heuristic::Pdb), &puzzle.plain(), memory);
        Ok(Self {
            puzzle: puzzle.clone(),
            estimator: estimator.map_err(|_| OptimaError::Memory)?,
            board: puzzle.goal().clone(),
            path: Vec::new(),
            least_cost: 0,
            found: Vec::new(),
        })
    }

    /// Turns to a board, whose least cost is proven.
    pub fn begin(&mut self, start: &Board, least_cost: u64) {
        let h = self.estimator.assess(start.tiles());
        (self.board, self.least_cost) = (start.clone(), least_cost);
        self.path = vec![Level { arrival: None, g: 0, h, tried: 0 }];
        self.found = if least_cost == 0 { vec![Vec::new()] } else { Vec::new() };
    }

    /// Tries up to `fuel` moves. Returns whether all the solutions are found.
    pub fn advance(&mut self, fuel: u64) -> Result<bool, OptimaError> {
        for _ in 0..fuel {
            let Some(level) = self.path.last_mut() else { return Ok(true) };
            let Some(&direction) = Move::ALL.get(level.tried) else {
                let arrival = self.path.pop().and_then(|level| level.arrival);
                arrival.inspect(|slide| self.make(slide.reversed()));
                continue;
            };
            level.tried += 1;
            let goes_back = level.arrival.is_some_and(|it| it.direction == direction.opposite());
            let Some(slide) = self.board.slide_for(direction).filter(|_| !goes_back) else {
                continue;
            };
            let g = level.g + u64::from(self.puzzle.cost(slide.tile));
            let h = self.estimator.after(level.h, self.board.tiles(), slide);
            if g + h.ceil() <= self.least_cost {
                self.make(slide);
                self.path.push(Level { arrival: Some(slide), g, h, tried: 0 });
                self.note_any_goal()?;
            }
        }
        Ok(false)
    }

    /// Moves the board.
    fn make(&mut self, slide: Slide) {
        self.estimator.follow(slide);
        self.board.swap(slide.from.into(), slide.to.into());
    }

    /// Keeps the path, if it has reached the goal.
    fn note_any_goal(&mut self) -> Result<(), OptimaError> {
        if self.board == *self.puzzle.goal() {
            if self.found.len() == Self::MOST {
                return Err(OptimaError::TooMany);
            }
            let slides = self.path.iter().filter_map(|level| level.arrival);
            self.found.push(slides.map(|slide| slide.direction).collect());
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::oracle::{puzzle, replay, true_costs};

    /// The number of a board's optimal solutions.
    fn count(optima: &mut Optima, start: &Board, least_cost: u64) -> usize {
        optima.begin(start, least_cost);
        while !optima.advance(1000).unwrap() {}
        optima.found.len()
    }

    #[test]
    fn the_unsolved_8_puzzles_have_500_880_and_none_has_over_64() {
        let puzzle = puzzle("3x3", "last", "unit");
        let (mut optima, costs) = (Optima::new(&puzzle, 1 << 26).unwrap(), true_costs(&puzzle));
        let counts: Vec<usize> =
            costs.iter().map(|(it, &cost)| count(&mut optima, it, cost)).collect();
        assert_eq!((counts.iter().sum::<usize>() - 1, counts.iter().max()), (500_880, Some(&64)));
        let richest = "0 8 5/6 7 2/3 4 1".parse().unwrap();
        assert_eq!(count(&mut optima, &richest, costs[&richest]), 64);
    }

    #[test]
    fn under_tile_costs_a_board_has_those_of_its_nearer_neighbours() {
        let puzzle = puzzle("3x2", "snail", "1,2,1,2,1");
        let (mut optima, costs) = (Optima::new(&puzzle, 1 << 26).unwrap(), true_costs(&puzzle));
        for (start, &least) in costs.iter().filter(|(_, least)| **least > 0) {
            let mut onward = 0;
            for slide in start.slides() {
                let next = start.after(slide.direction).unwrap();
                if costs[&next] + u64::from(puzzle.cost(slide.tile)) == least {
                    onward += count(&mut optima, &next, costs[&next]);
                }
            }
            assert_eq!(count(&mut optima, start, least), onward);
            assert!(optima.found.iter().all(|moves| replay(&puzzle, start, moves) == least));
        }
    }
}
