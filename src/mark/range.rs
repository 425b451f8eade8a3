//! The range of expansions that a correct graph search may report, whatever its ties.
//!
//! With a consistent heuristic, A* must expand every state whose f is below the optimal cost, may
//! expand those whose f equals it, and expands no other. To count them, the search is simply
//! advanced past the goal, until it pops an f that is higher.
//!
//! Of the states that tie, it can't avoid those on the path that it finds. When the oldest of a tie
//! goes first, they are searched breadth-first, so the *layer* in which the goal comes up is the
//! fewest that any optimal path has. Ties can be broken to give those first, and then any number
//! of the others before the goal: so every count in the range can occur.
//!
//! BFS is the case in which h is 0 and every move costs 1.

use crate::heuristic::Estimate;
use crate::job::{Clock, Task};
use crate::notation::grouped;
use crate::puzzle::Solvability;
use crate::search::{Allowance, Conventions, Event, EventQueue, PopOrder, Problem, Progress, Rank};
use crate::search::{Fate, Method, Promise, Resources, Search, Ties, launch};

/// A count of the states up to the optimal cost, made a slice at a time.
pub(crate) struct RangeCount {
    search: Box<dyn Search>,
    events: EventQueue,
    seconds_left: f64,
    /// The f of the latest pop, the states popped below it, and all that were popped.
    level: Estimate,
    below: u64,
    popped: u64,
    /// The states popped below the level before.
    below_previous: u64,
    /// The nodes stored so far. Their ids count up from 0.
    stored: u32,
    /// The latest pop's layer within its level, from 0, and the first id beyond that layer.
    layer: u64,
    next_layer: u32,
    /// The goal's layer, once it has been popped.
    goal_layer: Option<u64>,
    /// Whether f is the depth.
    by_depth: bool,
}

/// What the count found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Expansions {
    pub least: u64,
    pub most: u64,
    /// The least for a search by levels that notices the goal as it is made.
    pub least_if_early: u64,
    /// The goal's f, which may be its depth.
    cost: u64,
    by_depth: bool,
}

/// Why the count was given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RangeError {
    #[error("The states up to the optimal cost are too many to count within the memory limit.")]
    Memory,
    #[error("The states up to the optimal cost are too many to count within the time limit.")]
    Time,
}

impl Expansions {
    /// The range with its reason, in two sentences.
    pub fn sentence(self) -> String {
        let [least, most, cost] = [self.least, self.most, self.cost].map(grouped);
        let range = if self.least == self.most { least } else { format!("{least} to {most}") };
        let reason = match self.by_depth {
            true => format!(
                "It must expand each state above the goal's depth of {cost}, and may expand any but \
                 the goal at that depth."
            ),
            false => format!(
                "It must expand each state with f below the optimal cost of {cost}, and each on the \
                 path that it finds. It may expand any other but the goal with f equal to {cost}."
            ),
        };
        let plural = if self.most == 1 { "" } else { "s" };
        format!(
            "A correct graph search that tests the goal when popped reports {range} \
             expansion{plural}, whatever its ties. {reason}"
        )
    }
}

impl RangeCount {
    /// `None` unless the board is solvable, and the method is BFS, UCS or A* with a consistent heuristic.
    pub fn new(task: &Task, memory: u64) -> Option<Self> {
        let by_depth = task.method.family().exact_order()? == PopOrder::Queue;
        let (method, puzzle) = match by_depth {
            true => (&Method::Ucs, task.puzzle.by_moves()),
            false => (&task.method, task.puzzle.clone()),
        };
        let applies = matches!(method.family().order, PopOrder::Least(Rank::G | Rank::F))
            && method.family().promise == Promise::LeastCost
            && method.heuristic().is_none_or(|heuristic| heuristic.is_consistent(&puzzle));
        (applies && Solvability::of(&task.start, &puzzle).is_solvable()).then(|| {
            let conventions = Conventions { ties: Ties::Oldest, ..Conventions::default() };
            let problem = Problem { puzzle, start: task.start.clone(), conventions };
            let (seconds, events) = (task.time_limit(), EventQueue::default());
            let resources = Resources {
                allowance: Allowance::alone(memory),
                seconds,
                cache: Default::default(),
            };
            Self {
                search: launch(problem, method, resources, events.clone()),
                events,
                seconds_left: seconds,
                level: Estimate::ZERO,
                below: 0,
                popped: 0,
                below_previous: 0,
                stored: 1,
                layer: 0,
                next_layer: 1,
                goal_layer: None,
                by_depth,
            }
        })
    }

    /// Works for about `seconds`. Once it is done, gives the range or says why there is none.
    pub fn work(&mut self, seconds: f64, clock: Clock) -> Option<Result<Expansions, RangeError>> {
        const FUEL: u64 = 512;
        let began = clock();
        while clock() - began < seconds.min(self.seconds_left) {
            // An advance stops at the goal, so its events lie all before the goal or all after it.
            let progress = self.search.advance(FUEL);
            for event in self.events.drain() {
                match event {
                    Event::Popped { f, .. } if f > self.level && self.goal_layer.is_some() => {
                        return self.expansions().map(Ok);
                    }
                    Event::Popped { node, f, .. } => self.count_pop(node, f),
                    Event::Made { fate: Fate::Added | Fate::Replaces(_), .. } => self.stored += 1,
                    _ => {}
                }
            }
            match progress {
                Progress::Finished if self.goal_layer.is_some() => {
                    return self.expansions().map(Ok);
                }
                Progress::Finished => self.goal_layer = Some(self.layer),
                Progress::OutOfMemory => return Some(Err(RangeError::Memory)),
                Progress::Running | Progress::CutOff => {}
            }
        }
        self.seconds_left -= clock() - began;
        (self.seconds_left <= 0.0).then_some(Err(RangeError::Time))
    }

    /// Counts a pop, which may begin a level or a layer.
    fn count_pop(&mut self, node: u32, f: Estimate) {
        if f > self.level {
            (self.level, self.below_previous, self.below) = (f, self.below, self.popped);
            (self.layer, self.next_layer) = (0, self.stored);
        } else if node >= self.next_layer {
            (self.layer, self.next_layer) = (self.layer + 1, self.stored);
        }
        self.popped += 1;
    }

    /// The range, once every state up to the optimal cost has been popped.
    fn expansions(&self) -> Option<Expansions> {
        let (least, most) = (self.below + self.goal_layer?, self.popped - 1);
        let least_if_early = least.min(self.below_previous + 1);
        Some(Expansions {
            least,
            most,
            least_if_early,
            cost: self.level.ceil(),
            by_depth: self.by_depth,
        })
    }
}
