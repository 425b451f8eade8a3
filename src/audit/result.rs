//! What an audit found, as numbers and as sentences.

use serde::{Deserialize, Serialize};

use super::Plot;
use crate::heuristic::{Estimate, Heuristic};
use crate::notation::{counted, grouped, list};
use crate::puzzle::Board;

/// The result of an audit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct AuditResult {
    /// The states checked, and whether they are all that can reach the goal.
    pub states: u64,
    pub exhaustive: bool,
    /// Every state up to this true cost was checked. There are `near` of them.
    pub radius: u64,
    pub near: u64,
    /// The states whose true cost is known, and the means over those.
    pub priced: u64,
    pub mean_estimate: f64,
    pub mean_true_cost: f64,
    /// Whether it is admissible, and consistent, by an argument that needs no states.
    pub is_argued: [bool; 2],
    /// The states that fail each property, and the one of them nearest the goal.
    pub overestimates: u64,
    pub overestimate: Option<Overestimate>,
    pub inconsistencies: u64,
    pub inconsistency: Option<Inconsistency>,
    pub costlier_start: CostlierStart,
    pub rivals: Vec<Rival>,
    pub plot: Plot,
    /// Only for a heuristic that was given as a table of values.
    pub table: Option<TableFindings>,
}

/// What there is to say of a table of values, beyond what there is of a formula.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TableFindings {
    /// The pairs of its boards that are one move apart.
    pub pairs: u64,
    pub at_goal: Option<Estimate>,
    /// The named heuristics that have every one of its values.
    pub equals: Vec<Heuristic>,
    /// The rows that were left out: those with no value, and those that can't reach the goal.
    pub unfilled: u64,
    pub unsolvable: u64,
}

/// A board whose estimate is above its true cost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Overestimate {
    pub board: Board,
    pub estimate: Estimate,
    /// The cost of a solution, and whether that is proven to be the least.
    pub cost: u64,
    pub is_least: bool,
    /// What in the form of the heuristic lets it overestimate, if that is known.
    pub cause: Option<String>,
}

/// A board at which the estimate falls too fast.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Inconsistency {
    pub board: Board,
    pub estimate: Estimate,
    /// `None` if the board is the goal, and its estimate is not 0.
    pub fall: Option<SteepMove>,
}

/// A move, and where it leads.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SteepMove {
    pub tile: u8,
    pub cost: u8,
    pub board: Board,
    pub estimate: Estimate,
}

/// Whether A* with the heuristic returns a costlier solution from some start.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum CostlierStart {
    /// No overestimate gave a reason to look, or the search is still on.
    #[default]
    Unsought,
    Found {
        board: Board,
        cost: u64,
        true_cost: u64,
    },
    /// It returns the least cost from every start.
    Impossible,
    NotFound {
        tried: u64,
    },
}

/// Another heuristic, on the same states.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rival {
    pub heuristic: Heuristic,
    /// The states on which the audited heuristic is higher than this one, and lower.
    pub higher: u64,
    pub lower: u64,
    /// Over the states whose true cost is known.
    pub mean_estimate: f64,
}

/// Whether the heuristic has one property, and how that is known.
pub(crate) struct PropertyResult {
    /// `None` if no state failed but not all were checked.
    pub holds: Option<bool>,
    pub headline: &'static str,
    pub reason: String,
}

impl AuditResult {
    /// On admissibility, and on consistency.
    pub fn verdicts(&self) -> [PropertyResult; 2] {
        let admissible = ["Admissible", "Not admissible", "Admissibility: no counterexample found"];
        let consistent = ["Consistent", "Not consistent", "Consistency: no counterexample found"];
        let overestimates = ["It never overestimates on", "It overestimates on"];
        let falls =
            ["It is 0 at the goal, and falls by no more than a move's cost from", "It fails on"];
        let mut verdicts = [
            self.verdict(self.overestimates, self.is_argued[0], admissible, overestimates),
            self.verdict(self.inconsistencies, self.is_argued[1], consistent, falls),
        ];
        let Some(table) = &self.table else { return verdicts };
        // A table may lack the true costs, or the neighbours, that a test needs.
        let tested =
            |what: String| format!("No fault shows on {what}, which proves nothing of the rest.");
        let [first, second] = &mut verdicts;
        if first.holds.is_none() {
            first.reason =
                tested(format!("the {} of known true cost", counted(self.priced, "board")));
        }
        if second.holds.is_none() && self.overestimates > 0 {
            let reason = "No two boards of the table show it, but a consistent heuristic never overestimates.";
            *second = PropertyResult {
                holds: Some(false),
                headline: consistent[1],
                reason: reason.to_owned(),
            };
        } else if second.holds.is_none() {
            second.reason =
                tested(format!("the table's {} of neighbours", counted(table.pairs, "pair")));
        }
        verdicts
    }

