//! What a run has found, or why it failed, in words made from its own numbers.

use std::cmp::Ordering;

use super::{bytes, duration};
use crate::job::{Outcome, Status, Task};
use crate::notation::{counted, grouped, join, list};
use crate::puzzle::{Board, Move, Naming, Step};
use crate::search::{Activity, Climb, Impasse, Method, Promise, Schedule};

/// Each step of a solution, with the board after it.
pub(crate) fn replay(task: &Task, moves: &[Move]) -> impl Iterator<Item = (Step, Board)> {
    let steps = task.puzzle().steps(task.start(), moves).unwrap_or_default();
    steps.into_iter().scan(task.start().clone(), |board, step| {
        board.slide(step.direction).ok()?;
        Some((step, board.clone()))
    })
}

/// `RIGHT, cost = 7, total cost = 59`.
pub(crate) fn step_line(step: &Step, naming: Naming) -> String {
    let word = naming.show(step.direction).word();
    format!("{word}, cost = {}, total cost = {}", step.cost, step.total)
}

/// "30 moves, cost 128", or just "30 moves" where they are the same; `None` with no solution.
pub(crate) fn headline(task: &Task, outcome: &Outcome) -> Option<String> {
    let moves = counted(outcome.length()?, "move");
    Some(match task.puzzle().counts_moves() {
        true => moves,
        false if task.puzzle().counts_slides() => {
            format!("{}, {moves}", counted(outcome.cost?, "slide"))
        }
        false => format!("{moves}, cost {}", grouped(outcome.cost?)),
    })
}

/// "no solution is shorter than 92", if the run has proven a bound.
fn floor(task: &Task, outcome: &Outcome) -> Option<String> {
    let bound = grouped(outcome.lower_bound.filter(|&bound| bound > 0)?);
    Some(format!("no solution {} than {bound}", better(task)))
}

/// What a better solution would do.
fn better(task: &Task) -> &'static str {
    match task.puzzle() {
        puzzle if puzzle.counts_slides() => "has fewer slides",
        puzzle if puzzle.counts_moves() => "is shorter",
        _ => "costs less",
    }
}

/// "108 moves; no solution is shorter than 92", or as much of that as is known.
pub(crate) fn bounds(task: &Task, outcome: &Outcome) -> Option<String> {
    let known = join(headline(task, outcome).into_iter().chain(floor(task, outcome)), "; ");
    (!known.is_empty()).then_some(known)
}

/// What a run that has not ended is doing: "Searching to depth 24".
pub(crate) fn activity(outcome: &Outcome) -> String {
    match outcome.activity {
        Activity::Waiting => "Waiting for its turn".to_owned(),
        Activity::WaitingForMemory => "Waiting to run again with all of the memory".to_owned(),
        Activity::Searching => "Searching".to_owned(),
        Activity::Depth(depth) => format!("Searching to depth {}", grouped(depth)),
        Activity::Bound(bound) => format!("Searching every path with f up to {}", grouped(bound)),
        Activity::BuildingTables(tiles) => format!("Building {tiles}-tile pattern databases"),
        Activity::Shortening => "Looking for a better solution".to_owned(),
    }
}

/// The slides that make a solution, unless its headline has them or they are its moves.
pub(crate) fn by_hand(task: &Task, outcome: &Outcome) -> Option<String> {
    let slides = outcome.slides().filter(|&slides| Some(slides) != outcome.length())?;
    (!task.puzzle().counts_slides())
        .then(|| format!("By hand that is {}.", counted(slides, "slide")))
}

/// How good a solution is known to be, as a sentence; `None` with no solution.
pub(crate) fn optimality(task: &Task, outcome: &Outcome) -> Option<String> {
    outcome.moves.as_ref()?;
    if outcome.is_optimal() {
        return Some(format!("Optimal: no solution {}.", better(task)));
    }
    if task.method.family().promise == Promise::FewestMoves {
        return Some("No solution is shorter, but a longer one may cost less.".to_owned());
    }
    let verdict = match outcome.cut_short {
        Some(Status::Stopped) => "The best found before it was stopped".to_owned(),
        Some(Status::TimeLimit) => format!("The best found in {}", duration(outcome.seconds)),
        Some(_) => "The best found within the limit".to_owned(),
        None => "Not proven optimal".to_owned(),
    };
    Some(match floor(task, outcome) {
        Some(floor) => format!("{verdict}: {floor}."),
        None => format!("{verdict}."),
    })
}

