//! Where the tiles lie in a screenshot, and their pieces in the finished picture.
//!
//! A finger sets a frame a few pixels off, and a game may shrink its tiles to leave gaps between them.
//! Once most tiles are matched, both can be measured: they are what makes the matches closest.

use super::image::{Frame, Image, Pixels, Thumbnail};
use crate::puzzle::Size;

/// The share of a cell's width that is looked at first. Any borders lie outside it.
const INNER: f64 = 0.76;

/// A picture with a grid over it.
pub(super) struct Grid {
    image: Image,
    size: Size,
    frame: Frame,
}

/// Corrections, as shares of a cell: to each edge of a frame, and to the width that is looked at.
#[derive(Clone, Copy, Default)]
pub(super) struct Nudge([f64; 5]);

impl Nudge {
    /// The share of a cell's width that is looked at.
    pub fn width(self) -> f64 {
        INNER + self.0[4]
    }

    /// The same, looking at so many times that width.
    pub fn widened(mut self, factor: f64) -> Self {
        self.0[4] = self.width() * factor - INNER;
        self
    }
}

impl Grid {
    /// A picture's frame, cut into cells.
    pub fn new(pixels: &Pixels, size: Size) -> Self {
        Self { image: Image::new(pixels), size, frame: pixels.frame }
    }

    /// The middle of a cell.
    pub fn thumbnail(&self, cell: usize, nudge: Nudge) -> Thumbnail {
        let span = |axis: usize, place: usize, count: usize| {
            let pitch = (self.frame[axis + 2] - self.frame[axis]) / count as f64;
            let share = (place as f64 + 0.5) / count as f64;
            let shift = nudge.0[axis] * (1.0 - share) + nudge.0[axis + 2] * share;
            let middle = self.frame[axis] + pitch * (place as f64 + 0.5 + shift);
            [-0.5, 0.5].map(|side| middle + side * pitch * nudge.width())
        };
        let [left, right] = span(0, self.size.column(cell), self.size.width());
        let [top, bottom] = span(1, self.size.row(cell), self.size.height());
        self.image.thumbnail([left, top, right, bottom])
    }

    /// Those of all cells.
    pub fn thumbnails(&self, nudge: Nudge) -> Vec<Thumbnail> {
        (0..self.size.cells()).map(|cell| self.thumbnail(cell, nudge)).collect()
    }

    /// The nudge that brings some cells nearest to what they should show, by descent in ever smaller
    /// steps from an earlier one.
    pub fn refit(&self, mut nudge: Nudge, wanted: &[(usize, &Thumbnail)]) -> Nudge {
        /// No correction is greater.
        const MOST: f64 = 0.24;
        let misfit =
            |nudge| wanted.iter().map(|&(cell, it)| self.thumbnail(cell, nudge).distance(it)).sum();
        let mut least: f64 = misfit(nudge);
        for step in [0.04, 0.04, 0.02, 0.01, 0.005] {
            for (index, step) in
                (0..nudge.0.len()).flat_map(|index| [(index, step), (index, -step)])
            {
                let mut tried = nudge;
                tried.0[index] = (tried.0[index] + step).clamp(-MOST, MOST);
                let misfit = misfit(tried);
                if misfit < least {
                    (nudge, least) = (tried, misfit);
                }
            }
        }
        nudge
    }
}
