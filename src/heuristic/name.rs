//! The heuristics by name: what each is called, and what it means.

use std::str::FromStr;

use super::{Formula, OwnHeuristic, SyntaxError, alias, formula};
use crate::notation::{excerpt, list, nearest};
use crate::puzzle::Size;

/// An estimate of the cost that remains.
///
/// The weighted ones and `Pdb` charge each tile's cost. The others count moves, whatever the cost
/// model. A formula is made by parsing:
///
/// ```
/// let euclid: slidelab::Heuristic = "sum(sqrt(dx*dx + dy*dy))".parse()?;
/// assert_eq!(euclid.to_string(), "sum(sqrt(dx*dx+dy*dy))");
/// # Ok::<(), slidelab::HeuristicError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, derive_more::Display)]
#[display("{}", self.name())]
#[non_exhaustive]
pub enum Heuristic {
    /// The number of tiles away from home.
    Misplaced,
    /// The sum of the tiles' distances from home, in rows and columns.
    Manhattan,
    /// Manhattan distance, plus 2 for each tile that must leave its home row or column.
    LinearConflict,
    /// The total cost of the tiles away from home.
    WeightedMisplaced,
    /// The sum of each tile's distance from home times its cost.
    WeightedManhattan,
    /// Weighted Manhattan distance, plus twice the cost of the cheapest tiles that must leave.
    WeightedLinearConflict,
    /// Additive pattern databases, built for the goal and the cost model.
    Pdb,
    /// The moves needed if any tile could jump into the blank.
    Gaschnig,
    /// The moves needed to sort the tiles into their rows, plus those for their columns.
    WalkingDistance,
    /// Nilsson's sequence score. It is not admissible.
    Nilsson,
    /// A classic mistake: Manhattan distance that counts the blank. It is not admissible.
    ManhattanWithBlank,
    /// A classic mistake: linear conflict counted by pairs. It is not admissible.
    PairConflict,
    /// A formula, such as `1.5*manhattan`.
    Formula(Formula),
    /// Manhattan distance, corrected by weights that were learned from solutions. It is not admissible.
    Learned,
    /// A function of the caller's, made by [`Heuristic::from_fn`].
    Own(OwnHeuristic),
}

/// Why some text is no heuristic, or a heuristic doesn't suit a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum HeuristicError {
    #[error("\"{text}\" is not a heuristic: did you mean {meant}?")]
    Misspelt { text: String, meant: String },
    #[error("\"{text}\" is not a heuristic: use a formula, {}", list(Heuristic::NAMED, "or"))]
    Unknown { text: String },
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    #[error("{name} is defined only for {domain}: change the puzzle or the heuristic")]
    Undefined { name: String, domain: &'static str },
    #[error(
        "{name} names tile {tile}, but the tiles of a {size} board end at {}: change the puzzle or \
         the pattern", size.cells() - 1
    )]
    NoSuchTile { name: String, tile: u8, size: Size },
    #[error(
        "{name} is too large: on a {size} board a pattern may have {most} tiles, so split it and \
         add up the parts"
    )]
    PatternTooLarge { name: String, most: usize, size: Size },
}

