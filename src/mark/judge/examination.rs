//! The checks of one answer, in order.

use std::collections::BTreeSet;

use super::case::Case;
use super::log::Log;
use super::route::Route;
use super::station::Station;
use super::steps::StepCheck;
use super::walk::Walk;
use super::{causes, counts, giving_up, oddities, totals};
use crate::mark::answer::{Label, Sequence, SolvabilityClaim, adjacent};
use crate::mark::bugs::{Evidence, Flaw};
use crate::mark::verdict::{Fault, Finding, Mark};
use crate::notation::{counted, grouped};
use crate::puzzle::{Goal, Solvability};

/// A path of more boards than this is no near miss, and its cause is not sought. Nor is that of
/// one that repeats a board, which none of the catalogue's searches gives.
const LONGEST_DIAGNOSED: usize = 400;

/// What the checks have found.
pub(in crate::mark) struct Examination<'a> {
    pub case: Case<'a>,
    pub findings: Vec<Finding>,
    pub remarks: Vec<String>,
    /// The solution that was printed.
    walk: Option<Walk>,
    logs: Vec<Log>,
    /// The flaws that show outright, and need no search to be found.
    flaws: Vec<Flaw>,
    /// Those that the printed values of h rule out.
    cleared: Vec<Flaw>,
    /// How many of its costs are right.
    pub agreements: usize,
}

impl<'a> Examination<'a> {
    /// Examines a case. Boards that follow move by move are a path, unless they are called pops and do
    /// better as those.
    pub fn of(case: Case<'a>) -> Self {
        let is_either = case.answer.sequences.iter().any(|it| it.is_called_log() && it.is_walk());
        let mut as_path = Self::under(case.clone(), false);
        if !is_either || as_path.findings.is_empty() {
            return as_path;
        }
        let as_log = Self::under(case, true);
        if !as_log.has_fault() && as_log.findings.len() < as_path.findings.len() {
            return as_log;
        }
        if as_path.count(Fault::NotOptimal) > 0 {
            let wrong_pops =
                as_log.findings.into_iter().filter(|it| it.fault == Some(Fault::WrongPop));
            as_path.findings.splice(..0, wrong_pops);
            as_path.logs = as_log.logs;
        }
        as_path
    }

    /// A case's solution, and what is false in the numbers printed with it. This needs no search.
    pub fn of_solution(case: &Case) -> Option<(Walk, Vec<Finding>)> {
        let Route { walk, views, .. } = Route::of(case, false);
        let walk = walk?;
        let mut findings =
            StepCheck::of(case, &views, Some(walk.cost(case.task.puzzle()))).findings;
        findings.extend(totals::against_walk(case, &walk));
        findings.retain(|it| it.fault.is_some() && walk.trouble.is_none());
        Some((walk, findings))
    }

    /// Examines it under one of those readings.
    fn under(case: Case<'a>, prefers_logs: bool) -> Self {
        let Route { walk, logs, views, findings, wraps } = Route::of(&case, prefers_logs);
        let (flaws, remarks, cleared) =
            (Vec::from_iter(wraps.then_some(Flaw::RowWraps)), Vec::new(), Vec::new());
        let mut found = Self { case, findings, remarks, walk, logs, flaws, cleared, agreements: 0 };
        if found.findings.is_empty()
            && found.is_solvable()
            && let Some(ending) = giving_up::judge(&found.case, found.walk.as_ref())
        {
            // What it walked is no solution, so no total or count is held against one.
            found.walk = None;
            found.check_steps(&views);
            match ending {
                Ok(reason) => found.remarks.push(reason),
                Err(fault) => found.findings.push(fault),
            }
            return found;
        }
        found.check_solvability();
        if found.findings.is_empty() {
            found.check_end();
        }
        // After a broken step, every number would be wrong for that one reason.
        if found.findings.is_empty() && found.is_solvable() {
            found.check_steps(&views);
            found.check_totals();
        }
        if found.findings.is_empty() && found.is_solvable() {
            found.findings.extend(counts::impossible(&found.case));
        }
        if !found.has_fault() {
            found.findings.splice(..0, oddities::first(&found.case, found.walk.as_ref()));
        }
        found
    }

    /// Whether its start can reach the goal.
    fn is_solvable(&self) -> bool {
        self.case.task.solvability().is_solvable()
    }