    /// For a table of values: its value at the goal, the heuristics that it equals, and the rows
    /// that were left out.
    pub fn remarks(&self) -> Vec<String> {
        let Some(table) = &self.table else { return Vec::new() };
        let scope = if self.exhaustive { "On every state" } else { "On these boards" };
        let mut remarks = vec![match &table.equals[..] {
            [] => "It equals none of the named heuristics.".to_owned(),
            [only] => format!("{scope} it equals {only}. {}", only.explanation()),
            several => {
                format!("{scope} it equals {}: they can't tell which.", list(several, "and"))
            }
        }];
        remarks.push(match table.at_goal {
            Some(h) => format!("At the goal, h is {h}."),
            None => "The table lacks the goal, where h must be 0.".to_owned(),
        });
        let left_out =
            [(table.unfilled, "with no value"), (table.unsolvable, "that can't reach the goal")];
        for (count, why) in left_out.into_iter().filter(|(count, _)| *count > 0) {
            remarks.push(format!("Left out: {} {why}.", counted(count, "board")));
        }
        remarks
    }

    /// Decides one property from the evidence, and tells it with the headline and words that fit.
    fn verdict(
        &self,
        failures: u64,
        is_argued: bool,
        [yes, no, unknown]: [&'static str; 3],
        [passes, fails]: [&str; 2],
    ) -> PropertyResult {
        let (states, failed) = (grouped(self.states), grouped(failures));
        let rest = match is_argued {
            true => "and the way that it is defined rules one out",
            false => "which proves nothing of the rest",
        };
        let reason = match (failures, self.exhaustive) {
            (0, true) => format!("{passes} any of the {states} states."),
            (0, false) => format!("No fault shows on the {states} states checked, {rest}."),
            (_, true) => format!("{fails} {failed} of the {states} states."),
            (_, false) => format!("{fails} at least {failed} of the {states} states checked."),
        };
        let holds = (failures > 0 || self.exhaustive).then_some(failures == 0);
        let headline = holds.map_or(unknown, |holds| if holds { yes } else { no });
        PropertyResult { holds, headline, reason }
    }

    /// Which states were checked.
    pub fn scope(&self) -> String {
        if self.exhaustive {
            let all = grouped(self.states);
            return format!(
                "Every reachable state was checked against its true cost: {all} in all."
            );
        }
        if let Some(table) = &self.table {
            return format!(
                "The table is only a sample, so it can refute the heuristic but not pass it. It has \
                 {}, {} of known true cost, and {} of neighbours.",
                counted(self.states, "board"),
                grouped(self.priced),
                counted(table.pairs, "pair"),
            );
        }
        format!(
            "There are too many states to check all. These are the {} within cost {} of the goal, \
             and a seeded sample of {}, of which {} were solved for their true cost.",
            grouped(self.near),
            grouped(self.radius),
            grouped(self.states - self.near),
            grouped(self.priced - self.near),
        )
    }

    /// Mean h over mean true cost. It is not finite if no true cost above 0 is known.
    pub fn strength(&self) -> f64 {
        self.mean_estimate / self.mean_true_cost
    }

    /// The two means.
    pub fn means(&self) -> String {
        let scope = if self.exhaustive { "" } else { ", where that is known" };
        let (h, cost) = (self.mean_estimate, self.mean_true_cost);
        format!("Mean h is {h:.3} against a mean true cost of {cost:.3}{scope}.")
    }

    /// How the audited heuristic stands to a rival: a word or two, and the counts behind them.
    pub fn dominance(&self, rival: &Rival) -> (&'static str, String) {
        let relation = match (rival.higher, rival.lower) {
            (0, 0) => "equals",
            (_, 0) => "dominates",
            (0, _) => "is dominated by",
            _ => "neither dominates nor is dominated by",
        };
        let (higher, lower) = (counted(rival.higher, "state"), grouped(rival.lower));
        let scope = if self.exhaustive { "" } else { " of those checked" };
        (relation, format!("higher on {higher} and lower on {lower}{scope}"))
    }
}

impl Overestimate {
    /// What is wrong at the board.
    pub fn account(&self) -> String {
        let bound = if self.is_least { "" } else { "at most " };
        let (h, cost) = (self.estimate, grouped(self.cost));
        let cause = self.cause.as_ref().map(|cause| format!(" {cause}")).unwrap_or_default();
        format!("h is {h}, but the true cost is {bound}{cost}.{cause}")
    }
}

impl Inconsistency {
    /// What is wrong at the board.
    pub fn account(&self) -> String {
        match &self.fall {
            None => format!("h is {} at the goal, where it must be 0.", self.estimate),
            Some(SteepMove { tile, cost, estimate, .. }) => format!(
                "Moving tile {tile} costs {cost}, but h falls from {} to {estimate}.",
                self.estimate
            ),
        }
    }
}

impl CostlierStart {
    /// What A* does, if that has been looked into.
    pub fn account(&self) -> Option<String> {
        Some(match self {
            Self::Unsought => return None,
            Self::Found { cost, true_cost, .. } => format!(
                "From this start A* returns a solution of cost {}, but the least is {}.",
                grouped(*cost),
                grouped(*true_cost)
            ),
            Self::Impossible => "Even so, with the default conventions A* returns the least cost \
                                 from every start."
                .to_owned(),
            Self::NotFound { tried } => format!(
                "A* returned no costlier solution from the {} tried, but may from another.",
                counted(*tried, "start")
            ),
        })
    }
}
