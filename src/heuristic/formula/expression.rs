//! A formula as a tree, and what each of its operators means.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::heuristic::Estimate;
use crate::heuristic::pattern::ChosenTiles;
use crate::notation::list;
use crate::puzzle::Puzzle;

/// A formula that has been read and found sound. Two are equal if they are written alike.
#[derive(Clone, derive_more::Debug, derive_more::PartialEq, derive_more::Eq)]
#[debug("{text}")]
pub struct Formula {
    /// In lower case, and without spaces.
    pub(in crate::heuristic) text: Arc<str>,
    /// The positions in the list of named heuristics of those that it uses, each once.
    pub(in crate::heuristic) names: Arc<[usize]>,
    #[partial_eq(skip)]
    pub(super) expression: Arc<Expression>,
}

impl Formula {
    /// The formula that is just one pattern.
    pub(in crate::heuristic) fn of_pattern(tiles: &ChosenTiles) -> Self {
        let expression = Expression::Pattern(tiles.clone()).into();
        Self { text: tiles.to_string().into(), names: Arc::default(), expression }
    }

    /// Its tiles, if it is just one pattern.
    pub(in crate::heuristic) fn as_pattern(&self) -> Option<&ChosenTiles> {
        if let Expression::Pattern(tiles) = &*self.expression { Some(tiles) } else { None }
    }

    /// The patterns that it names, each once.
    pub(in crate::heuristic) fn patterns(&self) -> Vec<&ChosenTiles> {
        self.expression.patterns()
    }

    /// Says which tiles are counted twice, if it adds up patterns that have some in common.
    pub(in crate::heuristic) fn overlap(&self) -> Option<String> {
        let (first, second, shared) = self.expression.overlap()?;
        let (tiles, are, their) =
            if shared.len() == 1 { ("Tile", "is", "its") } else { ("Tiles", "are", "their") };
        let shared = list(shared, "and");
        Some(format!(
            "{tiles} {shared} {are} in both {first} and {second}, so the sum counts {their} moves twice."
        ))
    }
}

impl Hash for Formula {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}

/// A formula or a part of one. Variables are found only inside a `Fold`, and `Named`, `Pattern`,
/// `Inversions` and `Fold` only outside.
#[derive(Debug, PartialEq)]
pub(super) enum Expression {
    Number(f64),
    /// A position in the list of named heuristics.
    Named(usize),
    /// The pattern database of some tiles.
    Pattern(ChosenTiles),
    Inversions,
    Variable(Variable),
    Fold(Fold, Box<Self>),
    Unary(Unary, Box<Self>),
    Binary(Binary, Box<Self>, Box<Self>),
}

/// Something about one tile. Rows and columns count from 0, at the top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Variable {
    Tile,
    Cost,
    Row,
    Column,
    GoalRow,
    GoalColumn,
    Dx,
    Dy,
}

/// A way to make one value of a value for each tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fold {
    Sum,
    Largest,
}

/// An operator with one operand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Unary {
    Abs,
    Sqrt,
}

/// An operator with two operands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
    /// Its value if the left is less, if they are equal within the tolerance, and if it is greater.
    Compare([bool; 3]),
}

impl Variable {
    /// Its value for a tile in a cell.
    fn value(self, puzzle: &Puzzle, tile: u8, cell: usize) -> f64 {
        let (size, home) = (puzzle.size(), puzzle.home(tile));
        let value = match self {
            Self::Tile => tile.into(),
            Self::Cost => puzzle.cost(tile).into(),
            Self::Row => size.row(cell),
            Self::Column => size.column(cell),
            Self::GoalRow => size.row(home),
            Self::GoalColumn => size.column(home),
            Self::Dx => size.column(cell).abs_diff(size.column(home)),
            Self::Dy => size.row(cell).abs_diff(size.row(home)),
        };
        value as f64
    }
}

impl Fold {
    /// One value from those of all the tiles.
    pub fn apply(self, values: impl Iterator<Item = f64>) -> f64 {
        match self {
            Self::Sum => values.sum(),
            Self::Largest => values.fold(f64::NEG_INFINITY, |a, b| Binary::Max.apply(a, b)),
        }
    }
}

