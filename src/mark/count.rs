//! Judging a count: is there a correct program that would print it?

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::conventions::ConventionSearch;
use super::full_search::FullSearch;
use super::meaning::Meaning;
use super::range::{Expansions, RangeCount, RangeError};
use crate::job::{Clock, Task};
use crate::notation::{grouped, list};
use crate::search::{Convention, Conventions, Counter, Parent};

/// The judging of one count, a slice at a time: first by its range, then by the conventions.
pub(crate) struct CountCheck {
    count: u64,
    /// The value of `duplicates` that the method has by default.
    usual_duplicates: &'static str,
    /// If the board is unsolvable, this decides at once.
    full_search: Option<FullSearch>,
    range_count: Option<RangeCount>,
    range: Option<Result<Expansions, RangeError>>,
    search: ConventionSearch,
}

/// What has been found so far, in words.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Matches {
    pub done: bool,
    pub summary: String,
    /// The simplest explanations, each with conventions that bear it out.
    pub explanations: Vec<(String, Conventions)>,
}

impl CountCheck {
    /// Sets out to judge `count`, within the task's limits.
    pub fn new(task: &Task, count: u64) -> Self {
        Self {
            count,
            usual_duplicates: if task.policy().deepens() { "none" } else { "all" },
            full_search: FullSearch::of(task),
            range_count: RangeCount::new(task, task.memory()),
            range: None,
            search: ConventionSearch::new(task, count),
        }
    }

    /// Whether it has nothing left to try.
    pub fn is_done(&self) -> bool {
        self.full_search.is_some() || self.search.is_done()
    }

    /// Works for about `seconds`.
    pub fn work(&mut self, seconds: f64, clock: Clock) {
        if let Some(range_count) = &mut self.range_count {
            self.range = range_count.work(seconds, clock);
            self.range_count.take_if(|_| self.range.is_some());
        } else if !self.is_done() {
            self.search.work(seconds, clock);
        }
    }

    /// What correct programs report, or why that is not known, once it is settled.
    pub fn range(&self) -> Option<String> {
        let words = |range: Result<_, RangeError>| {
            range.map_or_else(|why| why.to_string(), Expansions::sentence)
        };
        self.full_search.map(FullSearch::sentence).or(self.range.map(words))
    }

    /// Whether it has found that a correct program can give the count.
    pub fn is_right(&self) -> bool {
        !self.search.hits.is_empty() || !self.reasoned().is_empty()
    }

    /// What it has found so far.
    pub fn matches(&self) -> Matches {
        let count = grouped(self.count);
        let words = |(meaning, parent): (Meaning, Option<Parent>)| match parent {
            Some(Parent::Keep) => format!("{} with parent=keep", meaning.words()),
            _ => meaning.words().trim_end_matches(',').to_owned(),
        };
        let meanings = list(self.reasoned().into_iter().map(words), "or");
        let by_ties = format!("{count} is right: some order of ties gives it as {meanings}.");
        let summary = match (self.full_search, meanings.is_empty()) {
            (Some(_), true) => format!("A full search does not give {count}."),
            (Some(_), false) => format!("{count} is right: a full search gives it as {meanings}."),
            (None, true) => self.search.summary(),
            (None, false) if self.is_done() && self.search.hits.is_empty() => by_ties,
            (None, false) => format!("{by_ties} {}", self.search.summary()),
        };
        Matches { done: self.is_done(), summary, explanations: self.search.explanations() }
    }

    /// A record for each run that gave the count. If it is right for a reason that no run bears out,
    /// records of that come first, with null for the conventions that it leaves open.
    pub fn records(&self) -> Vec<Value> {
        let ran = |&(conventions, meaning): &(Conventions, Meaning)| {
            self.record(meaning, |convention| {
                let default = match convention {
                    Convention::Duplicates => self.usual_duplicates,
                    _ => convention.choices()[0],
                };
                Some(conventions.changed(convention).unwrap_or(default.to_owned()))
            })
        };
        let reasoned = |(meaning, parent): (Meaning, Option<Parent>)| {
            self.record(meaning, |convention| {
                let choice = match convention {
                    Convention::Order | Convention::Ties => None,
                    Convention::Parent => parent.map(|parent| parent as usize),
                    Convention::GoalTest | Convention::Duplicates => Some(0),
                };
                choice.map(|choice| convention.choices()[choice].to_owned())
            })
        };
        let (hits, mut others) = (&self.search.hits, self.reasoned());
        if others.iter().any(|(meaning, _)| hits.iter().any(|hit| hit.1 == *meaning)) {
            others.clear();
        }
        others.into_iter().map(reasoned).chain(hits.iter().map(ran)).collect()
    }

    /// One way to give the count, with a field for the `value` of each convention.
    fn record(&self, meaning: Meaning, value: impl Fn(Convention) -> Option<String>) -> Value {
        let mut record = json!({ "counter": meaning.name(), "count": self.count });
        for convention in Convention::ALL {
            record[convention.key().replace('-', "_")] = value(convention).into();
        }
        record
    }

    /// The ways in which the count is right that need no run to show them.
    fn reasoned(&self) -> Vec<(Meaning, Option<Parent>)> {
        let Some(Ok(Expansions { least, most, .. })) = self.range else {
            return self.full_search.map(|search| search.giving(self.count)).unwrap_or_default();
        };
        let ranges = [(Counter::Expanded, least..=most), (Counter::Popped, least + 1..=most + 1)];
        let holding = ranges.into_iter().filter(|(_, range)| range.contains(&self.count));
        holding.map(|(counter, _)| (Meaning::Plain(counter), None)).collect()
    }
}
