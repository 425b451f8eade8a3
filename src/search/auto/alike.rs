//! `auto` where some tiles are alike, so that many boards are the goal.
//!
//! It solves one [numbering](crate::search::numbering) of the start after another, the nearest first.
//! They all have the same goal, and so share their tables. Each later one need only be shown to have
//! nothing cheaper than the best so far, which is mostly quick. The best is proven when none is left.
//!
//! With many alike tiles that would never end, so a search of the boards' [`looks`] runs beside it.

use super::looks;
use crate::puzzle::{Board, Metric, Move};
use crate::search::numbering::{Numberings, nearest_numbering};
use crate::search::{Counters, Problem, Progress, Resources, Search, Snapshot};

/// Begins the search of a problem whose tiles all differ.
pub(super) type Begin = fn(Problem, &Resources) -> Box<dyn Search>;

/// The searches of the numberings.
struct Alike {
    problem: Problem,
    resources: Resources,
    begin: Begin,
    /// The numbering that was taken first, out of its turn.
    first: Board,
    others: Numberings,
    search: Option<Box<dyn Search>>,
    /// Until it has ended.
    looks: Option<Box<dyn Search>>,
    /// The cost of the best solution known, here or in another part.
    best: u64,
    /// The most steps that tiles can make towards home for a cost of 1.
    reach: u64,
    /// A bound that holds for every numbering.
    floor: u64,
    /// The counters of the searches that have ended.
    retired: Counters,
    snapshot: Snapshot,
}

/// Begins `auto`, which will `begin` a search for each numbering that may matter.
pub(super) fn start(problem: Problem, resources: &Resources, begin: Begin) -> Box<dyn Search> {
    let (first, distance) = nearest_numbering(&problem.puzzle, &problem.start);
    let size = first.size();
    let reach = match problem.puzzle.metric() {
        Metric::Moves => 1,
        Metric::Slides => size.width().max(size.height()) as u64 - 1,
    };
    let (mut resources, for_looks) = (resources.clone(), resources.allowance.memory / 4);
    resources.allowance.memory -= for_looks;
    let floor = distance.div_ceil(reach).max(resources.allowance.part.floor);
    let mut alike = Alike {
        looks: looks::start(&problem, for_looks),
        others: Numberings::new(&problem.puzzle, &problem.start),
        problem,
        resources,
        begin,
        first: first.clone(),
        search: None,
        best: u64::MAX,
        reach,
        floor,
        retired: Counters::default(),
        snapshot: Snapshot::default(),
    };
    alike.take_up(first);
    Box::new(alike)
}

impl Alike {
    /// Begins the search of a numbering.
    fn take_up(&mut self, start: Board) {
        let Problem { puzzle, conventions, .. } = &self.problem;
        let problem = Problem { puzzle: puzzle.numbered(), start, conventions: *conventions };
        let mut search = (self.begin)(problem, &self.resources);
        search.hear_of(self.best);
        self.search = Some(search);
    }

    /// Takes a solution, up to the first board that looks right, if it is the best so far.
    fn offer(&mut self, moves: &[Move]) {
        let Problem { puzzle, start, .. } = &self.problem;
        let moves = puzzle.until_goal(start, moves);
        let cost = puzzle.price(start, moves).unwrap_or(u64::MAX);
        if cost < self.best || self.snapshot.solution.is_none() {
            self.snapshot.solution = Some(moves.to_vec());
            self.hear_of(cost);
        }
    }

    /// Advances the search of the looks, whose bound holds for every numbering.
    fn look(&mut self, mut looks: Box<dyn Search>, fuel: u64) {
        let progress = looks.advance(fuel);
        looks.snapshot().solution.iter().for_each(|moves| self.offer(moves));
        self.floor = self.floor.max(looks.snapshot().lower_bound.unwrap_or(0));
        self.looks = (progress == Progress::Running).then_some(looks);
    }

    /// Advances the search of a numbering.
    fn search(&mut self, mut search: Box<dyn Search>, fuel: u64) {
        let progress = search.advance(fuel);
        let Snapshot { counters, ref solution, stored, memory, activity, .. } = *search.snapshot();
        solution.iter().for_each(|moves| self.offer(moves));
        let snapshot = &mut self.snapshot;
        (snapshot.stored, snapshot.memory, snapshot.activity) = (stored, memory, activity);
        snapshot.counters = self.retired.plus(counters);
        if progress == Progress::Running {
            search.hear_of(self.best);
            self.search = Some(search);
        } else {
            self.retired = snapshot.counters;
        }
    }
}

impl Search for Alike {
    fn advance(&mut self, fuel: u64) -> Progress {
        if let Some(search) = self.search.take() {
            self.search(search, fuel);
        } else {
            let ceiling = self.best.saturating_mul(self.reach);
            let mut steps = (0..fuel)
                .map_while(|_| (!self.others.is_done()).then(|| self.others.step(ceiling)));
            if let Some(start) = steps.find_map(|it| it.filter(|it| *it != self.first)) {
                self.take_up(start);
            }
        }
        // One of its nodes takes as long as several of the others'.
        self.looks.take().into_iter().for_each(|looks| self.look(looks, fuel.div_ceil(4)));
        let is_proven = self.best <= self.floor || self.search.is_none() && self.others.is_done();
        self.snapshot.lower_bound = Some(if is_proven { self.best } else { self.floor });
        if is_proven { Progress::Finished } else { Progress::Running }
    }

    fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    fn hear_of(&mut self, cost: u64) {
        self.best = self.best.min(cost);
        self.search.iter_mut().for_each(|search| search.hear_of(cost));
    }

    fn hear_of_time(&mut self, seconds_left: f64) {
        self.search.iter_mut().for_each(|search| search.hear_of_time(seconds_left));
    }
}
