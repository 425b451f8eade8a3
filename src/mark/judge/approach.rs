//! The method that an answer is held to.

use crate::heuristic::Heuristic;
use crate::mark::answer::MethodName;
use crate::mark::assignment::Assignment;
use crate::puzzle::Puzzle;
use crate::search::{Bound, Family, Method, PopOrder, Promise};

/// What is known of a program's method.
#[derive(Clone, Debug)]
pub(in crate::mark) struct Approach {
    pub family: Option<&'static Family>,
    pub heuristic: Option<Heuristic>,
    /// The values of its parameters, if the method was assigned, or is written in full.
    values: Option<Vec<f64>>,
    /// Whether only the text names the heuristic. Students say "Manhattan" of its weighted form too.
    is_loose: bool,
}

/// The form of a heuristic that charges each tile's cost, if it has one.
pub(super) fn weighted(heuristic: &Heuristic) -> Option<Heuristic> {
    Heuristic::NAMED.into_iter().find(|it| it.to_string() == format!("weighted_{heuristic}"))
}

impl Approach {
    /// That of the text, with anything that it leaves out from the assignment.
    pub fn of(name: &MethodName, assignment: &Assignment) -> Self {
        let label = name.variant.map(|digit| format!("A*{digit}"));
        let labelled =
            assignment.labels.iter().find(|it| Some(&it.0) == label.as_ref()).map(|it| &it.1);
        let agrees = |it: &&Method| {
            name.variant.is_none() && name.family.is_none_or(|name| name == it.family().name)
        };
        let set = labelled.or(assignment.method.as_ref().filter(agrees));
        let given = set.and_then(Method::heuristic);
        let has_heuristic = name.heuristic.is_some() || given.is_some();
        let named = name.family.and_then(|it| Family::named(it, has_heuristic).ok());
        let family = named.or(set.map(Method::family));
        let of_family =
            set.filter(|it| family.is_some_and(|family| std::ptr::eq(family, it.family())));
        let values = name.values.clone().or(of_family.map(Method::values));
        let heuristic = name
            .heuristic
            .as_ref()
            .or(given)
            .filter(|_| family.is_none_or(|it| it.takes_heuristic));
        Self { family, heuristic: heuristic.cloned(), values, is_loose: heuristic != given }
    }

    /// As a method is written, but without a heuristic that is not known.
    pub fn name(&self) -> Option<String> {
        let family = self.family?.name;
        Some(self.heuristic.as_ref().map_or(family.to_owned(), |it| format!("{family}:{it}")))
    }

    /// What it owes. A heuristic that is not known is taken to be admissible, as the exercise is.
    pub fn promise(&self, puzzle: &Puzzle) -> Promise {
        let may_overestimate = self.heuristic.as_ref().is_some_and(|it| !it.is_admissible(puzzle));
        // In words it mostly means two breadth-first searches, which pay no heed to costs.
        let is_vague = self.values.is_none()
            && self.family.is_some_and(|it| matches!(it.order, PopOrder::BothEnds(_)))
            && puzzle.uniform_cost().is_none();
        let family = self.family.filter(|_| !may_overestimate && !is_vague);
        family.map_or(Promise::Nothing, |family| family.promise)
    }

    /// The most moves that its limit lets a solution have, if it has one and that is known.
    pub fn longest_path(&self) -> Option<u64> {
        let limit = *self.values.as_ref()?.first()? as u64;
        match self.family?.order {
            PopOrder::Deepening(Bound::Limit) => Some(limit),
            PopOrder::MemoryBounded => Some(limit - 1),
            _ => None,
        }
    }

    /// Whether it may use a heuristic.
    pub fn is_informed(&self) -> bool {
        self.family.is_none_or(|family| family.takes_heuristic)
    }

    /// The heuristics that it may mean, the likeliest first.
    pub fn heuristics(&self, puzzle: &Puzzle) -> Vec<Heuristic> {
        use Heuristic::{LinearConflict, Manhattan, Misplaced};
        let mut all = self
            .heuristic
            .clone()
            .map_or(vec![Manhattan, Misplaced, LinearConflict], |it| vec![it]);
        if (self.is_loose || self.heuristic.is_none()) && !puzzle.counts_moves() {
            all.extend(all.iter().filter_map(weighted).collect::<Vec<_>>());
        }
        all
    }

    /// The methods that it may be.
    pub fn methods(&self, puzzle: &Puzzle) -> Vec<Method> {
        let Some(family) = self.family else { return Vec::new() };
        let method = |it| family.method(Some(it), self.values.as_deref().unwrap_or_default());
        let mut all: Vec<_> = self.heuristics(puzzle).into_iter().map(method).collect();
        all.dedup();
        all
    }

    /// Settles its heuristic, which the printed values have shown.
    pub fn settle(&mut self, heuristic: Heuristic) {
        (self.heuristic, self.is_loose) = (Some(heuristic), false);
    }
}
