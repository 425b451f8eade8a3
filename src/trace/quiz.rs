//! Marking a guess at the next step.

use super::Recording;
use super::recording::Id;
use crate::heuristic::Estimate;
use crate::search::PopOrder;

/// What is wrong with a guess. The words give a hint, and not the answer.
#[derive(Debug, thiserror::Error)]
pub(super) enum WrongGuess {
    #[error("There is no next step to guess.")]
    NoStep,
    #[error("Not that node. {0}.")]
    Order(&'static str),
    #[error("Not that node. It does have the least {0}, {1}, but the rule for ties takes another.")]
    Tie(char, Estimate),
    #[error("Not that node. Its {0} is {1}, and a lower one is waiting.")]
    Rank(char, Estimate),
    #[error("The right node, but not its g: add up the costs of the moves from the start.")]
    G,
    #[error("The right node and g, but not its h. {0}")]
    H(&'static str),
}

impl Recording {
    /// Marks a guess that, after a step, node `id` is popped with these values of g and h. If it is
    /// right, gives the reason why that node is next.
    pub(super) fn mark(&self, step: u32, id: Id, g: &str, h: &str) -> Result<String, WrongGuess> {
        use WrongGuess::Order;
        let next = self.account(step.saturating_add(1)).ok_or(WrongGuess::NoStep)?;
        let guess = self.nodes.get(id).ok_or(WrongGuess::NoStep)?;
        let rank = self.policy.shown();
        let (name, own) =
            (rank.letter(), guess.backed_up(step).unwrap_or(rank.of(guess.g, guess.h)));
        // Two decimals are enough of a fraction.
        let is = |text: &str, value: f64| {
            text.trim().parse().is_ok_and(|given: f64| (given - value).abs() < 0.01)
        };
        if (&guess.board, guess.g) != (&next.board, next.g) {
            return Err(match self.policy.order {
                PopOrder::Deepening(_) => {
                    Order("Take the next successor within the bound, or the start if none is left")
                }
                PopOrder::Annealing => Order(
                    "It moves if h does not rise, or if the number drawn is below exp(−Δ / T)",
                ),
                PopOrder::Steepest if self.asides(step).next().is_some() => Order(
                    "No neighbour is lower, so it moves sideways if it may, or else at random",
                ),
                PopOrder::Steepest if guess.born != step => Order("It is not a neighbour"),
                _ if !guess.is_open(step) && !self.policy.is_local() => {
                    Order("It is not on the frontier")
                }
                PopOrder::Queue => Order("A queue gives up its oldest node"),
                PopOrder::Stack => {
                    Order("A stack gives up the first successor of the latest expansion")
                }
                PopOrder::Beam if guess.depth > next.depth => {
                    Order("A beam finishes one depth before it begins the next")
                }
                _ if own == next.backed_up.unwrap_or(rank.of(next.g, next.h)) => {
                    WrongGuess::Tie(name, own)
                }
                _ => WrongGuess::Rank(name, own),
            });
        }
        match self.task.method.heuristic() {
            _ if !is(g, next.g as f64) => Err(WrongGuess::G),
            Some(heuristic) if !is(h, next.h.to_f64()) => {
                Err(WrongGuess::H(heuristic.explanation()))
            }
            _ => Ok(next.reason(self.policy)),
        }
    }
}
