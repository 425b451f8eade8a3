//! What a beam adds to the learned ranking, which knows only of moves, and of sides up to 8.

use super::LearnedBeam;
use crate::heuristic::{MOVE, Ranking, Weights};
use crate::puzzle::{Board, Puzzle, Shuffler};

/// A beam that is steered for its puzzle. `dice` makes it differ a little from other beams.
pub(super) fn beam(
    puzzle: &Puzzle,
    start: &Board,
    width: usize,
    dice: &mut Shuffler,
) -> LearnedBeam {
    /// How far the tiles' costs count, from 0 to 1. At 1, cheap tiles would be shuffled for ever.
    const THRIFT: f64 = 0.5;
    /// The most that chance adds to a tile on a cell, or takes away.
    const JITTER: i32 = MOVE / 10;
    let (size, cost) = (puzzle.size(), |tile| f64::from(puzzle.cost(tile)));
    let mean_cost = puzzle.tiles().map(cost).sum::<f64>() / puzzle.tiles().count() as f64;
    let thrift = if puzzle.uniform_cost().is_some() { 0.0 } else { THRIFT };
    let toll = |tile: u8| thrift * cost(tile) / mean_cost;
    let in_weights = |moves: f64| (moves * f64::from(MOVE)) as i32;
    let ranking = Ranking::adjusted(puzzle, Weights::trained(), |tile, cell| {
        let home = puzzle.home(tile);
        let tolls_ahead = (toll(tile) - thrift) * size.distance(cell, home) as f64;
        let jitter = dice.below(2 * JITTER as usize + 1) as i32 - JITTER;
        in_weights(tolls_ahead + urgency(puzzle, cell, home)) + jitter
    });
    LearnedBeam::new(
        ranking,
        std::array::from_fn(|tile| in_weights(toll(tile as u8))),
        start,
        width,
    )
}

/// What is added, in moves, for a tile that is on `cell` and not at `home`.
///
/// Left alone, a beam on a large board puts near tiles home and strands far ones behind them. So far
/// tiles count for more, and so do those that belong near an edge.
fn urgency(puzzle: &Puzzle, cell: usize, home: usize) -> f64 {
    let size = puzzle.size();
    let distance = size.distance(cell, home) as f64;
    let outward = |from: usize, to: usize, side: usize| {
        (from.abs_diff(to) * (2 * to + 1).abs_diff(side)) as f64 / side as f64
    };
    let to_edges = outward(size.row(cell), size.row(home), size.height())
        + outward(size.column(cell), size.column(home), size.width());
    match size.width().max(size.height()) {
        ..=7 => 0.0,
        8..=9 => 0.05 * distance * distance,
        _ => 0.03 * distance * distance - 0.5 * distance + 1.5 * to_edges,
    }
}
