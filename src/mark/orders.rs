//! Following the pops of the methods that keep no single frontier for a [`Replay`] to mirror.
//!
//! Each has a *follower*: a function that is given one pop after another, and objects to the first that
//! its method could not have taken.

use super::answer::adjacent;
use super::replay::{Picks, Replay, Replayed, WrongPop};
use crate::heuristic::{Estimate, Estimator};
use crate::job::Task;
use crate::puzzle::Board;
use crate::search::{Allowance, Climb, Convention, Event, EventQueue, Method, Parent, PopOrder};
use crate::search::{Problem, Progress, Rank, Resources, estimator_for, launch};

/// Why a pop that was objected to may be right after all.
const BOTH_TREES: &str = "The trees had met, so an earlier pop may have been of the other one.";
const OWN_TIES: &str = "SMA* programs differ in their ties, and this one was held to ours.";

/// Follows some pops, with any doubt about an objection. `None` if a [`Replay`] alone does that.
pub(super) fn follow(
    task: &Task,
    boards: &[Board],
    estimator: &mut dyn Estimator,
) -> Option<(Replayed, Option<&'static str>)> {
    Some(match (task.policy().order, &task.method) {
        (PopOrder::BothEnds(_), _) => from_both_ends(task, boards, estimator)?,
        (PopOrder::Recursive, _) => (from_start(task, boards, recursion(task, estimator)), None),
        (PopOrder::MemoryBounded, _) => (as_ours(task, boards)?, Some(OWN_TIES)),
        (_, Method::Hill(_, climb)) => (from_start(task, boards, hill(*climb, estimator)), None),
        (PopOrder::Annealing, _) => (from_start(task, boards, annealing), None),
        _ => return None,
    })
}

/// An objection.
fn wrong<T>(cause: impl ToString, better: Option<&Board>) -> Result<T, WrongPop> {
    Err(WrongPop { cause: cause.to_string(), better: better.cloned() })
}

/// Follows pops that begin with the start and end with any goal. `follower` is given each of the
/// others, after the one before it.
fn from_start(
    task: &Task,
    boards: &[Board],
    mut follower: impl FnMut(&Board, &Board) -> Result<(), WrongPop>,
) -> Replayed {
    let (start, goal) = (task.start(), task.puzzle().goal());
    let objection = |(index, board): (usize, &Board)| {
        let verdict = match boards[..index].last() {
            None if board == start => Ok(()),
            None => wrong(format!("the search must begin from the start, {start}"), Some(start)),
            Some(last) if last == goal => wrong(WrongPop::AFTER_GOAL, None),
            Some(last) => follower(last, board),
        };
        verdict.err().map(|wrong_pop| (index, wrong_pop))
    };
    let (index, wrong_pop) = boards.iter().enumerate().find_map(objection).unzip();
    let (legal_pops, reaches_goal) = (index.unwrap_or(boards.len()), boards.last() == Some(goal));
    Replayed { legal_pops, wrong_pop, reaches_goal, ..Replayed::default() }
}

/// Each tree must pop one of its own best nodes. Programs take turns in many ways, so any is legal.
fn from_both_ends(
    task: &Task,
    boards: &[Board],
    estimator: &mut dyn Estimator,
) -> Option<(Replayed, Option<&'static str>)> {
    let (reversed, picks) = (task.reversed(), Picks::default());
    let mut toward_start = estimator_for(&task.method, reversed.puzzle(), task.memory()).ok()?;
    let mut trees =
        [Replay::new(task, estimator, &picks), Replay::new(&reversed, &mut *toward_start, &picks)];
    trees.iter_mut().for_each(Replay::plant);
    let (mut replayed, mut doubt) = (Replayed::default(), None);
    for (board, step) in boards.iter().zip(1..) {
        let [forward, backward] = trees.each_mut().map(|tree| tree.offer(board));
        doubt = doubt.or(forward.and(backward).map(|_| BOTH_TREES));
        let is_backward = match (forward, backward) {
            (None, None) => trees[1].knows(board) && !trees[0].knows(board),
            _ => forward.is_none_or(|rank| backward.is_some_and(|other| other < rank)),
        };
        replayed.wrong_pop = trees[usize::from(is_backward)].pop(board, step).err();
        if replayed.wrong_pop.is_some() {
            break;
        }
        replayed.legal_pops = step;
    }
    let has_met = trees[0].known().any(|board| trees[1].knows(board));
    Some((Replayed { reaches_goal: has_met, ..replayed }, doubt))
}

/// A visit of RBFS that has not returned.
struct Visit {
    board: Board,
    limit: Estimate,
    /// Each with its g and its f. The one that is being visited is first.
    successors: Vec<(Board, u64, Estimate)>,
}

impl Visit {
    /// The least f of its successors, leaving out the first `skipped`.
    fn least(&self, skipped: usize) -> Estimate {
        self.successors[skipped..].iter().map(|it| it.2).min().unwrap_or(Estimate::INFINITE)
    }
}