impl Heuristic {
    /// A heuristic of your own: a function from a board's tiles, in reading order with 0 for the blank,
    /// to a number from 0 to 1,000,000,000. Any other value is a fault, and ends the run.
    ///
    /// It is written `own(NAME)`, which can't be parsed back. Nothing is known of it, so no solution
    /// that it finds is called optimal. It estimates toward one goal, so a search from both ends
    /// refuses it.
    ///
    /// ```
    /// use slidelab::{CostModel, Goal, Heuristic, Method, Solver, Task};
    ///
    /// let misplaced = Heuristic::from_fn("misplaced", |tiles| {
    ///     tiles.iter().zip(1..).filter(|&(&tile, home)| tile != 0 && tile != home).count() as f64
    /// });
    /// let mut task = Task::new("413726058".parse()?, &Goal::Last, &CostModel::Unit)?;
    /// task.method = Method::AStar(misplaced);
    /// assert_eq!(task.method.to_string(), "astar:own(misplaced)");
    /// assert_eq!(Solver::new().solve(&task).cost, Some(6));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_fn(name: &str, function: impl Fn(&[u8]) -> f64 + Send + Sync + 'static) -> Self {
        Self::Own(OwnHeuristic::new(name, Box::new(function)))
    }

    /// Every heuristic that has a name.
    pub(crate) const NAMED: [Self; 13] = [
        Self::Misplaced,
        Self::Manhattan,
        Self::LinearConflict,
        Self::WeightedMisplaced,
        Self::WeightedManhattan,
        Self::WeightedLinearConflict,
        Self::Pdb,
        Self::Gaschnig,
        Self::WalkingDistance,
        Self::Learned,
        Self::Nilsson,
        Self::ManhattanWithBlank,
        Self::PairConflict,
    ];

    /// How it is written, and its name in prose.
    fn names(&self) -> (&str, &str) {
        match self {
            Self::Misplaced => ("misplaced", "Misplaced tiles"),
            Self::Manhattan => ("manhattan", "Manhattan distance"),
            Self::LinearConflict => ("linear_conflict", "Linear conflict"),
            Self::WeightedMisplaced => ("weighted_misplaced", "Weighted misplaced tiles"),
            Self::WeightedManhattan => ("weighted_manhattan", "Weighted Manhattan distance"),
            Self::WeightedLinearConflict => {
                ("weighted_linear_conflict", "Weighted linear conflict")
            }
            Self::Pdb => ("pdb", "Pattern databases"),
            Self::Gaschnig => ("gaschnig", "Gaschnig's swaps"),
            Self::WalkingDistance => ("walking_distance", "Walking distance"),
            Self::Learned => ("learned", "Learned estimate"),
            Self::Nilsson => ("nilsson", "Nilsson's sequence score"),
            Self::ManhattanWithBlank => ("manhattan_with_blank", "Manhattan with the blank"),
            Self::PairConflict => ("pair_conflict", "Conflict by pairs"),
            Self::Formula(formula) => (&formula.text, &formula.text),
            Self::Own(own) => (own.text(), own.text()),
        }
    }

    /// How it is written.
    pub(super) fn name(&self) -> &str {
        self.names().0
    }

    /// Its name in prose: "Manhattan distance".
    pub(crate) fn title(&self) -> &str {
        self.names().1
    }

    /// What it computes, in one sentence.
    pub(crate) fn explanation(&self) -> &'static str {
        match self {
            Self::Misplaced => "The number of tiles that are not at home.",
            Self::Manhattan => "The rows and columns between each tile and its home, added up.",
            Self::LinearConflict => {
                "Manhattan distance, plus 2 for each of the fewest tiles that must leave their \
                 home row or column to let the others pass."
            }
            Self::WeightedMisplaced => "The costs of the tiles that are not at home, added up.",
            Self::WeightedManhattan => "Each tile's distance from home times its cost, added up.",
            Self::WeightedLinearConflict => {
                "Weighted Manhattan distance, plus twice the cost of the cheapest tiles that must \
                 leave their home row or column to let the others pass."
            }
            Self::Pdb => {
                "The exact cost of bringing each group of tiles home if the others moved for \
                 free, looked up in tables and added up."
            }
            Self::Gaschnig => "The moves needed if any tile could jump into the blank.",
            Self::WalkingDistance => {
                "The moves needed to bring every tile to its home row if only rows mattered, plus \
                 the same for columns."
            }
            Self::Learned => {
                "Not admissible: Manhattan distance, plus a weight for each small pattern on the \
                 board, learned from the solutions of other boards."
            }
            Self::Nilsson => {
                "Not admissible: Manhattan distance, plus 6 for each tile on the rim that the \
                 wrong thing follows clockwise, and 3 for a tile in the centre."
            }
            Self::ManhattanWithBlank => {
                "A classic mistake, not admissible: Manhattan distance that counts the blank too, \
                 and so can count one move twice."
            }
            Self::PairConflict => {
                "A classic mistake, not admissible: Manhattan distance plus 2 for each reversed \
                 pair in a line, though one detour can clear several pairs."
            }
            Self::Formula(formula) if formula.as_pattern().is_some() => {
                "The least cost of bringing these tiles and the blank home if the others moved for \
                 free, looked up in a table."
            }
            Self::Formula(_) => {
                "A formula of your own, whose solutions are called optimal only if it is known \
                 never to overestimate."
            }
            Self::Own(_) => "A function in your own code.",
        }
    }

    /// What a formula is made of, each once: its named heuristics, then its patterns.
    pub(super) fn parts(&self) -> Vec<Self> {
        let Self::Formula(formula) = self else { return Vec::new() };
        formula.names.iter().map(|&name| Self::NAMED[name].clone()).chain(self.patterns()).collect()
    }

    /// Each pattern that a formula names, as a heuristic of its own.
    pub(crate) fn patterns(&self) -> Vec<Self> {
        let Self::Formula(formula) = self else { return Vec::new() };
        formula.patterns().into_iter().map(Formula::of_pattern).map(Self::Formula).collect()
    }

    /// Says which tiles are counted twice, if it adds up patterns that have some in common.
    pub(crate) fn overlap(&self) -> Option<String> {
        if let Self::Formula(formula) = self { formula.overlap() } else { None }
    }
}

impl FromStr for Heuristic {
    type Err = HeuristicError;

    fn from_str(text: &str) -> Result<Self, HeuristicError> {
        let (word, named) = (text.trim(), Self::NAMED);
        let joined = word.to_ascii_lowercase().replace(['-', ' '], "_");
        if let Some(heuristic) = named.iter().find(|h| h.name() == alias::resolve(&joined)) {
            return Ok(heuristic.clone());
        }
        let names = named.each_ref().map(Self::name);
        let is_known = formula::words(&names).any(|known| known.eq_ignore_ascii_case(word));
        if !word.chars().all(|c| c.is_alphabetic() || c == '_') || is_known {
            return Ok(Self::Formula(formula::parse(text, &names)?));
        }
        Err(
            match nearest(word, names.into_iter().chain(["inversions"]).chain(alias::spelt_out())) {
                Some(meant) => {
                    HeuristicError::Misspelt { text: excerpt(word), meant: meant.to_owned() }
                }
                None => HeuristicError::Unknown { text: excerpt(word) },
            },
        )
    }
}

serde_as_text!(Heuristic);
