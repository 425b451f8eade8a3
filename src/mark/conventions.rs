//! The search for the conventions under which a method gives a certain count.

use super::meaning::Meaning;
use crate::job::{Clock, Run, Solver, Status, Task};
use crate::notation::{counted, grouped, list};
use crate::puzzle::{Move, letters};
use crate::search::{Convention, Conventions, Counters, Duplicates, Family, PopOrder, Rank};

/// Tries every combination of conventions that can matter to a method, a slice at a time.
pub(super) struct ConventionSearch {
    solver: Solver,
    task: Task,
    count: u64,
    combinations: Vec<Conventions>,
    tried: usize,
    /// The runs that a limit of the task's own ended early.
    unfinished: usize,
    run: Option<Run>,
    seconds_left: f64,
    /// Each combination under which a counter ends at the count.
    pub hits: Vec<(Conventions, Meaning)>,
}

impl ConventionSearch {
    /// The expansions of a run that is always worth finishing.
    const SHORT_RUN: u64 = 1000;

    /// Sets out to explain `count`. The task's time limit is for all the runs together.
    pub fn new(task: &Task, count: u64) -> Self {
        let mut combinations =
            vec![Conventions { seed: task.conventions.seed, ..Conventions::default() }];
        for convention in Convention::ALL.into_iter().cycle().skip(1).take(Convention::ALL.len()) {
            let plain = combinations.clone();
            for choice in alternatives(task.method.family(), convention) {
                combinations.extend(plain.iter().filter_map(|&(mut conventions)| {
                    conventions.set(convention.key(), choice).ok().map(|()| conventions)
                }));
            }
        }
        // On a long path that check is so slow that it could use up the others' time.
        combinations.sort_by_key(|conventions| conventions.duplicates == Some(Duplicates::Path));
        let (solver, seconds_left, task) = (Solver::new(), task.time_limit(), task.clone());
        let (tried, unfinished, hits) = (0, 0, Vec::new());
        Self { solver, task, count, combinations, tried, unfinished, run: None, seconds_left, hits }
    }

    /// Whether it has tried everything, or run out of time.
    pub fn is_done(&self) -> bool {
        self.tried == self.combinations.len() || self.seconds_left <= 0.0
    }

    /// Works for about `seconds`.
    pub fn work(&mut self, seconds: f64, clock: Clock) {
        const FUEL: u64 = 128;
        let began = clock();
        while !self.is_done() && clock() - began < seconds {
            self.task.conventions = self.combinations[self.tried];
            let run = self.run.get_or_insert_with(|| self.solver.start(&self.task));
            let (status, counters) = (run.advance(FUEL), run.outcome().counters);
            match status {
                Status::Running if self.may_hit(&counters) => continue,
                Status::Running => {}
                Status::Solved | Status::Cutoff | Status::Stuck => {
                    let meanings = Meaning::giving(self.count, counters);
                    self.hits.extend(meanings.map(|meaning| (self.task.conventions, meaning)));
                }
                _ => self.unfinished += 1,
            }
            (self.run, self.tried) = (None, self.tried + 1);
        }
        self.seconds_left -= clock() - began;
    }

    /// Whether a run that has got this far may yet end with a counter at the count.
    fn may_hit(&self, counters: &Counters) -> bool {
        let (policy, work) = (self.task.policy(), counters.expanded.min(counters.generated));
        // The work that is worth doing while only the frontier is still short of the count.
        let patience = if policy.has_closed_list() {
            u64::MAX
        } else if !policy.deepens() {
            // It may never end, but a tree's frontier grows about as fast as its work.
            self.count.saturating_mul(5).max(Self::SHORT_RUN)
        } else if self.tried == 0 && self.count <= Self::SHORT_RUN {
            // A path stays short however long its search takes, and conventions hardly change it.
            u64::MAX
        } else {
            Self::SHORT_RUN
        };
        work <= self.count || counters.max_frontier <= self.count && work <= patience
    }

    /// What it has found so far, in words.
    pub fn summary(&self) -> String {
        let (count, all) = (grouped(self.count), self.combinations.len() as u64);
        let hits = self.hits.chunk_by(|a, b| a.0 == b.0).count() as u64;
        let [some, all] = [self.tried as u64, all].map(grouped);
        let when = if self.is_done() { "within the time limit" } else { "so far" };
        let tried = match self.tried == self.combinations.len() {
            true => format!("all {all} combinations of conventions"),
            false => format!("the {some} of {all} combinations tried {when}"),
        };
        let mut summary = match hits {
            0 => format!("Of {tried}, none gives exactly {count}."),
            1 => format!("Of {tried}, one gives exactly {count}."),
            _ => format!("Of {tried}, {} give exactly {count}. The simplest:", grouped(hits)),
        };
        if self.unfinished > 0 {
            let runs = counted(self.unfinished, "run");
            summary = format!("{runs} ended with no solution. {summary}");
        }
        summary
    }

    /// The hits that need each of their changes, fewest changes first. Those that differ only in
    /// their order make one.
    pub fn explanations(&self) -> Vec<(String, Conventions)> {
        let unordered = |conventions| Conventions { order: Move::ALL, ..conventions };
        let mut simplest: Vec<(Conventions, Meaning, Vec<String>)> = Vec::new();
        for size in 0..=Convention::ALL.len() {
            for &(conventions, meaning) in
                self.hits.iter().filter(|hit| hit.0.changes().len() == size)
            {
                let (changes, order) = (conventions.changes(), letters(&conventions.order));
                let rival = simplest.iter_mut().find(|(other, other_meaning, orders)| {
                    let is_sibling = unordered(*other) == unordered(conventions);
                    *other_meaning == meaning
                        && (is_sibling || other.order == Move::ALL || orders.contains(&order))
                        && unordered(*other).changes().iter().all(|change| changes.contains(change))
                });
                match rival {
                    Some((other, _, orders)) if unordered(*other) == unordered(conventions) => {
                        orders.push(order)
                    }
                    Some(_) => {}
                    None => simplest.push((conventions, meaning, vec![order])),
                }
            }
        }
        let explain = |(conventions, meaning, orders): (Conventions, Meaning, Vec<String>)| {
            let changes = unordered(conventions).changes().into_iter();
            let mut parts: Vec<String> =
                changes.map(|(key, value)| format!("{key}={value}")).collect();
            if conventions.order != Move::ALL {
                parts.push(format!("order={}", list(orders, "or")));
            }
            let under =
                if parts.is_empty() { "the default conventions" } else { &parts.join(", ") };
            (format!("{} is {} with {under}", meaning.words(), grouped(self.count)), conventions)
        };
        simplest.into_iter().map(explain).collect()
    }
}

/// The values of a convention, other than its default, that can change a method's counters.
fn alternatives(family: &Family, convention: Convention) -> &'static [&'static str] {
    match (convention, family.order) {
        _ if !family.heeds.contains(&convention) => &[],
        // Their h breaks no tie, so `low-h` is `oldest`.
        (Convention::Ties, PopOrder::Least(Rank::G | Rank::H) | PopOrder::BothEnds(Rank::G)) => {
            &["newest"]
        }
        (Convention::Duplicates, PopOrder::Deepening(_)) => &["path"],
        _ => &convention.choices()[1..],
    }
}
