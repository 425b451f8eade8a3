//! Computing a formula during a search.
//!
//! It works in `f64` and rounds once, at the end, so that equal real values tie. A value depends
//! only on the board, and not on the way there.

use std::cell::OnceCell;

use super::expression::{Binary, Expression, Fold, Formula, Unary};
use super::terms::Terms;
use crate::heuristic::from_scratch::FromScratch;
use crate::heuristic::{Estimate, EstimateError, Estimator, Heuristic, Tables};
use crate::puzzle::{BLANK, Board, Puzzle, Slide};

/// An expression whose folds are tables, and whose names are positions among the parts.
enum Node {
    Number(f64),
    Part(usize),
    Fold(Fold, Terms),
    Unary(Unary, Box<Self>),
    Binary(Binary, Box<Self>, Box<Self>),
}

/// A formula, ready for one puzzle.
struct Evaluator {
    formula: Formula,
    puzzle: Puzzle,
    root: Node,
    /// The estimators that it names, each with its value on the current board.
    parts: Vec<(Box<dyn Estimator>, Estimate)>,
    /// The current board, and each tile's cell on it.
    tiles: Vec<u8>,
    cells: Vec<u8>,
    /// The first unusable value, with its board.
    fault: OnceCell<EstimateError>,
}

/// The pairs of tiles of which the higher number comes first.
fn inversions(tiles: &[u8]) -> u64 {
    let passed = |(cell, &tile): (usize, &u8)| {
        tiles[cell..].iter().filter(|&&later| later != BLANK && later < tile).count() as u64
    };
    tiles.iter().enumerate().map(passed).sum()
}

impl Node {
    /// The parts are the formula's names, then its patterns, then the inversions if this sets
    /// `counts_inversions`.
    fn new(
        expression: &Expression,
        puzzle: &Puzzle,
        formula: &Formula,
        counts_inversions: &mut bool,
    ) -> Self {
        let mut node = |part| Box::new(Self::new(part, puzzle, formula, counts_inversions));
        let names = &formula.names;
        match expression {
            Expression::Number(number) => Self::Number(*number),
            Expression::Variable(_) => unreachable!("variables are only inside folds"),
            Expression::Named(name) => Self::Part(names.iter().take_while(|n| *n != name).count()),
            Expression::Pattern(tiles) => {
                let before = formula.patterns().into_iter().take_while(|other| *other != tiles);
                Self::Part(names.len() + before.count())
            }
            Expression::Fold(fold, inside) => Self::Fold(*fold, Terms::of_tiles(inside, puzzle)),
            Expression::Unary(operator, a) => Self::Unary(*operator, node(a)),
            Expression::Binary(operator, a, b) => Self::Binary(*operator, node(a), node(b)),
            Expression::Inversions => {
                *counts_inversions = true;
                Self::Part(names.len() + formula.patterns().len())
            }
        }
    }
}

impl Formula {
    /// Makes it ready, unless it needs a pattern table that it is not given.
    pub(in crate::heuristic) fn estimator(
        &self,
        puzzle: &Puzzle,
        tables: &Tables,
    ) -> Option<Box<dyn Estimator>> {
        if let Some(tiles) = self.as_pattern() {
            return Some(Box::new(tables.chosen(tiles, puzzle)?));
        }
        let part = |part: Heuristic| Some((part.prepare(puzzle, tables)?, Estimate::ZERO));
        let parts = Heuristic::Formula(self.clone()).parts().into_iter().map(part);
        let (mut parts, mut counts_inversions) = (parts.collect::<Option<Vec<_>>>()?, false);
        let root = Node::new(&self.expression, puzzle, self, &mut counts_inversions);
        if counts_inversions {
            parts.push((Box::new(FromScratch::new(puzzle, inversions)), Estimate::ZERO));
        }
        let room = vec![0; puzzle.size().cells()];
        Some(Box::new(Evaluator {
            formula: self.clone(),
            puzzle: puzzle.clone(),
            root,
            parts,
            tiles: room.clone(),
            cells: room,
            fault: OnceCell::new(),
        }))
    }
}

impl Evaluator {
    /// A node's value on the current board, or on the board after a slide.
    fn value(&self, node: &Node, slide: Option<Slide>) -> f64 {
        match node {
            Node::Number(number) => *number,
            Node::Part(index) => {
                let (part, h) = &self.parts[*index];
                slide.map_or(*h, |slide| part.after(*h, &self.tiles, slide)).to_f64()
            }
            Node::Fold(fold, terms) => {
                let (moved, to) = slide.map_or((BLANK, 0), |slide| (slide.tile, slide.to));
                fold.apply(self.cells.iter().enumerate().skip(1).map(|(tile, &cell)| {
                    terms.get(tile as u8, if tile as u8 == moved { to } else { cell }.into())
                }))
            }
            Node::Unary(operator, a) => operator.apply(self.value(a, slide)),
            Node::Binary(operator, a, b) => {
                operator.apply(self.value(a, slide), self.value(b, slide))
            }
        }
    }

    /// The whole formula's value. One that is unusable is noted, and taken as 0.
    fn estimate(&self, slide: Option<Slide>) -> Estimate {
        let value = self.value(&self.root, slide);
        Estimate::nearest(value).unwrap_or_else(|| {
            self.fault.get_or_init(|| self.complaint(value, slide));
            Estimate::ZERO
        })
    }

    /// Says why a value is unusable, and on which board.
    #[cold]
    fn complaint(&self, value: f64, slide: Option<Slide>) -> EstimateError {
        let mut tiles = self.tiles.clone();
        slide.into_iter().for_each(|slide| slide.apply(&mut tiles));
        let board = Board::from_permutation(self.puzzle.size(), tiles);
        match self.formula.text.clone() {
            text if !value.is_finite() => EstimateError::NotANumber(text, board),
            text if value < 0.0 => EstimateError::Negative(text, board, value),
            text => EstimateError::TooLarge(text, board),
        }
    }
}

impl Estimator for Evaluator {
    fn assess(&mut self, tiles: &[u8]) -> Estimate {
        for (cell, (own, &tile)) in self.tiles.iter_mut().zip(tiles).enumerate() {
            (*own, self.cells[usize::from(tile)]) = (tile, cell as u8);
        }
        for (part, h) in &mut self.parts {
            *h = part.assess(&self.tiles);
        }
        self.estimate(None)
    }

    fn after(&self, _h: Estimate, _tiles: &[u8], slide: Slide) -> Estimate {
        self.estimate(Some(slide))
    }

    fn follow(&mut self, slide: Slide) {
        for (part, h) in &mut self.parts {
            *h = part.after(*h, &self.tiles, slide);
            part.follow(slide);
        }
        slide.apply(&mut self.tiles);
        self.cells[usize::from(slide.tile)] = slide.to;
    }

    fn fault(&self) -> Option<EstimateError> {
        self.fault.get().cloned()
    }
}
