//! A puzzle: a goal and a cost model, fixed for one size.

use std::sync::Arc;

use super::{BLANK, Board, CostModel, Faces, Goal, MAX_CELLS, Metric, Move, MoveError};
use super::{PuzzleError, Size};

/// Everything about a problem except its start. Clones are cheap.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle(Arc<Rules>);

/// What the clones of a puzzle share.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Rules {
    goal: Board,
    cost_model: CostModel,
    /// By tile.
    costs: [u8; MAX_CELLS],
    /// By tile: its cell in the goal.
    homes: [u8; MAX_CELLS],
    metric: Metric,
    faces: Option<Faces>,
}

/// One move of a solution, with its price.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub direction: Move,
    pub tile: u8,
    /// In slides, 0 for a move that goes on with the last.
    pub cost: u8,
    /// The cost of this move and of all before it.
    pub total: u64,
}

impl Puzzle {
    /// Fixes a goal and a cost model for boards of one size.
    pub fn new(size: Size, goal: &Goal, cost_model: &CostModel) -> Result<Self, PuzzleError> {
        let faces = if let Goal::Faces(faces) = goal { Some(faces.clone()) } else { None };
        let goal = goal.board(size)?;
        let costs = cost_model.table(size)?;
        let mut homes = [0; MAX_CELLS];
        for (cell, &tile) in goal.tiles().iter().enumerate() {
            homes[usize::from(tile)] = cell as u8;
        }
        let (cost_model, metric) = (cost_model.clone(), Metric::Moves);
        let puzzle = Self(Arc::new(Rules { goal, cost_model, costs, homes, metric, faces }));
        match puzzle.tiles().find(|&tile| puzzle.cost(tile) != puzzle.cost(puzzle.kind(tile))) {
            Some(tile) => Err(PuzzleError::AlikeCosts { face: puzzle.face(tile) }),
            None => Ok(puzzle),
        }
    }

    /// The size that a goal or a list of costs is for, if either shows it.
    pub(crate) fn implied_size(goal: &Goal, cost_model: &CostModel) -> Option<Size> {
        goal.size().or(match cost_model {
            CostModel::PerTile(costs) => Size::square_of(costs.len() + 1),
            CostModel::Unit | CostModel::Tile => None,
        })
    }

    /// The same puzzle in a metric. Slides need unit costs.
    pub(crate) fn measured_in(self, metric: Metric) -> Result<Self, PuzzleError> {
        match metric {
            _ if metric == self.metric() => Ok(self),
            Metric::Slides if !self.counts_moves() => Err(PuzzleError::SlideCosts),
            _ => Ok(Self(Arc::new(Rules { metric, ..Rules::clone(&self.0) }))),
        }
    }

    /// The same puzzle with numbers on its tiles, so that they all differ.
    pub(crate) fn numbered(&self) -> Self {
        Self(Arc::new(Rules { faces: None, ..Rules::clone(&self.0) }))
    }

    /// The textbook's puzzle: numbered, and measured in moves.
    pub(crate) fn plain(&self) -> Self {
        Self(Arc::new(Rules { faces: None, metric: Metric::Moves, ..Rules::clone(&self.0) }))
    }

    /// The same puzzle as a game counts it, which is in moves.
    pub(crate) fn for_play(&self) -> Self {
        if self.counts_slides() { self.by_moves() } else { self.clone() }
    }

    /// What counts as one move.
    pub fn metric(&self) -> Metric {
        self.0.metric
    }

    /// Whether a solution's cost is its number of slides.
    pub(crate) fn counts_slides(&self) -> bool {
        self.metric() == Metric::Slides
    }

    /// What its tiles show, unless that is their numbers.
    pub(crate) fn faces(&self) -> Option<&Faces> {
        self.0.faces.as_ref()
    }

    /// What one of them shows.
    pub(crate) fn face(&self, tile: u8) -> String {
        self.faces().map_or_else(|| tile.to_string(), |faces| faces.of(tile).to_owned())
    }

