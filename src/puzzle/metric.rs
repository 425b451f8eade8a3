//! Metrics: what counts as one move.

use std::str::FromStr;

use super::Move;
use crate::notation::excerpt;

/// The unit in which a solution is measured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, derive_more::Display)]
#[display(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Metric {
    /// Each tile that slides is a move, which has that tile's cost.
    #[default]
    Moves,
    /// A straight run of tiles is one *slide*, which costs 1: the multi-tile metric.
    Slides,
}

/// Text that names no metric.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a metric: use moves, or slides to count a straight run of tiles as one")]
pub struct MetricError(String);

impl FromStr for Metric {
    type Err = MetricError;

    fn from_str(text: &str) -> Result<Self, MetricError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "moves" | "stm" => Ok(Self::Moves),
            "slides" | "mtm" => Ok(Self::Slides),
            _ => Err(MetricError(excerpt(text))),
        }
    }
}

serde_as_text!(Metric);

/// The straight runs of some moves. A hand makes each as one slide.
pub(crate) fn slides(moves: &[Move]) -> impl Iterator<Item = &[Move]> {
    moves.chunk_by(Move::eq)
}
