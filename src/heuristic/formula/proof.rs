//! Proving a formula admissible or consistent, so that a search may call its solution optimal.
//!
//! Two arguments work on any size. The [`Slopes`] bound what one move can change: if that is never
//! more than the move costs, and the value at the goal is 0, the formula is consistent. The
//! [`share`] bounds the value as a multiple of the true cost: if that is at most 1, it is
//! admissible. Where they fail on a puzzle of up to nine cells, every state is tried, unless that
//! would need pattern tables.

use std::cell::RefCell;

use super::expression::{Binary, Expression, Fold, Formula, Unary};
use super::terms::Terms;
use crate::heuristic::{Estimate, Heuristic, Pricing, TrueCosts};
use crate::puzzle::{Move, Puzzle, Slide};

/// 1, with room for the rounding of a table. On any true cost it stays far below one move.
const WHOLE: f64 = 1.0 + 1e-13;

/// What may be proven.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::heuristic) enum Property {
    Admissible,
    Consistent,
}

/// Whether a formula can be shown to have a property, at once. It must be defined for the puzzle.
pub(in crate::heuristic) fn holds(property: Property, formula: &Formula, puzzle: &Puzzle) -> bool {
    /// Trying the 181,440 states of nine cells takes about as long as one slice of a search.
    const MOST_CELLS: usize = 9;
    const REMEMBERED: usize = 16;
    type Claim = (Property, Formula, Puzzle);
    thread_local!(static SETTLED: RefCell<Vec<(Claim, bool)>> = const { RefCell::new(Vec::new()) });

    let claim = (property, formula.clone(), puzzle.clone());
    SETTLED.with_borrow_mut(|settled| {
        if let Some(&(_, verdict)) = settled.iter().find(|(other, _)| *other == claim) {
            return verdict;
        }
        let (share, slopes) = share(&formula.expression, puzzle);
        let bound = match property {
            Property::Admissible => share,
            Property::Consistent => slopes.map_or(f64::INFINITY, |slopes| slopes.share(puzzle)),
        };
        let verdict = bound <= WHOLE
            || puzzle.size().cells() <= MOST_CELLS && holds_everywhere(property, formula, puzzle);
        settled.insert(0, (claim, verdict));
        settled.truncate(REMEMBERED);
        verdict
    })
}

/// Tries every state, nearest the goal first, where most formulas that fail do so.
fn holds_everywhere(property: Property, formula: &Formula, puzzle: &Puzzle) -> bool {
    let Some(mut estimator) = Heuristic::Formula(formula.clone()).estimator(puzzle) else {
        return false;
    };
    let mut true_costs = TrueCosts::new(puzzle);
    while let Some(visit) = true_costs.visit() {
        let h = estimator.assess(visit.tiles);
        let drops = |&slide: &Slide| {
            let price = Estimate::whole(puzzle.cost(slide.tile).into());
            h.exceeds(price + estimator.after(h, visit.tiles, slide))
        };
        if h.exceeds(Estimate::whole(visit.cost))
            || property == Property::Consistent && visit.slides.iter().any(drops)
        {
            return false;
        }
    }
    estimator.fault().is_none()
}

/// How fast a value can change.
struct Slopes {
    /// For tile 1, tile 2 and so on: the most by which one move of it changes the value.
    by_tile: Vec<f64>,
    at_goal: f64,
}

impl Slopes {
    /// Of the sum or the largest of some terms. A move changes one term, and the fold by no more.
    fn of_fold(fold: Fold, terms: &Terms, puzzle: &Puzzle) -> Self {
        let size = puzzle.size();
        let steepest = |tile| {
            let steps = (0..size.cells()).flat_map(|cell| {
                let next = [Move::Down, Move::Right].map(|way| size.neighbour(cell, way));
                next.into_iter()
                    .flatten()
                    .map(move |next| terms.get(tile, cell) - terms.get(tile, next))
            });
            steps.map(f64::abs).fold(0.0, f64::max)
        };
        let at_goal = fold.apply(puzzle.tiles().map(|tile| terms.get(tile, puzzle.home(tile))));
        Self { by_tile: puzzle.tiles().map(steepest).collect(), at_goal }
    }

    /// Of a multiple of the value.
    fn times(self, factor: f64) -> Self {
        let by_tile = self.by_tile.iter().map(|slope| slope * factor.abs()).collect();
        Self { by_tile, at_goal: self.at_goal * factor }
    }

    /// Of two values under an operator, unless its result can change at any rate.
    fn combine(self, operator: Binary, other: Self) -> Option<Self> {
        let merge = match operator {
            Binary::Add | Binary::Subtract => Binary::Add,
            Binary::Min | Binary::Max => Binary::Max,
            _ => return None,
        };
        let by_tile = self.by_tile.iter().zip(other.by_tile).map(|(&a, b)| merge.apply(a, b));
        Some(Self {
            by_tile: by_tile.collect(),
            at_goal: operator.apply(self.at_goal, other.at_goal),
        })
    }

