//! For tests: the true cost of every state of a small puzzle, by the plainest possible Dijkstra.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::{Board, Move, Puzzle};

/// A puzzle from its size, goal and cost model, in their notations.
pub(crate) fn puzzle(size: &str, goal: &str, cost: &str) -> Puzzle {
    Puzzle::new(size.parse().unwrap(), &goal.parse().unwrap(), &cost.parse().unwrap()).unwrap()
}

/// The least cost from each solvable board to the goal. Moves cost the same in both directions.
pub(crate) fn true_costs(puzzle: &Puzzle) -> FxHashMap<Board, u64> {
    let mut costs = FxHashMap::default();
    let mut frontier = BinaryHeap::from([Reverse((0, puzzle.goal().tiles().to_vec()))]);
    while let Some(Reverse((cost, tiles))) = frontier.pop() {
        let board = Board::from_permutation(puzzle.size(), tiles);
        if costs.contains_key(&board) {
            continue;
        }
        for direction in Move::ALL {
            let mut next = board.clone();
            if let Ok(tile) = next.slide(direction)
                && !costs.contains_key(&next)
            {
                frontier
                    .push(Reverse((cost + u64::from(puzzle.cost(tile)), next.tiles().to_vec())));
            }
        }
        costs.insert(board, cost);
    }
    costs
}

/// Asserts that the moves lead from `start` to the goal, and returns their cost.
pub(crate) fn replay(puzzle: &Puzzle, start: &Board, moves: &[Move]) -> u64 {
    let mut board = start.clone();
    let cost = moves.iter().map(|&m| u64::from(puzzle.cost(board.slide(m).unwrap()))).sum();
    assert_eq!(&board, puzzle.goal(), "the moves from {start} miss the goal");
    cost
}