    /// Checks what it says of whether there is a solution.
    fn check_solvability(&mut self) {
        let (start, puzzle) = (self.case.task.start(), self.case.task.puzzle());
        let check = Solvability::of(start, puzzle);
        let has_totals = self
            .case
            .claims(&totals::TOTALS)
            .iter()
            .any(|it| it.value > 0.0 && it.value.is_finite());
        let wrong = |words: &str| {
            Finding::of(Fault::WrongSolvability, format!("{words} {}", check.conclusion()))
        };
        let finding = match (self.case.answer.solvability, check.is_solvable()) {
            (_, true) if self.walk.is_some() => return,
            (Some(SolvabilityClaim::Unsolvable), true) => wrong("The board is called unsolvable."),
            (Some(SolvabilityClaim::NoneFound), true) => {
                let words = "No solution was found, though there is one. Raise any limit of the search, or print \"unsolvable\" if that is meant.";
                return self.findings.push(Finding::doubt(words));
            }
            (_, true) => return,
            (Some(SolvabilityClaim::Unsolvable | SolvabilityClaim::NoneFound), false) => {
                return self.remarks.push("The board can't reach the goal.".to_owned());
            }
            (_, false) if self.walk.is_some() => return,
            (Some(SolvabilityClaim::Solvable), false) => wrong("The board is called solvable."),
            (None, false) if has_totals => wrong("A solution is claimed."),
            (None, false) => Finding::doubt(
                "The board is unsolvable, and the text doesn't say so. Print \"unsolvable\".",
            ),
        };
        let reachable = check.reachable_goals();
        let would_differ =
            Goal::NAMED.iter().any(|goal| reachable.contains(goal) != check.is_solvable());
        self.flaws.extend((would_differ && finding.fault.is_some()).then_some(Flaw::OtherGoal));
        self.findings.push(finding.showing("the start", start, None));
    }

    /// Checks that it has something to mark, and that a solution ends at the goal.
    fn check_end(&mut self) {
        let (goal, answer) = (self.case.task.puzzle().goal(), self.case.answer);
        let Some(walk) = &self.walk else {
            let has_claim = answer.solvability.is_some()
                || answer.figures.iter().any(|it| !it.label.is_of_a_node());
            let mut ends =
                self.logs.iter().filter_map(|log| log.pops.last().filter(|_| !log.prints_goal));
            if let Some(end) = ends.rfind(|it| Goal::name_of(it).is_some()) {
                self.flaws.push(Flaw::OtherGoal);
                let words = format!("The search stops at {end}, which is not the goal.");
                self.findings
                    .push(Finding::of(Fault::NotSolved, words).showing("the end", end, None));
            } else if let Some(omen) = answer.ill_omen {
                self.findings
                    .push(Finding::doubt(format!("{omen} No solution was found in the text.")));
            } else if !has_claim && self.logs.is_empty() && self.case.task.start() != goal {
                let words = "No solution was found in the text. Print its moves, such as \"left, up\", or its boards.";
                self.findings.push(Finding::doubt(words));
            }
            return;
        };
        if walk.end != *goal {
            let is_other =
                Goal::name_of(&walk.end).is_some() || answer.goal.as_ref() == Some(&walk.end);
            self.flaws.extend(is_other.then_some(Flaw::OtherGoal));
            let words = format!(
                "After {} it is at {}, which is not the goal.",
                counted(walk.steps.len(), "move"),
                walk.end
            );
            let mut finding = Finding::of(Fault::NotSolved, words)
                .showing("the end", &walk.end, None)
                .showing("the goal", goal, None);
            if !is_other && answer.sequences.iter().any(Sequence::is_called_log) {
                finding.soften("If this log was cut short, paste it all.");
            } else if answer.lists.is_empty() && adjacent(&walk.end, goal) {
                finding.soften("If only the goal was left out, print it too.");
            }
            self.findings.push(finding);
        }
    }

    /// The solution that was printed, or else the one that a log shows.
    fn solution(&self) -> Option<&Walk> {
        self.walk.as_ref().or(self.logs.iter().find_map(|log| log.solution.as_ref()))
    }

    /// Checks the numbers at its steps, and then the order of its pops.
    fn check_steps(&mut self, views: &[Vec<Station>]) {
        let cost = self.solution().map(|walk| walk.cost(self.case.task.puzzle()));
        let StepCheck { approach, findings, flaws, cleared, agreements, .. } =
            StepCheck::of(&self.case, views, cost);
        (self.case.approach, self.cleared, self.agreements) = (approach, cleared, agreements);
        self.flaws.extend(flaws);
        self.findings.extend(findings);
        if self.count(Fault::WrongEstimate) == 0 {
            self.findings.extend(self.logs.iter().find_map(|log| log.wrong_pop(&self.case)));
        }
    }

