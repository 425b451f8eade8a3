//! Pictures, and thumbnails of their parts.

use serde::{Deserialize, Serialize};

/// A rectangle: its left, top, right and bottom.
pub(crate) type Frame = [f64; 4];

/// A picture, with the frame of its grid in pixels.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Pixels {
    pub width: usize,
    /// Red, green, blue and alpha, row by row.
    pub rgba: Vec<u8>,
    pub frame: Frame,
}

/// The spots on a side of a thumbnail. Each is the mean of many pixels, which evens out noise.
const SIDE: usize = 10;

/// A part of a picture, as the colours of a few spots.
pub(super) struct Thumbnail([[f64; 3]; SIDE * SIDE]);

impl Thumbnail {
    /// The squared difference at each spot.
    fn differences(&self, other: &Self) -> impl Iterator<Item = f64> {
        let spot = |(a, b): (&[f64; 3], &[f64; 3])| {
            (0..3).map(|it| (a[it] - b[it]).powi(2)).sum::<f64>() / 3.0
        };
        self.0.iter().zip(&other.0).map(spot)
    }

    /// How unlike another it is: the root of the mean squared difference, from 0 to 255.
    pub fn distance(&self, other: &Self) -> f64 {
        (self.differences(other).sum::<f64>() / self.0.len() as f64).sqrt()
    }

    /// The same, at the spot where they differ most.
    pub fn greatest_difference(&self, other: &Self) -> f64 {
        self.differences(other).fold(0.0, f64::max).sqrt()
    }

    /// How unlike it is to a plain patch of its own mean colour.
    pub fn roughness(&self) -> f64 {
        let mean = |channel: usize| {
            self.0.iter().map(|spot| spot[channel]).sum::<f64>() / self.0.len() as f64
        };
        self.distance(&Self([[0, 1, 2].map(mean); _]))
    }
}

/// A picture as a summed-area table, which gives the mean of any rectangle from its four corners.
pub(super) struct Image {
    width: usize,
    height: usize,
    /// For each corner of a pixel, the sums of all that lies above it and to its left.
    sums: Vec<[u32; 3]>,
}

impl Image {
    /// Adds a picture up. It has at least one pixel, and under 16 million.
    pub fn new(Pixels { width, rgba, .. }: &Pixels) -> Self {
        let mut sums = vec![[0; 3]; width + 1];
        for row in rgba.chunks_exact(4 * width) {
            let mut along = [0; 3];
            sums.push(along);
            for pixel in row.chunks_exact(4) {
                along = std::array::from_fn(|it| along[it] + u32::from(pixel[it]));
                let above = sums[sums.len() - width - 1];
                sums.push(std::array::from_fn(|it| above[it] + along[it]));
            }
        }
        Self { width: *width, height: rgba.len() / (4 * width), sums }
    }

    /// The sums at any point, which lie between those of the corners round it.
    fn sums_at(&self, x: f64, y: f64) -> [f64; 3] {
        let split = |at: f64, most: usize| {
            let whole = (at as usize).min(most - 1);
            (whole, at - whole as f64)
        };
        let ((column, across), (row, down)) = (split(x, self.width), split(y, self.height));
        std::array::from_fn(|channel| {
            let sum = |row: usize, column: usize| {
                f64::from(self.sums[row * (self.width + 1) + column][channel])
            };
            let along = |row| sum(row, column) * (1.0 - across) + sum(row, column + 1) * across;
            along(row) * (1.0 - down) + along(row + 1) * down
        })
    }

    /// The thumbnail of a part.
    pub fn thumbnail(&self, [left, top, right, bottom]: Frame) -> Thumbnail {
        let (across, down) = ((right - left) / SIDE as f64, (bottom - top) / SIDE as f64);
        let corners: [[[f64; 3]; SIDE + 1]; SIDE + 1] = std::array::from_fn(|row| {
            std::array::from_fn(|column| {
                self.sums_at(left + across * column as f64, top + down * row as f64)
            })
        });
        Thumbnail(std::array::from_fn(|spot| {
            let (upper, lower, at) =
                (&corners[spot / SIDE], &corners[spot / SIDE + 1], spot % SIDE);
            let sum =
                |it: usize| lower[at + 1][it] - lower[at][it] - upper[at + 1][it] + upper[at][it];
            [0, 1, 2].map(|channel| sum(channel) / (across * down))
        }))
    }
}
