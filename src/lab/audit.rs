//! A heuristic's audit, as values, as a record and in words.

use std::fmt;

use serde_json::{Value, json};

use super::workbench::plain;
use super::{Lab, LabError};
use crate::audit::{AuditResult, AuditRun, CostlierStart, Study, Subject, Tools};
use crate::heuristic::{Estimate, Heuristic};
use crate::puzzle::{Board, Puzzle};
use crate::report::grid;

/// What an audit found. It displays as the text of `slidelab audit`, and serialises as its JSON,
/// which has every figure.
#[derive(Clone, Debug, PartialEq)]
pub struct Audit {
    /// That of the heuristic, or of the file of its values.
    pub(crate) name: String,
    pub(crate) puzzle: Puzzle,
    pub(crate) result: AuditResult,
}

impl Audit {
    /// Whether it never overestimates. `None` if no state failed, but there were too many to check all.
    pub fn is_admissible(&self) -> Option<bool> {
        self.result.verdicts()[0].holds
    }

    /// Whether it is 0 at the goal, and never falls by more than a move costs. `None` likewise.
    pub fn is_consistent(&self) -> Option<bool> {
        self.result.verdicts()[1].holds
    }

    /// Of the boards on which it overestimates, the one nearest the goal.
    pub fn counterexample(&self) -> Option<&Board> {
        self.result.overestimate.as_ref().map(|found| &found.board)
    }

    /// Its mean value over the mean true cost, where that is known.
    pub fn strength(&self) -> f64 {
        self.result.strength()
    }
}

impl Lab {
    /// Holds a heuristic against the true cost of every state, or above 10 cells against those near the
    /// goal and a sample drawn from `seed`. It is also compared with some `rivals`, or if there are none
    /// with misplaced tiles, Manhattan distance and linear conflict.
    ///
    /// ```
    /// use slidelab::{CostModel, Goal, Heuristic, Lab, Puzzle};
    ///
    /// // This counts the blank as a tile.
    /// let misplaced = Heuristic::from_fn("misplaced", |tiles| {
    ///     tiles.iter().zip([1, 2, 3, 4, 5, 0]).filter(|&(&tile, home)| tile != home).count() as f64
    /// });
    /// let puzzle = Puzzle::new("3x2".parse()?, &Goal::Last, &CostModel::Unit)?;
    /// let audit = Lab::new().audit(&puzzle, &misplaced, &[], 1)?;
    /// assert_eq!(audit.is_admissible(), Some(false));
    /// assert!(audit.to_string().contains("h is 2, but the true cost is 1."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn audit(
        &self,
        puzzle: &Puzzle,
        heuristic: &Heuristic,
        rivals: &[Heuristic],
        seed: u64,
    ) -> Result<Audit, LabError> {
        let mut subject = Subject::new(plain(puzzle)?, heuristic.clone(), rivals.to_vec(), seed);
        subject.check()?;
        if let Heuristic::Own(own) = &mut subject.heuristic {
            *own = own.remembering();
        }
        let (name, puzzle) = (heuristic.to_string(), subject.puzzle.clone());
        Ok(Audit { name, puzzle, result: self.study::<AuditRun>(subject)? })
    }

    /// Runs any study to its end.
    pub(crate) fn study<S: Study>(&self, question: S::Question) -> Result<S::Found, LabError> {
        let (mut study, mut tools, pace) = (S::new(question), Tools::of(&self.solver), self.pace());
        while !study.step(&mut tools).map_err(|why| LabError::Fault(why.to_string()))? {
            pace.tell(|| study.activity())?;
        }
        Ok(study.found().expect("a complete study has found something"))
    }
}

impl serde::Serialize for Audit {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        record(self).serialize(serializer)
    }
}

