//! The textbook methods against plain twins of their loops, which must count the same.

use std::collections::HashMap;

use super::tests::{finish, task};
use super::{Convention, Conventions, Counters, Duplicates, GoalTest, Method, Parent, Ties};
use crate::heuristic::Estimate;
use crate::job::{Solver, Task};
use crate::puzzle::oracle::{puzzle, replay, true_costs};
use crate::puzzle::{Board, Move, Shuffler};

/// Every combination of the conventions, with two of the orders.
fn all_conventions() -> Vec<Conventions> {
    let mut all = vec![Conventions::default()];
    for convention in Convention::ALL {
        let choices =
            if convention.key() == "order" { &["UDLR", "RULD"] } else { convention.choices() };
        let with = |mut conventions: Conventions, value: &str| {
            conventions.set(convention.key(), value).unwrap();
            conventions
        };
        all = all
            .iter()
            .flat_map(|&base| choices.iter().map(move |value| with(base, value)))
            .collect();
    }
    all
}

/// Those of them that differ in what a method heeds.
pub(super) fn heeded_conventions(method: &str) -> Vec<Conventions> {
    let heeded = method.parse::<Method>().unwrap().family().heeds;
    let mut all = Vec::new();
    for conventions in all_conventions().into_iter().map(|it| it.only(heeded)) {
        if !all.contains(&conventions) {
            all.push(conventions);
        }
    }
    all
}

/// Holds a method to the least cost of 2,000 random 8-puzzles, under unit costs and under tile costs.
pub(super) fn agrees_with_dijkstra(method: &str) {
    for cost in ["unit", "tile"] {
        let (puzzle, solver) = (puzzle("3x3", "last", cost), Solver::new());
        let (costs, mut shuffler) = (true_costs(&puzzle), Shuffler::new(16));
        for start in (0..2000).map(|_| shuffler.solvable(&puzzle)) {
            let outcome = finish(&solver, &task(&puzzle, &start, method), 9999);
            let cost = replay(&puzzle, &start, outcome.moves.as_ref().unwrap());
            assert_eq!((cost, outcome.is_optimal()), (costs[&start], true), "{method} on {start}");
        }
    }
}

/// A node of the twins: its boards from the start on, and its g.
#[derive(Clone)]
pub(super) struct Path(pub Vec<Board>, pub u64);

impl Path {
    pub fn board(&self) -> &Board {
        self.0.last().unwrap()
    }

    pub fn successors(&self, task: &Task) -> Vec<Path> {
        let successor = |blank_way: Move| {
            let mut board = self.board().clone();
            let cost = u64::from(task.puzzle.cost(board.slide(blank_way.opposite()).ok()?));
            let goes_back = self.0.iter().rev().nth(1) == Some(&board);
            let wanted = !goes_back || task.conventions.parent == Parent::Keep;
            wanted.then(|| Path([self.0.clone(), vec![board]].concat(), self.1 + cost))
        };
        task.conventions.order.into_iter().filter_map(successor).collect()
    }

    pub fn repeats(&self) -> bool {
        self.0.iter().filter(|&board| board == self.board()).count() > 1
    }

    pub fn h(&self, task: &Task) -> u64 {
        let estimator = task.method.heuristic().and_then(|h| h.estimator(&task.puzzle));
        estimator.map_or(Estimate::ZERO, |mut e| e.assess(self.board().tiles())).ceil()
    }
}

/// The frontier loop as a textbook gives it, with a list for a frontier. Returns the cost.
fn frontier_twin(task: &Task, counters: &mut Counters) -> Option<u64> {
    let Conventions { ties, goal_test, duplicates, .. } = task.conventions;
    let duplicates = duplicates.unwrap();
    let cheaper_wins = matches!(task.method, Method::Ucs | Method::AStar(_));
    let mut frontier = vec![(Path(vec![task.start.clone()], 0), 0, 0i64)];
    let (mut closed, mut clock) = (HashMap::new(), 0);
    counters.max_frontier = 1;
    while counters.popped < task.limits.nodes.unwrap() {
        let key = |(path, h, age): &(Path, u64, i64)| {
            let rank = if matches!(task.method, Method::Greedy(_)) { *h } else { path.1 + h };
            match (&task.method, ties) {
                (Method::Bfs, _) => (0, 0, *age),
                (Method::Dfs, _) => (0, 0, -age),
                (_, Ties::LowH) => (rank, *h, *age),
                (_, Ties::Oldest) => (rank, 0, *age),
                (_, Ties::Newest) => (rank, 0, -age),
            }
        };
        let (path, ..) =
            frontier.swap_remove((0..frontier.len()).min_by_key(|&i| key(&frontier[i]))?);
        counters.popped += 1;
        counters.final_frontier = frontier.len() as u64;
        if path.board() == task.puzzle.goal() {
            return Some(path.1);
        }
        let beats = |path: &Path, g: Option<u64>| g.is_none_or(|g| cheaper_wins && path.1 < g);
        if matches!(duplicates, Duplicates::Closed | Duplicates::Late)
            && !beats(&path, closed.get(path.board()).copied())
        {
            continue;
        }
        closed.insert(path.board().clone(), path.1);
        counters.max_depth = counters.max_depth.max(path.0.len() as u64);
        counters.expanded += 1;
        let mut successors = path.successors(task);
        let goal = successors
            .iter()
            .position(|s| goal_test == GoalTest::Generated && s.board() == task.puzzle.goal());
        counters.generated += goal.map_or(successors.len(), |index| index + 1) as u64;
        let goal = goal.map(|index| successors.split_off(index)[0].1);
        if task.method == Method::Dfs {
            successors.reverse();
        }
        for next in successors {
            let open = frontier.iter().position(|(other, ..)| other.board() == next.board());
            let closed_g = closed.get(next.board()).copied();
            let wanted = match duplicates {
                Duplicates::All => beats(&next, open.map(|index| frontier[index].0.1).or(closed_g)),
                Duplicates::Closed => beats(&next, closed_g),
                Duplicates::Path => !next.repeats(),
                Duplicates::Late | Duplicates::None => true,
            };
            if wanted {
                open.filter(|_| duplicates == Duplicates::All)
                    .map(|index| frontier.swap_remove(index));
                clock += 1;
                frontier.push((next.clone(), next.h(task), clock));
            }
        }
        counters.note_frontier(frontier.len());
        counters.final_frontier = frontier.len() as u64;
        if goal.is_some() {
            return goal;
        }
    }
    None
}