    /// Checks its cost and its length.
    fn check_totals(&mut self) {
        let case = &self.case;
        let mut findings = self
            .walk
            .as_ref()
            .map_or_else(|| totals::against_optimum(case), |it| totals::against_walk(case, it));
        let costs = case.claims(&[Label::Cost]);
        let length = || {
            self.walk
                .as_ref()
                .map_or_else(|| case.shortest().cost, |it| Some(it.steps.len() as u64))
        };
        let is_false = findings.iter().any(|it| it.fault == Some(Fault::WrongTotal));
        let counts_moves = is_false
            && !case.task.puzzle().counts_moves()
            && costs.iter().any(|it| Some(it.value as u64) == length());
        self.agreements += if findings.is_empty() { costs.len() } else { 0 };
        if !findings.iter().any(|it| it.fault == Some(Fault::NotOptimal)) {
            let mut broken = self.solution().and_then(|walk| totals::against_promise(case, walk));
            if self.walk.is_none() && !self.logs.iter().any(|log| log.prints_goal) {
                broken.iter_mut().for_each(|it| it.soften("That is if the search ended where its log does: print the goal, or the cost."));
            }
            findings.extend(broken);
        }
        findings.extend(self.walk.as_ref().and_then(|walk| giving_up::overrun(case, walk)));
        self.flaws.extend(counts_moves.then_some(Flaw::IgnoresTileCosts));
        self.findings.extend(findings);
    }

    /// How many of its findings are of one fault.
    pub fn count(&self, fault: Fault) -> usize {
        self.findings.iter().filter(|finding| finding.fault == Some(fault)).count()
    }

    /// Whether it has any fault.
    pub fn has_fault(&self) -> bool {
        self.findings.iter().any(|finding| finding.fault.is_some())
    }

    /// Makes doubts of the faults that a correct program could have shown, for a reason.
    pub fn excuse(&mut self, applies: impl Fn(Fault) -> bool, reason: &str) {
        for finding in self.findings.iter_mut().filter(|it| it.fault.is_some_and(&applies)) {
            finding.soften(reason);
        }
    }

    /// What the program did, as far as that can show why it went wrong.
    fn evidence(&self) -> Option<Evidence> {
        let claim = |labels: &[Label]| self.case.claims(labels).first().map(|it| it.value as u64);
        let has = |fault| self.count(fault) > 0;
        let path = self.solution().map(Walk::boards).filter(|boards| {
            boards.len() <= LONGEST_DIAGNOSED
                && (1..boards.len()).all(|it| !boards[..it].contains(&boards[it]))
        });
        match path {
            _ if has(Fault::WrongPop) => Some(Evidence::Pops(self.logs.first()?.pops.clone())),
            _ if has(Fault::WrongSolvability) => self.is_solvable().then_some(Evidence::NoSolution),
            Some(boards) => (has(Fault::NotOptimal) || has(Fault::ImpossibleCount))
                .then_some(Evidence::Path(boards)),
            None if self.solution().is_none()
                && (has(Fault::NotOptimal) || has(Fault::WrongTotal)) =>
            {
                Some(Evidence::Totals {
                    cost: claim(&[Label::Cost]),
                    length: claim(&[Label::Moves, Label::Length]),
                })
            }
            None => None,
        }
    }

    /// The flaws that fit, the likeliest first, and one for each mistake.
    fn causes(&self) -> Vec<Flaw> {
        let mut flaws = self.flaws.clone();
        if let Some(evidence) =
            self.evidence().filter(|it| flaws.is_empty() || *it == Evidence::NoSolution)
        {
            let likely =
                causes::likely(&self.case, &evidence, self.count(Fault::ImpossibleCount) > 0);
            flaws.extend(likely.into_iter().filter(|it| !self.cleared.contains(it)));
        }
        let mut named = BTreeSet::new();
        flaws.retain(|flaw| named.insert(flaw.mistake()));
        flaws
    }

    /// Its mark, with the causes of any faults.
    pub fn into_mark(mut self) -> Mark {
        let flaws = if self.has_fault() { self.causes() } else { Vec::new() };
        let (task, best) = (&self.case.task, self.case.cheapest());
        let walk = self
            .solution()
            .filter(|walk| walk.trouble.is_none() || walk.end == *task.puzzle().goal());
        let (length, cost) =
            walk.map(|walk| (walk.steps.len() as u64, walk.cost(task.puzzle()))).unzip();
        let optimal_cost = best.cost.filter(|_| best.is_optimal());
        if self.findings.is_empty() {
            let praise = match (length.zip(cost).filter(|_| self.walk.is_some()), optimal_cost) {
                (Some((length, cost)), least) => {
                    let excess = least.map_or(String::new(), |least| match cost - least {
                        0 => ", the least there is".to_owned(),
                        excess => format!(", which is {} above the least", grouped(excess)),
                    });
                    format!("Right: {}, cost {}{excess}.", counted(length, "move"), grouped(cost))
                }
                (None, _) => "Right: a correct program can print all of this.".to_owned(),
            };
            self.remarks.insert(0, praise);
        }
        Mark {
            line: self.case.answer.line,
            start: Some(task.start().clone()),
            puzzle: Some(task.puzzle().clone()),
            method: self.case.approach.name(),
            probe: causes::probe(&self.case, &flaws),
            causes: flaws.iter().map(Flaw::mistake).collect(),
            findings: self.findings,
            remarks: self.remarks,
            length,
            cost,
            optimal_cost,
            ..Mark::default()
        }
    }
}