    /// The first tile that is like this one, which may be itself.
    pub(crate) fn kind(&self, tile: u8) -> u8 {
        (BLANK..tile)
            .take_while(|_| self.faces().is_some())
            .find(|&it| self.are_alike(it, tile))
            .unwrap_or(tile)
    }

    /// Whether two tiles look the same.
    fn are_alike(&self, a: u8, b: u8) -> bool {
        a == b || self.faces().is_some_and(|faces| faces.of(a) == faces.of(b))
    }

    /// Whether any two do.
    pub(crate) fn has_alike_tiles(&self) -> bool {
        self.faces().is_some() && self.tiles().any(|tile| self.kind(tile) != tile)
    }

    /// Whether a tile looks right on a cell.
    pub(crate) fn belongs(&self, tile: u8, cell: usize) -> bool {
        self.are_alike(tile, self.goal().tiles()[cell])
    }

    /// Whether a board looks like the goal.
    pub(crate) fn is_goal(&self, board: &Board) -> bool {
        let mut tiles = board.tiles().iter().enumerate();
        board.size() == self.size() && tiles.all(|(cell, &tile)| self.belongs(tile, cell))
    }

    /// Some legal moves, without any that follow the first board that looks like the goal.
    pub(crate) fn until_goal<'a>(&self, start: &Board, moves: &'a [Move]) -> &'a [Move] {
        let mut board = start.clone();
        let is_needless =
            |&direction: &Move| self.is_goal(&board) || board.slide(direction).is_err();
        &moves[..moves.iter().position(is_needless).unwrap_or(moves.len())]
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
        let named = self.faces().cloned().map(Goal::Faces).or_else(|| Goal::name_of(self.goal()));
        named.unwrap_or_else(|| Goal::Board(self.goal().clone()))
    }

    /// The same goal, with every move costing 1.
    pub(crate) fn by_moves(&self) -> Self {
        let (cost_model, costs) = (CostModel::Unit, self.0.costs.map(|cost| cost.min(1)));
        Self(Arc::new(Rules { cost_model, costs, metric: Metric::Moves, ..Rules::clone(&self.0) }))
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
        self.uniform_cost() == Some(1) && !self.counts_slides()
    }

    /// Plays moves from a board, and prices each.
    pub(crate) fn steps(&self, start: &Board, moves: &[Move]) -> Result<Vec<Step>, MoveError> {
        let (mut board, mut total, mut last) = (start.clone(), 0, None);
        let step = |&direction: &Move| {
            let tile = board.slide(direction)?;
            let goes_on = self.counts_slides() && last.replace(direction) == Some(direction);
            let cost = if goes_on { 0 } else { self.cost(tile) };
            total += u64::from(cost);
            Ok(Step { direction, tile, cost, total })
        };
        moves.iter().map(step).collect()
    }

    /// The cost of playing moves from a board.
    pub(crate) fn price(&self, start: &Board, moves: &[Move]) -> Result<u64, MoveError> {
        Ok(self.steps(start, moves)?.last().map_or(0, |step| step.total))
    }

    /// All of it as two texts: the goal, and the costs or else `slides`.
    pub(crate) fn written(&self) -> (String, String) {
        let goal = self.faces().map_or_else(|| self.goal().to_string(), Faces::to_string);
        (
            goal,
            if self.counts_slides() {
                self.metric().to_string()
            } else {
                self.cost_model().to_string()
            },
        )
    }

    /// The puzzle that was [written](Self::written) so.
    pub(crate) fn read(goal: &str, costs: &str) -> Result<Self, PuzzleError> {
        let goal: Goal = goal.parse()?;
        let size =
            goal.size().ok_or_else(|| PuzzleError::UnknownGoal { text: goal.to_string() })?;
        match costs.parse() {
            Ok(metric) => Self::new(size, &goal, &CostModel::Unit)?.measured_in(metric),
            Err(_) => Self::new(size, &goal, &costs.parse()?),
        }
    }
}

impl serde::Serialize for Puzzle {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.written().serialize(serializer)
    }
}

impl<'de> serde::Deserialize<'de> for Puzzle {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (goal, costs) = <(String, String)>::deserialize(deserializer)?;
        Self::read(&goal, &costs).map_err(serde::de::Error::custom)
    }
}
