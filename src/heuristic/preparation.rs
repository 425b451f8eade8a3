//! Making a heuristic ready for one puzzle, and what is known of it there.

use super::caller::Caller;
use super::formula::{Property, holds};
use super::gaschnig::gaschnig;
use super::learned::learned;
use super::linear_conflict::LinearConflict;
use super::misplaced::misplaced;
use super::mistakes::{manhattan_with_blank, pair_conflict};
use super::nilsson::{self, nilsson};
use super::pattern::{ChosenTiles, most_chosen};
use super::walking_distance::{self, walking_distance};
use super::{
    Blind, Estimate, EstimateError, Estimator, Heuristic, HeuristicError, Pricing, Tables, TileSum,
    WantedTables, manhattan,
};
use crate::puzzle::{Board, Puzzle, Size};

/// Refuses a pattern that boards of some size can't have.
fn check_pattern(tiles: &ChosenTiles, size: Size) -> Result<(), HeuristicError> {
    let (members, most) = (tiles.members(), most_chosen(size));
    match members.iter().find(|&&tile| usize::from(tile) >= size.cells()) {
        Some(&tile) => Err(HeuristicError::NoSuchTile { name: tiles.to_string(), tile, size }),
        None if members.len() > most => {
            Err(HeuristicError::PatternTooLarge { name: tiles.to_string(), most, size })
        }
        None => Ok(()),
    }
}

impl Heuristic {
    /// What it computes, and for which puzzles if not for all.
    pub(crate) fn description(&self) -> String {
        let domain = self.domain().map(|domain| format!(" Only for {domain}."));
        self.explanation().to_owned() + &domain.unwrap_or_default()
    }

