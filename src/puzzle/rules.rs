//! A puzzle: a goal and a cost model, fixed for one size.

use std::sync::Arc;

use super::{BLANK, Board, CostModel, Goal, MAX_CELLS, Move, MoveError, PuzzleError, Size};

/// Everything about a problem except its start. Clones are cheap.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle(Arc<Rules>);

/// What the clones of a puzzle share.
#[derive(Debug, PartialEq, Eq, Hash)]
struct Rules {
    goal: Board,
    cost_model: CostModel,
    /// By tile.
    costs: [u8; MAX_CELLS],
    /// By tile: its cell in the goal.
    homes: [u8; MAX_CELLS],
}

/// One move of a solution, with its price.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub direction: Move,
    pub tile: u8,
    pub cost: u8,
    /// The cost of this move and of all before it.
    pub total: u64,
}

impl Puzzle {
    /// Fixes a goal and a cost model for boards of one size.
    pub fn new(size: Size, goal: &Goal, cost_model: &CostModel) -> Result<Self, PuzzleError> {
        let goal = goal.board(size)?;
        let costs = cost_model.table(size)?;
        let mut homes = [0; MAX_CELLS];
        for (cell, &tile) in goal.tiles().iter().enumerate() {
            homes[usize::from(tile)] = cell as u8;
        }
        Ok(Self(Arc::new(Rules { goal, cost_model: cost_model.clone(), costs, homes })))
    }

    /// The size of its boards.
    pub fn size(&self) -> Size {
        self.0.goal.size()
    }

    /// The board to reach.
    pub fn goal(&self) -> &Board {
        &self.0.goal
    }

    /// The goal by its name, if it has one.
    pub(crate) fn named_goal(&self) -> Goal {
        Goal::name_of(self.goal()).unwrap_or_else(|| Goal::Board(self.goal().clone()))
    }

    /// The same goal, with every move costing 1.
    pub(crate) fn by_moves(&self) -> Self {
        let Rules { goal, costs, homes, .. } = &*self.0;
        let (cost_model, costs) = (CostModel::Unit, costs.map(|cost| cost.min(1)));
        Self(Arc::new(Rules { goal: goal.clone(), cost_model, costs, homes: *homes }))
    }

    /// The same costs, with another board of its size for the goal.
    pub(crate) fn toward(&self, goal: &Board) -> Self {
        Self::new(self.size(), &Goal::Board(goal.clone()), self.cost_model())
            .expect("the board and the costs are of the puzzle's size")
    }

    /// The least that a move can cost.
    pub(crate) fn cheapest_move(&self) -> u64 {
        self.tiles().map(|tile| self.cost(tile)).min().map_or(0, u64::from)
    }

    /// How moves are priced.
    pub fn cost_model(&self) -> &CostModel {
        &self.0.cost_model
    }

    /// The cost of moving a tile once.
    pub(crate) fn cost(&self, tile: u8) -> u8 {
        self.0.costs[usize::from(tile)]
    }

    /// A tile's cell in the goal.
    pub(crate) fn home(&self, tile: u8) -> usize {
        self.0.homes[usize::from(tile)].into()
    }

    /// The tiles' numbers, without the blank.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = u8> + use<> {
        BLANK + 1..=(self.size().cells() - 1) as u8
    }

    /// The cost of any move, if all cost the same. Then the shortest solution is the cheapest.
    pub(crate) fn uniform_cost(&self) -> Option<u8> {
        let cost = self.cost(1);
        self.tiles().all(|tile| self.cost(tile) == cost).then_some(cost)
    }

    /// Whether a solution's cost is its length, so that one number says both.
    pub(crate) fn counts_moves(&self) -> bool {
        self.uniform_cost() == Some(1)
    }

    /// Plays moves from a board, and prices each.
    pub(crate) fn steps(&self, start: &Board, moves: &[Move]) -> Result<Vec<Step>, MoveError> {
        let (mut board, mut total) = (start.clone(), 0);
        let step = |&direction: &Move| {
            let tile = board.slide(direction)?;
            let cost = self.cost(tile);
            total += u64::from(cost);
            Ok(Step { direction, tile, cost, total })
        };
        moves.iter().map(step).collect()
    }

    /// The cost of playing moves from a board.
    pub(crate) fn price(&self, start: &Board, moves: &[Move]) -> Result<u64, MoveError> {
        Ok(self.steps(start, moves)?.last().map_or(0, |step| step.total))
    }
}

impl serde::Serialize for Puzzle {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.goal(), self.cost_model()).serialize(serializer)
    }
}

impl<'de> serde::Deserialize<'de> for Puzzle {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (goal, cost_model) = <(Board, CostModel)>::deserialize(deserializer)?;
        Self::new(goal.size(), &Goal::Board(goal), &cost_model).map_err(serde::de::Error::custom)
    }
}
