//! What follows from a method's entry in the list: its title, its colour, its rules and its promise.

use super::{Conventions, Counter, Family, Method, Parameter, Policy, PopOrder, Problem, Promise};
use crate::heuristic::Heuristic;
use crate::notation::{grouped, join};
use crate::puzzle::Puzzle;

/// The methods that are compared so often that each has a colour apart from its family's.
const OWN_COLOURS: [(Method, usize); 4] = [
    (Method::AStar(Heuristic::Misplaced), 6),
    (Method::AStar(Heuristic::Manhattan), 7),
    (Method::AStar(Heuristic::LinearConflict), 8),
    (Method::AStar(Heuristic::WeightedLinearConflict), 8),
];

/// Why a method can't solve a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unsuited {
    #[error(
        "{0} counts each tile's move, and only auto counts slides: use auto, or the metric moves"
    )]
    Slides(&'static str),
    #[error("{0} tells every tile apart, and here some are alike: use auto or stages")]
    Alike(&'static str),
    #[error(
        "{0} also estimates toward the start, which a function of your own can't: use astar, or a formula"
    )]
    OneWay(&'static str),
}

impl Family {
    /// Its method with a heuristic and the first of its parameters' values. The rest are the usual.
    pub fn method(&self, heuristic: Option<Heuristic>, values: &[f64]) -> Method {
        let usual = self.parameters.iter().skip(values.len()).map(|parameter| parameter.usual);
        let values: Vec<f64> = values.iter().copied().chain(usual).collect();
        (self.make)(heuristic.unwrap_or(Heuristic::Manhattan), &values)
    }

    /// The order in which it pops, unless its `order` is only the nearest to that.
    pub fn exact_order(&self) -> Option<PopOrder> {
        self.untraceable.is_none().then_some(self.order)
    }
}

impl Method {
    /// All that it shares with the other methods of its name.
    pub(crate) fn family(&self) -> &'static Family {
        self.parts().0
    }

    /// The heuristic that it names.
    pub(crate) fn heuristic(&self) -> Option<&Heuristic> {
        self.parts().1
    }

    /// The value of each of its family's parameters.
    pub(crate) fn values(&self) -> Vec<f64> {
        self.parts().2
    }

    /// The first of them, such as a beam's width.
    pub(crate) fn number(&self) -> Option<u32> {
        self.values().first().map(|&value| value as u32)
    }

    /// The parameters that must be written, each with its value.
    pub(super) fn given(&self) -> impl Iterator<Item = (&'static Parameter, f64)> + use<> {
        let all = self.family().parameters.iter().zip(self.values());
        all.filter(|(parameter, value)| parameter.sign.is_some() || *value != parameter.usual)
    }

    /// A short name for a table or a chart: "A* manhattan".
    pub(crate) fn title(&self) -> String {
        let values = self.given().map(|(parameter, value)| match parameter.sign {
            Some(sign) => format!("{sign}{}", grouped(value as u64)),
            None => format!("{}={value}", parameter.name),
        });
        let heuristic = self.heuristic().map(Heuristic::to_string);
        join([self.family().title.to_owned()].into_iter().chain(heuristic).chain(values), " ")
    }

    /// Its place in the palette of charts and tables.
    pub(crate) fn colour(&self) -> usize {
        let own = OWN_COLOURS.into_iter().find(|(method, _)| method == self);
        own.map_or(self.family().colour, |(_, colour)| colour)
    }

    /// Its rules, under those of the conventions that it heeds.
    pub(crate) fn policy(&self, conventions: &Conventions) -> Policy {
        Policy::new(self.family().order, &conventions.only(self.family().heeds))
    }

    /// The counters that it keeps.
    pub(crate) fn counters(&self) -> &'static [Counter] {
        if self.is_textbook() { &Counter::ALL } else { &Counter::MAIN }
    }

    /// Whether it is one search of the puzzle's graph, as all are but `auto` and `stages`.
    fn is_textbook(&self) -> bool {
        !matches!(self, Self::Auto | Self::Stages)
    }

    /// Refuses a puzzle whose metric or goal it can't heed, or a heuristic that it can't turn round.
    pub(crate) fn check(&self, puzzle: &Puzzle) -> Result<(), Unsuited> {
        match self.family().name {
            name if puzzle.counts_slides() && *self != Self::Auto => Err(Unsuited::Slides(name)),
            name if self.is_textbook() && puzzle.has_alike_tiles() => Err(Unsuited::Alike(name)),
            name if self.searches_backward()
                && matches!(self.heuristic(), Some(Heuristic::Own(_))) =>
            {
                Err(Unsuited::OneWay(name))
            }
            _ => Ok(()),
        }
    }

    /// Whether its seed decides any of its moves.
    pub(crate) fn is_random(&self) -> bool {
        matches!(self, Self::Annealing(..)) || matches!(self, Self::Hill(_, it) if it.restarts > 0)
    }

    /// Whether it also searches from the goal, and so takes its heuristic toward the start too.
    pub(crate) fn searches_backward(&self) -> bool {
        matches!(self.family().order, PopOrder::BothEnds(_))
    }

    /// Whether it finds a problem's least cost, when it tests the goal as it is popped.
    pub(super) fn is_optimal_on(&self, problem: &Problem) -> bool {
        let is_admissible = |h: &Heuristic| {
            h.is_admissible(&problem.puzzle)
                && (!self.searches_backward() || h.is_admissible(&problem.reversed().puzzle))
        };
        match self.family().promise {
            Promise::Nothing => false,
            Promise::FewestMoves => problem.puzzle.uniform_cost().is_some(),
            Promise::LeastCost => self.heuristic().is_none_or(is_admissible),
        }
    }
}
