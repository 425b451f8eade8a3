//! Each mistake as an exact change to a search.

use std::cell::RefCell;

use super::mistake::Mistake;
use crate::heuristic::{Estimate, Heuristic};
use crate::puzzle::{BLANK, Goal, Move, Puzzle};

/// A heuristic as a plain function of a board's tiles.
pub(in crate::mark) type Guess = Box<dyn Fn(&[u8]) -> Estimate>;

/// One form of a mistake.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::mark) enum Flaw {
    RowWraps,
    /// The whole program aims at another goal.
    OtherGoal,
    /// Only its heuristic does.
    OtherHomes(Goal),
    IgnoresTileCosts,
    GoalTestAtGeneration,
    NoCheaperPath,
    BlankInHeuristic,
    IgnoresG,
    /// The difference of the indices, as it is or split into rows and columns afterwards.
    IndexDistance {
        is_split: bool,
    },
    PairConflict,
    StalePriority,
    /// From this cell, the blank can't go this way.
    MissingMove(usize, Move),
}

impl Flaw {
    /// Every flaw that a program for a puzzle could have.
    pub fn all(puzzle: &Puzzle) -> Vec<Self> {
        let size = puzzle.size();
        let mut all = vec![Self::RowWraps, Self::OtherGoal];
        // If all moves cost the same, these two do no harm.
        if puzzle.uniform_cost().is_none() {
            all.extend([Self::IgnoresTileCosts, Self::GoalTestAtGeneration]);
        }
        all.extend([
            Self::NoCheaperPath,
            Self::StalePriority,
            Self::BlankInHeuristic,
            Self::IgnoresG,
        ]);
        all.extend([false, true].map(|is_split| Self::IndexDistance { is_split }));
        all.push(Self::PairConflict);
        let is_other = |goal: &Goal| goal.board(size).as_ref() != Ok(puzzle.goal());
        all.extend(Goal::NAMED.into_iter().filter(is_other).map(Self::OtherHomes));
        for cell in 0..size.cells() {
            let ways = Move::ALL.into_iter().filter(|&way| size.neighbour(cell, way).is_some());
            all.extend(ways.map(|way| Self::MissingMove(cell, way)));
        }
        all
    }

    /// Its name in the catalogue.
    pub fn mistake(&self) -> Mistake {
        match self {
            Self::RowWraps => Mistake::RowWraps,
            Self::OtherGoal | Self::OtherHomes(_) => Mistake::WrongGoal,
            Self::IgnoresTileCosts => Mistake::IgnoresTileCosts,
            Self::GoalTestAtGeneration => Mistake::GoalTestAtGeneration,
            Self::NoCheaperPath => Mistake::NoCheaperPath,
            Self::BlankInHeuristic => Mistake::BlankInHeuristic,
            Self::IgnoresG => Mistake::IgnoresG,
            Self::IndexDistance { .. } => Mistake::IndexDistance,
            Self::PairConflict => Mistake::PairConflict,
            Self::StalePriority => Mistake::StalePriority,
            Self::MissingMove(..) => Mistake::MissingMove,
        }
    }

    /// Whether it lies in the heuristic.
    pub fn is_in_heuristic(&self) -> bool {
        use Flaw::{BlankInHeuristic, IndexDistance, OtherHomes, PairConflict};
        matches!(self, BlankInHeuristic | IndexDistance { .. } | OtherHomes(_) | PairConflict)
    }

    /// A heuristic as it should be, unless it needs tables or is not defined for the puzzle.
    pub fn sound(heuristic: &Heuristic, puzzle: &Puzzle) -> Option<Guess> {
        heuristic.check(puzzle).ok()?;
        let estimator = RefCell::new(heuristic.estimator(puzzle)?);
        Some(Box::new(move |tiles| estimator.borrow_mut().assess(tiles)))
    }

    /// A heuristic with this flaw, unless it can't have it.
    pub fn spoil(&self, heuristic: &Heuristic, puzzle: &Puzzle) -> Option<Guess> {
        use Heuristic::{LinearConflict, Manhattan, Misplaced, WeightedManhattan};
        let (size, rules) = (puzzle.size(), puzzle.clone());
        match (self, heuristic) {
            (Self::BlankInHeuristic, Misplaced | Manhattan | LinearConflict) => {
                let most = if *heuristic == Misplaced { 1 } else { usize::MAX };
                let sound = Self::sound(heuristic, puzzle)?;
                Some(Box::new(move |tiles| {
                    let blank = tiles.iter().position(|&tile| tile == BLANK).unwrap_or_default();
                    sound(tiles)
                        + Estimate::whole(size.distance(blank, rules.home(BLANK)).min(most) as u64)
                }))
            }
            (&Self::IndexDistance { is_split }, Manhattan | WeightedManhattan) => {
                let is_weighted = *heuristic == WeightedManhattan;
                Some(Box::new(move |tiles| {
                    let term = |(cell, &tile): (usize, &u8)| {
                        let apart = cell.abs_diff(rules.home(tile));
                        let moves =
                            if is_split { size.row(apart) + size.column(apart) } else { apart };
                        moves as u64
                            * if is_weighted {
                                rules.cost(tile).into()
                            } else {
                                u64::from(tile != BLANK)
                            }
                    };
                    Estimate::whole(tiles.iter().enumerate().map(term).sum())
                }))
            }
            (Self::IndexDistance { .. }, LinearConflict) => {
                let (whole, distance) =
                    (Self::sound(heuristic, puzzle)?, Self::sound(&Manhattan, puzzle)?);
                let spoilt = self.spoil(&Manhattan, puzzle)?;
                Some(Box::new(move |tiles| spoilt(tiles) + whole(tiles) - distance(tiles)))
            }
            (Self::PairConflict, LinearConflict) => Self::sound(&Heuristic::PairConflict, puzzle),
            (Self::OtherHomes(goal), _) => {
                Self::sound(heuristic, &Puzzle::new(size, goal, puzzle.cost_model()).ok()?)
            }
            _ if self.is_in_heuristic() => None,
            _ => Self::sound(heuristic, puzzle),
        }
    }
}