/// One iteration of IDS or IDA*, by recursion. Returns the cost, or else the least f cut off.
fn deepening_twin(
    task: &Task,
    path: &Path,
    bound: u64,
    counters: &mut Counters,
) -> Result<u64, u64> {
    let f = |path: &Path| {
        if task.method == Method::Ids { path.0.len() as u64 - 1 } else { path.1 + path.h(task) }
    };
    counters.popped += 1;
    counters.note_frontier(path.0.len());
    counters.final_frontier = path.0.len() as u64;
    if path.board() == task.puzzle.goal() {
        return Ok(path.1);
    }
    if task.method == Method::Ids && f(path) == bound {
        return Err(bound + 1);
    }
    counters.expanded += 1;
    let mut least = u64::MAX;
    for next in path.successors(task) {
        counters.generated += 1;
        counters.max_depth = counters.max_depth.max(path.0.len() as u64);
        counters.final_frontier = path.0.len() as u64;
        if task.conventions.goal_test == GoalTest::Generated && next.board() == task.puzzle.goal() {
            return Ok(next.1);
        }
        if task.conventions.duplicates == Some(Duplicates::None) || !next.repeats() {
            match if f(&next) > bound {
                Err(f(&next))
            } else {
                deepening_twin(task, &next, bound, counters)
            } {
                Ok(cost) => return Ok(cost),
                Err(cut) => least = least.min(cut),
            }
        }
    }
    Err(least)
}

#[test]
fn under_every_convention_the_loops_count_as_their_plain_twins_do() {
    let puzzle = puzzle("3x2", "snail", "3,1,4,1,2");
    let costs = true_costs(&puzzle);
    for (conventions, seed) in all_conventions().into_iter().zip(0..) {
        let start = Shuffler::new(seed).walk(&puzzle, 7);
        for method in [
            "bfs",
            "dfs",
            "ucs",
            "greedy:misplaced",
            "astar:manhattan",
            "ids",
            "idastar:weighted_manhattan",
        ] {
            let mut task = Task { conventions, ..task(&puzzle, &start, method) };
            let mut counters = Counters::default();
            let cost = if matches!(task.method, Method::Ids | Method::IdaStar(_)) {
                let root = Path(vec![start.clone()], 0);
                let mut result = Err(root.h(&task));
                while let Err(bound) = result {
                    result = deepening_twin(&task, &root, bound, &mut counters);
                }
                result.ok()
            } else {
                task.limits.nodes = Some(250);
                frontier_twin(&task, &mut counters)
            };
            let outcome = finish(&Solver::new(), &task, 50);
            assert_eq!(
                (outcome.cost, outcome.counters),
                (cost, counters),
                "{method} {conventions:?}"
            );
            assert!(
                outcome.lower_bound.is_none_or(|bound| bound <= costs[&start]),
                "{method} {conventions:?}"
            );
        }
    }
}

#[test]
fn a_cheaper_path_replaces_an_open_node_and_reopens_a_closed_one_as_in_the_twin() {
    let puzzle = puzzle("3x2", "snail", "9,1,7,1,2");
    for (duplicates, seed) in
        (0..12).flat_map(|seed| ["all", "closed", "late"].map(|it| (it, seed)))
    {
        // This heuristic is not consistent, so a board may be closed before its best path is found.
        let start = Shuffler::new(seed).solvable(&puzzle);
        let mut task = task(&puzzle, &start, "astar:9*misplaced");
        task.conventions.set("duplicates", duplicates).unwrap();
        task.limits.nodes = Some(2000);
        let (outcome, mut counters) = (finish(&Solver::new(), &task, 50), Counters::default());
        assert_eq!(
            (outcome.cost, outcome.counters),
            (frontier_twin(&task, &mut counters), counters)
        );
    }
}
