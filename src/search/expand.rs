//! The successor function, for the searches that store their nodes.
//!
//! A successor is what comes of sliding one of the blank's neighbours into it. The conventions say
//! in which order they are made, whether the move straight back is among them, and whether the goal
//! is noticed at once.

use arrayvec::ArrayVec;

use super::graph::{Exits, Node, NodeId, State};
use super::setup::Setup;
use super::{GoalTest, Problem};
use crate::heuristic::{Estimate, EstimateError, Estimator};
use crate::puzzle::{Move, Puzzle};

/// A node's successors, each with its h.
pub(super) type Successors<S> = ArrayVec<(Node<S>, Estimate), { Move::ALL.len() }>;

/// Makes and estimates the nodes of one problem.
pub(super) struct Expander<S: State> {
    puzzle: Puzzle,
    start: Node<S>,
    goal: S,
    goal_test: GoalTest,
    exits: Exits,
    estimator: Box<dyn Estimator>,
    /// The board that was last estimated, unpacked.
    tiles: S::Tiles,
}

impl<S: State> Expander<S> {
    /// Lists in `children` the successors of node `id`, to which [`Self::estimate`] has just given `h`.
    /// Under `goal-test=generated` the list ends with the goal, if that is among them.
    pub fn successors(
        &self,
        id: NodeId,
        node: &Node<S>,
        h: Estimate,
        children: &mut Successors<S>,
    ) {
        let tiles = &self.tiles.as_ref()[..self.puzzle.size().cells()];
        debug_assert!(S::pack(tiles) == node.state, "another node was estimated last");
        for exit in self.exits.of(node.blank, node.arrival) {
            let slide = exit.slide_on(tiles);
            let child = node.child(id, slide, self.puzzle.cost(slide.tile));
            if self.is_early_goal(&child) {
                return children.push((child, Estimate::ZERO));
            }
            // One move changes little, so the child's h is worked out from its parent's.
            children.push((child, self.estimator.after(h, tiles, slide)));
        }
    }

    /// A node's h, from scratch.
    pub fn estimate(&mut self, node: &Node<S>) -> Estimate {
        self.tiles = node.state.unpack();
        self.estimator.assess(&self.tiles.as_ref()[..self.puzzle.size().cells()])
    }

    /// The goal test.
    pub fn is_goal(&self, node: &Node<S>) -> bool {
        node.state == self.goal
    }

    /// Whether a successor is the goal, and is to be noticed as soon as it is made.
    pub fn is_early_goal(&self, child: &Node<S>) -> bool {
        self.goal_test == GoalTest::Generated && self.is_goal(child)
    }

    /// The root of the tree, with its h.
    pub fn start(&mut self) -> (Node<S>, Estimate) {
        let start = self.start;
        (start, self.estimate(&start))
    }

    /// The boards of any node's successors, and nothing more of them.
    pub fn next_states(&self, node: Node<S>) -> impl Iterator<Item = S> {
        let exits = self.exits.of(node.blank, node.arrival);
        exits.map(move |exit| node.state.after(exit.slide_of(node.state.tile(exit.from.into()))))
    }

    /// The heuristic's [fault](Estimator::fault).
    pub fn fault(&self) -> Option<EstimateError> {
        self.estimator.fault()
    }

    /// The expander of a search's problem, with its heuristic.
    pub fn new<O>(setup: &Setup<O>) -> Self {
        Self::of(&setup.problem, setup.estimator())
    }

    /// The expander of any problem.
    pub fn of(problem: &Problem, estimator: Box<dyn Estimator>) -> Self {
        Self {
            puzzle: problem.puzzle.clone(),
            start: Node::start(&problem.start),
            goal: S::pack(problem.puzzle.goal().tiles()),
            goal_test: problem.conventions.goal_test,
            exits: Exits::new(problem.start.size(), &problem.conventions),
            estimator,
            tiles: S::pack(problem.start.tiles()).unpack(),
        }
    }
}