    /// Along a cheapest solution the value falls to at most 0, so it began at no more than this
    /// multiple of the cost.
    fn share(&self, puzzle: &Puzzle) -> f64 {
        let shares = self.by_tile.iter().zip(puzzle.tiles());
        let shares = shares.map(|(slope, tile)| slope / f64::from(puzzle.cost(tile)));
        if self.at_goal <= 0.0 { Fold::Largest.apply(shares) } else { f64::INFINITY }
    }
}

/// A multiple of the true cost that an expression never passes, and its slopes if they are known.
fn share(expression: &Expression, puzzle: &Puzzle) -> (f64, Option<Slopes>) {
    const UNKNOWN: f64 = f64::INFINITY;
    let (by_form, slopes) = match expression {
        _ if let Some(terms) = Terms::of_sum(expression, puzzle) => {
            of_fold(Fold::Sum, &terms, puzzle)
        }
        _ if let Some((factor, operand)) = expression.as_multiple() => {
            let (share, slopes) = share(operand, puzzle);
            (if factor > 0.0 { factor * share } else { UNKNOWN }, slopes.map(|s| s.times(factor)))
        }
        Expression::Fold(fold, inside) => of_fold(*fold, &Terms::of_tiles(inside, puzzle), puzzle),
        Expression::Named(name) => {
            let prices = |pricing: Pricing| {
                puzzle.tiles().map(|tile| pricing.price(puzzle, tile) as f64).collect()
            };
            (
                UNKNOWN,
                Heuristic::NAMED[*name]
                    .pricing()
                    .map(|pricing| Slopes { by_tile: prices(pricing), at_goal: 0.0 }),
            )
        }
        // Only its own tiles change it, so the slopes of patterns with none in common never add up.
        Expression::Pattern(tiles) => {
            let slope = |tile| if tiles.has(tile) { puzzle.cost(tile).into() } else { 0.0 };
            (UNKNOWN, Some(Slopes { by_tile: puzzle.tiles().map(slope).collect(), at_goal: 0.0 }))
        }
        Expression::Unary(Unary::Abs, a) => {
            (UNKNOWN, share(a, puzzle).1.map(|s| Slopes { at_goal: s.at_goal.abs(), ..s }))
        }
        Expression::Binary(operator, a, b) => {
            let ((left, left_slopes), (right, right_slopes)) = (share(a, puzzle), share(b, puzzle));
            let is_switch =
                |e: &Expression| matches!(e, Expression::Binary(Binary::Compare(_), ..));
            let by_form = match operator {
                Binary::Add => left + right,
                Binary::Min => left.min(right),
                Binary::Max => left.max(right),
                Binary::Subtract if is_never_negative(b) => left,
                Binary::Multiply if is_switch(a) => right,
                Binary::Multiply if is_switch(b) => left,
                _ => UNKNOWN,
            };
            (by_form, left_slopes.zip(right_slopes).and_then(|(a, b)| a.combine(*operator, b)))
        }
        _ => (UNKNOWN, None),
    };
    let by_slopes = slopes.as_ref().map_or(UNKNOWN, |slopes| slopes.share(puzzle));
    (UNKNOWN.min(by_form).min(by_slopes), slopes)
}

/// As [`share`], for a fold. The tiles' routes home are paid for separately, so it is enough to
/// bound each term by a multiple of its tile's weighted distance.
fn of_fold(fold: Fold, terms: &Terms, puzzle: &Puzzle) -> (f64, Option<Slopes>) {
    if !terms.is_finite() {
        return (f64::INFINITY, None);
    }
    let mut share = 0.0_f64;
    for tile in puzzle.tiles() {
        for cell in (0..puzzle.size().cells()).filter(|&cell| terms.get(tile, cell) > 0.0) {
            let route = puzzle.size().distance(cell, puzzle.home(tile)) as f64;
            share = share.max(terms.get(tile, cell) / (route * f64::from(puzzle.cost(tile))));
        }
    }
    (share, Some(Slopes::of_fold(fold, terms, puzzle)))
}

/// Whether its form alone shows that an expression is at least 0.
fn is_never_negative(expression: &Expression) -> bool {
    match expression {
        Expression::Binary(Binary::Subtract, ..) => false,
        Expression::Binary(Binary::Compare(_), ..) => true,
        Expression::Binary(_, a, b) => is_never_negative(a) && is_never_negative(b),
        Expression::Fold(_, inside) => is_never_negative(inside),
        _ => true,
    }
}