/// The follower of RBFS. A tie decides nothing until a pop shows which way it went.
fn recursion(
    task: &Task,
    estimator: &mut dyn Estimator,
) -> impl FnMut(&Board, &Board) -> Result<(), WrongPop> {
    let first = (task.start().clone(), 0, estimator.assess(task.start().tiles()));
    let mut path =
        vec![Visit { board: first.0.clone(), limit: Estimate::INFINITE, successors: vec![first] }];
    move |last, board| {
        let caller = &path[path.len() - 1];
        let ((_, g, f), limit) = (caller.successors[0].clone(), caller.limit.min(caller.least(1)));
        let is_made =
            |next: &Board| task.conventions.parent == Parent::Keep || *next != caller.board;
        let successors = last.neighbours().filter(|(_, next)| is_made(next)).map(|(tile, next)| {
            let g = g + u64::from(task.puzzle().cost(tile));
            let f = f.max(Rank::F.of(g, estimator.assess(next.tiles())));
            (next, g, f)
        });
        let mut visit = Visit { board: last.clone(), limit, successors: successors.collect() };
        while visit.least(0) > visit.limit
            && let Some(mut caller) = path.pop()
        {
            caller.successors[0].2 = visit.least(0);
            visit = caller;
        }
        let least = visit.least(0);
        let best = visit.successors.iter().find(|it| it.2 == least).map(|it| &it.0);
        match visit.successors.iter().position(|it| it.0 == *board) {
            Some(place) if visit.successors[place].2 == least => visit.successors.swap(0, place),
            Some(place) => {
                let f = visit.successors[place].2;
                return wrong(format!("that has f = {f}, while a sibling has f = {least}"), best);
            }
            None => {
                let due = &visit.board;
                return wrong(format!("a successor of {due} with f = {least} is next"), best);
            }
        }
        path.push(visit);
        Ok(())
    }
}

/// The follower of hill climbing. Any of the lowest neighbours will do, and any move of a random walk.
fn hill(
    allowed: Climb,
    estimator: &mut dyn Estimator,
) -> impl FnMut(&Board, &Board) -> Result<(), WrongPop> {
    let mut left = Climb { walk: 0, ..allowed };
    move |last, board| {
        let mut h_of = |board: &Board| estimator.assess(board.tiles());
        let (here, h) = (h_of(last), h_of(board));
        let lowest = last.neighbours().map(|(_, it)| (h_of(&it), it)).min_by_key(|it| it.0);
        let lower = lowest.filter(|(least, _)| *least < here);
        if !adjacent(last, board) {
            return wrong(format!("that is no neighbour of {last}"), None);
        } else if left.walk > 0 {
            left.walk -= 1;
        } else if let Some((least, better)) = lower {
            left.sideways = allowed.sideways;
            if h > least {
                let cause = format!("that has h = {h}, while {better} has h = {least}");
                return wrong(cause, Some(&better));
            }
        } else if h == here && left.sideways > 0 {
            left.sideways -= 1;
        } else if left.restarts > 0 {
            left = Climb { restarts: left.restarts - 1, walk: allowed.walk - 1, ..allowed };
        } else {
            return wrong(
                format!("no neighbour of {last} has h below {here}, so it is stuck"),
                None,
            );
        }
        Ok(())
    }
}

/// The follower of annealing, whose luck can excuse any move.
fn annealing(last: &Board, board: &Board) -> Result<(), WrongPop> {
    match board == last || adjacent(last, board) {
        true => Ok(()),
        false => wrong(format!("that is neither {last} nor a neighbour of it"), None),
    }
}

/// Holds pops against our own, under the order of successors that agrees longest. SMA* pops a node once
/// for each successor, which a program need not print.
fn as_ours(task: &Task, boards: &[Board]) -> Option<Replayed> {
    let (allowance, seconds) = (Allowance::alone(task.memory()), task.time_limit());
    let resources = Resources { allowance, seconds, cache: Default::default() };
    let attempt = |order: &&str| {
        let mut conventions = task.conventions;
        conventions.set(Convention::Order.key(), order).ok()?;
        let (puzzle, start) = (task.puzzle().clone(), task.start().clone());
        let mut ours = own_pops(Problem { puzzle, start, conventions }, task, &resources);
        Some(from_start(task, boards, |last, board| {
            match (board != last).then(|| ours.find(|it| it != last)) {
                Some(Some(due)) if due != *board => wrong(format!("{due} is next"), Some(&due)),
                Some(None) => wrong("nothing was left to pop", None),
                _ => Ok(()),
            }
        }))
    };
    let mut best: Option<Replayed> = None;
    for replayed in Convention::Order.choices().iter().filter_map(attempt) {
        if replayed.wrong_pop.is_none() {
            return Some(replayed);
        }
        best = best.filter(|best| best.legal_pops >= replayed.legal_pops).or(Some(replayed));
    }
    best
}

/// The boards that a task's method pops, if it names its nodes in the order in which it makes them.
fn own_pops(problem: Problem, task: &Task, resources: &Resources) -> impl Iterator<Item = Board> {
    let (events, mut nodes) = (EventQueue::default(), vec![problem.start.clone()]);
    let mut search = launch(problem, &task.method, resources.clone(), events.clone());
    let mut progress = Progress::Running;
    let step = move || {
        let mut popped = None;
        while popped.is_none() && progress == Progress::Running {
            progress = search.advance(1);
            for event in events.drain() {
                match event {
                    Event::Popped { node, .. } => popped = Some(nodes[node as usize].clone()),
                    Event::Made { parent, arrival, .. } => {
                        let mut board = nodes[parent as usize].clone();
                        board.slide(arrival?).ok()?;
                        nodes.push(board);
                    }
                    _ => {}
                }
            }
        }
        popped
    };
    std::iter::from_fn(step)
}
