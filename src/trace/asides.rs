//! In words, what only some methods do in a step: meeting, forgetting, and leaving a dip.

use crate::heuristic::Estimate;
use crate::notation::{counted, grouped};
use crate::puzzle::Board;
use crate::search::Aside;

/// The sentence on an aside, given the board of the node that it names.
pub(super) fn sentence(aside: Aside, board: Option<&Board>) -> Option<String> {
    let left = |count: u32, what| format!("with {} left", counted(count, what));
    Some(match aside {
        Aside::Met { cost, .. } => format!(
            "The other tree has {} too. They meet on a path that costs {}, the cheapest so far.",
            board?,
            grouped(cost)
        ),
        Aside::Weighed { best, bound } if best <= bound => format!(
            "No path through the two frontiers can cost less than {}, so the search ends.",
            grouped(best)
        ),
        Aside::Weighed { best, bound } => format!(
            "The best meeting costs {}, but another path may cost only {}, so the search goes on.",
            grouped(best),
            grouped(bound)
        ),
        Aside::Unwound { f, limit, .. } => format!(
            "The least f below {} is {f}, and a node with {limit} waits elsewhere. So its successors \
             are forgotten, and {f} is backed up to it.",
            board?
        ),
        Aside::Forgot { f: Estimate::INFINITE, .. } => format!(
            "The memory was full, so the worst leaf, {}, was forgotten. No solution through it fits.",
            board?
        ),
        Aside::Forgot { f, .. } => format!(
            "The memory was full, so the worst leaf, {}, was forgotten. Its parent remembers its f of {f}.",
            board?
        ),
        Aside::Sideways { left: count } => format!(
            "No neighbour has a lower h, so it moves sideways, {}.",
            left(count, "such move")
        ),
        Aside::Restarted { left: count } => format!(
            "No neighbour has a lower h, so it begins a random walk, {}.",
            left(count, "restart")
        ),
        Aside::Wandered { left: count } => {
            format!("That move was random, {}.", left(count, "such move"))
        }
        Aside::Drew { chance: 1.0, .. } => "It does not raise h, so it is always taken.".to_owned(),
        Aside::Drew { chance, draw, .. } => format!(
            "It raises h, so its chance is {chance:.3}. The number drawn is {} that.",
            if draw < chance { "below" } else { "not below" }
        ),
        Aside::Stuck => "It has no move left to make, and is stuck.".to_owned(),
    })
}
