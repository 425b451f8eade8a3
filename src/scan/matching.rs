//! Matching the cells of a screenshot to the pieces of the finished picture.
//!
//! It is an assignment problem, with one more row and column: one cell is the gap, which should be
//! plain, and one piece is missing. Matching and [fitting](super::fit) take turns.

use pathfinding::prelude::{Matrix, kuhn_munkres_min};

use super::fit::{Grid, Nudge};
use super::image::{Pixels, Thumbnail};
use super::layout::{Layout, Piece};
use crate::puzzle::Size;

/// The thumbnails of the screenshot's cells, and of the finished picture's.
struct Sides {
    cells: Vec<Thumbnail>,
    homes: Vec<Thumbnail>,
}

impl Sides {
    /// The cost of putting a cell's tile in a home. One past the last home stands for "it is the gap", and
    /// one past the last cell for "its piece is missing".
    fn cost(&self, cell: usize, home: usize) -> f64 {
        /// Where nothing else decides, the missing piece is the last.
        const ELSEWHERE: f64 = 0.5;
        match (self.cells.get(cell), self.homes.get(home)) {
            (Some(tile), Some(piece)) => tile.distance(piece),
            (Some(gap), None) => gap.roughness(),
            (None, Some(_)) if home + 1 == self.homes.len() => 0.0,
            (None, Some(_)) => ELSEWHERE,
            (None, None) => 1e6,
        }
    }

    /// The home of each cell in the cheapest matching, and last the missing one.
    fn assign(&self) -> Vec<usize> {
        let count = self.cells.len() + 1;
        let costs =
            Matrix::from_fn(count, count, |(cell, home)| (1000.0 * self.cost(cell, home)) as i64);
        kuhn_munkres_min(&costs).1
    }

    /// The mean cost of the tiles in a matching.
    fn misfit(&self, homes: &[usize]) -> f64 {
        pairs(homes).map(|(cell, home)| self.cost(cell, home)).sum::<f64>()
            / (self.cells.len() - 1) as f64
    }

    /// Whether a cell fits its home far worse than most do, or could change places with an unlike one
    /// for little more cost.
    fn is_doubtful(&self, cell: usize, homes: &[usize], kinds: &[usize], usual: f64) -> bool {
        let (home, own) = (homes[cell], self.cost(cell, homes[cell]));
        let is_close = |(other, &its_home): (usize, &usize)| {
            let kept = own + self.cost(other, its_home);
            let swapped = self.cost(cell, its_home) + self.cost(other, home);
            kinds.get(home) != kinds.get(its_home) && swapped < 2.0 * kept + 0.5
        };
        own > 3.0 * usual + 12.0 || homes.iter().enumerate().any(is_close)
    }
}

/// Each tile's cell in a matching, with its home.
fn pairs(homes: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    homes.iter().copied().enumerate().filter(|&(cell, home)| cell.max(home) + 1 < homes.len())
}

/// For each of some pieces, the first that can't be told from it.
fn kinds(pieces: &[Thumbnail]) -> Vec<usize> {
    /// Compression alone makes spots differ by about this much.
    const UNSEEN: f64 = 4.0;
    let mut kinds: Vec<usize> = Vec::new();
    for (home, piece) in pieces.iter().enumerate() {
        let is_like =
            |&it: &usize| kinds[it] == it && pieces[it].greatest_difference(piece) < UNSEEN;
        kinds.push((0..home).find(is_like).unwrap_or(home));
    }
    kinds
}

/// Reads a screenshot. With no `finished` picture, it finds only the alike tiles, and the gap: the
/// plainest cell.
pub(crate) fn read(shot: &Pixels, finished: Option<&Pixels>, size: Size) -> Layout {
    const ROUNDS: usize = 4;
    let (shot, count) = (Grid::new(shot, size), size.cells());
    let cells = shot.thumbnails(Nudge::default());
    let Some(finished) = finished.map(|pixels| Grid::new(pixels, size)) else {
        let gap = (0..count).min_by(|&a, &b| cells[a].roughness().total_cmp(&cells[b].roughness()));
        let kinds = kinds(&cells).into_iter().zip(0..);
        let pieces = kinds.map(|(kind, cell)| Piece { cell, kind, is_doubtful: false });
        return Layout { size, pieces: pieces.collect(), gap: gap.unwrap_or_default() };
    };

    let look =
        |[a, b]: [Nudge; 2]| Sides { cells: shot.thumbnails(a), homes: finished.thumbnails(b) };
    let mut nudges = [Nudge::default(); 2];
    let mut sides = look(nudges);
    let mut homes = sides.assign();
    for _ in 0..ROUNDS {
        let wanted: Vec<_> = pairs(&homes).map(|(cell, home)| (cell, &sides.homes[home])).collect();
        nudges[0] = shot.refit(nudges[0], &wanted);
        sides = look(nudges);
        let wanted: Vec<_> = pairs(&homes).map(|(cell, home)| (home, &sides.cells[cell])).collect();
        nudges[1] = finished.refit(nudges[1], &wanted);
        sides = look(nudges);
        homes = sides.assign();
    }
    // Nearly plain pieces may differ only at their edges, so look as far out as the borders allow.
    let (whole, allowed) = (1.0 / nudges[1].width(), 1.3 * sides.misfit(&homes) + 1.0);
    let mut wider = (0..12)
        .map(|step| look(nudges.map(|it| it.widened(whole * (1.0 - 0.02 * f64::from(step))))));
    let sides = wider.find(|it| it.misfit(&homes) < allowed).unwrap_or(sides);
    let homes = sides.assign();

    let mut costs: Vec<f64> = (0..count).map(|cell| sides.cost(cell, homes[cell])).collect();
    let usual = *costs.select_nth_unstable_by(count / 2, f64::total_cmp).1;
    let kinds =
        kinds(&finished.thumbnails(Nudge::default().widened(1.0 / Nudge::default().width())));
    let gap = homes.iter().position(|&home| home == count).unwrap_or_default();
    let is_doubtful = |cell| sides.is_doubtful(cell, &homes, &kinds, usual);
    let piece = |home: usize| {
        let cell = homes[..count].iter().position(|&it| it == home).unwrap_or(gap);
        // Of the gap, both its cell and its home can be in doubt.
        Piece {
            cell,
            kind: kinds[home],
            is_doubtful: is_doubtful(cell) || cell == gap && is_doubtful(count),
        }
    };
    Layout { size, pieces: (0..count).map(piece).collect(), gap }
}