/// Why a run ended with no solution, as sentences; `None` for any other run.
pub(crate) fn failure(task: &Task, outcome: &Outcome) -> Option<String> {
    let expanded = counted(outcome.counters.expanded, "node");
    let (time, budget) = (duration(outcome.seconds), bytes(outcome.memory_budget));
    let reached = match outcome.activity {
        Activity::Depth(depth) => format!(", and was searching to depth {}", grouped(depth)),
        Activity::BuildingTables(_) => ", and was still building its tables".to_owned(),
        _ => String::new(),
    };
    let cause = match outcome.status {
        Status::Running | Status::Solved => return None,
        Status::Unsolvable => {
            let alternatives = task.solvability().alternatives();
            return Some(format!("No sequence of moves reaches this goal. {alternatives}"));
        }
        Status::TimeLimit => format!("Out of time: in {time} it expanded {expanded}{reached}."),
        Status::MemoryLimit if outcome.stored == 0 => {
            format!("Out of memory: its budget of {budget} is too small for it to begin.")
        }
        Status::MemoryLimit => format!(
            "Out of memory: after expanding {expanded} it held {} in {}, and could not grow within \
             its budget of {budget}.",
            grouped(outcome.stored),
            bytes(outcome.memory)
        ),
        Status::Stuck => match &outcome.impasse {
            Some(impasse) => stuck(task, impasse),
            None => {
                format!("Dead end: after expanding {expanded} the beam had no new board to go to.")
            }
        },
        Status::Cutoff => {
            let limit = u64::from(task.method.number().unwrap_or_default());
            match task.policy().deepens() {
                true => format!(
                    "Cut off: no solution has at most {}, and the depth limit hid the rest of the tree.",
                    counted(limit, "move")
                ),
                false => format!(
                    "Cut off: no solution's path fits in {}, so each has at least {}.",
                    counted(limit, "node"),
                    counted(limit, "move")
                ),
            }
        }
        Status::NodeLimit => {
            let popped = counted(outcome.counters.popped, "node");
            format!("At its node limit: it popped {popped}{reached}.")
        }
        Status::Stopped => match &outcome.fault {
            Some(fault) => fault.clone(),
            None if outcome.counters.popped == 0 => "Stopped before it began.".to_owned(),
            None => format!("Stopped after {time}: it had expanded {expanded}{reached}."),
        },
    };
    Some(match floor(task, outcome) {
        Some(floor) => format!("{cause} It proved that {floor}."),
        None => cause,
    })
}

/// Where a local search gave up, and why no neighbour would do.
fn stuck(task: &Task, Impasse { board, h, depth, neighbours }: &Impasse) -> String {
    let moves = neighbours.iter().map(|(tile, h)| format!("tile {tile} gives {}", h.brief()));
    let lowest = neighbours.iter().map(|(_, h)| h).min();
    let place = match lowest.cmp(&Some(h)) {
        Ordering::Greater => "That is a local minimum, where every move raises h",
        Ordering::Equal => "That is a plateau, where no move lowers h",
        Ordering::Less => "It had not yet come to rest",
    };
    let when = match &task.method {
        Method::Annealing(..) => {
            format!(", as its temperature had fallen below {}", Schedule::FROZEN)
        }
        Method::Hill(_, Climb { restarts: count @ 1.., .. }) => {
            format!(" and {}", counted(count, "restart"))
        }
        _ => String::new(),
    };
    format!(
        "Stuck at {board}, with h = {}, after {}{when}. {place}: {}.",
        h.brief(),
        counted(*depth, "move"),
        list(moves, "and")
    )
}

/// Why a run ended with no solution, or before it had proven the one that it has.
pub(crate) fn shortfall(task: &Task, outcome: &Outcome) -> Option<String> {
    failure(task, outcome).or_else(|| outcome.cut_short.and_then(|_| optimality(task, outcome)))
}

/// The step that would get a better result than a run that has ended did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Remedy {
    /// Solve the same board by `auto`.
    UseAuto,
    /// Run again with a time limit of this many seconds.
    GoOn(f64),
}

impl Remedy {
    /// The remedy for a run, if it needs one and has one.
    pub fn of(task: &Task, outcome: &Outcome) -> Option<Self> {
        match outcome.cut_short.unwrap_or(outcome.status) {
            Status::Running | Status::Solved | Status::Unsolvable => None,
            _ if task.method != Method::Auto => Some(Self::UseAuto),
            Status::TimeLimit => Some(Self::GoOn((6.0 * task.time_limit()).ceil())),
            _ => None,
        }
    }
}
