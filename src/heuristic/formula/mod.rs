//! Heuristics that users write, such as `sum(cost*(dx+dy))`.
//!
//! A formula is data. It has no loops and no names but ours, so it can do nothing but compute, in
//! a time that the limits on its length and nesting bound.
//!
//! - [`syntax`] reads text into an [`expression`].
//! - [`terms`] tabulates whatever is inside `sum` and `largest`.
//! - [`evaluator`] computes the value during a search.
//! - [`proof`] finds out whether it is admissible and consistent.

mod evaluator;
mod expression;
mod proof;
mod syntax;
mod terms;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::{Database, Estimator, Heuristic, TileSum};
use crate::puzzle::{BLANK, Puzzle};
use evaluator::Evaluator;
use expression::Expression;
use proof::Property;
pub use syntax::SyntaxError;
use terms::Terms;

/// A formula that has been read and found sound. Two are equal if they are written alike.
#[derive(Clone)]
pub struct Formula {
    /// In lower case, and without spaces.
    text: Arc<str>,
    expression: Arc<Expression>,
}

impl Formula {
    /// Reads a formula.
    pub(super) fn parse(text: &str) -> Result<Self, SyntaxError> {
        let expression = Arc::new(syntax::parse(text)?);
        let text = text.split_whitespace().collect::<String>().to_ascii_lowercase().into();
        Ok(Self { text, expression })
    }

    /// Whether a word means something in a formula.
    pub(super) fn knows(word: &str) -> bool {
        syntax::words().any(|known| known.eq_ignore_ascii_case(word))
    }

    /// How it is written.
    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// The named heuristics that it uses, each once.
    pub(super) fn names(&self) -> Vec<Heuristic> {
        let mut names = Vec::new();
        self.expression.collect_names(&mut names);
        names
    }

    /// Its table of terms, if it is a sum over tiles that can be kept exactly in billionths.
    pub(super) fn tile_sum(&self, puzzle: &Puzzle) -> Option<TileSum> {
        Terms::of_sum(&self.expression, puzzle)?.tile_sum(puzzle)
    }

    /// What each cell's tile contributes, if the formula is made of one term for each tile.
    pub(super) fn contributions(&self, puzzle: &Puzzle, tiles: &[u8]) -> Option<Vec<(u8, f64)>> {
        let terms = match &*self.expression {
            Expression::Fold(_, inside) => Terms::of_tiles(inside, puzzle),
            // An added constant is kept with tile 1, but is no part of its contribution.
            other => Terms::of_sum(other, puzzle).filter(|t| t.get(1, puzzle.home(1)) == 0.0)?,
        };
        let occupied = tiles.iter().enumerate().filter(|&(_, &tile)| tile != BLANK);
        Some(occupied.map(|(cell, &tile)| (tile, terms.get(tile, cell))).collect())
    }

    /// Makes it ready, unless it names `pdb` and is not given the tables.
    pub(super) fn estimator(
        &self,
        puzzle: &Puzzle,
        database: Option<&Arc<Database>>,
    ) -> Option<Box<dyn Estimator>> {
        Some(Box::new(Evaluator::new(self, puzzle, database)?))
    }

    /// Whether it is proven never to overestimate on a puzzle.
    pub(super) fn is_admissible(&self, puzzle: &Puzzle) -> bool {
        proof::holds(Property::Admissible, self, puzzle)
    }

    /// Whether it is proven consistent on a puzzle.
    pub(super) fn is_consistent(&self, puzzle: &Puzzle) -> bool {
        proof::holds(Property::Consistent, self, puzzle)
    }
}

impl PartialEq for Formula {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Formula {}

impl Hash for Formula {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}

impl fmt::Debug for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
