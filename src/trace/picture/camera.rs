//! Which part of a tree the page looks at.

use serde::{Deserialize, Serialize};

use super::Picture;

/// A point of the tree, shown in the middle of the view, and the magnification.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Camera {
    pub x: f64,
    pub y: f64,
    pub zoom: f64,
}

impl Camera {
    /// The least and the greatest magnification.
    pub const ZOOMS: (f64, f64) = (0.05, 3.0);
}

/// How the camera is placed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Aim {
    /// On this node, or else the current one. With no zoom given, a small tree is shown whole.
    Follow { node: Option<usize>, zoom: Option<f64> },
    /// On the whole tree, or as much of it as the least zoom shows.
    Whole,
    /// Where the user has put it.
    Fixed(Camera),
}

impl Default for Aim {
    fn default() -> Self {
        Self::Follow { node: None, zoom: None }
    }
}

impl Picture<'_> {
    /// The camera for a view of this width and height.
    pub(in crate::trace) fn camera(&self, aim: Aim, (width, height): (f64, f64)) -> Camera {
        /// Below this zoom tiles are hard to read, so following is better than fitting.
        const LEGIBLE: f64 = 0.55;
        const FOLLOWING: f64 = 0.85;
        const ROOMY: f64 = 1.3;
        /// The height of the page's buttons, at the foot of the view.
        const BUTTONS: f64 = 32.0;
        let [left, top, right, bottom] = self.layout.bounds.map(f64::from);
        let fitting = (width / (right - left)).min((height - BUTTONS) / (bottom - top));
        let fitting = fitting.clamp(Camera::ZOOMS.0, ROOMY);
        let (node, zoom) = match aim {
            Aim::Fixed(camera) => return camera,
            Aim::Whole => (None, fitting),
            Aim::Follow { node, zoom } => {
                (node, zoom.unwrap_or(if fitting < LEGIBLE { FOLLOWING } else { fitting }))
            }
        };
        let (x, y) = self.focus(node);
        // The view stays within the tree's bounds. A tree that fits hangs from the top, centred.
        let (half_width, half_height) = (width / zoom / 2.0, height / zoom / 2.0);
        let middle = left.midpoint(right);
        let x =
            f64::from(x).min((right - half_width).max(middle)).max((left + half_width).min(middle));
        let y = f64::from(y + self.layout.metrics.height)
            .min(bottom - half_height)
            .max(top + half_height);
        Camera { x, y, zoom }
    }
}