    /// The puzzles that it is defined for, unless it suits all.
    fn domain(&self) -> Option<&'static str> {
        match self {
            Self::WalkingDistance => Some("boards up to 4x4, and 5x2 and 2x5, with any goal"),
            Self::Nilsson => {
                Some("3x3 boards whose goal has the blank in the centre, as snail has")
            }
            _ => None,
        }
    }

    /// Refuses a puzzle that it is not defined for.
    pub(crate) fn check(&self, puzzle: &Puzzle) -> Result<(), HeuristicError> {
        let suits = match self {
            Self::Formula(formula) if let Some(tiles) = formula.as_pattern() => {
                return check_pattern(tiles, puzzle.size());
            }
            Self::Formula(_) => return self.parts().iter().try_for_each(|part| part.check(puzzle)),
            Self::WalkingDistance => walking_distance::suits(puzzle.size()),
            Self::Nilsson => nilsson::suits(puzzle),
            _ => true,
        };
        match self.domain().filter(|_| !suits) {
            Some(domain) => Err(HeuristicError::Undefined { name: self.to_string(), domain }),
            None => Ok(()),
        }
    }

    /// For a named heuristic that is proven consistent: the most that one move can change it by.
    pub(crate) fn pricing(&self) -> Option<Pricing> {
        match self {
            Self::Misplaced
            | Self::Manhattan
            | Self::LinearConflict
            | Self::Gaschnig
            | Self::WalkingDistance => Some(Pricing::Moves),
            Self::WeightedMisplaced
            | Self::WeightedManhattan
            | Self::WeightedLinearConflict
            | Self::Pdb => Some(Pricing::Costs),
            Self::Learned
            | Self::Nilsson
            | Self::ManhattanWithBlank
            | Self::PairConflict
            | Self::Formula(_)
            | Self::Own(_) => None,
        }
    }

    /// Whether it is known never to overestimate on this puzzle. Only then does f bound the cost.
    pub(crate) fn is_admissible(&self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Formula(formula) => {
                self.check(puzzle).is_ok() && holds(Property::Admissible, formula, puzzle)
            }
            _ => self.is_consistent(puzzle),
        }
    }

    /// Whether it is known to be 0 at the goal, and never to fall by more than a move costs.
    pub(crate) fn is_consistent(&self, puzzle: &Puzzle) -> bool {
        self.check(puzzle).is_ok()
            && match self {
                Self::Formula(formula) => holds(Property::Consistent, formula, puzzle),
                _ => self.pricing().is_some(),
            }
    }

    /// Whether it is `pdb`, or names it with or without tiles.
    pub(crate) fn needs_tables(&self) -> bool {
        *self == Self::Pdb || self.parts().contains(&Self::Pdb) || !self.patterns().is_empty()
    }

    /// Lists the pattern tables that it needs for a puzzle: none, if it is not defined for that.
    pub(crate) fn list_tables(&self, puzzle: &Puzzle, wanted: &mut WantedTables) {
        match self {
            _ if self.check(puzzle).is_err() => {}
            Self::Pdb => wanted.add_partition(puzzle),
            Self::Formula(formula) if let Some(tiles) = formula.as_pattern() => {
                wanted.add_chosen(tiles, puzzle);
            }
            _ => self.parts().iter().for_each(|part| part.list_tables(puzzle, wanted)),
        }
    }

    /// Its table of terms, if it is a sum over tiles. Searches have a faster path for those.
    pub(crate) fn tile_sum(&self, puzzle: &Puzzle) -> Option<TileSum> {
        match self {
            Self::Misplaced => Some(misplaced(puzzle, Pricing::Moves)),
            Self::Manhattan => Some(manhattan(puzzle, Pricing::Moves)),
            Self::WeightedMisplaced => Some(misplaced(puzzle, Pricing::Costs)),
            Self::WeightedManhattan => Some(manhattan(puzzle, Pricing::Costs)),
            Self::Formula(formula) => formula.tile_sum(puzzle),
            _ => None,
        }
    }

    /// Makes it ready for a puzzle, unless it needs pattern tables, which take time to build.
    pub(crate) fn estimator(&self, puzzle: &Puzzle) -> Option<Box<dyn Estimator>> {
        self.prepare(puzzle, &Tables::default())
    }

    /// Makes it ready, unless it needs a pattern table that it is not given.
    pub(crate) fn prepare(&self, puzzle: &Puzzle, tables: &Tables) -> Option<Box<dyn Estimator>> {
        if let Err(refusal) = self.check(puzzle) {
            return Some(Box::new(Blind(Some(EstimateError::Undefined(refusal)))));
        }
        Some(match self {
            _ if let Some(terms) = self.tile_sum(puzzle) => Box::new(terms),
            Self::LinearConflict => Box::new(LinearConflict::new(puzzle, Pricing::Moves)),
            Self::WeightedLinearConflict => Box::new(LinearConflict::new(puzzle, Pricing::Costs)),
            Self::Pdb => Box::new(tables.pdb(puzzle)?),
            Self::Gaschnig => Box::new(gaschnig(puzzle)),
            Self::WalkingDistance => Box::new(walking_distance(puzzle)),
            Self::Learned => Box::new(learned(puzzle)),
            Self::Nilsson => Box::new(nilsson(puzzle)),
            Self::ManhattanWithBlank => Box::new(manhattan_with_blank(puzzle)),
            Self::PairConflict => Box::new(pair_conflict(puzzle)),
            Self::Formula(formula) => formula.estimator(puzzle, tables)?,
            Self::Own(own) => Box::new(Caller::new(own, puzzle)),
            Self::Misplaced | Self::WeightedMisplaced => unreachable!("it is a sum over tiles"),
            Self::Manhattan | Self::WeightedManhattan => unreachable!("it is a sum over tiles"),
        })
    }

    /// Its value on one board, if it is defined for the puzzle and needs no pattern tables.
    pub(crate) fn value(&self, puzzle: &Puzzle, board: &Board) -> Option<Estimate> {
        self.check(puzzle).ok()?;
        Some(self.estimator(puzzle)?.assess(board.tiles()))
    }

    /// The values of the three usual heuristics and their weighted forms.
    pub(crate) fn estimates(puzzle: &Puzzle, board: &Board) -> Vec<(Self, Estimate)> {
        let estimate = |usual: &Self| Some((usual.clone(), usual.value(puzzle, board)?));
        Self::NAMED[..6].iter().filter_map(estimate).collect()
    }
}