impl Unary {
    /// The root of what is negative only by rounding is 0.
    pub fn apply(self, a: f64) -> f64 {
        match self {
            Self::Abs => a.abs(),
            Self::Sqrt if (-Estimate::TOLERANCE..0.0).contains(&a) => 0.0,
            Self::Sqrt => a.sqrt(),
        }
    }
}

impl Binary {
    /// What is not a number stays so, whatever is done to it: no operator hides a fault.
    pub fn apply(self, a: f64, b: f64) -> f64 {
        match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => a / b,
            _ if a.is_nan() || b.is_nan() => f64::NAN,
            Self::Min => a.min(b),
            Self::Max => a.max(b),
            Self::Compare([less, ..]) if b - a > Estimate::TOLERANCE => less.into(),
            Self::Compare([.., greater]) if a - b > Estimate::TOLERANCE => greater.into(),
            Self::Compare([_, equal, _]) => equal.into(),
        }
    }
}

impl Expression {
    /// Its value, if it is made of nothing but numbers.
    pub fn constant(&self) -> Option<f64> {
        self.compute(&|_| None)
    }

    /// The value of the inside of a fold, for a tile in a cell.
    pub fn for_tile(&self, puzzle: &Puzzle, tile: u8, cell: usize) -> f64 {
        self.compute(&|variable| Some(variable.value(puzzle, tile, cell))).unwrap_or(f64::NAN)
    }

    /// Its value, if `value_of` knows each variable and nothing in it is about the whole board.
    fn compute(&self, value_of: &dyn Fn(Variable) -> Option<f64>) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Variable(variable) => value_of(*variable),
            Self::Unary(operator, a) => Some(operator.apply(a.compute(value_of)?)),
            Self::Binary(operator, a, b) => {
                Some(operator.apply(a.compute(value_of)?, b.compute(value_of)?))
            }
            Self::Named(_) | Self::Pattern(_) | Self::Inversions | Self::Fold(..) => None,
        }
    }

    /// The factor and the other operand, if this multiplies or divides by a constant.
    pub fn as_multiple(&self) -> Option<(f64, &Self)> {
        match self {
            Self::Binary(Binary::Multiply, a, b) => match a.constant() {
                Some(factor) => Some((factor, b)),
                None => Some((b.constant()?, a)),
            },
            Self::Binary(Binary::Divide, a, b) => Some((1.0 / b.constant()?, a)),
            _ => None,
        }
    }

    /// The patterns that it names, each once.
    fn patterns(&self) -> Vec<&ChosenTiles> {
        match self {
            Self::Pattern(tiles) => vec![tiles],
            Self::Unary(_, a) => a.patterns(),
            Self::Binary(_, a, b) => {
                let (left, mut right) = (a.patterns(), b.patterns());
                right.retain(|tiles| !left.contains(tiles));
                [left, right].concat()
            }
            _ => Vec::new(),
        }
    }

    /// Two patterns on the two sides of some `+` that have tiles in common, and those tiles.
    fn overlap(&self) -> Option<(&ChosenTiles, &ChosenTiles, Vec<u8>)> {
        let (operator, a, b) = match self {
            Self::Unary(_, a) => return a.overlap(),
            Self::Binary(operator, a, b) => (operator, a, b),
            _ => return None,
        };
        let addends = if *operator == Binary::Add { b.patterns() } else { Vec::new() };
        let across = a.patterns().into_iter().find_map(|first| {
            addends.iter().find_map(|&second| {
                let mut shared = first.members().to_vec();
                shared.retain(|&tile| second.has(tile));
                (!shared.is_empty()).then_some((first, second, shared))
            })
        });
        across.or_else(|| a.overlap()).or_else(|| b.overlap())
    }

    /// Adds the named heuristics that it uses and that `names` lacks.
    pub fn collect_names(&self, names: &mut Vec<usize>) {
        match self {
            Self::Named(name) if !names.contains(name) => names.push(*name),
            Self::Unary(_, a) => a.collect_names(names),
            Self::Binary(_, a, b) => [a, b].iter().for_each(|part| part.collect_names(names)),
            _ => {}
        }
    }
}