/// The fields of the JSON line. Programs rely on these names.
fn record(Audit { name, puzzle, result }: &Audit) -> Value {
    let [admissible, consistent] = result.verdicts().map(|verdict| verdict.holds);
    let counterexample = result.overestimate.as_ref().map(|found| {
        json!({"board": found.board, "estimate": found.estimate.field(),
            "true_cost": found.is_least.then_some(found.cost), "solution_cost": found.cost})
    });
    let inconsistency = result.inconsistency.as_ref().map(|found| {
        let fall = found.fall.as_ref();
        json!({"board": found.board, "estimate": found.estimate.field(),
            "next_board": fall.map(|fall| &fall.board),
            "next_estimate": fall.map(|fall| fall.estimate.field()),
            "move_cost": fall.map(|fall| fall.cost)})
    });
    let (misleads, costlier) = match &result.costlier_start {
        CostlierStart::Found { board, cost, true_cost } => {
            (Some(true), json!({"board": board, "cost": cost, "true_cost": true_cost}))
        }
        CostlierStart::Impossible => (Some(false), Value::Null),
        _ => (admissible.filter(|&is| is).map(|_| false), Value::Null),
    };
    let mean = |mean: f64| (result.priced > 0).then_some(mean);
    let against = result.rivals.iter().map(|rival| {
        json!({"heuristic": rival.heuristic, "higher": rival.higher, "lower": rival.lower,
            "mean_estimate": mean(rival.mean_estimate)})
    });
    let mut record = json!({
        "heuristic": name, "size": puzzle.size(),
        "goal": puzzle.goal(), "cost_model": puzzle.cost_model(),
        "states": result.states, "exhaustive": result.exhaustive,
        "admissible": admissible, "consistent": consistent,
        "overestimates": result.overestimates, "counterexample": counterexample,
        "inconsistencies": result.inconsistencies, "inconsistency": inconsistency,
        "misleads_astar": misleads, "costlier_start": costlier,
        "mean_estimate": mean(result.mean_estimate), "mean_true_cost": mean(result.mean_true_cost),
        "strength": result.strength(), "against": against.collect::<Vec<_>>(),
    });
    if let Some(table) = &result.table {
        record["priced"] = result.priced.into();
        record["pairs"] = table.pairs.into();
        record["goal_estimate"] = table.at_goal.map(Estimate::field).into();
        record["equals"] = json!(table.equals);
        record["unfilled"] = table.unfilled.into();
        record["unsolvable"] = table.unsolvable.into();
    }
    record
}

impl fmt::Display for Audit {
    /// The audit in words, with a board for each fault.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, puzzle, result } = self;
        let (goal, cost) = (puzzle.goal(), puzzle.cost_model());
        writeln!(out, "Heuristic: {name}\nGoal: {goal}\nCost: {cost}")?;
        writeln!(out, "{}", result.scope())?;
        result.remarks().iter().try_for_each(|remark| writeln!(out, "{remark}"))?;
        let example = |out: &mut fmt::Formatter, board: &Board, account: String| {
            writeln!(out, "\n{}\n\n{board}: {account}", grid(board))
        };
        let examples = [
            result.overestimate.as_ref().map(|found| (&found.board, found.account())),
            result.inconsistency.as_ref().map(|found| (&found.board, found.account())),
        ];
        for (verdict, nearest) in result.verdicts().into_iter().zip(examples) {
            let lead = if nearest.is_some() { " Of those, the nearest the goal:" } else { "" };
            writeln!(out, "\n{}. {}{lead}", verdict.headline, verdict.reason)?;
            nearest.map_or(Ok(()), |(board, account)| example(out, board, account))?;
        }
        if let Some(account) = result.costlier_start.account() {
            if let CostlierStart::Found { board, .. } = &result.costlier_start {
                writeln!(out, "\nIt misleads A*:")?;
                example(out, board, account)?;
            } else {
                writeln!(out, "\n{account}")?;
            }
        }
        match result.strength() {
            strength if strength.is_finite() => {
                writeln!(out, "\nStrength: {strength:.3}. {}", result.means())?
            }
            _ => writeln!(out, "\nStrength: unknown, as no true cost above 0 is known.")?,
        }
        for rival in &result.rivals {
            let (relation, counts) = result.dominance(rival);
            writeln!(out, "It {relation} {}: {counts}.", rival.heuristic)?;
        }
        Ok(())
    }
}
